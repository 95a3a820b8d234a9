package appfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/render/expr"
)

// A reference is a path or a chart that the app file names.
type reference struct {
	Need
	node *yaml.Node
	// path is set if Path holds a wildcard.
	path *value
	// expand is set if the app file asks for the expressions in the files to be evaluated.
	// Those of steps and patches always are.
	expand bool
	// shownAs is set for one of a [Plain]'s files.
	shownAs *string

	// failed is set once a fault is noted, so that it causes no others.
	failed bool
	// found has what the bundle holds, by the path that leads to it.
	found map[string]*content
}

// content is what a path leads to. Which field is set depends on its [Use]. Expanded
// manifests are documents, and an expanded values file is one document beside its values.
type content struct {
	objects   []*manifest.Object
	documents []*value
	values    map[string]any
	files     map[string][]byte
	// digests has one for each object or document, so that it does not matter which file holds it.
	digests []string
}

// paths reads the entries of a list.
func (r *reader) paths(nodes []*yaml.Node, key string, use Use, where reach) []*reference {
	var references []*reference
	seen := nameSet{}
	for _, node := range nodes {
		ref := r.reference(node, key, use, where)
		if ref.failed {
			references = append(references, ref)
			continue
		}
		if ref.path == nil && seen[ref.Path] {
			r.fail(node, fmt.Errorf("%s is listed twice", ref.node.Value))
			continue
		}
		seen[ref.Path], references = true, append(references, ref)
	}
	return references
}

func (r *reader) reference(node *yaml.Node, key string, use Use, where reach) *reference {
	ref := &reference{Need: Need{Use: use}, node: node, failed: true}
	if node.Kind == yaml.MappingNode {
		fields := r.mapping(node, aPath)
		ref.Optional, ref.node = fields.boolean("optional", false), fields.text("path")
		if use != Templates && use != Patches {
			ref.expand = fields.boolean("expand", false)
		} else if !fields.boolean("expand", true) {
			r.fail(fields.fields["expand"], errors.New("the files of steps and patches are always expanded; write $${{ for a literal ${{"))
		}
	}
	if ref.node == nil || !r.isText(ref.node, "an entry of "+key) {
		return ref
	}
	v := r.public(ref.node, r.template(ref.node, where), "a path")
	if v == nil {
		return ref
	}
	if ref.Path = path.Clean(v.Pattern(Wildcard)); strings.Contains(ref.Path, Wildcard) {
		ref.path = v
	}
	ref.failed, r.references = false, append(r.references, ref)
	return ref
}

func (ref *reference) isFixed() bool { return ref.path == nil && !ref.failed }

// fixed returns what a path without expressions leads to.
func (ref *reference) fixed() *content {
	if c := ref.found[ref.Path]; c != nil {
		return c
	}
	return &content{}
}

// documents returns those of all that the path may lead to.
func (ref *reference) documents() []*value {
	var all []*value
	for _, name := range sortedKeys(ref.found) {
		all = append(all, ref.found[name].documents...)
	}
	return all
}

// pick returns what the path leads to in a scope.
func (ref *reference) pick(s expr.Scope) (*content, error) {
	if ref.path == nil {
		return ref.fixed(), nil
	}
	name, err := ref.path.text(s)
	if err != nil {
		return nil, err
	}
	name = path.Clean(name)
	switch c := ref.found[name]; {
	case c != nil:
		return c, nil
	case strings.Count(name, "/") != strings.Count(ref.Path, "/"):
		return nil, ref.path.at.wrap(fmt.Errorf("%.200s: an expression in a path stands for one name, or a part of one", name))
	case ref.Optional:
		return &content{}, nil
	}
	return nil, ref.path.at.wrap(fmt.Errorf("%.200s: %s", name, ref.Use.missing()))
}

// MarshalJSON leaves out a fixed path, which matters only for what it leads to.
func (ref *reference) MarshalJSON() ([]byte, error) {
	if ref.path == nil {
		return json.Marshal(ref.fixed().digests)
	}
	found := map[string][]string{}
	for name, c := range ref.found {
		found[name] = c.digests
	}
	return json.Marshal([]any{ref.path, ref.Optional, found})
}

// references encode alike however their documents are spread over fixed paths.
type references []*reference

func (refs references) MarshalJSON() ([]byte, error) {
	var all []any
	for _, ref := range refs {
		if ref.path != nil {
			all = append(all, ref)
			continue
		}
		for _, digest := range ref.fixed().digests {
			all = append(all, digest)
		}
	}
	return json.Marshal(all)
}

// Matcher returns the test for a path, or for one name of a path, that holds a
// [Wildcard]. As in a shell, a wildcard does not find what is hidden.
func Matcher(pattern string) func(string) bool {
	var source []string
	for name := range strings.SplitSeq(pattern, "/") {
		source = append(source, strings.ReplaceAll(regexp.QuoteMeta(name), Wildcard, `[^/]*`))
	}
	compiled, err := regexp.Compile("^" + strings.Join(source, "/") + "$")
	names := strings.Split(pattern, "/")
	return func(candidate string) bool {
		if err != nil || !compiled.MatchString(candidate) {
			return false
		}
		for i, name := range strings.Split(candidate, "/") {
			if strings.HasPrefix(name, ".") && strings.HasPrefix(names[i], Wildcard) {
				return false
			}
		}
		return true
	}
}
