package observe

import (
	"context"
	"encoding/json"
	"errors"
	"testing"

	logtest "github.com/sirupsen/logrus/hooks/test"
	clientv3 "go.etcd.io/etcd/client/v3"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/store/seal"
	"github.com/mcsync/mcsync/internal/telemetry"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

// claimed is an observer that holds the role for lineage 1 in a real etcd. The head is context 2, which has only its root.
type claimed struct {
	*testing.T
	*observer
	etcd *clientv3.Client
	role *store.Claim
}

func withClaim(t *testing.T, scenario func(*claimed)) {
	c := &claimed{T: t, observer: &observer{keys: newKeys()}, etcd: testenv.Etcd(t).Client}
	c.observer.Log, _ = logtest.NewNullLogger()
	var err error
	c.Store, err = store.Open(t.Context(), c.etcd, ac.DialectDefault, seal.Keys{}, c.observer.Log)
	c.check(err)
	lineage, err := json.Marshal(state.Lineage{Head: state.RevisionInfo{Number: 2, Context: "2"}, Request: state.Request{Run: 2, Operation: ac.Update}})
	c.check(err)
	c.put("/mcsync/lineage/1", string(lineage))
	c.put("/mcsync/observe/1/request", "true")
	c.put("/context/2/", `"2"`)
	c.check(c.Store.WithSession(t.Context(), "test", func(ctx context.Context, session *store.Session) (err error) {
		if c.role, err = session.Claim(ctx, store.Observe, "1"); err != nil {
			return err
		}
		c.readClaim()
		scenario(c)
		return nil
	}))
}

func (c *claimed) check(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func (c *claimed) readClaim() {
	var err error
	c.claim, err = c.role.Observe(c.Context())
	c.check(err)
}

func (c *claimed) put(key, value string) {
	_, err := c.etcd.Put(c.Context(), key, value)
	c.check(err)
}

func (c *claimed) expectKeys(prefix string, want int) {
	c.Helper()
	found, err := c.etcd.Get(c.Context(), prefix, clientv3.WithPrefix())
	c.check(err)
	if len(found.Kvs) != want {
		c.Errorf("%s has %v, want %d keys", prefix, found.Kvs, want)
	}
}

func TestATaskThatMeetsAStopFlagEndsTheClaim(t *testing.T) {
	withClaim(t, func(c *claimed) {
		place := []store.Task{{Kind: store.TaskPlace}}
		c.put("/context/2/stopflag/", "true")
		if err := c.claim.Ask(c.Context(), place); !errors.Is(err, store.ErrSuperseded) {
			c.Errorf("asking gave %v", err)
		}
		c.expectKeys("/mcsync/work/1/task/", 0)
		c.put("/context/2/stopflag/", "false")
		c.readClaim()
		c.check(c.claim.Ask(c.Context(), place))
		c.expectKeys("/mcsync/work/1/task/", 1)
	})
}

func TestAReplacedContextIsClearedAlthoughARenderingWasMissed(t *testing.T) {
	withClaim(t, func(c *claimed) {
		c.put("/context/1/observer/", "true")
		c.put("/context/1/observed/", ac.Observed{Health: ac.Ready}.Encode())
		c.readClaim()
		c.claim.Lineage.Replaced = "1"
		c.check(c.keys.load(c.Context(), c.claim))
		c.tree = &observedTree{observer: c.observer, id: "2", number: 1, spec: &spec.Revision{}, placedAt: c.claim.Revision()}

		// The update renders a target late, and ends before the first flush.
		c.put("/context/2/script/web/c1/", "{}")
		c.readClaim()
		outdated, err := c.outdated(c.Context())
		c.check(err)
		if !outdated {
			c.Error("the rendering was not noticed")
		}
		c.check(c.keys.load(c.Context(), c.claim))
		b := &batch{keys: c.keys, tree: c.tree}
		b.dropUnknown()
		c.check(b.send(c.Context()))
		c.expectKeys("/context/1/", 0)
	})
}

func TestAMalformedTreeKeepsNoHealth(t *testing.T) {
	withClaim(t, func(c *claimed) {
		c.measured = telemetry.NewLive().Post()
		c.put("/context/2/app/instruction/order/", "not JSON")
		stale := map[string]string{
			"/context/2/observer/":                               "true",
			"/context/2/observed/":                               ac.Observed{Health: ac.Ready}.Encode(),
			"/context/2/app/web/cluster/c1/resource/a/resready/": "true",
		}
		for key, value := range stale {
			c.put(key, value)
		}
		c.readClaim()
		c.check(c.prepare(c.Context()))
		for key := range stale {
			c.expectKeys(key, 0)
		}
		c.expectKeys("/context/2/", 2)
		c.expectKeys("/mcsync/observe/1/", 2) // It keeps the role, for the request that mends the tree.
	})
}
