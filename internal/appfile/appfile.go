package appfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/mcsync/mcsync/appcontext"
)

const (
	group      = "mcsync/"
	apiVersion = group + "v1"
	kind       = "CompositeApp"
)

// appFileDocuments returns the non-empty documents of an app file, and nil for
// any other file. An error means that the file may be one, but does not parse.
func appFileDocuments(file File) ([]*yaml.Node, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), file.Content)
	if err != nil {
		return nil, err
	}
	if !bytes.Contains(text, []byte(kind)) && !bytes.Contains(text, []byte(group)) {
		return nil, nil // which spares manifests a second parse
	}
	documents, err := parseDocuments(text)
	if err != nil || !slices.ContainsFunc(documents, isAppFile) {
		return nil, err
	}
	return documents, nil
}

// parseDocuments leaves out the empty ones.
func parseDocuments(text []byte) ([]*yaml.Node, error) {
	var documents []*yaml.Node
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return nil, err
		}
		if root := document.Content[0]; !isNull(root) {
			documents = append(documents, root)
		}
	}
}

// isAppFile is content with half of the header, so that a slip in the other half
// is reported as one. Someone else's kind called CompositeApp has metadata.
func isAppFile(root *yaml.Node) bool {
	var ourKind, hasMetadata bool
	for key, value := range entries(root) {
		if key.Value == "apiVersion" && strings.HasPrefix(value.Value, group) {
			return true
		}
		ourKind = ourKind || key.Value == "kind" && value.Value == kind
		hasMetadata = hasMetadata || key.Value == "metadata"
	}
	return ourKind && !hasMetadata
}

// readAppFile returns, beside an error, as much of the spec as it could read, if any.
func readAppFile(path string, documents []*yaml.Node, flags Flags) (*Spec, error) {
	r := &reader{path: path}
	if len(documents) > 1 {
		r.fail(documents[1], errors.New("an app file holds one document; manifests go in files of their own"))
		return nil, r.err()
	}
	root := r.mapping(documents[0], "an app file", "apiVersion", "kind", "name", "namespace", "takeOver", "recreate", "drift", "kinds", "apps")
	root.constant("apiVersion", apiVersion)
	root.constant("kind", kind)

	spec := &Spec{Name: flags.Name, Namespace: flags.Namespace}
	if flags.Name == "" || root.has("name") {
		if name := root.text("name"); name != nil {
			r.fail(name, checkLabel("name", name.Value))
			spec.Name = cmp.Or(flags.Name, name.Value)
		}
	}
	if root.has("namespace") {
		if namespace := root.text("namespace"); namespace != nil {
			r.fail(namespace, checkLabel("namespace", namespace.Value))
			spec.Namespace = cmp.Or(flags.Namespace, namespace.Value)
		}
	}
	if root.has("kinds") {
		spec.Kinds = r.kinds(root)
	}
	appNames, policy := nameSet{}, readPolicy(root, appcontext.Policy{})
	for _, node := range root.list("apps") {
		spec.Apps = append(spec.Apps, r.app(node, appNames, policy))
	}

	err := r.err()
	if len(flags.Clusters) > 0 {
		err = errors.Join(err, fmt.Errorf("%s is an app file, which names its own clusters: leave out --clusters", path))
	}
	return spec, err
}

func readPolicy(fields mapping, defaults appcontext.Policy) appcontext.Policy {
	policy := appcontext.Policy{
		TakeOver:     fields.boolean("takeOver", defaults.TakeOver),
		Recreate:     fields.boolean("recreate", defaults.Recreate),
		CorrectDrift: defaults.CorrectDrift,
	}
	if drift := fields.optionalText("drift"); drift != nil {
		if policy.CorrectDrift = drift.Value == "correct"; !policy.CorrectDrift && drift.Value != "report" {
			fields.reader.fail(drift, fmt.Errorf("drift must be report or correct, not %q", drift.Value))
		}
	}
	return policy
}

func (r *reader) app(node *yaml.Node, appNames nameSet, defaults appcontext.Policy) App {
	fields := r.mapping(node, "an app", "name", "clusters", "manifests", "takeOver", "recreate", "drift")
	app := App{Policy: readPolicy(fields, defaults)}
	if name := fields.text("name"); name != nil {
		r.fail(name, appNames.addApp(name.Value))
		app.Name = name.Value
	}
	clusters := nameSet{}
	for _, cluster := range fields.texts("clusters") {
		r.fail(cluster, clusters.addCluster(cluster.Value))
		app.Clusters = append(app.Clusters, cluster.Value)
	}
	self, _ := os.Stat(r.path) // nil for stdin, which no folder holds
	paths := nameSet{}
	for _, entry := range fields.texts("manifests") {
		path := filepath.Clean(entry.Value)
		if !filepath.IsAbs(path) {
			path = filepath.Join(filepath.Dir(r.path), path)
		}
		if paths[path] {
			r.fail(entry, fmt.Errorf("%s is listed twice", entry.Value))
			continue
		}
		paths[path] = true
		found := finder{skip: self}
		found.path(path)
		files, refused := refuseAppFiles(found.files)
		for _, err := range append(found.errs, refused...) {
			r.fail(entry, err)
		}
		app.Files = append(app.Files, files...)
	}
	return app
}
