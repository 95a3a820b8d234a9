package appfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/text/paste"
)

const (
	group      = "mcsync/"
	apiVersion = group + "v1"
	kind       = "CompositeApp"
)

// Is reports whether content is an app file. An error means that it may be one, but does not parse.
func Is(content []byte) (bool, error) {
	if len(content) > manifest.MaxObjectBytes {
		// Parsing it would take long, and it may be one object that is about to be refused for its size.
		for header := range manifest.Headers(content) {
			if strings.HasPrefix(header.APIVersion, group) || header.Kind == kind && !header.HasMetadata {
				return true, nil
			}
		}
		return false, nil
	}
	documents, err := appFileDocuments(content)
	if text, _ := manifest.DecodeText(content); documents == nil && bytes.ContainsFunc(text, paste.IsOddSpace) {
		// It is what it looks like, and reading it will name those spaces.
		documents, _ = appFileDocuments(paste.Plain(text))
	}
	if documents != nil {
		return true, nil
	}
	return false, err
}

// appFileDocuments returns the non-empty documents of an app file, and nil for
// any other file. An error means that the file may be one, but does not parse.
func appFileDocuments(content []byte) ([]*yaml.Node, error) {
	text, err := manifest.DecodeText(content)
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

// checkExpansion measures a document as it is with its aliases expanded, so that
// nothing that walks it later need take care.
func checkExpansion(root *yaml.Node) error {
	size := 0
	var walk func(*yaml.Node, int) error
	walk = func(node *yaml.Node, depth int) error {
		node = target(node)
		if size += len(node.Value) + 4; size > 2*MaxAppFileBytes {
			return fmt.Errorf("with its aliases expanded, it is larger than the limit of %d MiB", 2*MaxAppFileBytes>>20)
		}
		if depth > manifest.MaxDepth {
			return fmt.Errorf("nested deeper than the limit of %d levels", manifest.MaxDepth)
		}
		for _, child := range node.Content {
			if err := walk(child, depth+1); err != nil {
				return err
			}
		}
		return nil
	}
	return walk(root, 0)
}

// document returns the root of an app file, or nil after a fault.
func (r *reader) document(content []byte) *yaml.Node {
	if len(content) > MaxAppFileBytes {
		r.failElsewhere(fmt.Errorf("%s: larger than the limit of %d MiB for an app file", r.path, MaxAppFileBytes>>20))
		return nil
	}
	documents, err := appFileDocuments(content)
	switch {
	case err != nil:
		// The library's own message may quote the file, and its line may be one off.
		if _, err = manifest.ParseData(r.path, content); err == nil {
			err = fmt.Errorf("%s: invalid YAML or JSON", r.path)
		}
		r.failElsewhere(err)
	case documents == nil:
		r.failElsewhere(fmt.Errorf("%s: not an app file, which has apiVersion: %s and kind: %s", r.path, apiVersion, kind))
	case len(documents) > 1:
		r.fail(documents[1], errors.New("an app file holds one document; manifests go in files of their own"))
	default:
		if r.fail(documents[0], checkExpansion(documents[0])); len(r.faults) == 0 {
			return documents[0]
		}
	}
	return nil
}
