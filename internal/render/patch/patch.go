// Package patch changes objects as Kustomize's patches do.
package patch

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
	"k8s.io/client-go/kubernetes/scheme"
	kjson "sigs.k8s.io/json"

	"github.com/mcsync/mcsync/internal/model/manifest"
)

// MaxOperations bounds one JSON patch.
const MaxOperations = 200

// A Patch is a merge patch or a JSON patch, with the objects that it is for.
type Patch struct {
	Target Target
	// Private keeps the libraries' messages, which quote the patch and the object, out of errors.
	Private bool

	merge      []byte
	operations jsonpatch.Patch
	deletes    bool
}

// New takes a mapping, or a list of RFC 6902 operations, as unstructured data.
// Without a target, the body must be a mapping that names its object.
func New(target *Target, body any) (*Patch, error) {
	p := &Patch{}
	var err error
	switch body := body.(type) {
	case map[string]any:
		if target == nil {
			if target, err = namedBy(body); err != nil {
				return nil, err
			}
		}
		p.deletes = body["$patch"] == "delete"
		p.merge, err = json.Marshal(withNulls(anonymous(body)))
	case []any:
		if target == nil {
			return nil, errors.New("a list of operations needs a target")
		}
		p.operations, err = operations(body)
	default:
		return nil, errors.New("a patch must be a mapping, or a list of operations")
	}
	p.Target = *target
	return p, err
}

// anonymous drops what names the object: beside a target, that is a placeholder.
func anonymous(body map[string]any) map[string]any {
	body = maps.Clone(body)
	delete(body, "apiVersion")
	delete(body, "kind")
	if metadata, ok := body["metadata"].(map[string]any); ok {
		metadata = maps.Clone(metadata)
		delete(metadata, "name")
		delete(metadata, "namespace")
		body["metadata"] = metadata
	}
	return body
}

// withNulls makes "$patch: delete" remove a field, as in Kustomize. The library would leave
// it empty, and an empty emptyDir is still one.
func withNulls(value any) any {
	switch value := value.(type) {
	case []any:
		list := make([]any, len(value))
		for i, element := range value {
			list[i] = withNulls(element)
		}
		return list
	case map[string]any:
		out := make(map[string]any, len(value))
		for key, field := range value {
			out[key] = nil
			if inner, _ := field.(map[string]any); inner["$patch"] != "delete" {
				out[key] = withNulls(field)
			}
		}
		return out
	}
	return value
}

func operations(list []any) (jsonpatch.Patch, error) {
	if len(list) > MaxOperations {
		return nil, fmt.Errorf("the patch has more than the limit of %d operations", MaxOperations)
	}
	for i, element := range list {
		operation, _ := element.(map[string]any)
		name, _ := operation["op"].(string)
		needs, known := map[string]string{"add": "value", "replace": "value", "test": "value", "move": "from", "copy": "from", "remove": "path"}[name]
		if !known {
			return nil, fmt.Errorf("operation %d: op must be add, remove, replace, move, copy or test", i+1)
		}
		for _, key := range []string{"path", needs} {
			if _, ok := operation[key]; !ok {
				return nil, fmt.Errorf("operation %d: %s needs the key %q", i+1, name, key)
			}
		}
	}
	encoded, err := json.Marshal(list)
	if err != nil {
		return nil, err
	}
	return jsonpatch.DecodePatch(encoded)
}

// Cost is about how many bytes [Patch.Apply] works through.
func (p *Patch) Cost(object *manifest.Object) int {
	return len(p.merge) + len(object.JSON)*max(1, len(p.operations))
}

// Apply returns the patched object, or nil if the patch deletes it.
func (p *Patch) Apply(object *manifest.Object) (*manifest.Object, error) {
	if p.deletes {
		return nil, nil
	}
	patched, err := p.patched(object)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", object.Identity, err)
	}
	draft := manifest.Draft{Source: object.Source}
	if err := kjson.UnmarshalCaseSensitivePreserveInts(patched, &draft.Content); err != nil {
		return nil, fmt.Errorf("%s: the patch leaves no object", object.Identity)
	}
	return draft.Object()
}

func (p *Patch) patched(object *manifest.Object) (content []byte, err error) {
	// Both libraries panic on some patches, such as one with a list for a merge key.
	defer func() {
		if recover() != nil {
			err = errors.New("the patch does not fit the object")
		}
	}()
	if p.merge != nil {
		if content, err = p.merged(object); err != nil {
			return nil, p.explain("the patch does not fit the object", object, err)
		}
		return content, nil
	}
	content = object.JSON
	// One at a time, since each copy can double the object, and the library's limit is a global.
	for i := range p.operations {
		if content, err = p.operations[i : i+1].Apply(content); err != nil {
			return nil, p.explain(fmt.Sprintf("operation %d fails", i+1), object, err)
		}
		if len(content) > manifest.MaxObjectBytes {
			return nil, fmt.Errorf("operation %d makes it larger than the limit of %d KiB", i+1, manifest.MaxObjectBytes>>10)
		}
	}
	return content, nil
}

func (p *Patch) merged(object *manifest.Object) ([]byte, error) {
	typed, err := scheme.Scheme.New(schema.GroupVersionKind{Group: object.Group, Version: object.Version, Kind: object.Kind})
	if err != nil {
		if !bytes.Contains(p.merge, []byte(`"$patch":`)) {
			return jsonpatch.MergePatch(object.JSON, p.merge)
		}
		return strategicpatch.StrategicMergePatchUsingLookupPatchMeta(object.JSON, p.merge, lenient{})
	}
	meta, err := strategicpatch.NewPatchMetaFromStruct(typed)
	if err != nil {
		return nil, err
	}
	return strategicpatch.StrategicMergePatchUsingLookupPatchMeta(object.JSON, p.merge, lenient{meta})
}

func (p *Patch) explain(what string, object *manifest.Object, cause error) error {
	if p.Private || object.IsSecret() {
		return errors.New(what + "; the cause is not shown, since it may quote a secret")
	}
	return fmt.Errorf("%s: %.300s", what, cause.Error())
}

// lenient merges a field that is newer than the Go types as a JSON merge patch would.
type lenient struct {
	known strategicpatch.LookupPatchMeta // nil inside such a field
}

func (lenient) Name() string { return "" }

func (l lenient) LookupPatchMetadataForStruct(key string) (strategicpatch.LookupPatchMeta, strategicpatch.PatchMeta, error) {
	return l.lookUp(strategicpatch.LookupPatchMeta.LookupPatchMetadataForStruct, key)
}

func (l lenient) LookupPatchMetadataForSlice(key string) (strategicpatch.LookupPatchMeta, strategicpatch.PatchMeta, error) {
	return l.lookUp(strategicpatch.LookupPatchMeta.LookupPatchMetadataForSlice, key)
}

type lookUp func(strategicpatch.LookupPatchMeta, string) (strategicpatch.LookupPatchMeta, strategicpatch.PatchMeta, error)

func (l lenient) lookUp(find lookUp, key string) (strategicpatch.LookupPatchMeta, strategicpatch.PatchMeta, error) {
	if l.known != nil {
		if inner, meta, err := find(l.known, key); err == nil {
			return lenient{inner}, meta, nil
		}
	}
	return lenient{}, strategicpatch.PatchMeta{}, nil
}
