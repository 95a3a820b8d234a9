package auth

import (
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func write(t *testing.T, path, text string) string {
	t.Helper()
	if path == "" {
		path = filepath.Join(t.TempDir(), "file")
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestPatternsAgreeWithRegexp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pattern, text := rapid.StringMatching(`[ab*?]{0,5}`).Draw(t, "pattern"), rapid.StringMatching(`[ab?]{0,5}`).Draw(t, "text")
		model := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(pattern), `\*`, ".*") + "$")
		if matches(pattern, text) != model.MatchString(text) {
			t.Fatal("they differ")
		}
	})
}

func TestABadAccessFileIsRefusedByLine(t *testing.T) {
	const ada = "subjects:\n- name: ada\n  certificate: ada\n  grants:\n"
	for text, want := range map[string]string{
		"":                                       "it is empty",
		"subjects:":                              "line 1: subjects must be a list",
		"subjects: []\n---\nsubjects: []":        "more than one document",
		"subjects:\n- name: a\n\tgrants: []":     "line ",
		"subjects:\n- name: a\n  grants: []":     "line 2: subject a needs tokenSHA256 or certificate",
		"subjects:\n- name: a\n  token: hunter2": `line 3: unknown key "token"`,
		"subjects:\n- name: a\n  tokenSHA256: hunter2":              "line 3: tokenSHA256 must be 64 hex digits",
		ada + "  - role: owner":                                     `line 5: role "owner"`,
		ada + "  - role: admin\n    cluster: [a]":                   `line 6: unknown key "cluster"`,
		ada + "  - role: admin\n    applications: []":               "line 6: applications must be a list that is not empty",
		ada + "  - role: admin\n    clusters:":                      "line 6: clusters must be a list",
		ada + "  - role: viewer\n    role: admin":                   "line 6: role is given twice",
		ada + "    []\n- {name: bob, certificate: ada, grants: []}": "line 6: subject bob has the name, token or certificate",
	} {
		if _, err := ParsePolicy([]byte(text)); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestFilesAsWindowsSavesThem(t *testing.T) {
	grant := Grant{Role: Deployer, Applications: []string{"*-shop"}, Clusters: []string{"a+b", "1"}}
	token, entry := NewToken("ci: 1", grant)
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	for _, save := range []func(string) string{
		func(text string) string { return "\ufeff" + text },
		func(text string) string { return must(utf16.String(strings.ReplaceAll(text, "\n", "\r\n"))) },
	} {
		g := must(Open(Config{AccessFile: write(t, "", save("subjects:\n"+entry))}, nil))
		if s := g.policy.value.Load().subjects[0]; s.Name != "ci: 1" || !reflect.DeepEqual(s.Grants, []Grant{grant}) {
			t.Errorf("got %+v", s)
		}
		if must(Client{TokenFile: write(t, "", save(token+"\n"))}.token()) != token {
			t.Error("the token differs")
		}
	}
}

// Nothing is dialled.
func TestATokenIsPlainOnlyOnLoopback(t *testing.T) {
	for address, want := range map[string]bool{"127.0.0.1:1": true, "[::1]:1": true, "localhost:1": true, "192.0.2.1:1": false, "localhost.example:1": false} {
		if _, err := (Client{Token: "t"}).DialOptions(address); (err == nil) != want {
			t.Errorf("%s: %v", address, err)
		}
		must(Client{Token: "t", TLS: true}.DialOptions(address))
	}
}
