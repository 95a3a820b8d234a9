package manifest

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/mcsync/mcsync/internal/text/paste"
)

// Redacted stands for what is hidden.
const Redacted = "[redacted]"

const (
	// Shorter text, such as "1" or "false", turns up in messages by chance.
	minDistinctive = 6
	// A line of a longer value is hidden by itself from this length on.
	minDistinctiveLine = 16

	maxMessageBytes = 1024
	elision         = " … "
)

// A Redactor makes messages fit to be stored and shown. API servers and
// webhooks quote what they were sent, so any message may hold a Secret's value.
// It is safe for concurrent use.
type Redactor struct {
	// Most runs have no message to redact, so the work waits for the first.
	secrets func() secretForms
}

// secretForms holds every spelling of every value.
type secretForms struct {
	// distinctive are those of Secrets, and given those of the further values, such as secret parameters.
	distinctive, given []string
	// names are those of the objects. Every status shows them, so they are no secret.
	names sets.Set[string]
	// short is keyed by the Secret's name alone, since callers fill in the
	// namespace that a manifest left out. Under "" are those yet to be named.
	short map[string][]string
	// words are short too, and belong to no one object.
	words []string
}

// NewRedactor returns a Redactor for the values of the Secrets among objects, and for more values.
//
// A Secret often holds an ordinary word, such as a database's name, that is also a part of the objects' names.
// A Secret's value is therefore not hidden within the longer name of one of the objects. The reader has that name
// anyway, so a gap in it would only tell what the Secret holds. The further values are hidden everywhere.
func NewRedactor(objects []*Object, more ...string) *Redactor {
	return &Redactor{secrets: sync.OnceValue(func() secretForms {
		var secrets []*Object
		names := sets.New[string]()
		for _, object := range objects {
			names.Insert(object.Name)
			if object.IsSecret() {
				secrets = append(secrets, object)
			}
		}
		return learn(secrets, names, more)
	})}
}

// Redact hides Secret values in a message about an object, and returns one line
// of valid UTF-8, of at most 1 KiB. Values under six bytes are hidden only in
// messages about their own Secret, and only as whole words.
func (r *Redactor) Redact(about Identity, message string) string {
	return shorten(oneLine(paste.Show(r.Hide(about, message))))
}

// Hide is Redact for text that must keep its lines and its length.
func (r *Redactor) Hide(about Identity, message string) string {
	secrets := r.secrets()
	// All matches are marked first: replacing one could break another that overlaps it.
	hidden := secrets.markGiven(message)
	for _, form := range secrets.distinctive {
		mark(hidden, message, form, secrets.withinName)
	}
	if about.IsSecret() {
		for _, form := range slices.Concat(secrets.short[about.Name], secrets.short[""]) {
			mark(hidden, message, form, withinWord)
		}
	}
	return conceal(message, hidden)
}

// HideInName is Hide for the text that names one of the objects, such as "Deployment shop/web". It leaves the
// Secrets' values, even one that is the whole name, and hides only the further values.
func (r *Redactor) HideInName(name string) string {
	return conceal(name, r.secrets().markGiven(name))
}

func (s secretForms) markGiven(message string) []bool {
	hidden := make([]bool, len(message))
	for _, form := range s.given {
		mark(hidden, message, form, nil)
		markFolded(hidden, message, form)
	}
	for _, form := range s.words {
		mark(hidden, message, form, withinWord)
	}
	return hidden
}

// withinName reports whether message[start:end] is a part of an object's name, and not all of it.
// The name must begin and end with a word, but may be a part of a longer name, as a Deployment's is of its pods'.
func (s secretForms) withinName(message string, start, end int) bool {
	const longest = validation.DNS1123SubdomainMaxLength
	var ends []int
	for to := end; to-start <= longest; to++ {
		if !insideWord(message, to) {
			ends = append(ends, to)
		}
		if to == len(message) || !isNameByte(message[to]) {
			break
		}
	}
	for from := start; end-from <= longest; from-- {
		isName := func(to int) bool { return to-from > end-start && s.names.Has(message[from:to]) }
		if !insideWord(message, from) && slices.ContainsFunc(ends, isName) {
			return true
		}
		if from == 0 || !isNameByte(message[from-1]) {
			break
		}
	}
	return false
}

// isNameByte allows the colon, which the names of roles often have.
func isNameByte(b byte) bool {
	return 'a' <= b && b <= 'z' || '0' <= b && b <= '9' || b == '-' || b == '.' || b == ':'
}

// conceal replaces each run of hidden bytes.
func conceal(message string, hidden []bool) string {
	var out strings.Builder
	for i := range len(message) {
		if !hidden[i] {
			out.WriteByte(message[i])
		} else if i == 0 || !hidden[i-1] {
			out.WriteString(Redacted)
		}
	}
	return out.String()
}

func learn(secrets []*Object, names sets.Set[string], more []string) secretForms {
	known := secretForms{names: names, short: map[string][]string{}}
	for _, value := range more {
		for _, form := range forms([]byte(value)) {
			if len(form) >= minDistinctive {
				known.given = append(known.given, form)
			} else {
				known.words = append(known.words, form)
			}
		}
	}
	for _, secret := range secrets {
		var content map[string]any
		_ = json.Unmarshal(secret.JSON, &content) // Parse wrote it, and checked the base64.
		for key := range mapAt(content, "data") {
			value, _ := base64.StdEncoding.DecodeString(stringAt(content, "data", key))
			for _, form := range forms(value) {
				if len(form) >= minDistinctive {
					known.distinctive = append(known.distinctive, form)
				} else {
					known.short[secret.Name] = append(known.short[secret.Name], form)
				}
			}
		}
	}
	slices.Sort(known.distinctive)
	known.distinctive = slices.Compact(known.distinctive)
	slices.Sort(known.given)
	known.given = slices.Compact(known.given)
	return known
}

// forms returns the ways in which a message may spell value, or a part of it that is a secret by itself.
func forms(value []byte) []string {
	all := wholeForms(value)
	found := parts(string(value), 0)
	slices.Sort(found)
	for _, part := range slices.Compact(found) {
		all = append(all, wholeForms([]byte(part))...)
	}
	return all
}

// wholeForms returns the ways in which a message may spell all of value.
func wholeForms(value []byte) []string {
	if len(value) == 0 {
		return nil
	}
	// What no object can hold, no message quotes whole. Spelling it out would take fifty times its size.
	quotable := len(bytes.TrimSpace(value)) <= maxWrittenBytes
	var texts []string
	if quotable {
		// YAML doubles an apostrophe between single quotes.
		texts = []string{string(value), strings.TrimSpace(string(value)), strings.ReplaceAll(string(value), "'", "''")}
	}
	for line := range strings.Lines(string(value)) {
		if line = strings.TrimSpace(line); len(line) >= minDistinctiveLine && len(line) <= maxWrittenBytes {
			texts = append(texts, line)
		}
	}
	// Twice, because a message may quote JSON that quotes the value.
	for range 2 {
		for _, text := range texts {
			texts = append(texts, escapes(text)...)
		}
		slices.Sort(texts)
		texts = slices.Compact(texts)
	}
	if quotable {
		texts = append(texts,
			base64.StdEncoding.EncodeToString(value),
			fmt.Sprintf("%d", value),
			strings.TrimPrefix(fmt.Sprintf("%#v", value), "[]byte"),
		)
	}
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}

// escapes returns text as it stands between the quotes of Go and JSON strings, or nothing if none of them changes it.
func escapes(text string) []string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' || strings.ContainsRune(`"\<>&`, r) }) {
		return nil
	}
	plain, _ := canonicalJSON(text) // A string always encodes.
	html, _ := json.Marshal(text)
	quoted := []string{strconv.Quote(text), string(plain), string(html)}
	for i, q := range quoted {
		quoted[i] = q[1 : len(q)-1]
	}
	return quoted
}

// mark notes each place where message has form, apart from those that spared, which may be nil, lets stand.
func mark(hidden []bool, message, form string, spared func(message string, start, end int) bool) {
	for from := 0; ; {
		i := strings.Index(message[from:], form)
		if i < 0 {
			return
		}
		start, end := from+i, from+i+len(form)
		if spared != nil && spared(message, start, end) {
			from = start + 1
			continue
		}
		for j := start; j < end; j++ {
			hidden[j] = true
		}
		from = end
	}
}

// markFolded notes each place where message has the words of form with other space between them, as after YAML has folded or indented it.
func markFolded(hidden []bool, message, form string) {
	first := strings.IndexFunc(form, unicode.IsSpace)
	if first <= 0 || !strings.Contains(message, form[:first]) {
		return
	}
	words := strings.Fields(form)
	for from := 0; len(words) > 1; from++ {
		i := strings.Index(message[from:], words[0])
		if i < 0 {
			return
		}
		from += i
		rest, matches := message[from:], true
		for i := 0; matches && i < len(words); i++ {
			rest, matches = strings.CutPrefix(strings.TrimLeftFunc(rest, unicode.IsSpace), words[i])
		}
		for j := from; matches && j < len(message)-len(rest); j++ {
			hidden[j] = true
		}
	}
}

func withinWord(message string, start, end int) bool {
	return insideWord(message, start) || insideWord(message, end)
}

// insideWord reports whether offset lies between two letters or digits.
func insideWord(s string, offset int) bool {
	before, _ := utf8.DecodeLastRuneInString(s[:offset])
	after, _ := utf8.DecodeRuneInString(s[offset:])
	return unicode.In(before, unicode.Letter, unicode.Digit) && unicode.In(after, unicode.Letter, unicode.Digit)
}

func oneLine(message string) string {
	words := strings.FieldsFunc(strings.ToValidUTF8(message, "\uFFFD"), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r)
	})
	return strings.Join(words, " ")
}

// shorten keeps both ends: the field comes before an echoed pod template, and
// the cause after it.
func shorten(message string) string {
	if len(message) <= maxMessageBytes {
		return message
	}
	const keep = (maxMessageBytes - len(elision)) / 2
	return strings.ToValidUTF8(message[:keep], "") + elision + strings.ToValidUTF8(message[len(message)-keep:], "")
}
