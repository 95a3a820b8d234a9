// Package registry knows the clusters: those of the kubeconfig folder, and those of
// the registry in etcd, with their labels.
//
//	/mcsync/cluster/record/<name>       its labels and its cordon, or that it was removed by force
//	/mcsync/cluster/kubeconfig/<name>   its sealed kubeconfig, unless it is the folder's
//	/mcsync/cluster/agent/<name>        in place of a kubeconfig, the hash of its agent's token
//	/mcsync/cluster/identity/<name>     which cluster the name means
//	/mcsync/cluster/window/<name>       a window, which is for the clusters that its selector finds
//	/mcsync/cluster/changed             written with each change, so one read tells whether there was any
package registry

import (
	"context"
	"sync"
	"time"

	"github.com/sirupsen/logrus"
	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/cluster/kube"
	"github.com/mcsync/mcsync/internal/cluster/tunnel/hub"
	"github.com/mcsync/mcsync/internal/model/hold"
	"github.com/mcsync/mcsync/internal/model/window"
	"github.com/mcsync/mcsync/internal/store/seal"
)

// Config sets up a [Fleet].
type Config struct {
	Etcd *clientv3.Client
	// Guard is compared by every write: the store still has the format that was opened.
	Guard clientv3.Cmp
	// Dir is the kubeconfig folder, or "".
	Dir  string
	Keys seal.Keys
	// Lookup is nil unless kubeconfigs are kept somewhere else too.
	Lookup Lookup
	// AllowExec has the programs that the registry's kubeconfigs may run.
	AllowExec      []string
	RequestTimeout time.Duration
	// Send is given to each direct connection.
	Send kube.Sender
	// PeerListen is as in [hub.Config].
	PeerListen string
	Log        logrus.FieldLogger
}

// ClusterSet is the clusters at one moment. It is shared, and must not be changed.
type ClusterSet struct {
	// Labels has every cluster that is known, even one with no labels.
	Labels map[string]map[string]string
	// Removed has the clusters that were removed by force, and have not come back.
	Removed map[string]bool
	// Cordons are by cluster, and may have run out. Windows are in the order of their names.
	Cordons map[string]hold.Cordon
	Windows []window.Window
}

// Registry is a [cluster.Connector]. It is safe for concurrent use.
type Registry struct {
	// Agents is how pull clusters are reached.
	Agents *hub.Hub

	config Config
	folder *kube.Folder

	// These keep an older reading from replacing a newer one.
	listing sync.Mutex
	loading chan struct{}

	misses     misses
	tokenReads sharedReads
	// outside is nil without a Lookup.
	outside *outside

	mu         sync.Mutex
	registry   *registry
	files      []string   // the folder's clusters, in order
	clusterSet ClusterSet // of registry and files
	// changed is closed when the set of clusters changes, and moved when anything may have.
	changed, moved chan struct{}
	conns          map[string]connection // the registry's
}

// Open reads the registry. A folder that cannot be read is left for [Fleet.ClusterSet] to report.
func Open(ctx context.Context, config Config) (*Registry, error) {
	f := &Registry{
		config: config, folder: kube.NewFolder(config.Dir, config.RequestTimeout), loading: make(chan struct{}, 1),
		registry: &registry{}, changed: make(chan struct{}), moved: make(chan struct{}), conns: map[string]connection{},
		tokenReads: sharedReads{turn: make(chan struct{}, 1)},
	}
	f.folder.Send = config.Send
	f.Agents = hub.New(hub.Config{
		Etcd: config.Etcd, Guard: config.Guard, Identify: f.admitAgent, Enrolment: f.enrolment,
		PeerListen: config.PeerListen, RequestTimeout: config.RequestTimeout, Log: config.Log,
	})
	if config.Lookup != nil {
		f.outside = newOutside(config)
	}
	f.clusterSet = f.registry.clusterSet(nil)
	_ = f.listFolder()
	if err := f.load(ctx); err != nil {
		return nil, err
	}
	return f, nil
}

// ClusterSet sees every change that was finished before the call. It costs one
// request to etcd when this server has heard of them all.
func (f *Registry) ClusterSet(ctx context.Context) (ClusterSet, error) {
	if err := f.catchUp(ctx); err != nil {
		return ClusterSet{}, err
	}
	if err := f.listFolder(); err != nil {
		return ClusterSet{}, err
	}
	clusterSet, _ := f.Seen()
	return clusterSet, nil
}

// Seen returns the set of clusters as it was last heard of, and a channel that is closed when it changes.
func (f *Registry) Seen() (ClusterSet, <-chan struct{}) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.clusterSet, f.changed
}

func (f *Registry) view() (_ *registry, files []string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.registry, f.files
}

func (f *Registry) current() *registry {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.registry
}
