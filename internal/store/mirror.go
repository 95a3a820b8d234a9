package store

import (
	"encoding/json"
	"maps"
	"slices"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// mirror writes a run's resource statuses into the earlier contexts in which EMCO
// reads them, with references to the context that holds the manifests.
type mirror struct {
	tree *appcontext.Tree
	// others are those earlier contexts.
	others []appcontext.ID
	// returned is set when the lineage has come back to its first context. The references
	// there still name a later one, and the orchestrator hides each resource that has such a reference.
	returned bool
	opened   bool
}

// opening gives each resource its key and its reference. It returns nothing after the first call.
func (m *mirror) opening() (ops []clientv3.Op) {
	if m.opened || len(m.others) == 0 && !m.returned {
		return nil
	}
	m.opened = true
	reference := quoted(string(m.tree.ID))
	add := func(path appcontext.Path, value string) {
		for _, id := range m.others {
			ops = append(ops, kv.When(kv.Absent(path.Key(id)), clientv3.OpPut(path.Key(id), quoted(value))))
			if path.Level() != appcontext.LevelApp {
				ops = append(ops, clientv3.OpPut(path.Key(id)+"reference/", reference))
			}
		}
		if m.returned && path.Level() != appcontext.LevelApp {
			ops = append(ops, clientv3.OpPut(path.Key(m.tree.ID)+"reference/", reference))
		}
	}
	for _, app := range m.tree.Apps {
		add(appcontext.Path{App: app.Name}, app.Name)
		for _, c := range app.Clusters {
			add(appcontext.Path{App: app.Name, Cluster: c.Name}, c.Name)
			for _, name := range resourceNames(c) {
				add(appcontext.Path{App: app.Name, Cluster: c.Name, Resource: name}, "nil")
			}
		}
	}
	return ops
}

// resourceNames has those of hooks too, each once.
func resourceNames(c appcontext.Cluster) (names []string) {
	for _, resources := range append(slices.Collect(maps.Values(c.Hooks)), c.Resources) {
		for _, resource := range resources {
			names = append(names, resource.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (m *mirror) status(path appcontext.Path, value string) (ops []clientv3.Op) {
	if path.Level() != appcontext.LevelResource {
		return nil
	}
	for _, id := range m.others {
		ops = append(ops, clientv3.OpPut(path.StatusKey(id), value))
	}
	return ops
}

func quoted(text string) string {
	data, _ := json.Marshal(text) // a string always encodes
	return string(data)
}
