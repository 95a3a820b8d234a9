// Package paste finds what copying from a web page, a chat or a word processor has left in a YAML
// or JSON file. It only explains why a file was refused: a file that parses is never changed.
package paste

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxBytes bounds the texts that are parsed again. Nobody pastes more.
const maxBytes = 1 << 20

// An Artifact is a Markdown fence, or a character that only looks like a space.
// Its message quotes nothing, and leaves the line to the caller.
type Artifact struct {
	// Line counts from 1.
	Line int
	// Sole is set if the text has no other fault that the parser sees.
	Sole bool
	// space is 0 for a fence.
	space rune
}

func (a *Artifact) Error() string {
	if a.space == 0 {
		return "a Markdown code fence is no part of YAML or JSON; remove the fences, and any text outside them"
	}
	return Advise(a.space)
}

// Advise says what is wrong with a character for which [IsOddSpace] holds.
func Advise(space rune) string {
	if isInvisible(space) {
		return fmt.Sprintf("a %s is read as text, though it cannot be seen; remove each one", Name(space))
	}
	return fmt.Sprintf("a %s is read as text, and not as a space; replace each one with a plain space", Name(space))
}

// Name names a character for which [IsOddSpace] holds.
func Name(space rune) string {
	name := "typographic space"
	switch {
	case space == '\u00a0', space == '\u2007', space == '\u202f':
		name = "no-break space"
	case isInvisible(space):
		name = "zero-width space"
	}
	return fmt.Sprintf("%s (%U)", name, space)
}

func isInvisible(r rune) bool { return r == '\u200b' || r == '\u2060' }

// IsOddSpace reports whether a character looks like a space, or like nothing, and is text to YAML.
func IsOddSpace(r rune) bool {
	return r > unicode.MaxASCII && (isInvisible(r) || unicode.Is(unicode.Zs, r))
}

// Plain returns a text as it looks: with a plain space, or nothing, for each odd one.
func Plain(text []byte) []byte {
	return bytes.Map(func(r rune) rune {
		switch {
		case isInvisible(r):
			return -1
		case IsOddSpace(r):
			return ' '
		}
		return r
	}, text)
}

// Indentation returns the odd space that a key starts with, or else 0. YAML takes a line that is
// indented with such spaces for a key of an outer mapping, and finds nothing wrong with it.
func Indentation(key string) rune {
	if first, _ := utf8.DecodeRuneInString(strings.TrimPrefix(key, "-")); IsOddSpace(first) {
		return first
	}
	return 0
}

// Blame returns the artifact that makes parse refuse a text in UTF-8, or nil. An artifact is blamed only
// if the parser answers otherwise without it, so one that is part of a value is left alone.
func Blame(text []byte, parse func([]byte) error) *Artifact {
	if len(text) > maxBytes {
		return nil
	}
	lines := slices.Collect(bytes.Lines(text))
	fences, spaced := suspects(lines)
	if len(fences)+len(spaced) == 0 {
		return nil
	}
	original := parse(text)
	if original == nil {
		return nil
	}
	if len(fences) > 0 {
		// What is outside the fences is prose, which has faults of its own.
		return &Artifact{Line: fences[0] + 1, Sole: true}
	}
	plainThrough := func(i int) error {
		end := spaced[i] + 1
		return parse(slices.Concat(Plain(bytes.Join(lines[:end], nil)), bytes.Join(lines[end:], nil)))
	}
	differs := func(err error) bool { return err == nil || err.Error() != original.Error() }
	remaining := plainThrough(len(spaced) - 1)
	if !differs(remaining) {
		return nil
	}
	line := spaced[sort.Search(len(spaced)-1, func(i int) bool { return differs(plainThrough(i)) })]
	at := bytes.IndexFunc(lines[line], IsOddSpace)
	return &Artifact{Line: line + 1, Sole: remaining == nil, space: bytes.Runes(lines[line][at:])[0]}
}

var fence = regexp.MustCompile("^[ \t]*(```+|~~~+)[ \t]*[\\w-]*\\s*$")

// suspects returns the indexes of the lines that are fences, and of those that have odd spaces.
// A fence that is indented more than the text's first line may be in a block scalar, and does not count.
func suspects(lines [][]byte) (fences, spaced []int) {
	margin := -1
	for i, line := range lines {
		content := bytes.TrimLeft(line, " \t")
		indent := len(line) - len(content)
		if margin < 0 && len(bytes.TrimSpace(content)) > 0 && content[0] != '#' {
			margin = indent
		}
		if indent <= margin && fence.Match(line) {
			fences = append(fences, i)
		}
		if bytes.ContainsFunc(line, IsOddSpace) {
			spaced = append(spaced, i)
		}
	}
	return fences, spaced
}

// Explain returns err, which parse gave for a text, unless an artifact or a tab is to blame. It then
// returns "line N: cause", followed by err if the text has other faults too.
func Explain(text []byte, err error, parse func([]byte) error) error {
	if _, explained := errors.AsType[*Artifact](err); err == nil || explained {
		return err
	}
	artifact := Blame(text, parse)
	switch {
	case artifact == nil:
		return blameTabs(text, err, parse)
	case artifact.Sole:
		return fmt.Errorf("line %d: %w", artifact.Line, artifact)
	}
	return fmt.Errorf("line %d: %w; and %w", artifact.Line, artifact, err)
}

var tabIndent = regexp.MustCompile(`(?m)^ *\t[ \t]*`)

// blameTabs returns err, unless the parser answers otherwise with spaces for the tabs that indent the text.
func blameTabs(text []byte, err error, parse func([]byte) error) error {
	first := tabIndent.FindIndex(text)
	if first == nil || len(text) > maxBytes {
		return err
	}
	spaced := tabIndent.ReplaceAllFunc(text, func(indent []byte) []byte { return bytes.ReplaceAll(indent, []byte("\t"), []byte("  ")) })
	if fmt.Sprint(parse(spaced)) == fmt.Sprint(parse(text)) {
		return err
	}
	return fmt.Errorf("line %d: YAML takes no tab as indentation; use spaces", bytes.Count(text[:first[0]], []byte("\n"))+1)
}

// Show spells out the first odd space that a message quotes, as it is or as Go escapes it, since a reader cannot see it.
func Show(message string) string {
	var space rune
	if at := strings.IndexFunc(message, IsOddSpace); at >= 0 {
		space = []rune(message[at:])[0]
	}
	if strings.Contains(message, `\u00a0`) {
		space = cmp.Or(space, '\u00a0')
	}
	if space == 0 || strings.Contains(message, Name(space)) {
		return message
	}
	return fmt.Sprintf("%s (the quoted text has a %s)", message, Name(space))
}
