package registry

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"go.etcd.io/etcd/api/v3/mvccpb"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster/identity"
	"github.com/mcsync/mcsync/internal/model/hold"
	"github.com/mcsync/mcsync/internal/model/window"
)

const (
	prefix           = "/mcsync/cluster/"
	recordPrefix     = prefix + "record/"
	kubeconfigPrefix = prefix + "kubeconfig/"
	agentPrefix      = prefix + "agent/"
	identityPrefix   = prefix + "identity/"
	windowPrefix     = prefix + "window/"
	changedKey       = prefix + "changed"
)

type record struct {
	Labels  map[string]string `json:",omitempty"`
	Removed bool              `json:",omitempty"`
	Cordon  hold.Cordon       `json:",omitzero"`
}

// registry is the keys under prefix at one revision. Once shared, it never changes.
type registry struct {
	revision int64
	// stamp is the revision at which changedKey was written.
	stamp       int64
	records     map[string]record
	kubeconfigs map[string]*mvccpb.KeyValue
	agents      map[string]enrolment
	pins        map[string]identity.Pin
	windows     map[string]window.Window
}

// has reports whether a cluster has a kubeconfig or an agent here.
func (r *registry) has(name string) bool { return r.kubeconfigs[name] != nil || r.pulled(name) }

// pulled reports whether a cluster is an agent's, even one whose token is revoked.
func (r *registry) pulled(name string) bool {
	_, ok := r.agents[name]
	return ok
}

func (r *registry) clone() *registry {
	next := &registry{r.revision, r.stamp, map[string]record{}, map[string]*mvccpb.KeyValue{}, map[string]enrolment{}, map[string]identity.Pin{}, map[string]window.Window{}}
	maps.Copy(next.windows, r.windows)
	maps.Copy(next.pins, r.pins)
	maps.Copy(next.records, r.records)
	maps.Copy(next.kubeconfigs, r.kubeconfigs)
	maps.Copy(next.agents, r.agents)
	return next
}

// put takes in a key. A record that cannot be read counts as empty, so that one
// slip with etcdctl does not stop the whole fleet.
func (r *registry) put(pair *mvccpb.KeyValue) error {
	key := string(pair.Key)
	if name, ok := strings.CutPrefix(key, kubeconfigPrefix); ok {
		r.kubeconfigs[name] = pair
	} else if name, ok := strings.CutPrefix(key, agentPrefix); ok {
		var err error
		r.agents[name], err = parseEnrolment(pair)
		return err
	} else if name, ok := strings.CutPrefix(key, recordPrefix); ok {
		var err error
		r.records[name], err = parseRecord(pair)
		return err
	} else if name, ok := strings.CutPrefix(key, identityPrefix); ok {
		r.pins[name] = parsePin(pair)
	} else if name, ok := strings.CutPrefix(key, windowPrefix); ok {
		r.windows[name] = parseWindow(name, pair)
	} else if key == changedKey {
		r.stamp = pair.ModRevision
	}
	return nil
}

func (r *registry) delete(key string) {
	if name, ok := strings.CutPrefix(key, kubeconfigPrefix); ok {
		delete(r.kubeconfigs, name)
	} else if name, ok := strings.CutPrefix(key, agentPrefix); ok {
		delete(r.agents, name)
	} else if name, ok := strings.CutPrefix(key, recordPrefix); ok {
		delete(r.records, name)
	} else if name, ok := strings.CutPrefix(key, identityPrefix); ok {
		delete(r.pins, name)
	} else if name, ok := strings.CutPrefix(key, windowPrefix); ok {
		delete(r.windows, name)
	} else if key == changedKey {
		r.stamp = 0
	}
}

// parseRecord gives the zero record for an absent key.
func parseRecord(pair *mvccpb.KeyValue) (r record, err error) {
	if pair == nil {
		return r, nil
	}
	if err := json.Unmarshal(pair.Value, &r); err != nil {
		return record{}, &appcontext.MalformedError{Key: string(pair.Key), Err: err}
	}
	return r, nil
}

func (r *registry) clusterSet(files []string) ClusterSet {
	clusterSet := ClusterSet{Labels: make(map[string]map[string]string, len(files)+len(r.kubeconfigs)+len(r.agents)), Removed: map[string]bool{}, Cordons: map[string]hold.Cordon{}}
	none := map[string]string{}
	add := func(name string) {
		if clusterSet.Labels[name] = r.records[name].Labels; clusterSet.Labels[name] == nil {
			clusterSet.Labels[name] = none
		}
	}
	for _, name := range files {
		add(name)
	}
	for name := range r.kubeconfigs {
		add(name)
	}
	for name := range r.agents {
		add(name)
	}
	for name, record := range r.records {
		if record.Removed && clusterSet.Labels[name] == nil {
			clusterSet.Removed[name] = true
		}
		if record.Cordon != (hold.Cordon{}) {
			clusterSet.Cordons[name] = record.Cordon
		}
	}
	for _, name := range slices.Sorted(maps.Keys(r.windows)) {
		clusterSet.Windows = append(clusterSet.Windows, r.windows[name])
	}
	return clusterSet
}

func (r ClusterSet) equal(other ClusterSet) bool {
	return maps.Equal(r.Removed, other.Removed) && maps.EqualFunc(r.Labels, other.Labels, maps.Equal) &&
		maps.Equal(r.Cordons, other.Cordons) && slices.EqualFunc(r.Windows, other.Windows, window.Window.Equal)
}
