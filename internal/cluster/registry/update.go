package registry

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"maps"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster/identity"
	"github.com/mcsync/mcsync/internal/cluster/tunnel/hub"
	"github.com/mcsync/mcsync/internal/model/hold"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// entry is all that the registry has under one name.
type entry struct {
	record
	storedCredentials
	pin identity.Pin
}

// storedCredentials are the values of a cluster's two keys, of which it has one at most.
type storedCredentials struct {
	kubeconfig []byte // sealed
	agent      []byte // an enrolment
}

func (c storedCredentials) exist() bool { return c.kubeconfig != nil || c.agent != nil }

// update changes an entry, and again from the start if someone else did meanwhile.
// It writes nothing if nothing changes. This server's view has the result when it returns.
func (f *Registry) update(ctx context.Context, name string, edit func(*entry) error) (entry, error) {
	if appcontext.CheckName(name) != nil {
		return entry{}, unknown(name)
	}
	recordKey, kubeconfigKey, agentKey, pinKey := recordPrefix+name, kubeconfigPrefix+name, agentPrefix+name, identityPrefix+name
	for {
		values, err := kv.At(f.config.Etcd, 0).Get(ctx, recordKey, kubeconfigKey, agentKey, pinKey)
		if err != nil {
			return entry{}, err
		}
		// A record that cannot be read counts as empty here too, and is written over.
		stored, malformed := parseRecord(values[recordKey])
		before := entry{stored, storedCredentials{kubeconfig: values[kubeconfigKey].GetValue()}, parsePin(values[pinKey])}
		if pair := values[agentKey]; pair != nil {
			before.agent = append([]byte{}, pair.Value...) // not nil, even if the value is empty
		}
		after := before
		if err := edit(&after); err != nil {
			return entry{}, err
		}

		var ops []clientv3.Op
		if malformed != nil || before.Removed != after.Removed || before.Cordon != after.Cordon || !maps.Equal(before.Labels, after.Labels) {
			ops = append(ops, store(recordKey, after.encode()))
		}
		if !bytes.Equal(before.kubeconfig, after.kubeconfig) {
			ops = append(ops, store(kubeconfigKey, after.kubeconfig))
		}
		if !bytes.Equal(before.agent, after.agent) || (before.agent == nil) != (after.agent == nil) {
			if ops = append(ops, store(agentKey, after.agent)); after.agent == nil {
				ops = append(ops, clientv3.OpDelete(hub.Key(name)))
			}
		}
		if before.pin != after.pin {
			ops = append(ops, store(pinKey, encodePin(after.pin)))
		}
		if len(ops) == 0 {
			return after, nil
		}
		guards := []clientv3.Cmp{
			f.config.Guard,
			f.config.Keys.Fence(),
			kv.Unchanged(recordKey, values[recordKey].GetModRevision()),
			kv.Unchanged(kubeconfigKey, values[kubeconfigKey].GetModRevision()),
			kv.Unchanged(agentKey, values[agentKey].GetModRevision()),
		}
		revision, err := kv.Write(ctx, f.config.Etcd, guards, nil, append(ops, clientv3.OpPut(changedKey, name))...)
		if err == nil {
			f.await(ctx, revision)
			return after, nil
		}
		if !errors.Is(err, kv.ErrGuard) {
			return entry{}, err
		}
		if _, err := kv.Write(ctx, f.config.Etcd, guards[:1], nil); errors.Is(err, kv.ErrGuard) {
			return entry{}, &kv.Error{Err: errors.New("the store was migrated, wiped or replaced since this server started; restart the server")}
		}
		if _, err := kv.Write(ctx, f.config.Etcd, guards[1:2], nil); errors.Is(err, kv.ErrGuard) {
			return entry{}, &kv.Error{Err: f.config.Keys.Retired()}
		}
	}
}

// encode gives nil for a record that says nothing.
func (r record) encode() []byte {
	if len(r.Labels) == 0 && !r.Removed && r.Cordon == (hold.Cordon{}) {
		return nil
	}
	data, err := json.Marshal(r)
	if err != nil {
		panic(err) // it has no field that can fail
	}
	return data
}

func store(key string, value []byte) clientv3.Op {
	if value == nil {
		return clientv3.OpDelete(key)
	}
	return clientv3.OpPut(key, string(value))
}
