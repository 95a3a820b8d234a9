package appfile

import (
	"fmt"
	"slices"

	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
)

// maxMentions bounds the steps, and the objects that they name, in all the plans of a rendering.
const maxMentions = 20 * manifest.MaxObjects

// A planner holds what the expansions of one rendering share.
type planner struct {
	*builder
	// made has what each manifest gave, patched: one object, or none.
	made     map[occurrence][]*manifest.Object
	reached  map[*value]bool
	runs     []mention
	mentions int
}

type occurrence struct {
	document *value
	item     string // as JSON, if the document reads it
}

// A mention is an object in a step.
type mention struct {
	key    string
	object *manifest.Object
	step   string
}

func newPlanner(b *builder) *planner {
	return &planner{builder: b, made: map[occurrence][]*manifest.Object{}, reached: map[*value]bool{}}
}

func (p *planner) spend(mentions int) error {
	if p.mentions += mentions; p.mentions > maxMentions {
		return fmt.Errorf("the plans have more than the limit of %d steps and objects in all", maxMentions)
	}
	return nil
}

// objectsOf returns the keys of a step's objects, in install order.
func (x *expansion) objectsOf(s *step, f frame) ([]string, error) {
	var objects []*manifest.Object
	scope, item := x.scopeAt(f), jsonOf(f.item)
	for _, ref := range s.files {
		c, err := ref.pick(scope)
		if err == nil {
			err = x.spend(len(c.documents))
		}
		if err != nil {
			return nil, err
		}
		for _, document := range c.documents {
			at := occurrence{document: document}
			if document.Uses().Item {
				at.item = item
			}
			if _, done := x.made[at]; !done {
				object, err := document.object(scope)
				if err != nil {
					return nil, err
				}
				if x.made[at], err = x.patcher.apply([]*manifest.Object{object}); err != nil {
					return nil, err
				}
			}
			x.reached[document], objects = true, append(objects, x.made[at]...)
		}
	}
	if err := x.app.checkWanted(objects); err != nil {
		return nil, err
	}
	if s.Verb == applyVerb {
		if err := x.checkApplyStep(objects); err != nil {
			return nil, err
		}
	}
	manifest.SortByKind(objects)
	return x.keep(objects, f.within+f.path)
}

// note records what a step does with its objects.
func (x *expansion) note(verb string, keys []string, f frame) error {
	for _, key := range keys {
		m := mention{key, x.objects[key], f.shown}
		id := resolve(m.object.Identity, x.app.namespace())
		switch {
		case verb == runVerb:
			x.runs = append(x.runs, m)
		case verb == deleteVerb && id.Name == "":
			return fmt.Errorf("%s: %s: an object to delete needs a name, not a generateName", m.object.Source, id.Kind)
		case x.wanted == nil || f.handler:
		case verb == deleteVerb:
			x.wanted.drop(id)
		default:
			if err := x.wanted.add(id, m); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkRuns refuses to run an object that is wanted, since a run deletes it.
func (p *planner) checkRuns() error {
	wanted := map[manifest.Identity]*manifest.Object{}
	for _, key := range p.wanted {
		wanted[resolve(p.objects[key].Identity, p.app.namespace())] = p.objects[key]
	}
	for _, m := range p.runs {
		if kept := wanted[resolve(m.object.Identity, p.app.namespace())]; kept != nil && kept.Name != "" {
			return fmt.Errorf("step %s: %s: %s: a run would delete this object, which deploy keeps, from %s; leave it out of the run",
				m.step, m.object.Source, m.object.Identity, kept.Source)
		}
	}
	return nil
}

// checkParallel refuses steps that would run objects of one name at once, each deleting the other's.
func (p *planner) checkParallel(group spec.Step) error {
	if group.Parallel == 0 {
		return nil
	}
	owners := map[manifest.Identity]string{}
	var claim func(owner string, s spec.Step) error
	claim = func(owner string, s spec.Step) error {
		for _, launch := range s.Run {
			object := p.objects[launch.Name]
			id := resolve(object.Identity, p.app.namespace())
			if other, taken := owners[id]; taken && other != owner && id.Name != "" {
				return fmt.Errorf("%s: %s: %s and %s would run this object at once; give each its own name, or use generateName",
					object.Source, object.Identity, other, owner)
			}
			owners[id] = owner
		}
		for _, inner := range s.Steps {
			if err := claim(owner, inner); err != nil {
				return err
			}
		}
		return nil
	}
	for _, s := range group.Steps {
		if err := claim(s.Name, s); err != nil {
			return err
		}
	}
	return nil
}

func (p *planner) idleKinds() []string {
	kinds := nameSet{}
	p.app.walk(func(s *step, _ bool) {
		for _, ref := range s.files {
			for _, document := range ref.documents() {
				fields, _ := document.Raw().(map[string]any)
				if kind, ok := fields["kind"].(string); ok && !p.reached[document] {
					kinds[kind] = true
				}
			}
		}
	})
	return sortedKeys(kinds)
}

// A wantedSet is what deploy has applied so far, and not deleted.
type wantedSet struct {
	order []*mention // with nil for what was deleted
	index map[manifest.Identity]int
}

func (w *wantedSet) add(id manifest.Identity, m mention) error {
	if id.Name == "" {
		id.Name = "/" + m.key // which no name can be
	}
	at, twice := w.index[id]
	if twice && w.order[at].key != m.key {
		first := w.order[at]
		return fmt.Errorf("%s: %s: step %s already applies this object with other content, from %s",
			m.object.Source, m.object.Identity, first.step, first.object.Source)
	}
	if w.index == nil {
		w.index = map[manifest.Identity]int{}
	}
	if !twice {
		w.index[id], w.order = len(w.order), append(w.order, &m)
	}
	return nil
}

func (w *wantedSet) drop(id manifest.Identity) {
	if at, ok := w.index[id]; ok {
		w.order[at] = nil
		delete(w.index, id)
	}
}

func (w *wantedSet) keys() []string {
	var keys []string
	for _, m := range slices.DeleteFunc(w.order, func(m *mention) bool { return m == nil }) {
		keys = append(keys, m.key)
	}
	return keys
}
