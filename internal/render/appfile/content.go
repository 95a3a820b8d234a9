package appfile

import (
	"errors"
	"fmt"
	"math"

	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/render/expr"
	"github.com/mcsync/mcsync/internal/render/helm"
)

// parse returns nil beside an error.
func (r *reader) parse(ref *reference, name string, data []byte) (*content, error) {
	file := newSource(name, data)
	r.sources[name] = file
	c, err := r.parseAs(ref, file)
	return c, file.blamePaste(err, func(text []byte) error {
		_, err := r.parseAs(ref, newSource(name, text))
		return err
	})
}

func (r *reader) parseAs(ref *reference, file *source) (*content, error) {
	name, data := file.name, file.data
	switch {
	case ref.Use == Values && ref.expand:
		return r.parseValuesTemplate(file)
	case ref.Use == Values:
		return parseValues(name, data)
	case ref.Use == Templates, ref.Use == Patches, ref.expand:
		return r.parseTemplates(ref.Use, file)
	}
	objects, err := manifest.Parse(name, data)
	if err != nil {
		return nil, err
	}
	c := &content{objects: objects}
	for _, object := range objects {
		c.digests = append(c.digests, contentKey(object))
	}
	return c, nil
}

// parseValues merges a file's documents as Helm does, but within limits, and with errors that have lines and quote nothing.
func parseValues(name string, data []byte) (*content, error) {
	documents, err := manifest.ParseData(name, data)
	if err != nil {
		return nil, err
	}
	if len(documents) > MaxLayers {
		return nil, fmt.Errorf("%s: more than the limit of %d documents in a values file", name, MaxLayers)
	}
	values := map[string]any{}
	for _, document := range documents {
		more, ok := document.Content.(map[string]any)
		if !ok {
			return nil, place(document.Source).wrap(checkType("values", expr.TypeOf(document.Content), expr.Map))
		}
		values = helm.Merge(values, more)
	}
	return &content{values: values, digests: []string{digest(values)}}, nil
}

// parseValuesTemplate is parseValues for a file that is expanded.
func (r *reader) parseValuesTemplate(file *source) (*content, error) {
	c, err := parseValues(file.name, file.data)
	if err != nil {
		return nil, err
	}
	// Of equal expressions the last is blamed, since a later document replaces the values of an earlier one.
	v := &value{at: place(file.name), file: file.name, locate: file.from(math.MaxInt)}
	if v.Template, err = r.env.Compile(c.values); err == nil {
		err = v.Check(inApp.check)
	}
	if err != nil {
		return nil, v.wrap(err)
	}
	c.documents, c.digests = []*value{v}, append(c.digests, "expanded")
	return c, nil
}

// contentKey is equal for objects that are the same to the byte.
func contentKey(object *manifest.Object) string { return object.Hash + object.Namespace }

func (r *reader) parseTemplates(use Use, file *source) (*content, error) {
	drafts, err := manifest.ParseDrafts(file.name, file.data)
	if err != nil {
		return nil, err
	}
	if use == Patches && len(drafts) == 0 {
		return nil, fmt.Errorf("%s: the file holds no patch", file.name)
	}
	where := inApp
	if use == Templates {
		where = inStep
	}
	c := &content{}
	var errs []error
	for _, draft := range drafts {
		at := place(draft.Source)
		v := &value{at: at, file: file.name, locate: file.from(at.line())}
		err := r.draft(v, draft.Content, where)
		if err != nil {
			errs = append(errs, err)
			continue
		}
		if use != Patches && v.IsLiteral() {
			_, err = v.object(expr.Scope{Budget: &expr.Budget{}})
			errs = append(errs, err)
		}
		c.documents, c.digests = append(c.documents, v), append(c.digests, digest(v))
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	return c, nil
}

// draft compiles a manifest or a patch into v, which has its place already.
func (r *reader) draft(v *value, data any, where reach) (err error) {
	if v.Template, err = r.env.Compile(data); err == nil {
		err = errors.Join(v.Check(where.check), checkIdentity(v))
	}
	return v.wrap(err)
}

// checkIdentity keeps secrets out of what names an object.
func checkIdentity(v *value) error {
	if _, isOperations := v.Raw().([]any); isOperations || checkPublic("", v.Uses()) == nil {
		return nil
	}
	for _, field := range [][]string{{"apiVersion"}, {"kind"}, {"metadata", "name"}, {"metadata", "generateName"}, {"metadata", "namespace"}} {
		err := v.Check(func(uses expr.Uses) error { return checkPublic("an object's "+field[len(field)-1], uses) }, field...)
		if err != nil {
			return err
		}
	}
	return nil
}

// object evaluates a manifest.
func (v *value) object(s expr.Scope) (*manifest.Object, error) {
	data, err := v.EvalObject(s)
	if err != nil {
		return nil, v.wrap(err)
	}
	return manifest.Draft{Source: string(v.at), Content: data}.Object()
}
