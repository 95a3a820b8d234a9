// Package manifest parses, normalises, identifies and redacts Kubernetes
// objects. It handles them as unstructured data, because typed structs drop the
// fields that are newer than they are.
package manifest

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// An Object is one normalised manifest. It is shared between clusters and
// goroutines, so nothing in it may be changed.
type Object struct {
	// Identity holds the namespace as written: only a cluster knows whether the
	// kind has one.
	Identity
	// GenerateName is set in place of Name, for an object that each revision names anew.
	GenerateName string
	Version      string
	// JSON is compact, with sorted keys. Parsing it gives the same JSON and Hash.
	JSON []byte
	// Hash is the hex SHA-256 of JSON without metadata.namespace, so that naming
	// the default namespace is no change. It is stored on live objects: a new way
	// to compute it would make every one of them look changed.
	Hash string
	// Source is where the object starts, as "file:line".
	Source string
	// Defines is set for a CustomResourceDefinition.
	Defines *Definition
}

// A Definition is the kind that a CustomResourceDefinition adds to a cluster.
type Definition struct {
	Group, Kind string
	Namespaced  bool
}

// newObject consumes content, and reports everything that is wrong with it.
func newObject(content map[string]any) (*Object, []error) {
	id, version, errs := identify(content)
	if metadata, ok := content["metadata"].(map[string]any); ok {
		errs = append(errs, normalise(id, content, metadata)...)
	}
	object := &Object{Identity: id, Version: version}
	if id.Name == "" {
		object.GenerateName = stringAt(content, "metadata", "generateName")
	}
	if len(errs) == 0 {
		if err := object.encode(content); err != nil {
			errs = append(errs, err)
		}
	}
	if len(errs) > 0 {
		return nil, about(id, errs)
	}
	if id.IsCRD() {
		object.Defines = &Definition{
			Group:      stringAt(content, "spec", "group"),
			Kind:       stringAt(content, "spec", "names", "kind"),
			Namespaced: stringAt(content, "spec", "scope") == "Namespaced",
		}
	}
	return object, nil
}

func (o *Object) encode(content map[string]any) error {
	var err error
	if o.JSON, err = canonicalJSON(content); err != nil {
		return err
	}
	if len(o.JSON) > MaxObjectBytes {
		return fmt.Errorf("is %d bytes as JSON, over the limit of %d KiB for one object", len(o.JSON), MaxObjectBytes>>10)
	}
	hashed := o.JSON
	if o.Namespace != "" {
		unstructured.RemoveNestedField(content, "metadata", "namespace")
		if hashed, err = canonicalJSON(content); err != nil {
			return err
		}
	}
	sum := sha256.Sum256(hashed)
	o.Hash = hex.EncodeToString(sum[:])
	return nil
}

func canonicalJSON(value any) ([]byte, error) {
	var buf bytes.Buffer
	encoder := json.NewEncoder(&buf)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return nil, errors.New("holds a value that JSON cannot express")
	}
	return bytes.TrimSuffix(buf.Bytes(), []byte("\n")), nil
}

// about prefixes each error with as much of the identity as is known.
func about(id Identity, errs []error) []error {
	if id.Kind == "" {
		return errs
	}
	subject := id.Kind
	if id.Name != "" {
		subject = id.String()
	}
	for i, err := range errs {
		errs[i] = fmt.Errorf("%s: %w", subject, err)
	}
	return errs
}

// stringAt returns "" for a field that is absent or is no string.
func stringAt(content map[string]any, path ...string) string {
	value, _, _ := unstructured.NestedFieldNoCopy(content, path...)
	s, _ := value.(string)
	return s
}

// wrongType names the type that was found but never the value, which may be secret.
func wrongType(field, want string, got any) error {
	var found, hint string
	switch got.(type) {
	case map[string]any:
		found = "a mapping"
	case []any:
		found = "a list"
	case string:
		found = "a string"
	case bool:
		found, hint = "a boolean", "; put it in quotes"
	case nil:
		found = "null"
	default:
		found, hint = "a number", "; put it in quotes"
	}
	if want != "a string" {
		hint = ""
	}
	return fmt.Errorf("%s must be %s, not %s%s", field, want, found, hint)
}
