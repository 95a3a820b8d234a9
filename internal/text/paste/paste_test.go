package paste

import "testing"

func TestShowNamesWhatAMessageQuotes(t *testing.T) {
	const named = " (the quoted text has a no-break space (U+00A0))"
	for message, more := range map[string]string{
		"data: expected map, got a:\u00a0b": named,
		`Invalid value: "a\u00a0b"`:         named,
		"a\u00a0b" + named:                  "",
		"café is invalid":                   "",
	} {
		if got := Show(message); got != message+more {
			t.Errorf("got %q, want %q", got, message+more)
		}
	}
}
