package rsync

import (
	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/store/layout"
)

// index lists a run's apps and clusters under their [layout.Index].
type index struct {
	// whole is set if the run could read the stored statuses, and so knows all their places.
	whole  bool
	opened bool
}

// opening goes ahead of a run's first changes, which hold every roll-up that
// it has. It returns nothing after the first call.
func (x *index) opening(id appcontext.ID, mirrors []appcontext.ID, changes []appcontext.Entry) (ops []clientv3.Op) {
	if x.opened {
		return nil
	}
	x.opened = true
	for _, c := range changes {
		if isPlace(c.Path) {
			ops = append(ops, clientv3.OpPut(layout.Index(id, c.Path), "true"))
			for _, other := range mirrors {
				ops = append(ops, clientv3.OpPut(layout.Index(other, c.Path), "true"))
			}
		}
	}
	if x.whole {
		ops = append(ops, clientv3.OpPut(layout.Indexed(id), "true"))
	}
	return ops
}

// dropStatuses takes paths in key order, so that a place leaves the index after all that it holds.
func dropStatuses(id appcontext.ID, paths []appcontext.Path) (ops []clientv3.Op) {
	for _, path := range paths {
		if ops = append(ops, clientv3.OpDelete(path.StatusKey(id))); isPlace(path) {
			ops = append(ops, clientv3.OpDelete(layout.Index(id, path)))
		}
	}
	return ops
}

func isPlace(p appcontext.Path) bool {
	return p.Level() == appcontext.LevelApp || p.Level() == appcontext.LevelCluster
}
