package manifest

import (
	"errors"
	"fmt"
)

// A Draft is a document that is yet to become an object or a patch.
type Draft struct {
	// Source is where it starts, as "file:line".
	Source string
	// Content is unstructured data.
	Content any
}

// ParseDrafts reads a file as [Parse] does, but asks nothing of its documents.
func ParseDrafts(source string, data []byte) ([]Draft, error) {
	return (&parser{source: source, drafting: true}).draftsOf(data)
}

// ParseData is [ParseDrafts] for a file that holds no manifests, such as a chart's values.
func ParseData(source string, data []byte) ([]Draft, error) {
	return (&parser{source: source, drafting: true, data: true}).draftsOf(data)
}

func (p *parser) draftsOf(data []byte) ([]Draft, error) {
	p.file(data)
	if len(p.errs) > 0 {
		return nil, errors.Join(p.errs...)
	}
	return p.drafts, nil
}

func (p *parser) draft(line int, content any) {
	switch {
	case deeperThan(content, MaxDepth):
		p.fail(line, errDepth)
	case len(p.drafts) >= MaxObjects:
		p.stop(line, errObjects)
	default:
		p.drafts = append(p.drafts, Draft{Source: p.place(line), Content: content})
	}
}

// Object consumes the draft's content.
func (d Draft) Object() (*Object, error) {
	content, ok := d.Content.(map[string]any)
	if !ok {
		return nil, fmt.Errorf("%s: %w", d.Source, wrongType("a document", "a Kubernetes object", d.Content))
	}
	if deeperThan(content, MaxDepth) {
		return nil, fmt.Errorf("%s: %w", d.Source, errDepth)
	}
	object, errs := newObject(content)
	for i, err := range errs {
		errs[i] = fmt.Errorf("%s: %w", d.Source, err)
	}
	if object != nil {
		object.Source = d.Source
	}
	return object, errors.Join(errs...)
}
