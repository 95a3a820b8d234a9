package patch

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/mcsync/mcsync/internal/model/manifest"
)

// TargetKeys are the keys of a target. The selectors are label selectors, and the
// others regular expressions for the whole field.
var TargetKeys = []string{"group", "version", "kind", "name", "namespace", "labelSelector", "annotationSelector"}

// A Target selects objects.
type Target struct {
	text                string
	patterns            map[string]*regexp.Regexp
	labels, annotations labels.Selector
}

// NewTarget takes a value for some of [TargetKeys].
func NewTarget(fields map[string]string) (*Target, error) {
	t := &Target{patterns: map[string]*regexp.Regexp{}}
	var parts []string
	for _, key := range TargetKeys {
		value, err := fields[key], error(nil)
		switch {
		case value == "":
			continue
		case key == "labelSelector":
			t.labels, err = labels.Parse(value)
		case key == "annotationSelector":
			t.annotations, err = labels.Parse(value)
		default:
			t.patterns[key], err = regexp.Compile("^(?:" + value + ")$")
		}
		if err != nil {
			return nil, fmt.Errorf("the target's %s: %w", key, err)
		}
		parts = append(parts, key+": "+value)
	}
	t.text = "{" + strings.Join(parts, ", ") + "}"
	return t, nil
}

// namedBy returns the target that a strategic merge patch names.
func namedBy(body map[string]any) (*Target, error) {
	metadata, _ := body["metadata"].(map[string]any)
	kind, _ := body["kind"].(string)
	name, _ := metadata["name"].(string)
	if kind == "" || name == "" {
		return nil, errors.New("a patch without a target must name its object, with kind and metadata.name")
	}
	fields := map[string]string{"kind": kind, "name": name}
	fields["namespace"], _ = metadata["namespace"].(string)
	apiVersion, _ := body["apiVersion"].(string)
	if group, _, ok := strings.Cut(apiVersion, "/"); ok {
		fields["group"] = group
	}
	for key, value := range fields {
		fields[key] = regexp.QuoteMeta(value)
	}
	t, err := NewTarget(fields)
	if err != nil {
		return nil, err
	}
	if apiVersion == "v1" {
		t.patterns["group"] = regexp.MustCompile("^$")
	}
	t.text = strings.ReplaceAll(t.text, `\`, "")
	return t, nil
}

func (t Target) String() string { return t.text }

// MatchesKind reports whether an object of this kind could match.
func (t Target) MatchesKind(kind string) bool { return t.fits("kind", kind) }

func (t Target) fits(key, value string) bool {
	return t.patterns[key] == nil || t.patterns[key].MatchString(value)
}

// Matches takes an object that names no namespace to be in the given one.
func (t Target) Matches(o *manifest.Object, namespace string) bool {
	if !t.fits("kind", o.Kind) || !t.fits("name", o.Name+o.GenerateName) || !t.fits("group", o.Group) ||
		!t.fits("version", o.Version) || !t.fits("namespace", cmp.Or(o.Namespace, namespace)) {
		return false
	}
	if t.labels == nil && t.annotations == nil {
		return true
	}
	var content struct {
		Metadata struct{ Labels, Annotations labels.Set }
	}
	return json.Unmarshal(o.JSON, &content) == nil &&
		(t.labels == nil || t.labels.Matches(content.Metadata.Labels)) &&
		(t.annotations == nil || t.annotations.Matches(content.Metadata.Annotations))
}

// Cost is about how many bytes [Target.Matches] works through.
func (t Target) Cost(o *manifest.Object) int {
	if t.labels != nil || t.annotations != nil {
		return len(t.text) + len(o.JSON)
	}
	return len(t.text)
}
