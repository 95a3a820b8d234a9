package helm

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
)

func parse(t *testing.T, text string) map[string]any {
	t.Helper()
	values, err := loader.LoadValues(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return values
}

func TestMerge(t *testing.T) {
	const baseText, overText = "{a: {b: 1, c: 1}, list: [1, 2], gone: 1}", "{a: {c: 2}, list: [3], gone: null}"
	base, over := parse(t, baseText), parse(t, overText)
	merged := Merge(base, over)
	diff := cmp.Diff(parse(t, "{a: {b: 1, c: 2}, list: [3], gone: null}"), merged) +
		cmp.Diff(parse(t, baseText), base) + cmp.Diff(parse(t, overText), over)
	if diff != "" {
		t.Error(diff)
	}
}
