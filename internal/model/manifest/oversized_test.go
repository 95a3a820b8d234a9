package manifest

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const farOver = "is far over the limit of 1408 KiB for one object, as JSON; split it, or keep the data outside Kubernetes"

// unclosed is an object in JSON that takes more fields.
var unclosed = strings.TrimSuffix(configMapJSON, "}")

// fill repeats a unit until it takes so many megabytes.
func fill(unit string, megabytes int) string { return strings.Repeat(unit, megabytes*1e6/len(unit)) }

var hugeObjects = []struct {
	name string
	text func() string
	line int
}{
	{"a plain string", func() string { return configMap + "x: " + fill("x", 10) }, 1},
	{"a block scalar", func() string { return configMap + "x: |\n" + fill("  # it's {not} a comment\n", 4) }, 1},
	{"keys", func() string { return "---\n" + configMap + "data:\n" + fill("  key: value\n", 10) }, 2},
	{"indented entries", func() string { return configMap + "x:\n" + fill("    - 1\n", 6) }, 1},
	{"a flow list, before the name", func() string { return "x: [" + fill("1,", 2) + "]\n" + configMap }, 1},
	{"JSON", func() string { return configMapJSON + "\n" + unclosed + `,"x":[` + fill(`{},`, 3) + "0]}" }, 2},
	{"a JSON string", func() string { return unclosed + `,"x":"` + fill(`ab\"`, 5) + `"}` }, 1},
	{"a stray items field", func() string { return configMap + "items:\n" + fill("- a: b\n", 4) }, 1},
	{"an item of a List", func() string {
		return "items:\n- " + configMapJSON + "\n- kind: ConfigMap\n  metadata:\n    name: a\n  x:\n" + fill("  - 1\n", 5) + "kind: List\n"
	}, 3},
	{"an item of a JSON List", func() string {
		return `{"kind":"List","items":[` + "\n" + unclosed + `,"x":[` + fill(`1,`, 2) + "1]}]}"
	}, 2},
}

func TestAHugeObjectIsRefusedUnparsed(t *testing.T) {
	for _, tt := range hugeObjects {
		t.Run(tt.name, func(t *testing.T) {
			data := []byte(tt.text())
			var err error
			// Parsing would allocate several times for each value.
			if allocations := testing.AllocsPerRun(1, func() { _, err = Parse("f", data) }); allocations > 1000 {
				t.Errorf("it took %v allocations", allocations)
			}
			if want := fmt.Sprintf("f:%d: ConfigMap a: %s", tt.line, farOver); fmt.Sprint(err) != want {
				t.Errorf("\n got %.300v\nwant %s", err, want)
			}
		})
	}
	data := []byte(configMap + "x: [" + fill("1,", 2) + "]")
	_, drafted := ParseDrafts("f", data)
	_, rendered := ParseRendered("f", data)
	for _, err := range []error{drafted, rendered, CheckSizes("f", data)} {
		if want := "f:1: ConfigMap a: " + farOver; fmt.Sprint(err) != want {
			t.Errorf("\n got %.300v\nwant %s", err, want)
		}
	}
}

func TestTooManyItemsAreRefusedUnparsed(t *testing.T) {
	data := []byte("kind: List\nitems:\n" + strings.Repeat("- "+configMapJSON+"\n", 3*MaxObjects))
	var err error
	if allocations := testing.AllocsPerRun(1, func() { _, err = Parse("f", data) }); allocations > 10*MaxObjects {
		t.Errorf("it took %v allocations", allocations)
	}
	if want := "f:10003: " + errObjects.Error(); fmt.Sprint(err) != want {
		t.Errorf("got %.300v, want %s", err, want)
	}
}

func TestALongTextOfSmallObjectsIsAccepted(t *testing.T) {
	item := "- apiVersion: v1\n  kind: ConfigMap\n  metadata: {name: a}\n  x: " + fill("x", 1) + "\n"
	for name, text := range map[string]string{
		"comments": configMap + "x: |\n    a\n" + fill("  # "+strings.Repeat("x", 999)+"\n", 4),
		"escapes":  unclosed + `,"x":"` + fill(`\u003c`, 4) + `"}`,
		"a List":   "items:\n" + strings.Repeat(item, 4) + "kind: List\nmetadata: {name: all}\n",
	} {
		if _, err := Parse("f", []byte(text)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAnObjectAtItsLimit(t *testing.T) {
	room := MaxObjectBytes - len(configMapJSON) - len(`,"x":""`)
	parseOne(t, unclosed+`,"x":"`+strings.Repeat("x", room)+`"}`)
	got := parseError(t, unclosed+`,"x":"`+strings.Repeat("x", room+1)+`"}`)
	if want := "f:1: ConfigMap a: is 1441793 bytes as JSON, over the limit of 1408 KiB for one object"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// awkward has text that looks like structure, in each way that YAML allows.
const awkward = `items:
- &first
  apiVersion: v1
  kind: Pod
  metadata: !!map {name: a}
  plain: it's a [long
    - "line {with
  quoted: "a \" [
    - b: c"
  single: 'it''s ]
    - # no comment'
  block: >2- # [
      - "a
    - b
  ? complex
  : - x # it's
  url: http://a/#b
  flow: [a b, {c: d}, "]", e: f, # }
    'g']
-
  {"apiVersion":"v1","kind":"Pod","metadata":{"name":"b"}}
-   kind: PodList
    apiVersion: v1
    items:
    - metadata:
        name: c
      spec:
        items:
        - {key: a}
kind: List
`

// checkSkim holds the skimmer to the parser: it must find as many objects.
func checkSkim(t *testing.T, name string, data []byte) {
	t.Helper()
	objects, err := Parse(name, data)
	if err != nil {
		t.Fatal(err)
	}
	found := 0
	for doc := range documents(data) {
		found += skim(doc).objects
	}
	if found != len(objects) {
		t.Errorf("%s: skimming finds %d objects, and parsing %d", name, found, len(objects))
	}
}

func TestSkimmingFindsWhatParsingDoes(t *testing.T) {
	checkSkim(t, "awkward", []byte(awkward))
	for _, tt := range structures {
		if tt.want != nil {
			checkSkim(t, tt.name, []byte(tt.text))
		}
	}
	corpus := os.Getenv("MCSYNC_CORPUS")
	if corpus == "" {
		return
	}
	// As the items of one List, a misread scalar in any of these would hide those after it.
	paths, _ := filepath.Glob(filepath.Join(corpus, "kube-prometheus", "*.yaml"))
	list := []byte("kind: List\nitems:\n")
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		list = fmt.Appendf(list, "- %s\n", bytes.ReplaceAll(data, newline, []byte("\n  ")))
	}
	checkSkim(t, "kube-prometheus", list)
}

// FuzzSkim checks that the skimmer ends, and counts no more values than there are bytes to hold.
func FuzzSkim(f *testing.F) {
	f.Add([]byte(awkward))
	for _, tt := range faults {
		f.Add([]byte(tt.text))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		if s := skim(document{text, 1}); s.total.values > 2*len(text) {
			t.Errorf("%d values in %d bytes", s.total.values, len(text))
		}
	})
}

func BenchmarkRefuseAHugeObject(b *testing.B) {
	for _, tt := range hugeObjects {
		b.Run(tt.name, func(b *testing.B) {
			data := []byte(tt.text())
			b.ReportAllocs()
			b.SetBytes(int64(len(data)))
			for b.Loop() {
				if _, err := Parse("f", data); err == nil {
					b.Fatal("it was accepted")
				}
			}
		})
	}
}
