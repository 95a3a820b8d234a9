package registry

import (
	"context"
	"fmt"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/identity"
	"github.com/mcsync/mcsync/internal/cluster/tunnel/hub"
)

// probeTimeout is how long a person is kept waiting for a cluster that is down.
const probeTimeout = 5 * time.Second

// Member is what is known of a name. With neither source, it is left over from a cluster that was.
type Member struct {
	Labels               map[string]string
	InFolder, InRegistry bool
	Removed              bool
	// Agent is set for a pull cluster, which is InRegistry too.
	Agent *hub.Agent
}

// Members is as fresh as [Fleet.ClusterSet], and also has the names that have only labels or a tombstone left.
func (f *Registry) Members(ctx context.Context) (map[string]Member, error) {
	if _, err := f.ClusterSet(ctx); err != nil {
		return nil, err
	}
	registry, files := f.view()
	members := map[string]Member{}
	for name, r := range registry.records {
		members[name] = Member{Labels: r.Labels, Removed: r.Removed}
	}
	for name := range registry.kubeconfigs {
		members[name] = Member{Labels: members[name].Labels, InRegistry: true}
	}
	for name := range registry.agents {
		agent := f.Agents.Agent(name)
		members[name] = Member{Labels: members[name].Labels, InRegistry: true, Agent: &agent}
	}
	for _, name := range files {
		m := members[name]
		m.InFolder, m.Removed = true, false
		members[name] = m
	}
	return members, nil
}

// Probe returns a cluster's version if it answers soon, and accepts the credentials.
func (f *Registry) Probe(ctx context.Context, name string) (version string, err error) {
	defer cluster.Survive(&err)
	conn, err := f.Connect(cluster.Target{Name: name})
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, probeTimeout, fmt.Errorf("no answer in %v", probeTimeout))
	defer cancel()
	capabilities, err := conn.Capabilities(ctx)
	if pinned := f.Pin(name).ID; err == nil && pinned != identity.Unknown {
		var live identity.ID
		if live, err = identity.Of(ctx, conn); pinned.Differs(live) {
			err = identity.Changed(name)
		}
	}
	if err != nil && ctx.Err() != nil {
		if err.Error() == ctx.Err().Error() {
			err = context.Cause(ctx) // it has said only that it was stopped
		}
		err = &cluster.Fault{Reason: appcontext.ReasonTimeout, Transient: true, Message: err.Error()}
	}
	return capabilities.Version, err
}
