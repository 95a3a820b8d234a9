package plan

import (
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/internal/graph"
	"github.com/mcsync/mcsync/internal/manifest"
)

// applies orders a branch's wanted objects, and returns nodes that all succeed
// only if every object is applied.
//
// Namespaces and CRDs go first, across apps. Then each app goes on by itself, in
// listed order, with neighbours of one kind at once.
func (b builder) applies(head graph.ID, tasks []*Task) []graph.ID {
	var lifted []chain
	var rest []*Task
	byApp := map[string][]graph.ID{} // what the app's next group waits for
	var apps []string
	namespaces := map[string]graph.ID{}
	kinds := map[schema.GroupKind]graph.ID{}
	definitions := map[schema.GroupKind]*manifest.Definition{}

	for _, t := range tasks {
		app := t.Placement.App
		if len(apps) == 0 || apps[len(apps)-1] != app {
			apps = append(apps, app)
		}
		if !holdsOthers(t) {
			rest = append(rest, t)
			continue
		}
		id := b.add(Apply, t, head)
		c := chain{id, id}
		if t.Ref.IsCRD() {
			c.effect = b.add(Establish, t, id)
		}
		// The first app to declare it is the one whose manifest counts.
		if def := t.Object.Defines; def != nil {
			if kind := (schema.GroupKind{Group: def.Group, Kind: def.Kind}); definitions[kind] == nil {
				kinds[kind], definitions[kind] = c.effect, def
			}
		} else if _, declared := namespaces[t.Ref.Name]; t.Ref.IsNamespace() && !declared {
			namespaces[t.Ref.Name] = id
		}
		lifted = append(lifted, c)
		byApp[app] = append(byApp[app], c.effect)
	}

	// One that fails stops its own app and what belongs in it, and no other.
	start := b.over(head, lifted)
	for _, app := range apps {
		byApp[app] = append(byApp[app], start)
	}
	for _, group := range neighbours(rest) {
		app := group[0].Placement.App
		gate := byApp[app][0]
		if len(byApp[app]) > 1 {
			gate = b.join(byApp[app]...)
		}
		byApp[app] = nil
		for _, t := range group {
			if t.Err != nil {
				// It fails even if an earlier resource does, so that one run shows both.
				byApp[app] = append(byApp[app], b.add(Reject, t, head), gate)
				continue
			}
			after := []graph.ID{gate}
			if id, ok := namespaces[t.Ref.Namespace]; ok {
				after = append(after, id)
			}
			if id, ok := kinds[t.Ref.GroupKind()]; ok {
				after, t.Defined = append(after, id), definitions[t.Ref.GroupKind()]
			}
			byApp[app] = append(byApp[app], b.add(Apply, t, after...))
		}
	}

	var ends []graph.ID
	for _, app := range apps {
		ends = append(ends, byApp[app]...)
	}
	return ends
}
