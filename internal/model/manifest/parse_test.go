package manifest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const (
	configMap     = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\n"
	configMapJSON = `{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"a"}}`
	secret        = "apiVersion: v1\nkind: Secret\nmetadata:\n  name: db\n"
)

func mustParse(tb testing.TB, text string) []*Object {
	tb.Helper()
	objects, err := Parse("f", []byte(text))
	if err != nil {
		tb.Fatal(err)
	}
	return objects
}

func parseOne(tb testing.TB, text string) *Object {
	tb.Helper()
	objects := mustParse(tb, text)
	if len(objects) != 1 {
		tb.Fatalf("got %d objects, want 1", len(objects))
	}
	return objects[0]
}

func parseError(tb testing.TB, text string) string {
	tb.Helper()
	objects, err := Parse("f", []byte(text))
	if err == nil || objects != nil {
		tb.Fatalf("got %d objects and error %v, want only an error", len(objects), err)
	}
	return err.Error()
}

var structures = []struct {
	name, text string
	want       []string
}{
	{"empty", "", nil},
	{"only empty documents", "---\n# nothing\n---\nnull\n---\n~\n--- # end\n", nil},
	{"stray separators", "---\n---\n# a\n\n" + configMap + "---\n---\n" + secret + "---", []string{"f:5 v1 ConfigMap a", "f:11 v1 Secret db"}},
	{"separator inside a value", configMap + "data:\n  x: |\n    ---\n    y\n", []string{"f:1 v1 ConfigMap a"}},
	{"end markers", configMap + "...\n# end\n---\n" + secret + "...\n", []string{"f:1 v1 ConfigMap a", "f:8 v1 Secret db"}},
	{"indented throughout", "  apiVersion: v1\n  kind: Pod\n  metadata: {name: a}\n", []string{"f:1 v1 Pod a"}},
	{"JSON stream", "\n" + configMapJSON + configMapJSON + "\n\n" + configMapJSON, []string{"f:2 v1 ConfigMap a", "f:2 v1 ConfigMap a", "f:4 v1 ConfigMap a"}},
	{"JSON, then YAML", configMapJSON + " # note\n---\n" + secret, []string{"f:1 v1 ConfigMap a", "f:3 v1 Secret db"}},
	{"flow mapping", "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: shop}}", []string{"f:1 v1 Deployment shop/web"}},
	{"name with colons", "{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: 'system:a'}}", []string{"f:1 v1 Role system:a"}},
	{"List", "---\napiVersion: v1\nkind: List\nitems:\n- " + configMapJSON + "\n- null\n- kind: List\n  items:\n  - " + configMapJSON, []string{"f:5 v1 ConfigMap a", "f:9 v1 ConfigMap a"}},
	{"typed list", "apiVersion: x.io/v2\nkind: RoleList\nitems:\n- metadata: {name: a}\n- metadata: {name: b}\n", []string{"f:4 v2 Role a", "f:5 v2 Role b"}},
	{"JSON list", "{\"kind\": \"List\", \"items\": [\n\t" + configMapJSON + "\n]}", []string{"f:2 v1 ConfigMap a"}},
	{"empty lists", "kind: List\nitems: []\n---\nkind: RoleList\nitems:\n---\nkind: List\n", nil},
	{"kind that ends in List", "{apiVersion: x.io/v1, kind: AllowList, metadata: {name: a}}", []string{"f:1 v1 AllowList a"}},
	{"object with an items field", configMap + "items: []\n", []string{"f:1 v1 ConfigMap a"}},
}

func TestParseFindsObjectsAndTheirLines(t *testing.T) {
	for _, tt := range structures {
		t.Run(tt.name, func(t *testing.T) {
			var got []string
			for _, o := range mustParse(t, tt.text) {
				got = append(got, fmt.Sprint(o.Source, " ", o.Version, " ", o.Identity))
			}
			if !slices.Equal(got, tt.want) {
				t.Errorf("got %q, want %q", got, tt.want)
			}
		})
	}
}

func TestParseReadsFilesHoweverSaved(t *testing.T) {
	const (
		clean = configMap + "data:\n  x: |\n    café\n    <b>\n---\n" + configMap
		want  = `{"apiVersion":"v1","data":{"x":"café\n<b>\n"},"kind":"ConfigMap","metadata":{"name":"a"}}`
	)
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(clean)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	for name, text := range map[string]string{
		"clean":            clean,
		"BOM":              "\ufeff" + clean,
		"BOM in mid-file":  strings.Replace(clean, "---\n", "---\n\ufeff", 1),
		"CRLF":             strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16LE":         utf16(unicode.LittleEndian),
		"UTF-16BE":         utf16(unicode.BigEndian),
		"no final newline": strings.TrimSpace(clean),
		"JSON with a BOM":  "\ufeff" + strings.Replace(want, "é", `\u00e9`, 1) + "\r\n" + configMapJSON,
	} {
		t.Run(name, func(t *testing.T) {
			objects := mustParse(t, text)
			if len(objects) != 2 {
				t.Fatalf("got %d objects, want 2", len(objects))
			}
			if string(objects[0].JSON) != want || string(objects[1].JSON) != configMapJSON {
				t.Errorf("got\n%s\n%s", objects[0].JSON, objects[1].JSON)
			}
		})
	}
}

func TestParseReadsScalarsAsKubectlDoes(t *testing.T) {
	for text, want := range map[string]string{
		"yes":                    "true",
		"Off":                    "false",
		`"yes"`:                  `"yes"`,
		"0644":                   "420",
		`"0644"`:                 `"0644"`,
		"089":                    "89",
		"1.0":                    "1",
		"1e3":                    "1000",
		"9007199254740993":       "9007199254740993",
		"18446744073709551615":   "18446744073709552000",
		"2024-01-02":             `"2024-01-02"`,
		"{8080: a, on: b}":       `{"8080":"a","true":"b"}`,
		"{a: 1, a: 2}":           `{"a":2}`,
		"[&x {a: 1}, {<<: *x }]": `[{"a":1},{"a":1}]`,
		"a &b *c":                `"a &b *c"`,
		"null":                   "null",
	} {
		got := string(parseOne(t, configMap+"z: "+text).JSON)
		if want := strings.TrimSuffix(configMapJSON, "}") + `,"z":` + want + "}"; got != want {
			t.Errorf("%s:\n got %s\nwant %s", text, got, want)
		}
	}
}

// The hash is stored on live objects. If this test fails, every object that an
// earlier version installed looks changed.
func TestHashIsPinned(t *testing.T) {
	const (
		spec = "spec: {text: \"<é>&\\b\\f\\n\\x01\\u2028\\\"/\", big: 9007199254740993, floats: [0.5, 1e21, 1e-7], none: null, empty: {}, B: true}\n"
		json = `{"apiVersion":"x.io/v1","kind":"Widget","metadata":{"name":"a"},"spec":{"B":true,"big":9007199254740993,"empty":{},"floats":[0.5,1e+21,1e-7],"none":null,"text":"<é>&\b\f\n\u0001\u2028\"/"}}`
		hash = "27667523976f3082caf6b08864b1c526562b97b34c080f30b893f767fe2be04d"
	)
	plain := parseOne(t, spec+"apiVersion: x.io/v1\nkind: Widget\nmetadata: {name: a}")
	if string(plain.JSON) != json || plain.Hash != hash {
		t.Errorf("got %s with hash %s", plain.JSON, plain.Hash)
	}
	namespaced := parseOne(t, spec+"apiVersion: x.io/v1\nkind: Widget\nmetadata: {name: a, namespace: shop}")
	if !strings.Contains(string(namespaced.JSON), `"namespace":"shop"`) || namespaced.Hash != hash {
		t.Errorf("with a namespace, got %s with hash %s", namespaced.JSON, namespaced.Hash)
	}
}

func TestParseReadsWhatACRDDefines(t *testing.T) {
	const crd = "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: widgets.x.io}, spec: {group: x.io, names: {kind: Widget}, scope: %s}}"
	for scope, namespaced := range map[string]bool{"Namespaced": true, "Cluster": false} {
		got := parseOne(t, fmt.Sprintf(crd, scope)).Defines
		if want := (Definition{"x.io", "Widget", namespaced}); got == nil || *got != want {
			t.Errorf("%s: got %v, want %v", scope, got, want)
		}
	}
	if got := parseOne(t, configMap).Defines; got != nil {
		t.Errorf("a ConfigMap defines %v", got)
	}
}

func TestParseAcceptsOtherRepeatedKeys(t *testing.T) {
	want := parseOne(t, configMap+"data: {a: 'x kind: y'}")
	got := parseOne(t, configMap+"data: {b: c}\ndata:\n  a: lost\n  a: \"x\nkind: y\"")
	if got.Hash != want.Hash {
		t.Errorf("got %s, want %s", got.JSON, want.JSON)
	}
}

func TestGenerateNameCountsOnlyWithoutAName(t *testing.T) {
	for metadata, want := range map[string][2]string{
		"{generateName: a-}":           {"", "a-"},
		"{generateName: a-, name: ''}": {"", "a-"},
		"{generateName: a-, name: b}":  {"b", ""},
	} {
		object := parseOne(t, "apiVersion: v1\nkind: Pod\nmetadata: "+metadata)
		if got := [2]string{object.Name, object.GenerateName}; got != want {
			t.Errorf("%s: got %q, want %q", metadata, got, want)
		}
	}
}
