package plan

import (
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/internal/manifest"
)

// spare notes on each prune what may speak against it: a wanted object that it
// holds or may be, and other clusters that want it, of which one may be this one under a new name.
func spare(clusters []string, listed, prunes map[string][]*Task) {
	wantedOn := map[manifest.Identity][]string{}
	for _, name := range clusters {
		for _, t := range prunes[name] {
			wantedOn[t.Ref.Identity] = nil
		}
	}
	if len(wantedOn) == 0 {
		return
	}
	for _, name := range clusters {
		inNamespace, ofKind := map[string]*manifest.Identity{}, map[schema.GroupKind]*manifest.Identity{}
		byName := map[[2]string][]*manifest.Identity{}
		for _, t := range listed[name] {
			byName[[2]string{t.Ref.Kind, t.Ref.Name}] = append(byName[[2]string{t.Ref.Kind, t.Ref.Name}], &t.Ref.Identity)
			inNamespace[t.Ref.Namespace], ofKind[t.Ref.GroupKind()] = &t.Ref.Identity, &t.Ref.Identity
			unscoped := t.Ref.Identity
			unscoped.Namespace = ""
			for _, id := range []manifest.Identity{t.Ref.Identity, unscoped} {
				if on, pruned := wantedOn[id]; pruned && (len(on) == 0 || on[len(on)-1] != name) {
					wantedOn[id] = append(on, name)
				}
			}
		}
		for _, t := range prunes[name] {
			for _, id := range byName[[2]string{t.Ref.Kind, t.Ref.Name}] {
				if t.Ref.Namespace == "" || t.Ref.Namespace == id.Namespace {
					t.Regrouped = &manifest.Identity{Group: id.Group, Kind: id.Kind, Namespace: t.Ref.Namespace, Name: id.Name}
				}
			}
			if t.Ref.IsNamespace() {
				t.Holds = inNamespace[t.Ref.Name]
			} else if t.Ref.IsCRD() {
				t.Holds = ofKind[definedKind(t.Ref.Name, t.Placement.Defines)]
			}
		}
	}
	for _, tasks := range prunes {
		for _, t := range tasks {
			t.Elsewhere = wantedOn[t.Ref.Identity]
		}
	}
}
