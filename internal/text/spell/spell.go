// Package spell puts names into messages: the one that a mistyped name was meant to be, and a few out of many.
package spell

import (
	"fmt"
	"strings"
)

// No name is as long, and the comparison takes the square of it.
const maxLength = 100

// Nearest returns the one of names that is a slip away from word, or "".
func Nearest(word string, names []string) string {
	if len(word) > maxLength {
		return ""
	}
	best, least := "", max(1, len(word)/3)+1
	for _, name := range names {
		if len(name) > maxLength {
			continue
		}
		if d := distance(strings.ToLower(word), strings.ToLower(name)); d < least {
			best, least = name, d
		}
	}
	return best
}

// Hint ends a message about an unknown word: with the nearest of names, or else with them all.
func Hint(word string, names []string) string {
	const most = 20
	switch nearest := Nearest(word, names); {
	case nearest != "":
		return fmt.Sprintf("; did you mean %q?", nearest)
	case len(names) == 0:
		return "; there are none"
	case len(names) > most:
		return "; choose from " + strings.Join(names[:most], ", ") + ", …"
	}
	return "; choose from " + strings.Join(names, ", ")
}

// distance counts insertions, deletions, replacements and swaps of neighbours.
func distance(a, b string) int {
	before, above, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		before, above, row = above, row, before
		row[0] = i + 1
		for j := range len(b) {
			row[j+1] = min(above[j], above[j+1], row[j]) + 1
			if a[i] == b[j] {
				row[j+1] = above[j]
			} else if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], before[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
