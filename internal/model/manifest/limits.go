package manifest

import (
	"fmt"
	"regexp"

	"go.yaml.in/yaml/v3"
)

// Limits on what Parse accepts.
const (
	// MaxFileBytes bounds one file.
	MaxFileBytes = 32 << 20
	// MaxObjectBytes bounds Object.JSON. It admits the largest Secret, 1 MiB in
	// base64, and leaves 128 KiB of an etcd request's 1.5 MiB to spare.
	MaxObjectBytes = 1408 << 10
	// MaxObjects bounds the objects in one file, the items of lists included.
	MaxObjects = 10_000
	// MaxDepth bounds the nesting of mappings and lists in one document.
	MaxDepth = 200
	// MaxAliasBytes bounds what YAML aliases add to one file.
	MaxAliasBytes = 8 << 20
)

var (
	errFileSize = fmt.Errorf("larger than the limit of %d MiB for one file", MaxFileBytes>>20)
	errObjects  = fmt.Errorf("more than the limit of %d objects in one file", MaxObjects)
	errDepth    = fmt.Errorf("nested deeper than the limit of %d levels", MaxDepth)
	errAliases  = fmt.Errorf("YAML aliases expand past the limit of %d MiB for one file", MaxAliasBytes>>20)
)

// deeperThan reports whether value nests more than limit levels.
func deeperThan(value any, limit int) bool {
	switch value := value.(type) {
	case map[string]any:
		for _, child := range value {
			if deeperThan(child, limit-1) {
				return true
			}
		}
	case []any:
		for _, child := range value {
			if deeperThan(child, limit-1) {
				return true
			}
		}
	default:
		return false
	}
	return limit < 1
}

var anchorPattern = regexp.MustCompile(`&[\w-]`)

// aliasBytes measures what a document's aliases would add to it, without
// expanding them. The YAML library's own guard counts nodes, and so lets one
// long string be repeated until memory runs out.
func aliasBytes(text []byte) (int, error) {
	if !anchorPattern.Match(text) {
		return 0, nil
	}
	var root yaml.Node
	if err := yaml.Unmarshal(text, &root); err != nil {
		return 0, err
	}
	added := 0
	anchored := map[*yaml.Node]int{} // an anchor precedes its aliases
	var size func(*yaml.Node) int
	size = func(node *yaml.Node) int {
		if node.Kind == yaml.AliasNode {
			added = min(added+anchored[node.Alias], MaxAliasBytes+1)
			return anchored[node.Alias]
		}
		total := len(node.Value) + 1
		for _, child := range node.Content {
			total = min(total+size(child), MaxAliasBytes+1)
		}
		if node.Anchor != "" {
			anchored[node] = total
		}
		return total
	}
	size(&root)
	return added, nil
}
