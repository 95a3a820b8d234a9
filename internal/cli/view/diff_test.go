package view

import (
	"fmt"
	"strings"
	"testing"
	"unicode"

	"github.com/mcsync/mcsync/rsync"
)

func TestDifferenceInColour(t *testing.T) {
	var diff Diff
	d := Difference{Change: rsync.ChangeUpdate, App: "web", Object: "ConfigMap shop/web", Patch: "@@ -1,2 +1,2 @@\n data:\n-  a: b c\n+  a: b\tc\n"}
	for i := 30; i > 0; i-- {
		d.Clusters = append(d.Clusters, fmt.Sprint("c", i))
	}
	diff.Add(d)
	equal(t, strings.ReplaceAll(Style{Colour: true}.Difference(diff.Differences[0]), "\x1b", "^"), `
^[33mUpdate^[0m^[1m ConfigMap shop/web^[0m (web on c1, c2, c3, c4 and 26 more)
^[36m@@ -1,2 +1,2 @@^[0m
 data:
^[31m-  a: b c^[0m
^[32m+  a: b`+"\t"+`c^[0m

`)
}

func TestDiffAndHistoryCannotSteerATerminal(t *testing.T) {
	d := Difference{Change: rsync.ChangeUpdate, App: hostile, Object: hostile, Clusters: []string{hostile}, Reason: hostile, Message: hostile, Patch: hostile}
	diff := Diff{Name: hostile, Differences: []Difference{d}, Errors: []Difference{d}}
	revision := Revision{Context: Context{ID: hostile}}
	revision.Status.State, revision.Status.Message = hostile, hostile
	texts := []string{Style{}.Difference(d), Style{}.Errors(diff), Style{}.Total(diff), Style{}.History([]Revision{revision})}
	for _, format := range []Format{JSON, YAML} {
		text, err := format.Diff(diff)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, text)
	}
	for _, text := range texts {
		if strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
			t.Errorf("a control character is left in %q", text)
		}
	}
}
