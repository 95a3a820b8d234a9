package view

import (
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/rsync"
)

// markdownBytes keeps a diff within one comment on GitHub, which takes 65,536 characters.
const markdownBytes = 60_000

// markdownDiff has the total, then a list of the errors, the warnings and the changes, and then each patch, folded.
// All that comes from a manifest or a cluster is set as code, so that none of it is a link, a mention or markup.
func markdownDiff(diff Diff) string {
	var errors, warnings, order, changes, patches []string
	for _, d := range diff.Errors {
		errors = append(errors, "- "+join(": ", code(d.place()), code(d.Object), code(join(": ", string(d.Reason), d.Message)))+"\n")
	}
	for _, w := range byText(diff.Warnings) {
		warnings = append(warnings, "- "+join(": ", code(w.subject()), code(w.text))+"\n")
	}
	for _, d := range diff.Order {
		order = append(order, "- "+join(": ", code(d.place()), code(d.Message))+"\n")
	}
	// What deletes or restarts comes first, so that it is the last to be left out.
	urgent := slices.DeleteFunc(slices.Clone(diff.Differences), func(d Difference) bool { return !d.disrupts() })
	for _, d := range append(urgent, slices.DeleteFunc(slices.Clone(diff.Differences), Difference.disrupts)...) {
		changes = append(changes, markdownItem(d))
		if d.Patch != "" {
			patches = append(patches, markdownPatch(d))
		}
	}

	var b strings.Builder
	fmt.Fprintf(&b, "### %s: %s\n", code(diff.Name), diff.total())
	markdownSection(&b, "Errors", errors, markdownBytes/6)
	markdownSection(&b, "Warnings", warnings, markdownBytes/4)
	markdownSection(&b, "Order", order, markdownBytes/3)
	markdownSection(&b, "Changes", changes, markdownBytes)
	markdownSection(&b, "Patches", patches, markdownBytes)
	return b.String()
}

func (d Difference) disrupts() bool {
	return d.Restarts || d.Change == rsync.ChangePrune || d.Step == "" && d.Change == rsync.ChangeRecreate
}

// markdownSection writes the items that leave the whole text within a limit, and counts the others.
func markdownSection(b *strings.Builder, title string, items []string, limit int) {
	if len(items) == 0 {
		return
	}
	b.WriteString("\n#### " + title + "\n\n")
	omitted := 0
	for _, item := range items {
		if b.Len()+len(item) > limit {
			omitted++
		} else {
			b.WriteString(item)
		}
	}
	if omitted > 0 {
		fmt.Fprintf(b, "\nThere is no room in a comment for %d more. `mcsync diff` without `-o` shows them all.\n", omitted)
	}
}

func markdownItem(d Difference) string {
	item := "- **" + string(d.Change) + "** " + code(d.place())
	if d.Object != "" {
		item = "- **" + string(d.Change) + "** " + code(d.Object) + " (" + code(d.place())
		if d.Step != "" {
			item += ", step " + code(d.Step)
		}
		item += ")"
	}
	return join(": ", item, join("; ", append([]string{code(d.Message)}, d.remarks()...)...)) + "\n"
}

func markdownPatch(d Difference) string {
	patch := Style{}.patch(d.Patch)
	fence := strings.Repeat("`", max(3, longestBackticks(patch)+1))
	return fmt.Sprintf("<details><summary>%s <code>%s</code> (<code>%s</code>)</summary>\n\n%sdiff\n%s%[4]s\n\n</details>\n",
		d.Change, html.EscapeString(Clean(d.Object)), html.EscapeString(d.place()), fence, patch)
}

// code sets text as a code span, which no backticks in the text can end.
func code(text string) string {
	if text = Clean(text); text == "" {
		return ""
	}
	ticks := strings.Repeat("`", longestBackticks(text)+1)
	if len(ticks) > 1 {
		text = " " + text + " "
	}
	return ticks + text + ticks
}

var backticks = regexp.MustCompile("`+")

func longestBackticks(text string) (n int) {
	for _, run := range backticks.FindAllString(text, -1) {
		n = max(n, len(run))
	}
	return n
}
