package registry

import (
	"errors"
	"fmt"

	"go.etcd.io/etcd/api/v3/mvccpb"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/kube"
	"github.com/mcsync/mcsync/internal/store/seal"
)

type connection struct {
	stored *mvccpb.KeyValue // its kubeconfig
	conn   *kube.Direct
}

// Connect implements [cluster.Connector]. It goes to etcd only for a name that it does not know.
func (f *Registry) Connect(target cluster.Target) (cluster.Conn, error) {
	switch {
	case target.Tenant && f.outside == nil:
		return nil, cluster.NoTenant()
	case target.Tenant:
		return f.outside.connect(target)
	}
	conn, err := f.connect(target.Name)
	if !isUnknown(err) {
		return conn, err
	}
	if f.outside != nil {
		if conn, err = f.outside.connect(target); err == nil {
			return conn, nil
		}
	}
	if err := f.misses.confirm(target.Name, f.catchUp); err != nil {
		return nil, &cluster.Fault{
			Reason: appcontext.ReasonUnreachable, Transient: true,
			Message: fmt.Sprintf("the cluster cannot be looked up: %v", err),
		}
	}
	if conn, own := f.connect(target.Name); !isUnknown(own) {
		return conn, own
	}
	return nil, err
}

func isUnknown(err error) bool {
	return err != nil && cluster.AsFault(err).Reason == appcontext.ReasonUnknownCluster
}

// Recheck has the next Connect use the [Lookup], whatever it has said of the target before.
func (f *Registry) Recheck(target cluster.Target) {
	if f.outside != nil {
		f.outside.recheck(target)
	}
}

func (f *Registry) connect(name string) (cluster.Conn, error) {
	if f.current().has(name) && f.folder.Has(name) {
		return nil, badCredentials("the cluster is both in the registry and in the kubeconfig folder; delete the file, or run mcsync cluster remove")
	}
	if f.current().pulled(name) {
		return f.Agents.Conn(name), nil
	}
	if conn, err := f.registered(name); conn != nil || err != nil {
		return conn, err
	}
	return f.folder.Connect(cluster.Target{Name: name})
}

// registered returns nil for a cluster that the registry has no kubeconfig for.
func (f *Registry) registered(name string) (cluster.Conn, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if c, ok := f.conns[name]; ok {
		return c.conn, nil
	}
	stored := f.registry.kubeconfigs[name]
	if stored == nil {
		return nil, nil
	}
	conn, err := f.unseal(stored)
	if err != nil {
		return nil, badCredentials("the cluster's kubeconfig: %v", err)
	}
	conn.Send = f.config.Send
	f.conns[name] = connection{stored, conn}
	return conn, nil
}

// unseal vets the kubeconfig again, since this server may allow less than the one that stored it.
func (f *Registry) unseal(stored *mvccpb.KeyValue) (*kube.Direct, error) {
	if !seal.Sealed(stored.Value) {
		return nil, errors.New("it is not encrypted, so mcsync did not store it; run mcsync cluster add --replace")
	}
	plain, err := f.config.Keys.Open(string(stored.Key), stored.Value)
	if err != nil {
		return nil, err
	}
	raw, err := vet(plain, f.config.AllowExec)
	if err != nil {
		return nil, err
	}
	return kube.FromKubeconfig(raw, f.config.RequestTimeout)
}

func badCredentials(format string, args ...any) *cluster.Fault {
	return &cluster.Fault{Reason: appcontext.ReasonBadCredentials, Message: fmt.Sprintf(format, args...)}
}

// Close implements [cluster.Connector].
func (f *Registry) Close() {
	f.folder.Close()
	if f.outside != nil {
		f.outside.close()
	}
	f.mu.Lock()
	conns := f.conns
	f.conns = map[string]connection{}
	f.mu.Unlock()
	for _, c := range conns {
		c.conn.Close()
	}
}
