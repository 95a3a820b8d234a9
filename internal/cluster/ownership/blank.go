package ownership

import (
	"encoding/base64"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/internal/cluster/kubejson"
	"github.com/mcsync/mcsync/internal/model/field"
)

// blankFields returns the fields that a manifest leaves for someone else to fill in.
// A list's item is never one: an empty string among a command's arguments means just that.
func blankFields(manifest *unstructured.Unstructured) []field.Path {
	var found []field.Path
	var walk func(at field.Path, value any)
	walk = func(at field.Path, value any) {
		for next, child := range field.Children(value) {
			switch {
			case len(at) == 0 && next.Name != "metadata" && emptyIsPolicy(manifest):
			case next.Kind == field.Key && isBlank(next.Name, child):
				found = append(found, at.With(next))
			case kubejson.IsComposite(child):
				walk(at.With(next), child)
			}
		}
	}
	walk(nil, manifest.Object)
	return found
}

// emptyIsPolicy reports whether an empty value in such an object says who may do what, so that filling it in changes that.
func emptyIsPolicy(u *unstructured.Unstructured) bool {
	switch kind := u.GroupVersionKind(); kind.Group {
	case "rbac.authorization.k8s.io":
		return u.Object["aggregationRule"] == nil
	case "security.istio.io":
		return true
	default:
		// Cilium, Calico and the admin policies name their kinds after Kubernetes' own.
		return strings.HasSuffix(kind.Kind, "NetworkPolicy")
	}
}

// keepsBlanks reports whether only a deliberate edit removes a blank there. A custom
// kind's controller may drop the empty fields of an object whenever it updates it.
func keepsBlanks(u *unstructured.Unstructured, p field.Path) bool {
	group := u.GroupVersionKind().Group
	return p[0].Name == "metadata" || !strings.Contains(group, ".")
}

func isBlank(name string, value any) bool {
	switch v := value.(type) {
	case nil:
		return true
	case string:
		return v == "" || name == "caBundle" && isPlaceholder(v)
	case map[string]any:
		return len(v) == 0
	case []any:
		return len(v) == 0
	}
	return false
}

// isPlaceholder recognises what generators write where a caBundle must not be empty: a line break, or the word itself.
func isPlaceholder(encoded string) bool {
	decoded, err := base64.StdEncoding.DecodeString(encoded)
	text := strings.ToLower(strings.TrimSpace(string(decoded)))
	return err == nil && (text == "" || text == `\n` || strings.Contains(text, "placeholder"))
}
