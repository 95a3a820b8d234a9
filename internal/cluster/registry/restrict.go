package registry

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"go.etcd.io/etcd/api/v3/mvccpb"
	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/errclass"
	"github.com/mcsync/mcsync/internal/model/hold"
	"github.com/mcsync/mcsync/internal/model/window"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// Cordon replaces a cluster's cordon, and returns the one before. A zero one lifts it.
func (f *Registry) Cordon(ctx context.Context, name string, next hold.Cordon) (before hold.Cordon, err error) {
	_, err = f.update(ctx, name, func(e *entry) error {
		switch before = e.Cordon; {
		case !e.exist() && !f.inFolder(name) && before == (hold.Cordon{}):
			return unknown(name)
		case before.Drained && !next.Drained && next != (hold.Cordon{}):
			return refused("cluster %s is drained, and so cordoned already; uncordon it to bring its applications back", name)
		case before != (hold.Cordon{}) && before.Outlasts(next.Terms):
			return refused("cluster %s is %s; uncordon it first to shorten that", name, before)
		}
		e.Cordon = next
		return nil
	})
	return before, err
}

// parseWindow gives one that cannot be read no period. It then closes every cluster and says so, since it may have been a freeze.
func parseWindow(name string, pair *mvccpb.KeyValue) (w window.Window) {
	if json.Unmarshal(pair.Value, &w) != nil {
		w = window.Window{}
	}
	w.Name = name
	return w
}

// AddWindow stores a window. One that has the name already is replaced only if that is asked for.
func (f *Registry) AddWindow(ctx context.Context, w window.Window, replace bool) error {
	clusters, err := f.ClusterSet(ctx)
	if err != nil {
		return err
	}
	if err := w.Check(clusters.Labels, time.Now()); err != nil {
		return errclass.Invalid(err.Error())
	}
	old, exists := f.current().windows[w.Name]
	switch {
	case exists && old.Equal(w):
		return nil
	case !exists && len(clusters.Windows) >= window.MaxWindows:
		return refused("window %s: the server has %d windows, which is the limit; remove those that are over", w.Name, window.MaxWindows)
	}
	value, err := json.Marshal(w)
	if err != nil {
		return err
	}
	key, guards := windowPrefix+w.Name, []clientv3.Cmp(nil)
	if !replace {
		guards = append(guards, kv.Absent(key))
	}
	return f.writeWindow(ctx, guards, clientv3.OpPut(key, string(value)), refused("window %s exists; pass --replace to change it", w.Name))
}

// RemoveWindow deletes one.
func (f *Registry) RemoveWindow(ctx context.Context, name string) error {
	key := windowPrefix + name
	absent := errclass.New(appcontext.ErrNotFound, fmt.Sprintf("window %.80q is unknown", name))
	return f.writeWindow(ctx, []clientv3.Cmp{kv.Exists(key)}, clientv3.OpDelete(key), absent)
}

// writeWindow returns refusal if a guard does not hold.
func (f *Registry) writeWindow(ctx context.Context, guards []clientv3.Cmp, op clientv3.Op, refusal error) error {
	revision, err := kv.Write(ctx, f.config.Etcd, append(guards, f.config.Guard), nil, op, clientv3.OpPut(changedKey, ""))
	if errors.Is(err, kv.ErrGuard) {
		return refusal
	}
	if err == nil {
		f.await(ctx, revision)
	}
	return err
}
