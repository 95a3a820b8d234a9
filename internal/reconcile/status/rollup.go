package status

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"unique"

	"github.com/mcsync/mcsync/appcontext"
)

// group is a target, an app, or the context.
type group struct {
	path   appcontext.Path
	parent *group
	// children are those of an app or the context.
	children []*group
	// items are a target's, with its own one last. byName has them by resource.
	items  []*item
	byName map[string]*item
	// dirty is set when anything below has changed since summary was made.
	dirty   bool
	summary summary
	// written is the status that etcd has, or will with the next batch.
	written appcontext.Status
}

// groupAt makes a group, and those above it, on first use.
func (t *Tracker) groupAt(path appcontext.Path) *group {
	if t.groups[path] == nil {
		above := appcontext.Path{}
		if path.Cluster != "" {
			above.App = path.App
		}
		parent := t.groupAt(above)
		t.groups[path] = &group{path: path, parent: parent, byName: map[string]*item{}}
		t.groups[path].touch()
		parent.children = append(parent.children, t.groups[path])
	}
	return t.groups[path]
}

func (g *group) add(name string, it *item) {
	at := len(g.items)
	if g.byName[""] != nil {
		at--
	}
	g.items, g.byName[name] = slices.Insert(g.items, at, it), it
}

func (g *group) touch() {
	for ; g != nil; g = g.parent {
		g.dirty = true
	}
}

// all yields every item below the group.
func (g *group) all(yield func(*item) bool) {
	for _, app := range g.children {
		for _, target := range app.children {
			for _, it := range target.items {
				if !yield(it) {
					return
				}
			}
		}
	}
}

// weight says which of two notes a roll-up shows.
type weight uint8

const (
	nothing weight = iota
	kept
	abandoned
	// A wait for others says less than what those others wait for.
	queued
	waiting
	retrying
	blocked
	halted
	failed
)

// parkedReasons are in rising order of urgency.
var parkedReasons = []appcontext.Reason{appcontext.ReasonHeld, appcontext.ReasonClosed, appcontext.ReasonDeferred}

// Parked reports whether a reason is that of a cluster which the run goes on without, and which catches up unasked.
func Parked(reason appcontext.Reason) bool { return slices.Contains(parkedReasons, reason) }

func weigh(s appcontext.Status) weight {
	switch {
	case s.State == appcontext.Failed:
		return failed
	case Parked(s.Reason):
		return nothing // see summary.parked
	case s.State == appcontext.Retrying:
		return retrying
	}
	switch s.Reason {
	case "", appcontext.ReasonRecreated:
		return nothing
	case appcontext.ReasonKept, appcontext.ReasonInUse, appcontext.ReasonLeftAsIs, appcontext.ReasonUnselected:
		return kept
	case appcontext.ReasonAbandoned:
		return abandoned
	case appcontext.ReasonDependency, appcontext.ReasonRollout:
		return queued
	case appcontext.ReasonDependencyFailed, appcontext.ReasonRolloutStopped:
		return blocked
	case appcontext.ReasonCancelled, appcontext.ReasonDeadlineExceeded:
		return halted
	default:
		return waiting
	}
}

// summary is what lies below a group. Its size does not grow with the tree.
type summary struct {
	counts     appcontext.Counts
	unfinished bool
	// short is set if something that is no resource has not succeeded.
	short bool
	// parked is the first cluster that is, of those with the most urgent reason. busy is set
	// if there is work that waits neither for such a cluster nor for a dependency.
	parked Note
	busy   bool
	// note is the first of the weightiest.
	note   Note
	weight weight
	where  appcontext.Path // the note's cluster
}

func (s *summary) add(o summary) {
	s.counts.Pending += o.counts.Pending
	s.counts.Retrying += o.counts.Retrying
	s.counts.Applied += o.counts.Applied
	s.counts.Failed += o.counts.Failed
	s.counts.Deleted += o.counts.Deleted
	s.unfinished, s.short, s.busy = s.unfinished || o.unfinished, s.short || o.short, s.busy || o.busy
	if slices.Index(parkedReasons, o.parked.Reason) > slices.Index(parkedReasons, s.parked.Reason) {
		s.parked = o.parked
	}
	if o.weight > s.weight {
		s.note, s.weight, s.where = o.note, o.weight, o.where
	}
}

func summarise(it *item) summary {
	status := it.status()
	s := summary{unfinished: it.unfinished(), note: Note{status.Reason, status.Message}, weight: weigh(status), where: it.parent.path}
	if it.own() {
		s.short = status.State != appcontext.Applied && status.State != appcontext.Deleted
		if Parked(status.Reason) {
			s.parked = Note{status.Reason, fmt.Sprintf("%s on %s: %s", it.Path.App, it.Path.Cluster, status.Message)}
		}
		return s
	}
	switch status.State {
	case appcontext.Retrying:
		s.counts.Retrying = 1
	case appcontext.Applied:
		s.counts.Applied = 1
	case appcontext.Failed:
		s.counts.Failed = 1
	case appcontext.Deleted:
		s.counts.Deleted = 1
	default:
		s.counts.Pending = 1
	}
	return s
}

// sum is the summary of a cluster's items.
func sum(items []*item) summary {
	var s summary
	held := false
	for _, it := range items {
		one := summarise(it)
		s.add(one)
		held = held || it.own() && one.unfinished && (Parked(one.note.Reason) || one.note.Reason == appcontext.ReasonDependency)
	}
	s.busy = s.unfinished && !held
	return s
}

// Changes returns the statuses that differ from those last returned, each
// roll-up after what it sums up, so that none is ever ahead of the levels below.
// The context's own is among them only while the run goes on: see [Tracker.Final].
func (t *Tracker) Changes() []appcontext.Entry {
	var changes, reopened []appcontext.Entry
	t.collect(t.root, &changes, &reopened)
	// An Instantiated must be withdrawn before its resources turn Pending, an app's before its clusters'.
	slices.SortStableFunc(reopened, func(a, b appcontext.Entry) int { return cmp.Compare(a.Path.Level(), b.Path.Level()) })
	return append(reopened, changes...)
}

func (t *Tracker) collect(g *group, changes, reopened *[]appcontext.Entry) {
	if !g.dirty {
		return
	}
	g.dirty, g.summary = false, summary{}
	for _, child := range g.children {
		t.collect(child, changes, reopened)
		g.summary.add(child.summary)
	}
	g.summary.add(sum(g.items))
	for _, it := range g.items {
		if status := unique.Make(it.status()); status != it.written && !it.own() {
			it.written = status
			*changes = append(*changes, appcontext.Entry{Path: it.Path, Status: status.Value()})
		}
	}
	if g == t.root && !g.summary.unfinished {
		return
	}
	status := t.statusAt(g, g.summary)
	if reflect.DeepEqual(status, g.written) {
		return
	}
	wasAtWork := g.written.Run == status.Run && g.written.State != "" && !g.written.State.Final()
	if g != t.root && g.summary.unfinished && !wasAtWork {
		changes = reopened
	}
	g.written = status
	*changes = append(*changes, appcontext.Entry{Path: g.path, Status: status})
}

// Ended reports whether no item has work that is under way or to come.
func (t *Tracker) Ended() bool { return !total(t.root).unfinished }

// Final is the context's status once all work has ended, or the run is halted.
// It must be written with the end of the request, and after the last Changes.
func (t *Tracker) Final() appcontext.Status {
	t.root.written = t.statusAt(t.root, total(t.root))
	return t.root.written
}

// Unpruned is the weightiest status among the resources that are not wanted, and are not deleted either.
func (t *Tracker) Unpruned() (worst appcontext.Status) {
	for it := range t.root.all {
		status := it.status()
		if !it.Wanted && status.State != appcontext.Deleted && (worst.State == "" || weigh(status) > weigh(worst)) {
			worst = status
			worst.Message = fmt.Sprintf("%s on %s: %s", it.Path.App, it.Path.Cluster, status.Message)
		}
	}
	return worst
}

// statusAt is a group's status. The context's is Instantiated once all that is left is
// pruning on leftovers that is in trouble. Its reason and its counts still show that.
func (t *Tracker) statusAt(g *group, s summary) appcontext.Status {
	status := t.statusOf(s)
	if g != t.root || len(t.leftovers) == 0 {
		return status
	}
	var wanted, leftover summary
	for _, app := range g.children {
		for _, cluster := range app.children {
			if t.leftovers[cluster.path.Cluster] {
				leftover.add(total(cluster))
			} else {
				wanted.add(total(cluster))
			}
		}
	}
	t.excused = t.excused || leftover.weight >= retrying
	if t.excused && t.statusOf(wanted).State == appcontext.Instantiated {
		status.State = appcontext.Instantiated
	}
	return status
}

func total(g *group) summary {
	var s summary
	for _, child := range g.children {
		s.add(total(child))
	}
	s.add(sum(g.items))
	return s
}

func (t *Tracker) statusOf(s summary) appcontext.Status {
	status := t.working
	status.Counts = &s.counts
	if s.weight != nothing {
		status.Reason = s.note.Reason
		status.Message = fmt.Sprintf("%s on %s: %s", s.where.App, s.where.Cluster, s.note.Message)
	}
	switch {
	case s.unfinished:
		if s.parked != (Note{}) && !s.busy && s.weight <= queued {
			status.Reason, status.Message = s.parked.Reason, s.parked.Message
		}
	case s.short || s.counts.Applied+s.counts.Deleted < s.counts.Total():
		status.State = appcontext.Failed
	case status.Operation == appcontext.Uninstall:
		status.State = appcontext.Terminated
	default:
		status.State = appcontext.Instantiated
	}
	return status
}
