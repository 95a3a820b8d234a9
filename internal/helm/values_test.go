package helm

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

func parse(t *testing.T, text string) map[string]any {
	t.Helper()
	values, err := ParseValues([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return values
}

func TestParseValues(t *testing.T) {
	const text = "a: {b: 1}\n---\na: {c: yes}\nd: |\n  é\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	want := map[string]any{"a": map[string]any{"b": 1.0, "c": true}, "d": "é\n"}
	for _, saved := range []string{text, "\ufeff" + text, strings.ReplaceAll(text, "\n", "\r\n"), utf16} {
		if diff := cmp.Diff(want, parse(t, saved)); diff != "" {
			t.Errorf("%q: %s", saved, diff)
		}
	}
	if got := parse(t, "# nothing"); got == nil || len(got) > 0 {
		t.Errorf("got %v", got)
	}
	if _, err := ParseValues([]byte("- a")); err == nil {
		t.Error("a list was taken")
	}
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
