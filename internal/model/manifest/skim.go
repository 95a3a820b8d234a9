package manifest

import "bytes"

// A skimmer weighs the objects of a YAML or JSON document in one pass, and builds none of them. The parsers
// take about a kilobyte and several microseconds for each value, and cannot be stopped halfway. So this is what
// refuses an object of millions of values. It checks no syntax: a document that it passes is parsed as any other.
type skimmer struct {
	text []byte
	// at is the next byte, on a line that starts at lineStart.
	at, lineStart, line int
	open                []collection
	total               weight

	// first is the document's first object.
	first *Header
	// objects counts those that have ended, apart from lists, and excess is the line of the first past [MaxObjects].
	objects, excess int
	oversized       []oversized
}

// A weight is about what values take as JSON, and how many they are, with keys counted too.
type weight struct{ bytes, values int }

// A Header is what the top of a document says that it is.
type Header struct {
	APIVersion, Kind string
	HasMetadata      bool

	name     string
	hasItems bool
}

type oversized struct {
	line int
	Header
}

// A role is what a mapping or a sequence is to the object around it.
type role int

const (
	asField role = iota
	asObject
	asItems
	asMetadata
)

// A collection is a mapping or a sequence that has yet to end.
type collection struct {
	role           role
	sequence, flow bool
	column         int
	// key is that of the entry being read.
	key []byte

	// The rest is for an object: its first line, and what the skimmer had counted before it.
	Header
	line                           int
	before                         weight
	objectsBefore, oversizedBefore int
}

func skim(doc document) *skimmer {
	s := &skimmer{text: doc.text, line: doc.line}
	// Deeper nesting is the parser's to refuse, which it does at once.
	for s.skipSpace() && len(s.open) <= 2*MaxDepth {
		s.token()
	}
	for len(s.open) > 0 {
		s.pop()
	}
	return s
}

func (s *skimmer) top() *collection {
	if len(s.open) == 0 {
		return &collection{column: -1}
	}
	return &s.open[len(s.open)-1]
}

func (s *skimmer) inFlow() bool { return len(s.open) > 0 && s.open[len(s.open)-1].flow }

func (s *skimmer) push(c collection) {
	switch parent := s.top(); {
	case len(s.open) == 0, parent.role == asItems && !c.sequence:
		c.role, c.line, c.before = asObject, s.line, s.total
		c.objectsBefore, c.oversizedBefore = s.objects, len(s.oversized)
	case parent.role == asObject && string(parent.key) == "items" && c.sequence:
		c.role = asItems
	case parent.role == asObject && string(parent.key) == "metadata":
		c.role = asMetadata
	}
	s.open = append(s.open, c)
	s.add(1)
}

func (s *skimmer) pop() {
	c := s.top()
	s.open = s.open[:len(s.open)-1]
	if c.role != asObject {
		return
	}
	if len(s.open) == 0 && s.first == nil {
		s.first = new(c.Header)
	}
	if c.hasItems && (c.name == "" || bytes.HasSuffix([]byte(c.Kind), []byte("List"))) {
		return // It is a list, whose items have been judged one by one.
	}
	s.objects, s.oversized = c.objectsBefore+1, s.oversized[:c.oversizedBefore]
	if s.objects == MaxObjects+1 {
		s.excess = c.line
	}
	if s.total.bytes-c.before.bytes > maxWrittenBytes || s.total.values-c.before.values > maxValues {
		s.oversized = append(s.oversized, oversized{c.line, c.Header})
	}
}

// add counts one value, with the comma or the colon after it.
func (s *skimmer) add(size int) {
	s.total.bytes += size + 1
	s.total.values++
}

// enter ends the block collections that an entry in this column is outside of, and begins one if it is the first.
func (s *skimmer) enter(column int, sequence bool) {
	if s.inFlow() {
		return
	}
	// A sequence may have the same indentation as the mapping that holds it.
	for top := s.top(); top.column > column || top.column == column && top.sequence && !sequence; top = s.top() {
		s.pop()
	}
	if top := s.top(); top.column < column || top.sequence != sequence {
		s.push(collection{column: column, sequence: sequence})
	}
}

func (s *skimmer) token() {
	column := s.at - s.lineStart
	// An anchor or a tag is where its key starts.
	for s.text[s.at] == '&' || s.text[s.at] == '!' {
		for !s.isSpaceAt(s.at) && !s.isFlowMarkAt(s.at) {
			s.at++
		}
		if line := s.line; !s.skipSpace() || s.line != line {
			return
		}
	}
	switch c := s.text[s.at]; {
	case c == '{' || c == '[':
		s.push(collection{column: column, sequence: c == '[', flow: true})
		s.at++
	case s.isFlowMarkAt(s.at):
		if c != ',' {
			s.pop()
		}
		s.at++
	case (c == '-' || c == '?' || c == ':') && s.isSpaceAt(s.at+1):
		s.enter(column, c == '-')
		if c == '-' && s.isLineEndAt(s.at+1) {
			s.add(0) // It may be a null.
		}
		s.at++
	case (c == '|' || c == '>') && !s.inFlow():
		s.skipLine()
		s.add(s.continuation(true))
	default:
		s.scalar(column)
	}
}

// scalar reads a key or a value that is plain or in quotes.
func (s *skimmer) scalar(column int) {
	read, quoted := s.plain, s.text[s.at] == '"' || s.text[s.at] == '\''
	if quoted {
		read = s.quoted
	}
	text, size := read()
	for s.at < len(s.text) && (s.text[s.at] == ' ' || s.text[s.at] == '\t') {
		s.at++
	}
	if s.at < len(s.text) && s.text[s.at] == ':' {
		s.at++
		s.enter(column, false)
		s.add(size + len(`""`))
		s.noteKey(text)
		return
	}
	if !quoted && !s.inFlow() {
		s.skipLine()
		size += s.continuation(false)
	}
	s.add(size)
	s.noteValue(text)
}

func (s *skimmer) noteKey(key []byte) {
	top := s.top()
	top.key = key
	if top.role == asObject {
		top.hasItems = top.hasItems || string(key) == "items"
		top.HasMetadata = top.HasMetadata || string(key) == "metadata"
	}
}

func (s *skimmer) noteValue(value []byte) {
	const longestName = 253
	switch top := s.top(); {
	case len(value) > longestName:
	case top.role == asObject && string(top.key) == "apiVersion":
		top.APIVersion = string(value)
	case top.role == asObject && string(top.key) == "kind":
		top.Kind = string(value)
	case top.role == asMetadata && string(top.key) == "name":
		s.open[len(s.open)-2].name = string(value)
	}
}

// plain reads up to a key's colon, a comment or the end of the line.
func (s *skimmer) plain() (text []byte, size int) {
	start := s.at
	for s.at++; s.at < len(s.text); s.at++ {
		c := s.text[s.at]
		if c == '\n' || c == ':' && s.isSpaceAt(s.at+1) || c == '#' && s.isSpaceAt(s.at-1) || s.isFlowMarkAt(s.at) {
			break
		}
	}
	text = bytes.TrimRight(s.text[start:s.at], " \t")
	return text, len(text)
}

// quoted counts an escape as one byte, and leaves out the indentation of further lines.
func (s *skimmer) quoted() (text []byte, size int) {
	quote, start := s.text[s.at], s.at+1
	for s.at++; s.at < len(s.text); size++ {
		c, next := s.text[s.at], byte(0)
		if s.at+1 < len(s.text) {
			next = s.text[s.at+1]
		}
		switch {
		case c == '\n':
			s.skipLine()
			s.at += s.indentation()
		case c == '\\' && quote == '"' && next != '\n':
			s.at = min(s.at+escapeLength(next), len(s.text))
		case c == '\'' && quote == '\'' && next == '\'':
			s.at += 2
		case c == quote:
			s.at++
			return s.text[start : s.at-1], size
		default:
			s.at++
		}
	}
	return nil, size
}

func escapeLength(letter byte) int {
	switch letter {
	case 'x':
		return len(`\x00`)
	case 'u':
		return len(`\u0000`)
	case 'U':
		return len(`\U00000000`)
	}
	return len(`\n`)
}

// continuation reads the further lines of a plain or a block scalar, which are those that
// are indented more than the collection that holds it. It returns their size.
func (s *skimmer) continuation(block bool) (size int) {
	outer, inner := s.top().column, -1
	for s.at < len(s.text) {
		indent, start := s.indentation(), s.at
		if s.isLineEndAt(start + indent) {
			s.skipLine()
			continue
		}
		if indent <= outer {
			break
		}
		if inner < 0 {
			inner = indent
		}
		s.skipLine()
		if isComment := s.text[start+indent] == '#' && (!block || indent < inner); !isComment {
			size += s.at - start - indent
		}
	}
	return size
}

// skipSpace passes over comments too, and reports whether any text is left.
func (s *skimmer) skipSpace() bool {
	for s.at < len(s.text) {
		switch c := s.text[s.at]; {
		case c == '\n', c == '#':
			s.skipLine()
		case c == ' ', c == '\t':
			s.at++
		case c == byteOrderMark[0] && bytes.HasPrefix(s.text[s.at:], []byte(byteOrderMark)):
			s.at += len(byteOrderMark)
			s.lineStart += len(byteOrderMark)
		default:
			return true
		}
	}
	return false
}

const byteOrderMark = "\ufeff"

func (s *skimmer) skipLine() {
	_, rest, _ := bytes.Cut(s.text[s.at:], newline)
	s.at = len(s.text) - len(rest)
	s.lineStart = s.at
	s.line++
}

// indentation counts the spaces that come next.
func (s *skimmer) indentation() int {
	return len(s.text) - s.at - len(bytes.TrimLeft(s.text[s.at:], " "))
}

func (s *skimmer) isLineEndAt(i int) bool { return i >= len(s.text) || s.text[i] == '\n' }

func (s *skimmer) isSpaceAt(i int) bool {
	return s.isLineEndAt(i) || s.text[i] == ' ' || s.text[i] == '\t'
}

// isFlowMarkAt reports whether a byte ends an entry of a flow collection.
func (s *skimmer) isFlowMarkAt(i int) bool {
	c := s.text[i]
	return (c == ',' || c == ']' || c == '}') && s.inFlow()
}
