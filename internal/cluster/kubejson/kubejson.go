package kubejson

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"reflect"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kjson "k8s.io/apimachinery/pkg/util/json"
)

// Decode parses an object. It keeps integers exact, which encoding/json would turn into floats.
func Decode(data []byte) (*unstructured.Unstructured, error) {
	u := &unstructured.Unstructured{}
	return u, kjson.Unmarshal(data, &u.Object)
}

// Encode writes an object as JSON that means the same when it is read as YAML,
// because the API server parses the body of an apply as YAML.
func Encode(u *unstructured.Unstructured) json.RawMessage {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	// Escaped, a large piece of HTML would pass the server's limit for a request.
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(u.Object); err != nil {
		panic(err) // it was decoded from JSON
	}
	data := bytes.TrimSpace(buffer.Bytes())
	if !bytes.ContainsFunc(data, notYAML) {
		return data
	}
	var escaped []byte
	for _, r := range string(data) {
		if notYAML(r) {
			escaped = fmt.Appendf(escaped, `\u%04x`, r)
		} else {
			escaped = append(escaped, string(r)...)
		}
	}
	return escaped
}

// notYAML reports the characters that JSON leaves bare, and that YAML refuses or reads as a line break.
func notYAML(r rune) bool { return 0x7f <= r && r <= 0x9f || r == 0xfffe || r == 0xffff }

// NestedMap returns the map at a path, without copying it. It returns nil if there is none.
func NestedMap(u *unstructured.Unstructured, path ...string) map[string]any {
	value, _, _ := unstructured.NestedFieldNoCopy(u.Object, path...)
	m, _ := value.(map[string]any)
	return m
}

// ChildMap returns the map under key, and makes it if the key is absent or null.
func ChildMap(parent map[string]any, key string) map[string]any {
	child, ok := parent[key].(map[string]any)
	if !ok {
		child = map[string]any{}
		if parent[key] == nil {
			parent[key] = child
		}
	}
	return child
}

// SetMetadata sets one label or annotation. field is "labels" or "annotations".
func SetMetadata(u *unstructured.Unstructured, field, key, value string) {
	ChildMap(ChildMap(u.Object, "metadata"), field)[key] = value
}

// IsComposite reports whether a value is a map or a list.
func IsComposite(value any) bool {
	switch value.(type) {
	case map[string]any, []any:
		return true
	}
	return false
}

// HasKey reports whether a list item has every field of key, with the same value.
// If lenient is set, a field that the item lacks also counts as equal.
func HasKey(item, key any, lenient bool) bool {
	fields, _ := item.(map[string]any)
	parts, _ := key.(map[string]any)
	for name, want := range parts {
		if got, ok := fields[name]; !reflect.DeepEqual(got, want) && (ok || !lenient) {
			return false
		}
	}
	return true
}

// StatusCondition is one entry of status.conditions.
type StatusCondition struct{ Status, Message string }

// Condition returns the condition of this type, or the zero value if the object has none.
func Condition(u *unstructured.Unstructured, name string) (c StatusCondition) {
	conditions, _ := NestedMap(u, "status")["conditions"].([]any)
	for _, item := range conditions {
		if fields, _ := item.(map[string]any); fields["type"] == name {
			c.Status, _ = fields["status"].(string)
			c.Message, _ = fields["message"].(string)
		}
	}
	return c
}

// Digest is the first half of a SHA-256, in hexadecimal. Labels and receipts store it, so it must not change.
func Digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}
