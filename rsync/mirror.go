package rsync

import (
	"encoding/json"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/kv"
	"github.com/mcsync/mcsync/internal/plan"
)

// mirror writes a run's resource statuses into the deployment's first context
// too, which is where EMCO reads them. A nil mirror writes nothing.
type mirror struct {
	from, to appcontext.ID
	opened   bool
}

func newMirror(tree *appcontext.Tree) *mirror { return &mirror{from: tree.ID, to: tree.StatusID} }

// opening gives each resource a place there, and a reference to the context
// that holds its manifest. It returns nothing after the first call.
func (m *mirror) opening(p *plan.Plan) []clientv3.Op {
	if m == nil || m.opened {
		return nil
	}
	m.opened = true
	var ops []clientv3.Op
	seen := map[appcontext.Path]bool{}
	place := func(path appcontext.Path, value string) {
		if seen[path] {
			return
		}
		seen[path] = true
		key := path.Key(m.to)
		if m.to != m.from {
			ops = append(ops, kv.When(kv.Absent(key), clientv3.OpPut(key, quoted(value))))
		}
		if path.Level() != appcontext.LevelApp {
			ops = append(ops, clientv3.OpPut(key+"reference/", quoted(string(m.from))))
		}
	}
	for _, item := range p.Items {
		if path := item.Path; item.InTree {
			place(appcontext.Path{App: path.App}, path.App)
			place(appcontext.Path{App: path.App, Cluster: path.Cluster}, path.Cluster)
			place(path, "nil")
		}
	}
	return ops
}

func (m *mirror) status(path appcontext.Path, value string) []clientv3.Op {
	if m == nil || m.to == m.from || path.Level() != appcontext.LevelResource {
		return nil
	}
	return []clientv3.Op{clientv3.OpPut(path.StatusKey(m.to), value)}
}

func quoted(text string) string {
	data, _ := json.Marshal(text) // a string always encodes
	return string(data)
}
