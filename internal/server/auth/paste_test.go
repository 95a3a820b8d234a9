package auth

import (
	"fmt"
	"strings"
	"testing"
)

func TestWhatPastingLeavesInAnAccessFileIsNamed(t *testing.T) {
	const file = "subjects:\n- name: ann\n  certificate: ann\n  grants: [{role: viewer}]\n"
	for text, want := range map[string]string{
		strings.ReplaceAll(file, "  ", "\u00a0\u00a0"):      "line 3: a no-break space",
		strings.Replace(file, " viewer", "\u00a0viewer", 1): "line 4: a no-break space",
		strings.ReplaceAll(file, "  ", "\t"):                "line 3: YAML takes no tab as indentation",
		"```yaml\n" + file + "```\n":                        "line 1: a Markdown code fence",
		"# a\u00a0b\n" + file:                               "<nil>",
	} {
		if _, err := ParsePolicy([]byte(text)); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
