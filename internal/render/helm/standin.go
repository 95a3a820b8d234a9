package helm

import (
	"encoding/base64"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	chart "helm.sh/helm/v4/pkg/chart/v2"
	"k8s.io/apimachinery/pkg/util/sets"
)

// StandIns has a chart find whatever it looks for. That shows whether it fails only because
// something is missing from its cluster. What it renders then is made up, and must not be applied.
type StandIns struct {
	// Except has the lookups that keep their true answers. Every other one finds an object, or a list
	// with an item. Its data, or else its spec and status, have each word of the chart and its values as a key.
	Except []Query
	// APIs makes the cluster serve every API that the chart or its values name.
	APIs bool
}

// standInValue passes for a name, a port and a count alike.
const standInValue = "1"

// word matches what could be a key of a Secret, or the name of an API.
var word = regexp.MustCompile(`[\w.\-/]+`)

// sources returns the texts in which a chart can name something: its templates and values, and those of its subcharts.
func sources(c *chart.Chart) (texts [][]byte) {
	for _, file := range c.Templates {
		texts = append(texts, file.Data)
	}
	if values, err := json.Marshal(c.Values); err == nil {
		texts = append(texts, values)
	}
	for _, sub := range c.Dependencies() {
		texts = append(texts, sources(sub)...)
	}
	return texts
}

// vocabulary is the words of a chart, sorted by what they could name.
type vocabulary struct{ keys, apis sets.Set[string] }

func vocabularyOf(texts [][]byte) vocabulary {
	v := vocabulary{keys: sets.New[string](), apis: sets.New[string]()}
	for _, text := range texts {
		for _, w := range word.FindAllString(string(text), -1) {
			if strings.Contains(w, "/") {
				v.apis.Insert(w)
				continue
			}
			// A key is written whole, as "tls.crt", or as a field, as in .data.password.
			v.keys.Insert(w)
			v.keys.Insert(strings.Split(w, ".")...)
		}
	}
	return v
}

// standingIn returns a lookup that fills the answers of another, except for some queries.
func (v vocabulary) standingIn(lookup templateLookup, except []Query) templateLookup {
	return func(apiVersion, kind, namespace, name string) (map[string]any, error) {
		q := Query{APIVersion: apiVersion, Kind: kind, Namespace: namespace, Name: name}
		found, err := lookup(apiVersion, kind, namespace, name)
		if err != nil || slices.Contains(except, q) {
			return found, err
		}
		return v.fill(q, found), nil
	}
}

// fill returns the answer to a lookup with stand-ins for what it lacks.
func (v vocabulary) fill(q Query, found map[string]any) map[string]any {
	if q.Name == "" {
		if items, _ := found["items"].([]any); len(items) == 0 {
			q.Name = "stand-in"
			found["items"] = []any{v.fill(q, map[string]any{})}
		}
		return found
	}
	if len(found) == 0 {
		metadata := map[string]any{"name": q.Name, "namespace": q.Namespace, "labels": map[string]any{}, "annotations": map[string]any{}}
		found = map[string]any{"apiVersion": q.APIVersion, "kind": q.Kind, "metadata": metadata}
	}
	switch q.Kind {
	case "ConfigMap":
		v.fillField(found, "data", standInValue)
	case "Secret":
		v.fillField(found, "data", base64.StdEncoding.EncodeToString([]byte(standInValue)))
	default:
		v.fillField(found, "spec", standInValue)
		v.fillField(found, "status", standInValue)
	}
	return found
}

// fillField gives a map in an object each of the keys that it lacks.
func (v vocabulary) fillField(object map[string]any, field, value string) {
	entries, ok := object[field].(map[string]any)
	if !ok {
		entries = map[string]any{}
		object[field] = entries
	}
	for key := range v.keys {
		if entries[key] == nil {
			entries[key] = value
		}
	}
}
