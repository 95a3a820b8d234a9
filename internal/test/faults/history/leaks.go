package history

import (
	"maps"
	"slices"
	"strings"
)

// leaks checks the end of a history, when every lineage has been uninstalled and deleted.
func (c *checker) leaks() {
	left := map[Object]string{}
	for _, found := range c.Left {
		left[found.Object] = found.State.UID
		if c.ours[found.State.UID] && !c.roles[found.Object].outlasts() || len(found.State.Owners) > 0 {
			c.report(NoLeak, "%s is left: %s", found.Object, &found.State)
		}
	}
	for o, writes := range c.writes {
		switch last := writes[len(writes)-1].After; {
		case last == nil || left[o] == last.UID:
		case !c.ours[last.UID]:
			c.report(OnlyOurs, "%s, which someone else made, is gone", o)
		case c.roles[o].precious():
			c.report(DataKept, "%s has gone along with something else", o)
		}
	}
	for _, key := range c.leftKeys() {
		c.report(NoLeak, "%s is left in etcd", key)
	}
}

// LeftKeys returns the keys that are in etcd at the end, and should not be.
func LeftKeys(h *History) []string { return newStore(h).leftKeys() }

func (s store) leftKeys() []string {
	present := map[string]version{}
	for key, versions := range s.keys {
		if last := versions[len(versions)-1]; last.until == nil {
			present[key] = last
		}
	}
	spared := []string{"/mcsync/format", "/mcsync/key/", "/mcsync/digestkey/", "/mcsync/cluster/"}
	for key, v := range present {
		if (strings.HasPrefix(key, "/mcsync/replica/") || strings.HasPrefix(key, "/mcsync/agent/server/")) && v.Lease != 0 {
			spared = append(spared, key)
		}
		// A call that was cut short leaves a draft, which is swept an hour later.
		if context, ok := strings.CutPrefix(key, "/mcsync/draft/"); ok {
			id := parse[struct{ Lineage string }](v.Value).Lineage
			spared = append(spared, key, "/context/"+context+"/", "/mcsync/manifest/"+id+"/", "/mcsync/unused/"+id+"/")
		}
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(present)), func(key string) bool {
		return slices.ContainsFunc(spared, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
	})
}
