package manifest

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	kyaml "k8s.io/apimachinery/pkg/util/yaml"
	kjson "sigs.k8s.io/json"
	"sigs.k8s.io/yaml"

	"github.com/mcsync/mcsync/internal/text/paste"
)

// Parse returns the objects in a YAML or JSON file, in order, with lists
// expanded and empty documents skipped. A file without objects is no error.
//
// A faulty file gives no objects, and all its faults joined, each as
// "source:line: Kind name: cause", or "line N: …" when source is empty. No
// error holds a Secret's value.
func Parse(source string, data []byte) ([]*Object, error) {
	p := parser{source: source}
	p.file(data)
	if len(p.errs) > 0 {
		return nil, errors.Join(p.errs...)
	}
	return p.objects, nil
}

type parser struct {
	source  string
	objects []*Object
	errs    []error
	aliased int  // bytes that aliases have added so far
	stopped bool // a limit on the whole file was passed

	drafting bool // documents go to drafts, and not to objects
	drafts   []Draft
	data     bool // documents are no manifests, so kind and items mean nothing
	lenient  bool // what Helm and kubectl pass over is no fault
}

func (p *parser) file(data []byte) {
	if len(data) > MaxFileBytes {
		p.fail(1, errFileSize)
		return
	}
	text, err := DecodeText(data)
	if err != nil {
		p.fail(1, err)
		return
	}
	for doc, err := range documents(text) {
		switch {
		case p.stopped:
			return
		case err != nil:
			p.fail(doc.line, err)
		case !p.refusesUnread(doc):
			before := len(p.errs)
			p.document(doc)
			if len(p.errs) > before && !p.stopped {
				p.blamePaste(doc, before)
			}
		}
	}
}

// DecodeText returns a file as UTF-8 with no byte-order mark. It may return data itself.
func DecodeText(data []byte) ([]byte, error) {
	if utf8.Valid(data) {
		return bytes.TrimPrefix(data, []byte(byteOrderMark)), nil
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	return text, err
}

func (p *parser) document(doc document) {
	if kyaml.IsJSONBuffer(doc.text) {
		p.jsonStream(doc)
	} else {
		p.yamlDocument(doc)
	}
}

// blamePaste names what pasting has left in a document, if that is the cause of its faults. Those are errs[first:].
func (p *parser) blamePaste(doc document, first int) {
	// Finding it takes several parses, and whoever has read a few such messages knows what to look for.
	const most = 10
	if first >= most {
		return
	}
	artifact := paste.Blame(doc.text, func(text []byte) error {
		trial := parser{drafting: p.drafting, data: p.data, lenient: p.lenient}
		trial.document(document{text, doc.line})
		return errors.Join(trial.errs...)
	})
	if artifact == nil {
		return
	}
	if artifact.Sole {
		p.errs = p.errs[:first]
	}
	p.errs = slices.Insert(p.errs, first, fmt.Errorf("%s: %w", p.place(doc.line+artifact.Line-1), artifact))
}

// jsonStream reads JSON values for as long as it can. The rest is YAML, as it
// is to kubectl: a flow mapping starts with a brace too.
func (p *parser) jsonStream(doc document) {
	decoder := kjson.NewDecoderCaseSensitivePreserveInts(bytes.NewReader(doc.text))
	for offset := 0; len(bytes.TrimSpace(doc.text)) > 0 && !p.stopped; {
		var value any
		if err := decoder.Decode(&value); err != nil {
			p.yamlDocument(doc)
			return
		}
		length := int(decoder.InputOffset()) - offset
		offset += length
		one := document{doc.text[:length], doc.line}
		if line, err := merged(one.jsonKeys); err != nil && !p.lenient && !p.data {
			p.fail(line, err)
		} else {
			p.value(one, value)
		}
		doc = document{doc.text[length:], doc.line + bytes.Count(doc.text[:length], newline)}
	}
}

func (p *parser) yamlDocument(doc document) {
	added, err := aliasBytes(doc.text)
	if err != nil {
		p.fail(explain(doc, err))
		return
	}
	if p.aliased += added; p.aliased > MaxAliasBytes {
		p.stop(doc.firstLine(), errAliases)
		return
	}
	var value any
	converted, err := yaml.YAMLToJSON(doc.text)
	if err == nil {
		err = kjson.UnmarshalCaseSensitivePreserveInts(converted, &value)
	}
	if err != nil {
		p.fail(explain(doc, err))
		return
	}
	if !p.lenient && doc.endsEarly() {
		p.fail(doc.firstLine(), errEndsEarly)
		return
	}
	if line, err := merged(doc.yamlKeys); err != nil && !p.lenient && !p.data {
		p.fail(line, err)
		return
	}
	p.value(doc, value)
}

// value takes the decoded content of doc.
func (p *parser) value(doc document, value any) {
	content, isMapping := value.(map[string]any)
	switch {
	case value == nil:
	case p.drafting && (p.data || !isList(content)):
		p.draft(doc.firstLine(), value)
	case !isMapping:
		p.fail(doc.firstLine(), wrongType("a document", "a Kubernetes object", value))
	case deeperThan(content, MaxDepth):
		p.fail(doc.firstLine(), errDepth)
	case isList(content):
		p.list(outlineOf(doc), content)
	default:
		p.object(doc.firstLine(), content)
	}
}

func (p *parser) object(line int, content map[string]any) {
	if !p.hasRoom(line) {
		return
	}
	if p.drafting {
		p.draft(line, content)
		return
	}
	object, errs := newObject(content)
	for _, err := range errs {
		p.fail(line, err)
	}
	if object != nil {
		object.Source = p.place(line)
		p.objects = append(p.objects, object)
	}
}

// hasRoom counts faults as objects, so that a file of nothing else ends too.
func (p *parser) hasRoom(line int) bool {
	if !p.stopped && len(p.objects)+len(p.errs) >= MaxObjects {
		p.stop(line, errObjects)
	}
	return !p.stopped
}

func (p *parser) fail(line int, err error) {
	if p.hasRoom(line) {
		p.errs = append(p.errs, fmt.Errorf("%s: %w", p.place(line), err))
	}
}

func (p *parser) stop(line int, err error) {
	p.errs = append(p.errs, fmt.Errorf("%s: %w", p.place(line), err))
	p.stopped = true
}

func (p *parser) place(line int) string {
	if p.source == "" {
		return "line " + strconv.Itoa(line)
	}
	return p.source + ":" + strconv.Itoa(line)
}
