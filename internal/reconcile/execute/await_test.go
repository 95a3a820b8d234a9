package execute

import (
	"context"
	"encoding/json"
	"iter"
	"testing"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/state"
)

// unwatchable is a cluster whose watches have a fault, and whose reads give one object.
type unwatchable struct {
	cluster.Conn
	reason appcontext.Reason
	object string
}

func (c unwatchable) Watch(context.Context, []cluster.Subject) iter.Seq2[[]cluster.Sighting, error] {
	return func(yield func([]cluster.Sighting, error) bool) {
		yield([]cluster.Sighting{{Fault: &cluster.Fault{Reason: c.reason, Transient: true}}}, nil)
	}
}

func (c unwatchable) Get(context.Context, cluster.Ref) (json.RawMessage, error) {
	return json.RawMessage(c.object), nil
}

func TestAWaitReadsTheObjectWhereOnlyWatchesFail(t *testing.T) {
	const (
		job       = `{"apiVersion":"batch/v1","kind":"Job","status":{"conditions":[{"status":"True","type":`
		thing     = `{"apiVersion":"example.com/v1","kind":"Thing","status":`
		broken    = appcontext.ReasonServerError
		succeeded = appcontext.Reason("")
	)
	jobs, things := manifest.Identity{Group: "batch", Kind: "Job"}, manifest.Identity{Group: "example.com", Kind: "Thing"}
	for _, tt := range []struct {
		kind          manifest.Identity
		object        string
		watches, want appcontext.Reason
	}{
		{jobs, job + `"Complete"}]}}`, broken, succeeded},
		{jobs, job + `"Suspended"}]}}`, broken, broken},
		{jobs, job + `"Complete"}]}}`, appcontext.ReasonUnreachable, appcontext.ReasonUnreachable},
		{things, thing + `{"conditions":[{"status":"True","type":"Ready"}]}}`, broken, succeeded},
		{things, thing + `{"id":"1"}}`, broken, broken},
	} {
		s := attempt{Pass: &Pass{Executor: &Executor{}}, conn: paced{Conn: unwatchable{reason: tt.watches, object: tt.object}, share: make(chan struct{}, 1)}}
		s.Lineage = state.Lineage{Name: "shop"}
		s.JobWatches = &JobWatches{}
		got := succeeded
		if err := s.healthy(t.Context(), wait{ref: cluster.Ref{Identity: tt.kind, Version: "v1"}, anyHash: true}, nil); err != nil {
			got = cluster.AsFault(err).Reason
		}
		if got != tt.want {
			t.Errorf("%s with watches that give %s: got %q, want %q", tt.object, tt.watches, got, tt.want)
		}
	}
}
