package manifest

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"
)

var (
	aboutSecret = Identity{Kind: "Secret", Namespace: "default", Name: "db"}
	aboutJob    = Identity{Group: "batch", Kind: "Job", Name: "db"}
)

func newTestRedactor(t *testing.T) *Redactor {
	t.Helper()
	return NewRedactor(mustParse(t, configMap+"data: {a: not-a-secret}\n---\n"+secret+`stringData:
  password: hunter2
  overlapping: er2-and-more
  awkward: "p\"a<s>\\s\twörd"
  echoed: "swordfish\n"
  key: "first line of the key\nsecond line of the key\n"
  count: "1"
  flag: "true"
  empty: ""
`))
}

func TestRedact(t *testing.T) {
	redactor := newTestRedactor(t)
	for _, tt := range []struct {
		name          string
		about         Identity
		message, want string
	}{
		{"plain", aboutJob, "--password=hunter2, xhunter2x", "--password=[redacted], x[redacted]x"},
		{"base64", aboutJob, `"aHVudGVyMg=="`, `"[redacted]"`},
		{"bytes", aboutJob, fmt.Sprintf("%v %#[1]v", []byte("hunter2")), "[redacted] []byte[redacted]"},
		{"quoted", aboutJob, `"p\"a<s>\\s\twörd"`, `"[redacted]"`},
		{"JSON for HTML", aboutJob, `"p\"a\u003cs\u003e\\s\twörd"`, `"[redacted]"`},
		{"quoted JSON", aboutJob, `"\"p\\\"a\\u003cs\\u003e\\\\s\\twörd\""`, `"\"[redacted]\""`},
		{"without its newline", aboutJob, "swordfish is wrong", "[redacted] is wrong"},
		{"one line of several", aboutJob, "near second line of the key", "near [redacted]"},
		{"overlapping values", aboutJob, "hunter2-and-more!", "[redacted]!"},
		{"not a Secret's", aboutJob, "not-a-secret", "not-a-secret"},
		{"short, about another kind", aboutJob, "want 1 or true in [49]", "want 1 or true in [49]"},
		{"short, about another Secret", Identity{Kind: "Secret", Name: "tls"}, "want 1", "want 1"},
		{"short, about its Secret", aboutSecret, `v1 Secret: Value:1, "true", MQ==`, `v1 Secret: Value:[redacted], "[redacted]", [redacted]`},
		{"one line of valid text", aboutJob, "a\r\n\tb\x1b[0m \xff\n", "a b [0m \uFFFD"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			if got := redactor.Redact(tt.about, tt.message); got != tt.want {
				t.Errorf("\n got %s\nwant %s", got, tt.want)
			}
		})
	}
}

func TestRedactShortensAfterHiding(t *testing.T) {
	redactor := newTestRedactor(t)
	// The padding moves the cuts across every byte of a value and of a letter.
	for padding := range 16 {
		pad := strings.Repeat("-", padding)
		got := redactor.Redact(aboutJob, "spec.template: "+pad+strings.Repeat("hunter2é", 500)+pad+": field is immutable")
		if len(got) > maxMessageBytes || !utf8.ValidString(got) || strings.Contains(got, "hu") || strings.Contains(got, "2") ||
			!strings.HasPrefix(got, "spec.template: ") || !strings.HasSuffix(got, ": field is immutable") {
			t.Fatalf("got %d bytes: %s", len(got), got)
		}
	}
}

func TestRedactConcurrently(t *testing.T) {
	redactor := newTestRedactor(t)
	var callers sync.WaitGroup
	for range 8 {
		callers.Go(func() {
			if got := redactor.Redact(aboutSecret, "hunter2"); got != Redacted {
				t.Errorf("got %s", got)
			}
		})
	}
	callers.Wait()
}
