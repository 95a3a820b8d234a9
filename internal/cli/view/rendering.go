package view

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"
)

// Rendering is what some clusters would get of one app.
type Rendering struct {
	App      string
	Clusters []string
	// Objects are what is wanted, and Extras what only hooks and steps use.
	Objects, Extras []json.RawMessage
	// Hidden is set if a secret value was hidden in any of them.
	Hidden bool
	// Missing says why it has no objects, if a kept revision was never rendered for these clusters.
	Missing string
}

// Unrendered has a line for each rendering that is missing.
func Unrendered(renderings []Rendering) string {
	var lines []string
	for _, r := range renderings {
		if r.Missing != "" {
			lines = append(lines, fmt.Sprintf("%s on %s: %s", r.App, abbreviate(r.Clusters), r.Missing))
		}
	}
	return strings.Join(lines, "\n")
}

type objectList struct {
	APIVersion string            `json:"apiVersion"`
	Kind       string            `json:"kind"`
	Items      []json.RawMessage `json:"items"`
}

// Renderings encodes objects for kubectl: as one List in JSON, and otherwise as
// YAML documents, whose comments say what they are for.
func (f Format) Renderings(renderings []Rendering) (string, error) {
	if f == JSON {
		list := objectList{APIVersion: "v1", Kind: "List", Items: []json.RawMessage{}}
		for _, r := range renderings {
			list.Items = append(append(list.Items, r.Objects...), r.Extras...)
		}
		return encode(JSON, list)
	}
	var b strings.Builder
	for _, r := range renderings {
		clusters := slices.SortedFunc(slices.Values(r.Clusters), compareNames)
		fmt.Fprintf(&b, "---\n# %s\n", Clean(join(" on ", r.App, strings.Join(clusters, ", "))))
		for i, object := range slices.Concat(r.Objects, r.Extras) {
			// This is kubectl's own library, which quotes what kubectl would misread.
			text, err := yaml.JSONToYAML(object)
			if err != nil {
				return "", fmt.Errorf("%s: %w", Clean(r.App), err)
			}
			if i > 0 {
				b.WriteString("---\n")
			}
			if i >= len(r.Objects) {
				b.WriteString("# Only for a hook or a step\n")
			}
			b.Write(text)
		}
	}
	return b.String(), nil
}
