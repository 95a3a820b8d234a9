package registry

import (
	"context"
	"encoding/json"
	"time"

	"go.etcd.io/etcd/api/v3/mvccpb"
	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/identity"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// Pin returns the cluster that a name means, as it was last heard of.
func (f *Registry) Pin(name string) identity.Pin { return f.current().pins[name] }

// PinNow is [Fleet.Pin], and sees every acceptance that was finished before the call.
func (f *Registry) PinNow(ctx context.Context, name string) (identity.Pin, error) {
	err := f.catchUp(ctx)
	return f.Pin(name), err
}

// FirstPin returns the writes that make a name mean a cluster, unless it means one already. They go with others, and so cost no request.
func (f *Registry) FirstPin(name string, id identity.ID) []clientv3.Op {
	before := f.Pin(name)
	if before.ID != identity.Unknown || id == identity.Unknown {
		return nil
	}
	key := identityPrefix + name
	unpinned := kv.Absent(key)
	if before.Accepted != 0 {
		unpinned = clientv3.Compare(clientv3.Value(key), "=", string(encodePin(before)))
	}
	return []clientv3.Op{kv.When(unpinned, store(key, encodePin(identity.Pin{ID: id, Accepted: before.Accepted})))}
}

// Accept makes a name mean the cluster that answers to it now. It returns that, and the one that it meant before.
func (f *Registry) Accept(ctx context.Context, name string) (now, before identity.ID, err error) {
	conn, err := f.Connect(cluster.Target{Name: name})
	if isUnknown(err) {
		return now, before, unknown(name)
	}
	if err == nil {
		now, err = identity.Of(ctx, conn)
	}
	if err != nil {
		return now, before, refused("cluster %s must answer to be accepted: %.500s", name, err)
	}
	_, err = f.update(ctx, name, func(e *entry) error {
		before, e.pin = e.pin.ID, identity.Pin{ID: now, Accepted: time.Now().UnixMicro()}
		return nil
	})
	return now, before, err
}

// parsePin gives, for a key that cannot be read, a pin that fits no cluster, until one is accepted.
func parsePin(pair *mvccpb.KeyValue) (pin identity.Pin) {
	if pair != nil && json.Unmarshal(pair.Value, &pin) != nil {
		return identity.Pin{ID: "unreadable"}
	}
	return pin
}

// encodePin gives nil for the zero pin.
func encodePin(pin identity.Pin) []byte {
	if pin == (identity.Pin{}) {
		return nil
	}
	data, err := json.Marshal(pin)
	if err != nil {
		panic(err) // it has no field that can fail
	}
	return data
}
