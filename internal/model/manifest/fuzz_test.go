package manifest

import (
	"bytes"
	"testing"
)

// FuzzParse checks that what is stored reads back as the same object.
func FuzzParse(f *testing.F) {
	for _, tt := range structures {
		f.Add([]byte(tt.text))
	}
	for _, tt := range normalisations {
		f.Add([]byte(tt.text))
	}
	for _, tt := range faults {
		f.Add([]byte(tt.text))
	}
	f.Add([]byte(configMap + "z: [&a !!binary /w==, *a, 1e19, -0.0, 0x1F]"))
	f.Add([]byte("kind: AListList\napiVersion: v1\nitems: [{metadata: {name: a}, items: []}]"))
	f.Add([]byte("kind: ListList\napiVersion: v1\nitems: [{metadata: {name: a}}]"))
	f.Fuzz(func(t *testing.T, data []byte) {
		objects, err := Parse("f", data)
		if err != nil && objects != nil {
			t.Fatalf("got objects with error %v", err)
		}
		for _, object := range objects {
			again := parseOne(t, string(object.JSON))
			if !bytes.Equal(again.JSON, object.JSON) || again.Hash != object.Hash || again.Identity != object.Identity {
				t.Errorf("%s reads back as %s", object.JSON, again.JSON)
			}
		}
	})
}

func BenchmarkParse(b *testing.B) {
	text := normalisations[0].text
	for name, data := range map[string][]byte{"YAML": []byte(text), "JSON": parseOne(b, text).JSON} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := Parse("f", data); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
