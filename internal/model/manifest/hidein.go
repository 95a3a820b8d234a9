package manifest

import (
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strings"

	kjson "k8s.io/apimachinery/pkg/util/json"
)

// HideIn is [Redactor.Hide] for each string, number and key of an object, whose JSON stays valid.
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
		r.HideKeys(v)
	default:
		if r.IsSecretNumber(v) {
			return Redacted
		}
	}
	return value
}

// IsSecretNumber reports whether a value of unstructured data is a number that one of the further values spells.
func (r *Redactor) IsSecretNumber(value any) bool {
	switch value.(type) {
	case int64, float64:
		text := fmt.Sprint(value)
		return r.HideInName(text) == Redacted
	default:
		return false
	}
}

// HideKeys hides the further values in the keys of a map, but not of those inside it. Keys that become equal get primes.
func (r *Redactor) HideKeys(fields map[string]any) {
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		// A short value would match the name of a field by chance.
		if shown := r.HideInName(key); shown != key && len(key) >= minDistinctive {
			for fields[shown] != nil {
				shown += "'"
			}
			fields[shown] = fields[key]
			delete(fields, key)
		}
	}
}
