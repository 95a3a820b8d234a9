package registry

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster/tunnel/link"
	"github.com/mcsync/mcsync/internal/model/errclass"
	"github.com/mcsync/mcsync/internal/store/kv"
)

func (r replica) enrol(name string, labels map[string]string) string {
	r.Helper()
	token, _, err := r.Enrol(r.Context(), name, labels, true)
	r.must(err)
	return token
}

func (r replica) admits(token, want string) int64 {
	r.Helper()
	name, revision, err := r.identify(r.Context(), token)
	if err != nil || name != want || revision == 0 || revision != r.current().token(want) {
		r.Fatalf("got %q at %d, %v; want %s at %d", name, revision, err, want, r.current().token(want))
	}
	return revision
}

func (r replica) refuses(token string, want error) {
	r.Helper()
	if name, revision, err := r.identify(r.Context(), token); !errors.Is(err, ErrToken) || !errors.Is(err, want) || name != "" || revision != 0 {
		r.Errorf("for %.60q got %q at %d, %v; want %v", token, name, revision, err, want)
	}
}

func TestATokenIsValidForOneClusterUntilItIsReplacedOrRevoked(t *testing.T) {
	a := newReplica(t).another(func(c *Config) { c.Keys = nil })
	b := a.another() // It has no watch, so it must look before it refuses.
	first := a.enrol("edge+paris.1", map[string]string{"tier": "edge"})
	rome := a.enrol("rome", nil)
	revision := b.admits(first, "edge+paris.1")
	b.costs(0, func() { b.admits(rome, "rome") })

	random, _, _ := strings.Cut(first, ".")
	b.refuses(random+".rome", errWrongToken)
	b.refuses(random+".nowhere", errWrongToken)
	b.costs(0, func() {
		for _, token := range []string{"", "mcsync_abc", random, random + ".", random + ".a/b", first + "\n", first[1:], link.TokenPrefix + ".rome", first + strings.Repeat("a", 5000)} {
			b.refuses(token, errForeignToken)
		}
	})

	_, err := a.Label(t.Context(), "edge+paris.1", map[string]string{"size": "small"}, nil)
	a.must(err)
	if a.admits(first, "edge+paris.1") != revision {
		t.Error("a label changed the token's revision")
	}
	if token, _, err := a.Enrol(t.Context(), "edge+paris.1", nil, false); !errors.Is(err, errclass.ErrRefused) || token != "" {
		t.Errorf("without replace, got %q, %v", token, err)
	}
	second := a.enrol("edge+paris.1", nil)
	if b.admits(second, "edge+paris.1") <= revision {
		t.Error("a new token kept the revision")
	}
	b.refuses(first, errWrongToken)

	all, err := a.etcd.Client.Get(t.Context(), "/", clientv3.WithPrefix())
	a.must(err)
	for _, pair := range all.Kvs {
		if random, _, _ := strings.Cut(second[len(link.TokenPrefix):], "."); bytes.Contains(pair.Value, []byte(random)) {
			t.Errorf("%s has the token", pair.Key)
		}
	}

	a.must(a.Revoke(t.Context(), "edge+paris.1"))
	a.costs(1, func() { a.must(a.Revoke(t.Context(), "edge+paris.1")) })
	b.has("{map[edge+paris.1:map[size:small tier:edge] rome:map[]] map[]}")
	b.refuses(second, errWrongToken)
	members, err := b.Members(t.Context())
	if err != nil || !members["edge+paris.1"].Agent.Revoked || members["rome"].Agent.Revoked || b.current().token("edge+paris.1") != 0 {
		t.Errorf("got %v, %v", members, err)
	}

	_, err = a.Remove(t.Context(), "rome", nil, false)
	a.must(err)
	a.refuses(rome, errWrongToken)
	if err := a.Revoke(t.Context(), "rome"); !errors.Is(err, ac.ErrNotFound) {
		t.Errorf("got %v", err)
	}

	a.etcd.Stop()
	if _, _, err := b.identify(t.Context(), second); errors.Is(err, ErrToken) || !errors.As(err, new(*kv.Error)) {
		t.Errorf("with etcd down, got %v", err)
	}
}

func TestAClusterHasAKubeconfigOrAnAgent(t *testing.T) {
	r := newReplica(t).run()
	refused := func(err error, says string) {
		t.Helper()
		if !errors.Is(err, errclass.ErrRefused) || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
	r.add("paris", r.admin(), map[string]string{"tier": "edge"})
	r.reaches("paris", "", "")
	refused(r.Revoke(t.Context(), "paris"), "no agent's token")
	_, _, err := r.Enrol(t.Context(), "paris", nil, false)
	refused(err, "has a kubeconfig")

	token := r.enrol("paris", nil)
	r.reaches("paris", ac.ReasonUnreachable, "agent")
	if r.current().kubeconfigs["paris"] != nil {
		t.Error("the kubeconfig stayed")
	}
	_, err = r.Add(t.Context(), "paris", r.kubeconfig(r.admin()), nil, false)
	refused(err, "has an agent")
	_, err = r.Remove(t.Context(), "paris", []string{"shop"}, false)
	refused(err, "holds objects")
	r.add("paris", r.admin(), nil)
	r.reaches("paris", "", "")
	r.refuses(token, errWrongToken)

	token = r.enrol("paris", nil)
	r.file("paris")
	r.reaches("paris", ac.ReasonBadCredentials, "both in the registry and in the kubeconfig folder")
	_, _, err = r.Enrol(t.Context(), "paris", nil, true)
	refused(err, "kubeconfig folder")
	if stays, err := r.Remove(t.Context(), "paris", []string{"shop"}, false); !stays || err != nil {
		t.Errorf("got %v, %v", stays, err)
	}
	r.refuses(token, errWrongToken)
	r.reaches("paris", "", "")
	r.has("{map[paris:map[tier:edge]] map[]}")
}

func TestAnUnreadableEnrolmentHasNoTokenAndCanBeRemoved(t *testing.T) {
	r := newReplica(t)
	for _, value := range []string{"", "{", `{"TokenSHA256":1}`} {
		token := r.enrol("paris", nil)
		_, err := r.etcd.Client.Put(t.Context(), agentPrefix+"paris", value)
		r.must(err)
		fresh := r.another()
		fresh.has("{map[paris:map[]] map[]}")
		fresh.refuses(token, errWrongToken)
		_, err = fresh.Remove(t.Context(), "paris", nil, false)
		r.must(err)
		fresh.has("{map[] map[]}")
	}
}

func TestDoubtersShareReadsThatBeganAfterTheyCame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := sharedReads{turn: make(chan struct{}, 1)}
		var reads []time.Time
		catchUp := func(context.Context) error {
			reads = append(reads, time.Now())
			defer time.Sleep(3 * time.Millisecond)
			return fmt.Errorf("%s", time.Now().Format(time.RFC3339Nano))
		}
		var callers sync.WaitGroup
		for range 2000 {
			callers.Go(func() {
				came := time.Now()
				if began, err := time.Parse(time.RFC3339Nano, d.settle(t.Context(), catchUp).Error()); err != nil || began.Before(came) || time.Since(came) > 2*tokenReadGap {
					t.Errorf("came at %v, and left at %v with a read of %v, %v", came, time.Now(), began, err)
				}
			})
			time.Sleep(time.Millisecond)
		}
		callers.Wait()
		if most := int(2*time.Second/tokenReadGap) + 2; len(reads) > most {
			t.Errorf("%d reads, want %d at most", len(reads), most)
		}
	})
}
