package cli

import (
	"fmt"
	"strings"
	"testing"
)

func TestWhatPastingLeavesInAKubeconfigIsNamed(t *testing.T) {
	const file = "clusters:\n- name: a\n  cluster:\n    server: https://a.invalid\ncontexts:\n- name: a\n  context:\n    cluster: a\n"
	for text, want := range map[string]string{
		strings.ReplaceAll(file, "  ", "\u00a0\u00a0"):             "a no-break space",
		strings.Replace(file, "  server", "\u00a0\u00a0server", 1): "line 4: a no-break space",
		"```\n" + file + "```\n":                                   "line 1: a Markdown code fence",
		"# a\u00a0b\n" + file:                                      "<nil>",
	} {
		if _, _, err := extractContext(strings.NewReader(text), "-", ""); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
