package view

import (
	"strings"

	"github.com/mcsync/mcsync/appcontext"
)

// Style is how to decorate text. The zero Style writes no escape codes.
type Style struct {
	Colour bool
}

// colour is a parameter of the terminal's Select Graphic Rendition code.
type colour string

const (
	plain  colour = ""
	bold   colour = "1"
	faint  colour = "2"
	red    colour = "31"
	green  colour = "32"
	yellow colour = "33"
	cyan   colour = "36"
)

// span is text in one colour. Layout is done on spans, before there are escape
// codes to miscount.
type span struct {
	text   string
	colour colour
}

func (s Style) paint(spans ...span) string {
	var b strings.Builder
	for _, sp := range spans {
		if s.Colour && sp.colour != plain && sp.text != "" {
			b.WriteString("\x1b[" + string(sp.colour) + "m" + sp.text + "\x1b[0m")
		} else {
			b.WriteString(sp.text)
		}
	}
	return b.String()
}

// fit paints as much of a line as n columns hold.
func (s Style) fit(n int, spans ...span) string {
	var kept []span
	for _, sp := range spans {
		kept = append(kept, span{cut(sp.text, n), sp.colour})
		n -= columns(sp.text)
	}
	return s.paint(kept...)
}

// table aligns cells in columns, and leaves no space at the end of a line.
func (s Style) table(rows [][]span) string { return s.lines(align(rows)) }

// align pads each cell but a row's last, and leaves out a column that is empty.
func align(rows [][]span) [][]span {
	var widths []int
	for _, row := range rows {
		for j, cell := range row {
			if j == len(widths) {
				widths = append(widths, 0)
			}
			widths[j] = max(widths[j], columns(cell.text))
		}
	}
	lines := make([][]span, len(rows))
	for i, row := range rows {
		gap := 0
		for j, cell := range row {
			if cell.text != "" {
				lines[i], gap = append(lines[i], span{strings.Repeat(" ", gap), plain}, cell), 0
			}
			if widths[j] > 0 {
				gap += widths[j] - columns(cell.text) + 2
			}
		}
	}
	return lines
}

func (s Style) lines(lines [][]span) string {
	var b strings.Builder
	for _, line := range lines {
		b.WriteString(s.paint(line...) + "\n")
	}
	return b.String()
}

func stateColour(state appcontext.State) colour {
	switch state {
	case appcontext.Applied, appcontext.Instantiated, appcontext.Deleted, appcontext.Terminated:
		return green
	case appcontext.Failed:
		return red
	case appcontext.Retrying:
		return yellow
	case appcontext.Instantiating, appcontext.Terminating, appcontext.Updating:
		return cyan
	default:
		return faint
	}
}
