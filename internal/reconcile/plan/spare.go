package plan

import (
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

// RollbackNote is said of a CRD that a rollback would otherwise change or prune.
// An older schema would drop fields from objects, those of other teams too.
const RollbackNote = "a rollback leaves CRDs as they are"

// SameClusterNote ends what is said of an object that is not pruned because its cluster has it under a new name.
const SameClusterNote = ", which is the same cluster"

// spare notes on each prune what may speak against it. That is a wanted object that it holds, may be, or may be named by;
// a rollback or a move that would delete data; and other clusters that want it, of which one may be this one under a new name.
func (c *compiler) spare(prunes []*Task) {
	if len(prunes) == 0 {
		return
	}
	inNamespace, ofKind := map[string]*manifest.Identity{}, map[schema.GroupKind]*manifest.Identity{}
	byName, workloads := map[[2]string][]*manifest.Identity{}, map[string][]*Task{}
	for _, t := range c.listed {
		if t.Err == nil && cluster.RunsPods(t.Ref.Identity) {
			workloads[t.Ref.Namespace] = append(workloads[t.Ref.Namespace], t)
		}
		byName[[2]string{t.Ref.Kind, t.Ref.Name}] = append(byName[[2]string{t.Ref.Kind, t.Ref.Name}], &t.Ref.Identity)
		inNamespace[t.Ref.Namespace], ofKind[t.Ref.GroupKind()] = &t.Ref.Identity, &t.Ref.Identity
	}
	unrendered := sync.OnceValue(c.unrenderedElsewhere)
	for _, t := range prunes {
		t.Elsewhere = c.wantedOn(t.Ref.Identity)
		if c.fromBundle && c.stage(t.Placement.App) == nil {
			// An overtaken run has sent it, so no rename is known that would have taken it along.
			t.Elsewhere = slices.Concat(t.Elsewhere, unrendered())
		}
		namesakes := byName[[2]string{t.Ref.Kind, t.Ref.Name}]
		for _, id := range namesakes {
			if t.Ref.Namespace == "" || t.Ref.Namespace == id.Namespace {
				t.Regrouped = &manifest.Identity{Group: id.Group, Kind: id.Kind, Namespace: t.Ref.Namespace, Name: id.Name}
			}
		}
		switch rollback := c.lineage.Head.GoesBack(t.Placement.App); {
		case t.Ref.IsNamespace():
			t.Stays = holding(inNamespace[t.Ref.Name])
		case t.Ref.IsCRD() && rollback:
			t.Stays = RollbackNote
		case t.Ref.IsCRD():
			t.Stays = holding(ofKind[definedKind(t.Ref.Name, t.Placement.Defines)])
		case cluster.IsConfiguration(t.Ref.Identity):
			t.Workloads = workloads[t.Ref.Namespace]
		case !cluster.HoldsData(t.Ref.GroupKind()) || t.Placement.Lasting:
		case rollback:
			t.Safeguard = "a rollback deletes no data, so it is left for the next revision to prune"
		case t.Ref.Namespace != "" && len(namesakes) > 0 && namesakes[0].Namespace != t.Ref.Namespace:
			t.Safeguard = "its data cannot move to the namespace " + namesakes[0].Namespace + "; it goes at an uninstall, or when you delete it"
		}
	}
	safeguardCompanions(prunes)
}

// unrenderedElsewhere names the other clusters that have a target which is yet to be rendered, and so may want anything.
func (c *compiler) unrenderedElsewhere() (names []string) {
	for name, all := range c.placements {
		if name != c.Cluster && slices.ContainsFunc(all, func(placed *placement) bool { return placed.target.Pending() }) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// safeguardCompanions keeps an app's Secrets beside its data, which may be of no use without them.
// It keeps the data's Namespace too. That could not be deleted now, and would be given up for good.
func safeguardCompanions(prunes []*Task) {
	withData, namespaces := map[[2]string]bool{}, map[string]bool{}
	for _, t := range prunes {
		if t.Safeguard != "" {
			withData[[2]string{t.Placement.App, t.Ref.Namespace}] = true
			namespaces[t.Ref.Namespace] = true
		}
	}
	for _, t := range prunes {
		if t.Ref.IsSecret() && !t.Placement.Lasting && withData[[2]string{t.Placement.App, t.Ref.Namespace}] {
			t.Safeguard = "it may be the key to data that is kept"
		}
		if t.Ref.IsNamespace() && t.Stays == "" && namespaces[t.Ref.Name] {
			t.Safeguard = "it holds data that is kept"
		}
	}
}

func holding(wanted *manifest.Identity) string {
	if wanted == nil {
		return ""
	}
	return "it still holds " + wanted.String() + ", which is wanted"
}
