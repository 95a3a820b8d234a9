package rsync

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/gitops"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// steppedKV calls the function in a request's context before it sends the request.
type (
	steppedKV struct{ clientv3.KV }
	stepKey   struct{}
)

func step(ctx context.Context) {
	if f, ok := ctx.Value(stepKey{}).(func()); ok {
		f()
	}
}

func (s steppedKV) Get(ctx context.Context, key string, opts ...clientv3.OpOption) (*clientv3.GetResponse, error) {
	step(ctx)
	return s.KV.Get(ctx, key, opts...)
}

func (s steppedKV) Txn(ctx context.Context) clientv3.Txn {
	step(ctx)
	return s.KV.Txn(ctx)
}

func TestACallThatADeleteOvertakesFindsNothingBroken(t *testing.T) {
	t.Parallel()
	directOnly(t, "no cluster is reached")
	w := newIdleWorld(t, func(c *Config) { c.Etcd.KV = steppedKV{c.Etcd.KV} })
	apply := func(ctx context.Context, value string) (Context, error) {
		return w.ApplyBundle(ctx, Bundle{AppFile: "app.yaml", Files: map[string][]byte{
			"app.yaml": []byte("{apiVersion: mcsync/v1, kind: CompositeApp, name: shop, apps: [{name: web, clusters: [c1], manifests: [a.yaml]}]}"),
			"a.yaml":   []byte(te.ConfigMap("a", value)),
		}}, ApplyOptions{})
	}
	remove := func() {
		if st := must(w.store.FindName(t.Context(), "shop"))(t); st.Context != "" {
			must(st, w.store.Remove(t.Context(), st))(t)
		}
	}
	for name, c := range map[string]struct {
		call func(context.Context) (Context, error)
		// want is the outcome after the delete.
		want error
	}{
		"apply":    {func(ctx context.Context) (Context, error) { return apply(ctx, "3") }, nil},
		"rollback": {func(ctx context.Context) (Context, error) { return w.Rollback(ctx, "shop", RollbackOptions{To: 1}) }, ac.ErrNotFound},
	} {
		// The delete comes before the call's first request to etcd, then before its second, and so on.
		for at := 1; ; at++ {
			remove()
			must(apply(t.Context(), "1"))(t)
			must(apply(t.Context(), "2"))(t)
			sent := 0
			_, err := c.call(context.WithValue(t.Context(), stepKey{}, func() {
				if sent++; sent == at {
					remove()
				}
			}))
			if sent < at {
				if err != nil || at < 5 {
					t.Errorf("%s, left alone: %v after %d requests", name, err, sent)
				}
				break
			}
			if !errors.Is(err, c.want) {
				t.Errorf("%s, with a delete before request %d: got %v, want %v", name, at, err, c.want)
			}
		}
	}
}

// Whoever is told that a commit is applied goes on to follow the application's run, so that must be the commit's run.
func TestASourceIsNeverAheadOfItsApplication(t *testing.T) {
	inGitWorld(t, func(w gitWorld) {
		files := staged("{}")
		w.follows(files)
		// The commit is applied before the call's first request to etcd, then before its second, and so on.
		for at, sent := 1, 1; at <= sent; at++ {
			gate := make(chan struct{})
			w.repo.with(func() { w.repo.gate = gate })
			commit, open := w.commit(files, fmt.Sprint("v=v", at+1)), sync.OnceFunc(func() { close(gate) })
			time.Sleep(2 * testInterval)
			sent = 0
			s := must(w.GetSource(context.WithValue(w.Context(), stepKey{}, func() {
				if sent++; sent == at {
					open()
					time.Sleep(time.Second)
				}
			}), "shop"))(w)
			if sent < 2 || s.Revision > s.Application.Revision {
				w.Errorf("with an apply before request %d of %d, the source has revision %d and its application %d", at, sent, s.Revision, s.Application.Revision)
			}
			open()
			w.sourceIs(commit, gitops.StateApplied, int64(at+1))
		}
	}, func(c *Config) { c.Etcd.KV = steppedKV{c.Etcd.KV} })
}
