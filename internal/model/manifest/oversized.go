package manifest

import (
	"errors"
	"fmt"
	"iter"
	"strings"
)

// An object past either of these is refused before it is parsed. One that is nearer
// to [MaxObjectBytes] is parsed, since what normalising drops may bring it within that.
const (
	// maxWrittenBytes is the largest request that an API server takes, so kubectl could apply no more.
	maxWrittenBytes = 3 << 20
	// maxValues follows from each key and value taking two bytes of JSON at least.
	maxValues = MaxObjectBytes / 2
)

// refusesUnread notes the objects of a document that are far too large, or too many, and reports whether there were any.
func (p *parser) refusesUnread(doc document) bool {
	if p.data || len(doc.text) <= MaxObjectBytes {
		return false
	}
	s := skim(doc)
	for _, o := range s.oversized {
		p.fail(o.line, o.err())
	}
	if s.objects > MaxObjects && !p.stopped {
		p.stop(s.excess, errObjects)
	}
	return len(s.oversized) > 0 || p.stopped
}

func (o oversized) err() error {
	err := fmt.Errorf("is far over the limit of %d KiB for one object, as JSON; split it, or keep the data outside Kubernetes", MaxObjectBytes>>10)
	if o.Kind == "" {
		return fmt.Errorf("the document %w", err)
	}
	return fmt.Errorf("%s: %w", strings.TrimSpace(o.Kind+" "+o.name), err)
}

// CheckSizes refuses the objects of a file that are far too large, for the sake of a slower parser than ours.
// It passes whatever has no kind and name, and says nothing of any other fault.
func CheckSizes(source string, data []byte) error {
	if len(data) <= MaxObjectBytes {
		return nil
	}
	p := parser{source: source}
	text, _ := DecodeText(data)
	for doc := range documents(text) {
		for _, o := range skim(doc).oversized {
			if o.Kind != "" && o.name != "" {
				p.fail(o.line, o.err())
			}
		}
	}
	return errors.Join(p.errs...)
}

// Headers yields that of each document in a file. It costs little however large they are, and checks nothing.
func Headers(data []byte) iter.Seq[Header] {
	return func(yield func(Header) bool) {
		text, _ := DecodeText(data)
		for doc := range documents(text) {
			if first := skim(doc).first; first != nil && !yield(*first) {
				return
			}
		}
	}
}
