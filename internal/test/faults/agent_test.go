package faults

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"github.com/mcsync/mcsync/internal/test/faults/history"
	"github.com/mcsync/mcsync/internal/test/testenv"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// agent is a built `mcsync agent`, with its own ways to the replicas and to its cluster.
type agent struct {
	*process
	name, cluster              string
	log, tokenFile, kubeconfig string
	balancer                   *balancer
	// welcomes counts the links that a replica has accepted.
	welcomes atomic.Int64
	// senders has the replica whose task for an object came last.
	senders sync.Map
}

func (a *agent) run(w *world, s *site) {
	relay := testenv.NewRelay(w.T, s.cluster)
	relay.Intercept(s.intercept(a.name, true, a.sender))
	s.relays = append(s.relays, relay)
	private := w.TempDir()
	a.log, a.tokenFile, a.kubeconfig = filepath.Join(w.dir, a.name+".log"), filepath.Join(private, "token"), relay.WriteKubeconfig(private, s.name)
	a.balancer = newBalancer(w, a)
	must(a, a.enrol(w))(w)
	must(a, a.start(w))(w)
	w.Cleanup(func() { a.kill() })
	must(a, a.welcomed(w, 0))(w)
}

// sender is nil while the history has not shown who holds the task's lineage.
func (a *agent) sender(o history.Object) *replica {
	stored, _ := a.senders.Load(o)
	r, _ := stored.(*replica)
	return r
}

// enrol puts a new token in the agent's file, and makes any earlier one invalid.
func (a *agent) enrol(w *world) error {
	return persist(w.Context(), "a token for "+a.cluster, func(ctx context.Context) error {
		conn := w.replicas[rand.IntN(len(w.replicas))].conn.Load()
		resp, err := mcsyncv1.NewClusterServiceClient(conn).AddCluster(ctx, &mcsyncv1.AddClusterRequest{Name: a.cluster, Pull: true, Replace: true})
		if err != nil {
			return err
		}
		w.edit(func(h *history.History) { h.Secrets = append(h.Secrets, resp.GetAgentToken()) })
		return errors.Join(os.WriteFile(a.tokenFile+".new", []byte(resp.GetAgentToken()), 0o600), os.Rename(a.tokenFile+".new", a.tokenFile))
	})
}

func (a *agent) start(w *world) error {
	p, err := start(w.Context(), w.dir, a.log, "", w.binary,
		"agent", "--server", a.balancer.Addr().String(), "--token-file", a.tokenFile, "--kubeconfig", a.kubeconfig)
	if err == nil {
		a.process = p
	}
	return err
}

// welcomed waits until the agent has had more than some links.
func (a *agent) welcomed(w *world, links int64) error {
	return persist(w.Context(), a.name+" to have a new link", func(context.Context) error {
		if a.welcomes.Load() > links {
			return nil
		}
		return errors.Join(errors.New("no replica has welcomed it"), a.died())
	})
}
