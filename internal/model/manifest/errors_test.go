package manifest

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"
)

var faults = []struct{ name, text, want string }{
	{"no object", "replicas: 3", "f:1: not a Kubernetes object: apiVersion and kind are missing"},
	{"list as document", "- a", "f:1: a document must be a Kubernetes object, not a list"},
	{"no kind", "apiVersion: v1\nmetadata: {name: a}", "f:1: kind is missing"},
	{"no name", "apiVersion: v1\nkind: Pod", "f:1: Pod: metadata.name is missing"},
	{"metadata as list", "apiVersion: v1\nkind: Pod\nmetadata: [a]", "f:1: Pod: metadata must be a mapping, not a list"},
	{"generateName", "apiVersion: v1\nkind: Pod\nmetadata: {generateName: a/}", `f:1: Pod: metadata.generateName "a/" ` + nameRule},
	{"generateName for a CRD", "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: {generateName: a}", "f:1: CustomResourceDefinition: metadata.name is missing"},
	{"no separator", "---\n" + configMap + secret, `f:6: apiVersion is given twice; put "---" between two objects`},
	{"no separator, indented", "  kind: A\n  x: y\n  'kind': B", `f:3: kind is given twice; put "---" between two objects`},
	{"no separator, in JSON", "\n{\"metadata\": {},\n\"metadata\": {}}", `f:3: metadata is given twice; put "---" between two objects`},
	{"numeric name", "apiVersion: v1\nkind: Pod\nmetadata: {name: 7}", "f:1: Pod: metadata.name must be a string, not a number; put it in quotes"},
	{"name with a slash", "apiVersion: v1\nkind: Pod\nmetadata: {name: a/exec}", `f:1: Pod: metadata.name "a/exec" must not be "." or "..", or hold "/", "%" or control characters`},
	{"name of dots", "apiVersion: v1\nkind: Pod\nmetadata: {name: ..}", `f:1: Pod: metadata.name ".." must not be "." or "..", or hold "/", "%" or control characters`},
	{"namespace", configMap + "  namespace: ../x", `f:1: ConfigMap a: metadata.namespace "../x" must be at most 63 lower-case letters, digits and inner "-"`},
	{"group", "apiVersion: ../v1\nkind: Pod\nmetadata: {name: a}", `f:1: Pod a: apiVersion "../v1" must look like v1 or apps/v1`},
	{"version", "apiVersion: apps/v1/x\nkind: Pod\nmetadata: {name: a}", `f:1: Pod a: apiVersion "apps/v1/x" must look like v1 or apps/v1`},
	{"kind", "apiVersion: v1\nkind: a/b\nmetadata: {name: a}", `f:1: kind "a/b" must be a name such as Deployment`},
	{"label value", configMap + "  labels: {canary: yes}", `f:1: ConfigMap a: metadata.labels["canary"] must be a string, not a boolean; put it in quotes`},
	{"annotations as list", configMap + "  annotations: [a]", "f:1: ConfigMap a: metadata.annotations must be a mapping, not a list"},
	{"items as mapping", "kind: List\nitems: {a: b}", "f:1: items must be a list, not a mapping"},
	{"item as string", "kind: List\nitems:\n- a", "f:3: items[0] must be a Kubernetes object, not a string"},
	{"tab", "---\n" + configMap + "\tx: y", "f:6: invalid YAML or JSON: found a tab character that violates indentation"},
	{"tab first", "metadata:\n\tname: a", "f:2: invalid YAML or JSON: a tab as indentation, or an unquoted value that starts with @, ` or %"},
	{"indentation", "---\n" + configMap + " x: y\nz: 1", "f:6: invalid YAML or JSON: did not find expected key"},
	{"JSON without a comma", "{\n\"a\": \"b\"\n\"c\": 2\n}", "f:3: invalid YAML or JSON: did not find expected ',' or '}'"},
	{"JSON with a comment", "{\n// note\n\"a\": 1\n}", "f:2: invalid YAML or JSON: JSON has no comments; remove this one"},
	{"JSON cut short", "{\n\"a\": \"b\n", "f:2: invalid YAML or JSON: found unexpected end of stream"},
	{"template", configMap + "data: {{ .Values.x }}", `f:1: invalid YAML or JSON: a key is a mapping or a list; is this a template with "{{ }}" left in it?`},
	{"text after a separator", configMap + "--- x\n", `f:5: only a comment may follow "---" on its line`},
	{"indented first line", " " + configMap, "f:1: " + errEndsEarly.Error()},
	{"text after the end marker", configMap + "...\n" + secret, "f:1: " + errEndsEarly.Error()},
	{"stream that is not all JSON", configMapJSON + "\n{a: 1}\n" + configMapJSON, "f:2: " + errEndsEarly.Error()},
	{"Secret value", secret + "stringData: {pin: 1234}", `f:1: Secret db: stringData["pin"] must be a string, not a number; put it in quotes`},
	{"Secret encoding", secret + "data: {pin: abc!}", `f:1: Secret db: data["pin"] is not base64; plain text belongs in stringData`},
	{
		"all at once", "a: b: c\n---\n" + configMap + "  labels: {a: 1, b: []}\n---\n" + configMap + "---\ntext\n",
		`f:1: invalid YAML or JSON: mapping values are not allowed in this context
f:3: ConfigMap a: metadata.labels["a"] must be a string, not a number; put it in quotes
f:3: ConfigMap a: metadata.labels["b"] must be a string, not a list
f:14: a document must be a Kubernetes object, not a string`,
	},
}

func TestParseExplainsFaults(t *testing.T) {
	for _, tt := range faults {
		t.Run(tt.name, func(t *testing.T) {
			if got := parseError(t, tt.text); got != tt.want {
				t.Errorf("\n got %s\nwant %s", got, tt.want)
			}
		})
	}
}

func TestParseWithoutSourceNamesTheLine(t *testing.T) {
	_, err := Parse("", []byte("\napiVersion: v1\nkind: Pod"))
	if want := "line 2: Pod: metadata.name is missing"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestMalformedSecretIsNotQuoted(t *testing.T) {
	for _, body := range []string{
		"data: {password: hunter2}",
		"data: hunter2",
		"data: [hunter2]",
		"stringData: {password:hunter2}",
		"stringData: {password: [hunter2]}",
		"stringData: {password: {hunter2: x}}",
		"stringData: {password: *hunter2}",
		"stringData: {password: &hunter2 [*hunter2]}",
		"stringData: {password: !!int hunter2}",
		"stringData: {password: !hunter2!x y}",
		"stringData: {password: {{hunter2}}}",
		"stringData: {password: 'hunter2}",
		"stringData: {password: @hunter2}",
		"stringData: {null: hunter2}",
		"--- hunter2",
	} {
		if got := parseError(t, secret+body); strings.Contains(got, "hunter2") {
			t.Errorf("%s: the value is in %q", body, got)
		}
	}
}

func TestParseNamesTheLimit(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }
	laughs := "l0: &l0 [a]\n"
	for i := range 80 {
		laughs += fmt.Sprintf("l%d: &l%[1]d [*l%d, *l%[2]d]\n", i+1, i)
	}
	repeated := configMap + "a: &a " + strings.Repeat("x", 100<<10) + "\nb: [" + strings.Repeat("*a,", 10) + "]\n---\n"

	for _, tt := range []struct{ name, text, want string }{
		{"file size", strings.Repeat(" ", MaxFileBytes+1), "f:1: larger than the limit of 32 MiB for one file"},
		{"object size", configMap + "x: " + strings.Repeat("x", MaxObjectBytes), "f:1: ConfigMap a: is 1441861 bytes as JSON, over the limit of 1408 KiB for one object"},
		{"objects", strings.Repeat(configMapJSON+"\n", MaxObjects+5), "f:10001: more than the limit of 10000 objects in one file"},
		{"nesting", configMap + "x: " + nested(MaxDepth), "f:1: nested deeper than the limit of 200 levels"},
		{"nesting past the parsers' own limit", `{"x":` + nested(20_000) + "}", "f:1: invalid YAML or JSON: nested deeper than the limit of 200 levels"},
		{"aliases of aliases", laughs, "f:1: YAML aliases expand past the limit of 8 MiB for one file"},
		{"aliases of a long string", strings.Repeat(repeated, 10), "f:57: YAML aliases expand past the limit of 8 MiB for one file"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			if got := parseError(t, tt.text); got != tt.want {
				t.Errorf("\n got %.200s\nwant %s", got, tt.want)
			}
		})
	}

	t.Run("within the limits", func(t *testing.T) {
		parseOne(t, configMap+"x: "+nested(MaxDepth-1))
		parseOne(t, secret+"data:\n  largest: "+base64.StdEncoding.EncodeToString(make([]byte, 1<<20)))
		if got := len(mustParse(t, strings.Repeat(configMapJSON, MaxObjects))); got != MaxObjects {
			t.Errorf("got %d objects, want %d", got, MaxObjects)
		}
	})
}
