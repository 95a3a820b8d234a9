package view

import (
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
)

// namedInWarning is how many objects a warning names. The server keeps one more, which shows that there are others.
const namedInWarning = 3

// warning is one text, and the objects that it was given for.
type warning struct {
	text    string
	objects []string
}

func (w warning) subject() string {
	if len(w.objects) > namedInWarning {
		return strings.Join(w.objects[:namedInWarning], ", ") + " and others"
	}
	return strings.Join(w.objects, ", ")
}

func byText(all []Difference) []warning {
	var warnings []warning
	index := map[string]int{}
	for _, d := range slices.SortedStableFunc(slices.Values(all), func(a, b Difference) int { return compareNames(a.Object, b.Object) }) {
		i, known := index[d.Message]
		if !known {
			i = len(warnings)
			index[d.Message] = i
			warnings = append(warnings, warning{text: d.Message})
		}
		warnings[i].objects = slices.Compact(append(warnings[i].objects, d.Object))
	}
	return warnings
}

// Warnings has a line for each text, however many objects and clusters it was given for.
func (s Style) Warnings(all []Difference) string {
	var b strings.Builder
	for _, w := range byText(all) {
		b.WriteString(s.paint(span{"Warning: ", yellow}) + join(": ", s.paint(span{Clean(w.subject()), bold}), Clean(w.text)) + "\n")
	}
	return b.String()
}

var warningReasons = []appcontext.Reason{
	appcontext.ReasonAppliedWithWarning, appcontext.ReasonUnknownFields, appcontext.ReasonNotUpdated, appcontext.ReasonNotRunAgain,
}

// WarningsOf picks out of an application's events what one run has warned of.
func WarningsOf(events []Event, run int64) (warnings []Difference) {
	for _, e := range events {
		if e.Run == run && slices.Contains(warningReasons, e.Reason) {
			object, text, _ := strings.Cut(e.Message, ": ")
			warnings = append(warnings, Difference{Object: object, Message: text})
		}
	}
	return warnings
}
