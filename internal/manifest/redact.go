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

	"github.com/mcsync/mcsync/internal/paste"
)

const (
	redacted = "[redacted]"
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
	distinctive []string
	// short is keyed by the Secret's name alone, since callers fill in the
	// namespace that a manifest left out. Under "" are those yet to be named.
	short map[string][]string
	// words are short too, and belong to no one object.
	words []string
}

// NewRedactor returns a Redactor for the values of the Secrets among objects, and for more values.
func NewRedactor(objects []*Object, more ...string) *Redactor {
	var secrets []*Object
	for _, object := range objects {
		if object.IsSecret() {
			secrets = append(secrets, object)
		}
	}
	return &Redactor{secrets: sync.OnceValue(func() secretForms { return learn(secrets, more) })}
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
	hidden := make([]bool, len(message))
	for _, form := range secrets.distinctive {
		mark(hidden, message, form, false)
	}
	for _, form := range secrets.words {
		mark(hidden, message, form, true)
	}
	if about.IsSecret() {
		for _, form := range slices.Concat(secrets.short[about.Name], secrets.short[""]) {
			mark(hidden, message, form, true)
		}
	}
	var out strings.Builder
	for i := range len(message) {
		if !hidden[i] {
			out.WriteByte(message[i])
		} else if i == 0 || !hidden[i-1] {
			out.WriteString(redacted)
		}
	}
	return out.String()
}

func learn(secrets []*Object, more []string) secretForms {
	known := secretForms{short: map[string][]string{}}
	for _, value := range more {
		for _, form := range forms([]byte(value)) {
			if len(form) >= minDistinctive {
				known.distinctive = append(known.distinctive, form)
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
		texts = []string{string(value), strings.TrimSpace(string(value))}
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

func mark(hidden []bool, message, form string, wholeWord bool) {
	for from := 0; ; {
		i := strings.Index(message[from:], form)
		if i < 0 {
			return
		}
		start, end := from+i, from+i+len(form)
		if wholeWord && (insideWord(message, start) || insideWord(message, end)) {
			from = start + 1
			continue
		}
		for j := start; j < end; j++ {
			hidden[j] = true
		}
		from = end
	}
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
