package view

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode"

	"sigs.k8s.io/yaml"

	"github.com/mcsync/mcsync/appcontext"
)

func TestClean(t *testing.T) {
	equal(t, Clean(hostile), `a\x1b]0;title\a\u009b2J\r\x7f\u202e z`)
	equal(t, Clean(`Zürich 東京 'a' "b" \n`), `Zürich 東京 'a' "b" \n`)
}

func TestNoViewPassesOnAControlCharacter(t *testing.T) {
	status := because(install(appcontext.Failed, appcontext.Counts{}), hostile, hostile)
	s := shop(status, entry(hostile, "", "", status), entry(hostile, hostile, "", status), entry(hostile, hostile, hostile, status))
	s.ID, s.Name = hostile, hostile
	observed := appcontext.Observed{
		Health: appcontext.Degraded, Reason: hostile, Message: hostile, Run: 1, Counts: &appcontext.HealthCounts{},
		Objects: []appcontext.ObjectStatus{{Object: hostile, Status: []byte(`{"\u009b":"\u001b\u007f"}`)}},
	}
	live := shop(install(appcontext.Instantiated, appcontext.Counts{}), seen(hostile, hostile, "", observed), seen(hostile, hostile, hostile, observed))
	live.Observed = &observed
	liveJSON, _ := JSON.Status(live)
	asJSON, _ := JSON.Status(s)
	asYAML, _ := YAML.Status(s)
	for name, text := range map[string]string{
		"bars":       strings.Join(Style{}.Bars(s, 0, Size{500, 10}), "\n"),
		"lines":      new(Lines).News(s),
		"tree":       Style{}.Tree(s),
		"list":       Style{}.List([]Context{s.Context}),
		"opening":    Style{}.Opening(s.Context),
		"success":    Style{}.Success(s, 0),
		"failure":    Failure(Context{Status: status}),
		"exceptions": Style{}.Exceptions(s, ""),
		"overview":   Style{}.Page(live, Overview),
		"by cluster": Style{}.Page(live, ByCluster),
		"changes":    NewChanges(shop(status), func(appcontext.Entry) bool { return true }).Next(live),
		"readiness":  strings.Join(Style{}.Readiness(live, 0, Size{500, 10}), "\n") + new(ReadyLines).News(live),
		"events":     Style{}.Events([]Event{{Reason: hostile, Message: hostile, Path: appcontext.Path{Cluster: hostile}}}),
		"live json":  liveJSON,
		"json":       asJSON,
		"yaml":       asYAML,
	} {
		control := func(r rune) bool { return r != '\n' && unicode.IsControl(r) }
		if !strings.Contains(text, "title") || strings.ContainsFunc(text, control) {
			t.Errorf("%s: %q", name, text)
		}
	}

	// Programs get the very text.
	var fromJSON, fromYAML struct{ Message string }
	if err := json.Unmarshal([]byte(asJSON), &fromJSON); err != nil || fromJSON.Message != hostile {
		t.Errorf("JSON reads back as %q, %v", fromJSON.Message, err)
	}
	if err := yaml.Unmarshal([]byte(asYAML), &fromYAML); err != nil || fromYAML.Message != hostile {
		t.Errorf("YAML reads back as %q, %v", fromYAML.Message, err)
	}
}

func TestCut(t *testing.T) {
	equal(t, cut("abcdef", 6), "abcdef")
	equal(t, cut("abcdef", 5), "abcd…")
	equal(t, cut("abcdef", 0), "")
	equal(t, cut("東京都", 4), "東…")
	equal(t, cutMiddle("provider+edge-017", 9), "prov…-017")
}

func TestCompareNames(t *testing.T) {
	want := []string{"", "a", "c", "c1", "c1-a", "c2", "c10", "c10-2", "c10-11", "d"}
	got := slices.Clone(want)
	slices.Reverse(got)
	if slices.SortFunc(got, compareNames); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
