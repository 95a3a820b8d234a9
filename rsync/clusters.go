package rsync

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/registry"
	"github.com/mcsync/mcsync/internal/cluster/tunnel/hub"
	"github.com/mcsync/mcsync/internal/model/window"
)

// ClusterSource is where a cluster's kubeconfig is, or that it has an agent.
type ClusterSource string

// The sources.
const (
	SourceFolder   ClusterSource = "folder"
	SourceRegistry ClusterSource = "registry"
	// SourceAgent is a pull cluster: its agent dials the server, which has no kubeconfig for it.
	SourceAgent ClusterSource = "agent"
	// SourceMissing is a cluster whose file is gone, and that still has labels or objects.
	SourceMissing ClusterSource = "missing"
	// SourceRemoved is one that was removed by force, and still has objects on record.
	SourceRemoved ClusterSource = "removed"
)

// Cluster is a cluster of the kubeconfig folder or of the registry.
type Cluster struct {
	Name   string
	Source ClusterSource
	Labels map[string]string
	// Applications are the lineages that have objects there: their names, or else their contexts' ids.
	Applications []string
	// Reachable is set if it has just answered, and accepted the credentials.
	// Then it has a Version, and otherwise a Reason and a Message.
	Reachable bool
	Version   string
	Reason    appcontext.Reason
	Message   string
	// Agent is set if the Source is [SourceAgent].
	Agent *Agent
	// Cordon is set while it is cordoned or drained.
	Cordon *Hold
	// Windows names those that are for it. Closed is set while they close it, to which one does and until when.
	Windows []string
	Closed  string
	// WindowChangeTime is when it next opens or closes. It is zero if no such time is in sight.
	WindowChangeTime time.Time
}

// Agent is what is known of a pull cluster's agent.
type Agent struct {
	Online bool
	// LastSeenTime is zero if it has never connected.
	LastSeenTime time.Time
	// Host and Version are as it reported them.
	Host, Version string
	// Revoked is set if no token is valid.
	Revoked bool
}

// ClusterSpec is a cluster to add.
type ClusterSpec struct {
	Name string
	// Kubeconfig must name no file, and run no program but those of Config.AllowExec.
	// Only its current context is stored.
	Kubeconfig []byte
	// Pull asks for a token for an agent, in place of a Kubeconfig.
	Pull bool
	// Labels are set beside those that the cluster has.
	Labels map[string]string
	// Replace allows a name that the registry has, to give it new credentials of
	// either kind. An earlier token stops being valid.
	Replace bool
}

// AddedCluster is a cluster that has just been added. It leaves out Applications.
type AddedCluster struct {
	Cluster
	// AgentToken is set for a pull cluster. It cannot be had again.
	AgentToken string
}

// AddCluster stores a cluster in the registry, and then tries it. One that does not
// answer is added all the same. A pull cluster is not tried.
func (s *Synchronizer) AddCluster(ctx context.Context, spec ClusterSpec) (AddedCluster, error) {
	if spec.Pull {
		return s.enrol(ctx, spec)
	}
	all, err := s.clusters.Add(ctx, spec.Name, spec.Kubeconfig, spec.Labels, spec.Replace)
	if err != nil {
		return AddedCluster{}, err
	}
	s.config.Log.WithField("cluster", spec.Name).Info("kubeconfig stored")
	added := Cluster{Name: spec.Name, Source: SourceRegistry, Labels: all}
	s.probe(ctx, &added)
	return AddedCluster{Cluster: added}, nil
}

func (s *Synchronizer) enrol(ctx context.Context, spec ClusterSpec) (AddedCluster, error) {
	if len(spec.Kubeconfig) > 0 {
		return AddedCluster{}, invalidError(fmt.Sprintf("cluster %.80q: a pull cluster takes no kubeconfig; give that to its agent", spec.Name))
	}
	token, all, err := s.clusters.Enrol(ctx, spec.Name, spec.Labels, spec.Replace)
	if err != nil {
		return AddedCluster{}, err
	}
	s.config.Log.WithField("cluster", spec.Name).Info("agent's token made")
	return AddedCluster{Cluster{Name: spec.Name, Source: SourceAgent, Labels: all, Agent: &Agent{}}, token}, nil
}

// RevokeAgent leaves a pull cluster with no valid token. The cluster stays, with its
// labels and its apps, and [Synchronizer.AddCluster] with Replace makes it a new one.
func (s *Synchronizer) RevokeAgent(ctx context.Context, name string) error {
	if err := s.clusters.Revoke(ctx, name); err != nil {
		return err
	}
	s.config.Log.WithField("cluster", name).Info("agent's token revoked")
	return nil
}

// ClusterQuery asks for a page of clusters.
type ClusterQuery struct {
	// Selector is a Kubernetes label selector. "" matches all.
	Selector string
	// PageToken is "" at first, and then the next of the call before, until that is "".
	PageToken string
	PageSize  int
	// SkipProbe leaves the clusters untried: neither Reachable, nor with a Reason.
	SkipProbe bool
	// Only, if set, picks clusters by their names.
	Only func(name string) bool
}

// ListClusters lists clusters by name. It tries them all at once, for five seconds at most.
func (s *Synchronizer) ListClusters(ctx context.Context, query ClusterQuery) (clusters []Cluster, next string, err error) {
	if query.PageSize < 1 {
		return nil, "", invalidError("the limit must be at least 1")
	}
	selector, err := labels.Parse(query.Selector)
	if err != nil {
		return nil, "", invalidError(fmt.Sprintf("selector %.80q: %v", query.Selector, err))
	}
	members, err := s.clusters.Members(ctx)
	if err != nil {
		return nil, "", err
	}
	holders, err := s.store.Holders(ctx, slices.Collect(maps.Keys(members)))
	if err != nil {
		return nil, "", err
	}
	names := slices.AppendSeq(slices.Collect(maps.Keys(members)), maps.Keys(holders))
	slices.Sort(names)
	fleet, _ := s.clusters.Seen()
	schedule := window.NewSchedule(fleet.Windows)
	for _, name := range slices.Compact(names) {
		if query.Only != nil && !query.Only(name) {
			continue
		}
		m := members[name]
		if name <= query.PageToken || m.Removed && holders[name] == nil || !selector.Matches(labels.Set(m.Labels)) {
			continue
		}
		if len(clusters) == query.PageSize {
			next = clusters[len(clusters)-1].Name
			break
		}
		closure := schedule.At(m.Labels, time.Now())
		clusters = append(clusters, Cluster{
			Name: name, Source: sourceOf(m), Labels: maps.Clone(m.Labels), Applications: holders[name], Agent: (*Agent)(m.Agent),
			Cordon: cordonInForce(name, fleet.Cordons[name]), Windows: schedule.Names(m.Labels), Closed: closure.String(), WindowChangeTime: closure.Until,
		})
	}
	if !query.SkipProbe {
		var probes sync.WaitGroup
		for i := range clusters {
			probes.Go(func() { s.probe(ctx, &clusters[i]) })
		}
		probes.Wait()
	}
	return clusters, next, nil
}

func sourceOf(m registry.Member) ClusterSource {
	switch {
	case m.Agent != nil:
		return SourceAgent
	case m.InRegistry:
		return SourceRegistry
	case m.InFolder:
		return SourceFolder
	case m.Removed:
		return SourceRemoved
	default:
		return SourceMissing
	}
}

func (s *Synchronizer) probe(ctx context.Context, c *Cluster) {
	switch {
	case c.Agent != nil && !c.Agent.Online:
		// Calls would wait for one that may be back in a moment, and then contradict c.Agent.
		c.Reason, c.Message = appcontext.ReasonUnreachable, (*hub.Agent)(c.Agent).Absence()
	case c.Source == SourceMissing:
		c.Reason, c.Message = appcontext.ReasonUnknownCluster, "it has no kubeconfig; put that back, or run mcsync cluster remove"
	case c.Source == SourceRemoved:
		c.Reason, c.Message = appcontext.ReasonUnknownCluster, "it was removed by force, and its objects are given up"
	default:
		version, err := s.clusters.Probe(ctx, c.Name)
		if c.Reachable, c.Version = err == nil, version; err != nil {
			// The words may be a stranger's, and a page has many.
			fault := cluster.AsFault(err)
			c.Reason, c.Message = fault.Reason, fmt.Sprintf("%.500s", strings.ToValidUTF8(fault.Message, "?"))
		}
	}
}

// LabelCluster sets and removes labels of a cluster of any source, and returns all that it then has.
func (s *Synchronizer) LabelCluster(ctx context.Context, name string, set map[string]string, remove []string) (map[string]string, error) {
	all, err := s.clusters.Label(ctx, name, set, remove)
	return all, err
}

// ClusterRemoval is what removing a cluster came to.
type ClusterRemoval struct {
	// AbandonedApplications are those whose objects were left there.
	AbandonedApplications []string
	// InFolder is set if the kubeconfig folder has the name too. The cluster is
	// then that file's, and keeps its labels and its objects.
	InFolder bool
}

// RemoveCluster forgets a cluster and its labels, and deletes nothing there. One that
// holds objects needs force. One of the kubeconfig folder needs its file gone first.
func (s *Synchronizer) RemoveCluster(ctx context.Context, name string, force bool) (ClusterRemoval, error) {
	holders, err := s.store.HoldersOn(ctx, name)
	if err != nil {
		return ClusterRemoval{}, err
	}
	inFolder, err := s.clusters.Remove(ctx, name, holders, force)
	if err != nil || inFolder {
		return ClusterRemoval{InFolder: err == nil}, err
	}
	s.config.Log.WithField("cluster", name).WithField("abandoned", len(holders)).Info("cluster removed")
	return ClusterRemoval{AbandonedApplications: holders}, nil
}
