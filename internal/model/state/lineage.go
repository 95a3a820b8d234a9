package state

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/hold"
)

// Lineage is the chain of contexts that updates link: an app and its revisions.
type Lineage struct {
	// ID is that of its first context, and outlives it.
	ID appcontext.ID
	// Name is set when the lineage was made through our API, whose contexts are ours to delete.
	Name string `json:",omitempty"`
	// Head is the current revision. Its number is 0 until the first request.
	Head    RevisionInfo
	Request Request
	// Steered counts what people have asked for between requests: triggers, pauses, promotions, approvals and holds.
	Steered int64 `json:",omitempty"`
	// Holds outlast revisions. Some may have run out.
	Holds []hold.Hold `json:",omitempty"`
	// RolledBack has the digests of the last revisions that were taken back, unless a later one has had the same. With each it has the revision that did so.
	RolledBack map[string]int64 `json:",omitempty"`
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

// Installed reports whether the lineage has a revision, and has not been asked to uninstall it.
func (l Lineage) Installed() bool {
	return l.Head.Number > 0 && l.Request.Operation != appcontext.Uninstall
}

// Title is what to call the lineage in a message. Only an orchestrator's goes by a context's id.
func (l Lineage) Title() string {
	if l.Name != "" {
		return "application " + l.Name
	}
	return "context " + string(cmp.Or(l.Head.Context, l.ID))
}

// HeadTitle is what to call its current revision.
func (l Lineage) HeadTitle() string {
	if l.Name != "" {
		return fmt.Sprintf("revision %d", l.Head.Number)
	}
	return l.Title()
}

// RevisionInfo is one context's turn at being current.
type RevisionInfo struct {
	Number  int64
	Context appcontext.ID
	Created time.Time
	// Digest covers the tree or the bundle of a named lineage, so that an unchanged one makes no revision.
	// It is keyed, so only the store can compare it.
	Digest string `json:",omitempty"`
	// Parent is, for a child context, the one that was current in its parent's lineage.
	Parent appcontext.ID `json:",omitempty"`
	Rollback
	Origin Origin `json:",omitzero"`
	// Uses is what it needs besides its bundle. HasOutputs is set if any of its apps has some.
	Uses       Uses `json:",omitzero"`
	HasOutputs bool `json:",omitempty"`
	// Returned is set if an orchestrator has rolled back, which makes an earlier context current again.
	Returned bool `json:",omitempty"`
	// Steering is by [spec.App.RolloutName], and Approvals are by stage.
	Steering  map[string]Steering `json:",omitempty"`
	Approvals map[string]Approval `json:",omitempty"`
	// Outcome is how its last install or update ended. It is zero if none did.
	Outcome appcontext.Status `json:",omitzero"`
}

// MaxOriginBytes bounds a revision's author and its message.
const MaxOriginBytes = 200

// Origin is where a revision has come from.
type Origin struct {
	// These are set if a source has made the revision, or the one that it repeats. Commit is a digest if Repository is in an OCI registry.
	Repository, Commit string `json:",omitempty"`
	// Author and Message say who has made it and why, each on one line. For a source they are as the commit states them.
	Author, Message string `json:",omitempty"`
	// Automatic is set for the rollback that a rollout has made by itself.
	Automatic bool `json:",omitempty"`
}

// Credit ends a sentence about the revision, as in ", by ada: raise the limit".
func (o Origin) Credit() (text string) {
	switch {
	case o.Automatic:
		text = ", by its rollout"
	case o.Author != "":
		text = ", by " + o.Author
	}
	if o.Message != "" {
		text += ": " + o.Message
	}
	return text
}

// Rollback is what a revision returns to. It is zero for one that an apply has made.
type Rollback struct {
	// RollbackTo is the revision that this one repeats. RollbackApp, if it is set, is the only app that it takes from there.
	RollbackTo  int64  `json:",omitempty"`
	RollbackApp string `json:",omitempty"`
	// Unproven is set if that revision had never been good.
	Unproven bool `json:",omitempty"`
	// Ended is set when an output or a stored secret changes after the rollback is done. From then on, all gates count again.
	Ended bool `json:",omitempty"`
}

// RollsBack reports whether the revision is a rollback that has not ended.
func (r Rollback) RollsBack() bool { return r.RollbackTo != 0 && !r.Ended }

// Returns reports whether the rollback is of an app, and has not ended.
func (r Rollback) Returns(app string) bool { return r.covers(app) && !r.Ended }

func (r Rollback) covers(app string) bool {
	return r.RollbackTo != 0 && cmp.Or(r.RollbackApp, app) == app
}

// Spares reports whether the rollback takes an app back to a good revision, so that it has no stage to pass.
func (r Rollback) Spares(app string) bool { return r.Returns(app) && !r.Unproven }

// Restores reports whether the revision is a good one again, whole. Nothing in it then has a gate to pass.
func (r Rollback) Restores() bool {
	return r.RollsBack() && r.RollbackApp == "" && !r.Unproven
}

// GoesBack reports whether our rollback or an orchestrator's has taken an app back.
func (r RevisionInfo) GoesBack(app string) bool { return r.covers(app) || r.Returned }

// Request is what was last asked of a lineage.
type Request struct {
	Run       int64
	Operation appcontext.Operation
	// Force gives up on what an uninstall cannot delete.
	Force    bool `json:",omitempty"`
	Accepted time.Time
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
	return IntentToApply(l.Head.Context)
}

// IntentToApply is the [Lineage.Intent] of an install or an update of a context.
func IntentToApply(id appcontext.ID) string { return "apply " + string(id) }

// Working is the context's status while the request is carried out.
func (r Request) Working() appcontext.Status {
	status := appcontext.Status{State: appcontext.Instantiating, Operation: r.Operation, Run: r.Run}
	if r.Operation == appcontext.Uninstall {
		status.State = appcontext.Terminating
	}
	return status
}

// Deployment is what an orchestrator's tree says about whose it is. The lineage keeps
// it, because the orchestrator rewrites a tree's meta/ and deletes trees that are installed.
type Deployment struct {
	// Key is the same for all the contexts of one deployment, which nothing else links.
	// It ends in a slash, and is empty if the tree names no deployment.
	Key string `json:",omitempty"`
	// Child is set for a child context. All the children of one parent have the same key.
	Child bool `json:",omitempty"`
	// Version is the composite app's.
	Version string `json:",omitempty"`
	// Services are the current context's [appcontext.Meta.Services].
	Services []string `json:",omitempty"`
}

// First is the context with which the orchestrator last instantiated the deployment.
// Its id is in the objects' labels, and the orchestrator reads their statuses there.
func (l Lineage) First() appcontext.ID { return cmp.Or(l.Instantiated, l.ID) }

// StatusContexts lists the contexts in which an orchestrator may look for the current
// context's statuses, apart from that context. statusID is its statusappctxid/.
func (l Lineage) StatusContexts(statusID appcontext.ID) []appcontext.ID {
	if l.Name != "" || statusID == "" && l.Deployment.Key == "" {
		return nil
	}
	// A logical cloud's statusappctxid/ names its previous context. dcm subscribes to
	// that one, and yet it reads the first.
	ids := slices.Compact([]appcontext.ID{l.First(), statusID})
	return slices.DeleteFunc(ids, func(id appcontext.ID) bool { return id == "" || id == l.Head.Context })
}
