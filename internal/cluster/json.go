package cluster

import (
	"bytes"
	"encoding/json"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kjson "k8s.io/apimachinery/pkg/util/json"
)

// decode keeps integers exact, which encoding/json would turn into floats.
func decode(data []byte) (*unstructured.Unstructured, error) {
	u := &unstructured.Unstructured{}
	return u, kjson.Unmarshal(data, &u.Object)
}

// encode writes JSON that means the same as YAML, which is how the server reads an apply.
func encode(u *unstructured.Unstructured) json.RawMessage {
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
