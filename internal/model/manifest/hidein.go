package manifest

import (
	"encoding/base64"
	"slices"
	"strings"

	kjson "k8s.io/apimachinery/pkg/util/json"
)

// HideIn is [Redactor.Hide] for each string of an object, whose JSON stays valid.
// A Secret's value is hidden whole if it holds anything that is to be hidden.
func (r *Redactor) HideIn(object []byte) []byte {
	var content map[string]any
	if secrets := r.secrets(); len(secrets.distinctive)+len(secrets.given)+len(secrets.words)+len(secrets.short) == 0 || kjson.Unmarshal(object, &content) != nil {
		return object
	}
	if id := (Identity{Kind: stringAt(content, "kind")}); id.IsSecret() {
		for key := range mapAt(content, "data") {
			value, _ := base64.StdEncoding.DecodeString(stringAt(content, "data", key))
			if r.Hide(id, string(value)) != string(value) {
				mapAt(content, "data")[key] = Redacted
			}
		}
	}
	hidden, _ := canonicalJSON(r.hideIn(content)) // It came from JSON.
	return hidden
}

// WithoutSecretData returns an object's JSON, in which a Secret has keys and no values.
func WithoutSecretData(object *Object) []byte {
	var content map[string]any
	if !object.IsSecret() || kjson.Unmarshal(object.JSON, &content) != nil {
		return object.JSON
	}
	for key := range mapAt(content, "data") {
		mapAt(content, "data")[key] = Redacted
	}
	hidden, _ := canonicalJSON(content) // It came from JSON.
	return hidden
}

// ValuesIn returns, sorted, those of the Secrets' values that a text holds in any spelling that would be hidden.
func ValuesIn(text string, secrets []*Object) []string {
	var found []string
	for _, secret := range secrets {
		var content map[string]any
		_ = kjson.Unmarshal(secret.JSON, &content) // What is no object has no values.
		for key := range mapAt(content, "data") {
			value, _ := base64.StdEncoding.DecodeString(stringAt(content, "data", key))
			if slices.ContainsFunc(forms(value), func(form string) bool { return len(form) >= minDistinctive && strings.Contains(text, form) }) {
				found = append(found, string(value))
			}
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func (r *Redactor) hideIn(value any) any {
	switch v := value.(type) {
	case string:
		return r.Hide(Identity{}, v)
	case []any:
		for i := range v {
			v[i] = r.hideIn(v[i])
		}
	case map[string]any:
		for key := range v {
			v[key] = r.hideIn(v[key])
		}
	}
	return value
}
