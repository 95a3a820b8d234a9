package appfile

import (
	"errors"
	"fmt"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/render/expr"
	"github.com/mcsync/mcsync/internal/render/patch"
)

// A patchEntry has its patches in Bodies or in File.
type patchEntry struct {
	Target map[string]*value // nil if each patch names its object
	Bodies []*value
	File   *reference
}

func (r *reader) patchEntry(node *yaml.Node) *patchEntry {
	entry := &patchEntry{}
	body, file := node, node
	switch {
	case node.Kind == yaml.MappingNode && !namesObject(node):
		fields := r.mapping(node, aPatch)
		if body, file = fields.fields["patch"], fields.fields["path"]; (body == nil) == (file == nil) {
			r.fail(node, errors.New(`a patch needs either "patch" or "path", or else the kind and metadata.name of its object`))
			return entry
		}
		if fields.has("target") {
			entry.Target = map[string]*value{}
			target := r.mapping(fields.fields["target"], aTarget)
			for _, key := range aTarget.keys {
				at := target.optionalText(key)
				if v := r.public(at, r.template(at, inApp), "a target"); v != nil {
					entry.Target[key] = v
				}
			}
		}
	case node.Kind == yaml.SequenceNode:
		r.fail(node, errors.New("a list of operations goes under patch, beside a target"))
		return entry
	case node.Kind == yaml.MappingNode:
		file = nil
	}

	switch {
	case file != nil:
		entry.File = r.reference(file, "patches", Patches, inApp)
	case body.Kind == yaml.ScalarNode: // YAML in a string, as a kustomization has it
		drafts, err := manifest.ParseDrafts("", []byte(body.Value))
		if err == nil && len(drafts) == 0 {
			err = errors.New("the patch is empty")
		}
		r.fail(body, err)
		for _, draft := range drafts {
			v := &value{at: r.place(body), file: r.path, locate: r.source.embedded(body, place(draft.Source).line())}
			if err := r.draft(v, draft.Content, inApp); err != nil {
				r.faults = append(r.faults, fault{body.Line, err})
			} else {
				entry.Bodies = append(entry.Bodies, v)
			}
		}
	default:
		if v := r.value(body, inApp); v != nil {
			entry.Bodies = []*value{v}
			r.fail(body, checkIdentity(v))
		}
	}
	return entry
}

func namesObject(node *yaml.Node) bool {
	for key := range entries(node) {
		if slices.Contains([]string{"apiVersion", "kind", "metadata"}, key.Value) {
			return true
		}
	}
	return false
}

// checkPatch builds the patches that need no cluster, for the sake of their faults.
func (r *reader) checkPatch(entry *patchEntry) {
	for _, v := range entry.Target {
		if !v.Constant() {
			return
		}
	}
	bodies := entry.Bodies
	if entry.File != nil && entry.File.isFixed() {
		bodies = entry.File.fixed().documents
	}
	for _, body := range bodies {
		if !body.Constant() {
			continue
		}
		p, err := entry.eval(body, expr.Scope{Budget: &r.budget})
		if err == nil {
			_, err = p.build()
		}
		r.failElsewhere(err)
	}
}

// A sitePatch is a patch with its expressions evaluated.
type sitePatch struct {
	Target  map[string]string
	Body    any
	at      place
	private bool
}

func (entry *patchEntry) eval(body *value, s expr.Scope) (p sitePatch, err error) {
	p = sitePatch{at: body.at, private: body.Uses().Secret != ""}
	if entry.Target != nil {
		p.Target = map[string]string{}
	}
	for _, key := range aTarget.keys {
		if v := entry.Target[key]; v != nil {
			if p.Target[key], err = v.text(s); err != nil {
				return p, err
			}
		}
	}
	p.Body, err = body.eval(s)
	return p, err
}

func (p sitePatch) build() (*patch.Patch, error) {
	var target *patch.Target
	var err error
	if p.Target != nil {
		if target, err = patch.NewTarget(p.Target); err != nil {
			return nil, p.at.wrap(err)
		}
	}
	built, err := patch.New(target, p.Body)
	return built, p.at.wrap(err)
}

// A patcher applies a site's patches to the objects of one rendering.
type patcher struct {
	namespace string
	patches   []*patch.Patch
	places    []place
	used      []bool
	work      int
}

func (r *Resolved) patcher() (*patcher, error) {
	p := &patcher{namespace: r.app.namespace(), used: make([]bool, len(r.patches))}
	for _, site := range r.patches {
		built, err := site.build()
		if err != nil {
			return nil, err
		}
		built.Private = site.private || r.usesSecret
		p.patches, p.places = append(p.patches, built), append(p.places, site.at)
	}
	return p, nil
}

// apply returns a new list, without the objects that a patch deletes.
func (p *patcher) apply(objects []*manifest.Object) ([]*manifest.Object, error) {
	objects = slices.Clone(objects)
	for i, each := range p.patches {
		for j, object := range objects {
			if p.work += each.Target.Cost(object); p.work > maxPatchWork {
				return nil, p.places[i].wrap(fmt.Errorf("the patches work through more than the limit of %d MiB", maxPatchWork>>20))
			}
			if !each.Target.Matches(object, p.namespace) {
				continue
			}
			p.used[i], p.work = true, p.work+each.Cost(object)
			var err error
			if objects[j], err = each.Apply(object); err != nil {
				return nil, p.places[i].wrap(err)
			}
		}
		objects = slices.DeleteFunc(objects, func(o *manifest.Object) bool { return o == nil })
	}
	return objects, nil
}

// checkUsed excuses a patch that may be for one of idle, the kinds in steps that do not run this time.
func (p *patcher) checkUsed(idle []string) error {
	var errs []error
	for i, each := range p.patches {
		if !p.used[i] && !slices.ContainsFunc(idle, each.Target.MatchesKind) {
			errs = append(errs, p.places[i].wrap(fmt.Errorf("the patch for %s matches no object", each.Target)))
		}
	}
	return errors.Join(errs...)
}
