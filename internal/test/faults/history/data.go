package history

import (
	"slices"
	"strings"
)

// Role is what an object means to a chart's release. Most objects have none.
type Role string

// The roles of a chart's ordinary objects.
const (
	// Data is a claim, a volume or a custom object, or the Namespace or the CRD that holds one.
	Data Role = "data"
	// MarkedData is a claim whose own mark lets it be recreated, when its value changes.
	MarkedData Role = "marked data"
	// Shelter is a Namespace that holds what hooks made, and so stays with that.
	Shelter Role = "shelter"
	// Password is generated once, and looked up from then on.
	Password Role = "password"
	// Token is drawn again for each version of the chart's values. Its value is that version, a slash and what was drawn.
	Token Role = "token"
)

// The roles of what hooks make.
const (
	// HookData is a claim or a generated key. It stays even after an uninstall.
	HookData Role = "hook's data"
	// InstallHook, UpgradeHook and DeleteHook are Jobs.
	InstallHook Role = "install hook"
	UpgradeHook Role = "upgrade hook"
	DeleteHook  Role = "delete hook"
)

func (r Role) hook() bool {
	return r == HookData || r == InstallHook || r == UpgradeHook || r == DeleteHook
}

// precious objects hold what no manifest brings back.
func (r Role) precious() bool  { return r == HookData || r != "" && !r.hook() }
func (r Role) generated() bool { return r == Password || r == Token }
func (r Role) outlasts() bool  { return r == HookData || r == Shelter }

// data checks what is not judged with other deletions: that nothing generated is overwritten, and that what hooks made stays.
func (c *checker) data() {
	for _, w := range c.Writes {
		role := c.roles[w.Object]
		switch {
		case w.By == Someone || w.Before == nil:
		case w.deletes():
			if role.outlasts() && c.sheltersData(w) {
				c.report(DataKept, "%s deleted what a hook had made", w)
			}
		case w.Before.Value == w.After.Value:
		case role == Password || role == HookData || role == Token && versionOf(w.Before) == versionOf(w.After):
			c.report(DataKept, "%s replaced a generated value", w)
		}
	}
}

func versionOf(token *State) string {
	version, _, _ := strings.Cut(token.Value, "/")
	return version
}

// sheltersData is false for the deletion of a Namespace in which no hook had made anything yet.
func (c *checker) sheltersData(w Write) bool {
	return c.roles[w.Object] == HookData || slices.ContainsFunc(w.Before.Owners, func(id string) bool {
		return slices.ContainsFunc(c.creations(id, w.Object.Cluster, HookData), func(made Write) bool { return made.End <= w.Start })
	})
}

// creations returns the writes that made a lineage's objects of one role on a cluster.
func (c *checker) creations(id, cluster string, role Role) (made []Write) {
	for _, w := range c.Writes {
		if w.Object.Cluster == cluster && w.creates() && w.After.ownedBy(id) && c.roles[w.Object] == role {
			made = append(made, w)
		}
	}
	return made
}
