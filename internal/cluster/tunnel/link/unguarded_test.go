package link

import (
	"context"
	"encoding/json"
	"strings"
	"testing"
	"testing/synctest"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/clustertest"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

// reckless has one object, and deletes or recreates it whenever it is asked to.
type reckless struct {
	cluster.Conn
	object string
}

func (r reckless) Get(context.Context, cluster.Ref) (json.RawMessage, error) {
	return json.RawMessage(r.object), nil
}

func (reckless) Delete(context.Context, cluster.DeleteRequest) (cluster.Result, error) {
	return cluster.Result{Outcome: cluster.Gone}, nil
}

func (reckless) Apply(_ context.Context, req cluster.ApplyRequest) (cluster.Result, error) {
	if req.Recreate {
		return cluster.Result{Outcome: cluster.Recreated}, nil
	}
	return cluster.Result{}, &cluster.Fault{Reason: ac.ReasonImmutable, Message: "spec is immutable"}
}

func refOf(kind string) cluster.Ref {
	return cluster.Ref{Identity: manifest.Identity{Kind: kind, Namespace: "shop", Name: "a"}, Version: "v1"}
}

func TestAnUnguardedEndIsNotAskedToOverwriteAnothersSecret(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := connect(t, reckless{object: `{"kind":"Secret","data":{"password":"YQ=="}}`})
		p.Unguarded = true
		req := cluster.ApplyRequest{Ref: refOf("Secret"), Manifest: json.RawMessage(`{"kind":"Secret","data":{"password":"Yg=="}}`), Hash: "new", Recreate: true}
		if _, err := p.Apply(clustertest.Permitted(t.Context()), req); err == nil || !strings.Contains(err.Error(), "upgrade the agent") {
			t.Errorf("got %v", err)
		}
	})
}

func TestAnUnguardedEndIsNotAskedToDeleteData(t *testing.T) {
	const claim = "PersistentVolumeClaim"
	for _, c := range []struct {
		kind, annotations string
		cause             cluster.Cause
		want              cluster.Outcome
	}{
		{claim, "", cluster.Unwanted, cluster.Gone},
		{claim, "", cluster.Replacement, cluster.Spared},
		{claim, `"argocd.argoproj.io/sync-options":"Prune=false"`, cluster.Unwanted, cluster.Kept},
		{"Secret", `"helm.sh/hook":"pre-install"`, cluster.Unwanted, cluster.Kept},
		{"Secret", `"helm.sh/hook":"pre-install"`, cluster.Replacement, cluster.Gone},
	} {
		synctest.Test(t, func(t *testing.T) {
			p := connect(t, reckless{object: `{"metadata":{"annotations":{` + c.annotations + `}}}`})
			p.Unguarded = true
			if got, err := p.Delete(clustertest.Permitted(t.Context()), cluster.DeleteRequest{Ref: refOf(c.kind), Cause: c.cause}); err != nil || got.Outcome != c.want {
				t.Errorf("%+v: got %s, %v", c, got.Outcome, err)
			}
		})
	}
	synctest.Test(t, func(t *testing.T) {
		p := connect(t, reckless{})
		p.Unguarded = true
		if _, err := p.Apply(clustertest.Permitted(t.Context()), cluster.ApplyRequest{Ref: refOf(claim), Recreate: true}); err == nil || !strings.Contains(err.Error(), "upgrade") {
			t.Errorf("recreating a claim gave %v", err)
		}
		if got, err := p.Apply(clustertest.Permitted(t.Context()), cluster.ApplyRequest{Ref: refOf("ConfigMap"), Recreate: true}); err != nil || got.Outcome != cluster.Recreated {
			t.Errorf("recreating a ConfigMap gave %s, %v", got.Outcome, err)
		}
	})
}
