package ledger

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/kv"
	"github.com/mcsync/mcsync/internal/script"
)

// Lineage is the chain of contexts that updates link: an app and its revisions.
type Lineage struct {
	// ID is that of its first context, and outlives it.
	ID appcontext.ID
	// Name is set when the lineage was made through our API, whose contexts are ours to delete.
	Name string `json:",omitempty"`
	// Head is the current revision. Its number is 0 until the first request.
	Head    Revision
	Request Request
	// Steered counts the plans that were triggered, and the rollouts that were paused, resumed or promoted.
	Steered int64 `json:",omitempty"`
	// Replaced is the context that reads Updating until the run ends, or ReplacedAs if that is set.
	Replaced   appcontext.ID    `json:",omitempty"`
	ReplacedAs appcontext.State `json:",omitempty"`
	// Reinstalls counts how often it was applied again after an uninstall, which need not have ended.
	Reinstalls int64 `json:",omitempty"`
	// Inherited is a context that the original rsync installed, until its
	// objects are in the inventory.
	Inherited appcontext.ID `json:",omitempty"`
	// Between are the contexts between its first and the inherited one. In an update of
	// a logical cloud, the original labelled objects with the id of the context before.
	Between []string `json:",omitempty"`
	// Account is whose credentials it runs on. It is kept here because a tree can be changed, or broken.
	Account cluster.Account `json:",omitzero"`
	// Deployment and Instantiated are for an orchestrator's lineage. See [Lineage.First] for the latter.
	Deployment   Deployment    `json:",omitzero"`
	Instantiated appcontext.ID `json:",omitempty"`
}

// Title is what to call the lineage in a message. Only an orchestrator's goes by a context's id.
func (l Lineage) Title() string {
	if l.Name != "" {
		return "application " + l.Name
	}
	return "context " + string(cmp.Or(l.Head.Context, l.ID))
}

// headTitle is what to call its current revision.
func (l Lineage) headTitle() string {
	if l.Name != "" {
		return fmt.Sprintf("revision %d", l.Head.Number)
	}
	return l.Title()
}

// Revision is one context's turn at being current.
type Revision struct {
	Number  int64
	Context appcontext.ID
	Created time.Time
	// Digest covers the tree or the bundle of a named lineage, so that an unchanged one makes no revision.
	// It is keyed, so only [Ledger.IsHead] can compare it.
	Digest string `json:",omitempty"`
	// Parent is, for a child context, the one that was current in its parent's lineage.
	Parent appcontext.ID `json:",omitempty"`
	// RollbackTo is the revision that this one repeats.
	RollbackTo int64 `json:",omitempty"`
	// Returned is set if an orchestrator has rolled back, which makes an earlier context current again.
	Returned bool `json:",omitempty"`
	// Amended counts the changes to its tree, for clusters that joined or were relabelled.
	Amended int64 `json:",omitempty"`
	// Steering is by app.
	Steering map[string]script.Steering `json:",omitempty"`
	// Outcome is how its last install or update ended. It is zero if none did.
	Outcome appcontext.Status `json:",omitzero"`
}

// GoesBack reports whether a rollback made the revision.
func (r Revision) GoesBack() bool { return r.RollbackTo != 0 || r.Returned }

// Request is what was last asked of a lineage.
type Request struct {
	Run       int64
	Operation appcontext.Operation
	// Force gives up on what an uninstall cannot delete.
	Force    bool `json:",omitempty"`
	Accepted time.Time
	// Repair is resources that have drifted since this run applied them, and are to go again.
	Repair []appcontext.Path `json:",omitempty"`
	// Reopened is set when the run had ended, and was resumed: for a repair, a cluster that joined, or a plan.
	Reopened bool `json:",omitempty"`
	// Trace is the W3C traceparent of the call that asked, if that had a span.
	Trace string `json:",omitempty"`
}

// Applies reports whether the request wants the tree on its clusters.
func (r Request) Applies() bool {
	return r.Operation == appcontext.Install || r.Operation == appcontext.Update
}

// Intent is equal for two requests that would send the same things to a cluster.
func (l Lineage) Intent() string {
	if !l.Request.Applies() {
		return strings.ToLower(string(l.Request.Operation))
	}
	return "apply " + string(l.Head.Context)
}

// Working is the context's status while the request is carried out.
func (r Request) Working() appcontext.Status {
	status := appcontext.Status{State: appcontext.Instantiating, Operation: r.Operation, Run: r.Run}
	if r.Operation == appcontext.Uninstall {
		status.State = appcontext.Terminating
	}
	return status
}

// History returns a lineage's kept revisions, oldest first, ending with its head.
func (l *Ledger) History(ctx context.Context, lineage Lineage) ([]Revision, error) {
	var revisions []Revision
	for pair, err := range kv.At(l.etcd, 0).Scan(ctx, kv.Range{Prefix: revisionPrefix(lineage.ID)}) {
		if err != nil {
			return nil, err
		}
		revision, err := parse[Revision](pair)
		if err != nil {
			return nil, err
		}
		if revision.Number < lineage.Head.Number {
			revisions = append(revisions, revision)
		}
	}
	if lineage.Head.Number > 0 {
		revisions = append(revisions, lineage.Head)
	}
	return revisions, nil
}

func goodKey(id appcontext.ID) string { return id.Key() + "good/" }

// MarkGood makes a context one that a rollback may return to, whatever befalls it later.
func MarkGood(id appcontext.ID) clientv3.Op {
	return kv.When(kv.Absent(goodKey(id)), put(goodKey(id), true))
}

// LastGood returns the newest revision before a history's head that has been marked so, or a zero one.
func (l *Ledger) LastGood(ctx context.Context, history []Revision) (Revision, error) {
	earlier := history[:max(0, len(history)-1)]
	keys := make([]string, len(earlier))
	for i, revision := range earlier {
		keys[i] = goodKey(revision.Context)
	}
	values, err := kv.At(l.etcd, 0).Get(ctx, keys...)
	if err != nil {
		return Revision{}, err
	}
	for i, key := range slices.Backward(keys) {
		if values[key] != nil {
			return earlier[i], nil
		}
	}
	return Revision{}, nil
}

// Listed is a lineage and its current context's status.
type Listed struct {
	Lineage Lineage
	Status  appcontext.Status
	// Orphaned is set when someone has deleted the current context.
	Orphaned bool

	stored int64 // the record's revision in etcd
}

// List returns up to limit lineages whose ids follow after, and whether there are more.
func (l *Ledger) List(ctx context.Context, after appcontext.ID, limit int) (listed []Listed, more bool, err error) {
	snapshot := kv.At(l.etcd, 0)
	var keys []string
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: lineagePrefix, After: lineageKey(after), PageSize: limit + 1}) {
		if err != nil {
			return nil, false, err
		}
		if more = len(listed) == limit; more {
			break
		}
		lineage, err := parse[Lineage](pair)
		if err != nil {
			return nil, false, err
		}
		listed = append(listed, Listed{Lineage: lineage, stored: pair.ModRevision})
		keys = append(keys, lineage.Head.Context.Key(), appcontext.Path{}.StatusKey(lineage.Head.Context))
	}
	values, err := snapshot.Get(ctx, keys...)
	if err != nil {
		return nil, false, err
	}
	for i := range listed {
		listed[i].Orphaned = values[keys[2*i]] == nil
		listed[i].Status = statusIn(values, listed[i].Lineage.Head.Context)
	}
	return listed, more, nil
}

// statusIn reads a context's status. A broken one must not keep a request from replacing it.
func statusIn(values kv.Values, id appcontext.ID) appcontext.Status {
	status, err := parse[appcontext.Status](values[appcontext.Path{}.StatusKey(id)])
	switch {
	case err != nil:
		return appcontext.Status{State: appcontext.Failed, Reason: appcontext.ReasonMalformed, Message: err.Error()}
	case status.State == "":
		status.State = appcontext.Created
	}
	return status
}

func stopFlagSet(value []byte) bool { return string(value) == "true" }
