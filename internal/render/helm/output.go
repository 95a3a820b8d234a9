package helm

import (
	"bytes"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"sort"
	"strings"

	chart "helm.sh/helm/v4/pkg/chart/v2"
	releaseutil "helm.sh/helm/v4/pkg/release/v1/util"
)

// crdFiles leaves out repeats, which a subchart under two aliases brings.
func crdFiles(c *chart.Chart) []File {
	crds := c.CRDObjects()
	slices.SortStableFunc(crds, func(a, b chart.CRD) int { return strings.Compare(a.Filename, b.Filename) })
	var files []File
	for _, crd := range crds {
		if !slices.ContainsFunc(files, func(f File) bool { return bytes.Equal(f.Content, crd.File.Data) }) {
			files = append(files, File{Name: filepath.ToSlash(crd.Filename), Content: crd.File.Data})
		}
	}
	return files
}

func output(crds []File, rendered map[string]string, limit int64) (*Output, error) {
	var size int64
	for _, f := range crds {
		size += int64(len(f.Content))
	}
	maps.DeleteFunc(rendered, func(name, text string) bool {
		return strings.HasSuffix(name, "NOTES.txt") || strings.TrimSpace(text) == ""
	})
	for _, text := range rendered {
		size += int64(len(text))
	}
	if size > limit {
		return nil, fmt.Errorf("the chart renders to more than the limit of %s", byteSize(limit))
	}
	out := &Output{CRDs: crds}
	for _, name := range slices.Sorted(maps.Keys(rendered)) {
		if content := documents(rendered[name]); len(content) > 0 {
			out.Manifests = append(out.Manifests, File{Name: name, Content: content})
		}
	}
	return out, nil
}

// documents splits and joins a template's output as Helm does. Charts depend on
// it: Helm takes separators that YAML does not, and the newline that it adds
// becomes part of a closing block scalar.
func documents(text string) []byte {
	docs := releaseutil.SplitManifests(text)
	keys := slices.Collect(maps.Keys(docs))
	sort.Sort(releaseutil.BySplitManifestsOrder(keys))
	var out []byte
	for i, key := range keys {
		if i > 0 {
			out = append(out, "---\n"...)
		}
		out = append(append(out, docs[key]...), '\n')
	}
	return out
}

// abridge keeps both ends of a long message: a template's error begins with
// where rendering started and ends with what went wrong.
func abridge(message string) string {
	const end = 800
	if len(message) > 2*end {
		message = message[:end] + " [...] " + message[len(message)-end:]
	}
	return strings.ToValidUTF8(message, "")
}
