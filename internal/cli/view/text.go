package view

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/width"
)

// Clean puts text on one line, and spells out every character that a terminal
// would obey rather than show.
func Clean(text string) string {
	var b strings.Builder
	for _, r := range text {
		switch {
		case r == '\n' || r == '\t':
			b.WriteByte(' ')
		case unicode.IsGraphic(r):
			b.WriteRune(r)
		default:
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return b.String()
}

// cleanKeepingTabs is [Clean] for a line that is no part of a table, where a tab is harmless.
func cleanKeepingTabs(line string) string {
	cells := strings.Split(line, "\t")
	for i, cell := range cells {
		cells[i] = Clean(cell)
	}
	return strings.Join(cells, "\t")
}

// Duration rounds d to what a person cares about.
func Duration(d time.Duration) string {
	switch {
	case d < time.Second:
		return fmt.Sprintf("%dms", d.Milliseconds())
	case d < time.Minute:
		return fmt.Sprintf("%.1fs", d.Seconds())
	default:
		return d.Round(time.Second).String()
	}
}

// timestamp is empty for the zero time.
func timestamp(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format(time.RFC3339)
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// columns is how much of a terminal's line text takes.
func columns(text string) int {
	n := 0
	for _, r := range text {
		n += runeColumns(r)
	}
	return n
}

func runeColumns(r rune) int {
	switch kind := width.LookupRune(r).Kind(); {
	case unicode.Is(unicode.Mn, r):
		return 0
	case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
		return 2
	default:
		return 1
	}
}

func pad(text string, n int) string { return text + strings.Repeat(" ", max(0, n-columns(text))) }

// cut shortens text to at most n columns, and shows that it did.
func cut(text string, n int) string {
	if columns(text) <= n {
		return text
	}
	if n < 1 {
		return ""
	}
	used := 0
	for i, r := range text {
		if used += runeColumns(r); used >= n {
			return text[:i] + "…"
		}
	}
	return text
}

// cutMiddle keeps both ends, since the names of a fleet tend to differ last.
func cutMiddle(text string, n int) string {
	if columns(text) <= n {
		return text
	}
	tail := []rune(text)
	for columns(string(tail)) > n/2 {
		tail = tail[1:]
	}
	return cut(text, n-columns(string(tail))) + string(tail)
}

// compareNames orders the numbers in names by value, so that c2 comes before c10.
func compareNames(a, b string) int {
	for x, y := a, b; x != "" && y != ""; {
		n, m := leadingDigits(x), leadingDigits(y)
		if n == 0 || m == 0 {
			n, m = 1, 1
		}
		if order := cmp.Or(cmp.Compare(n, m), cmp.Compare(x[:n], y[:m])); order != 0 {
			return order
		}
		x, y = x[n:], y[m:]
	}
	return cmp.Compare(len(a), len(b))
}

func leadingDigits(text string) int { return len(text) - len(strings.TrimLeft(text, "0123456789")) }
