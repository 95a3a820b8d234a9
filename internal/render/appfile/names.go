package appfile

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

// reserved is the key that a tree keeps beside its apps and clusters.
const reserved = "instruction"

func checkLabel(what, name string) error {
	if len(validation.IsDNS1123Label(name)) > 0 {
		return fmt.Errorf(`%s %.64q must be 1 to 63 lower-case letters, digits and inner "-"`, what, name)
	}
	return nil
}

// A nameSet checks the names of a spec's apps, or of one app's clusters.
type nameSet map[string]bool

func (s nameSet) addApp(name string) error {
	if err := checkLabel("app name", name); err != nil {
		return err
	}
	return s.add("app", name)
}

func (s nameSet) addCluster(name string) error {
	if err := appcontext.CheckName(name); err != nil {
		return fmt.Errorf("cluster: %w", err)
	}
	if name == "*" {
		return fmt.Errorf("cluster %q is no name; for all clusters, give it as the selector", name)
	}
	return s.add("cluster", name)
}

func (s nameSet) add(what, name string) error {
	if name == reserved {
		return fmt.Errorf("%s name %q is reserved", what, name)
	}
	if s[name] {
		return fmt.Errorf("%s %q is listed twice", what, name)
	}
	s[name] = true
	return nil
}

// resourceNames names distinct objects "<name>+<Kind>[.<group>][@<namespace>]".
// The group and the namespace appear only where they tell namesakes apart.
//
// A name reads back one way only: "+" in an object's name is written "%2B", no
// object's name holds "%", and no kind holds "." or "@".
//
// An object without a name is "<generateName>%<n>+<Kind>", the nth of that prefix.
func resourceNames(objects []*manifest.Object, namespace string) []string {
	type namesakes struct {
		first              manifest.Identity
		groups, namespaces bool // whether they differ in these
	}
	names := make([]string, len(objects))
	byName := map[string]*namesakes{}
	generated := map[string]int{}
	for i, object := range objects {
		id := resolve(object.Identity, namespace)
		names[i] = strings.ReplaceAll(id.Name+object.GenerateName, "+", "%2B")
		if object.GenerateName != "" {
			prefix := names[i] + "+" + id.Kind
			generated[prefix]++
			names[i] += "%" + strconv.Itoa(generated[prefix])
		}
		names[i] += "+" + id.Kind
		if n, ok := byName[names[i]]; ok {
			n.groups = n.groups || id.Group != n.first.Group
			n.namespaces = n.namespaces || id.Namespace != n.first.Namespace
		} else {
			byName[names[i]] = &namesakes{first: id}
		}
	}
	for i, object := range objects {
		id, n := resolve(object.Identity, namespace), byName[names[i]]
		if n.groups && id.Group != "" {
			names[i] += "." + id.Group
		}
		if n.namespaces && id.Namespace != "" {
			names[i] += "@" + id.Namespace
		}
	}
	return names
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
