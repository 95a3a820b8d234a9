package plan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
	"github.com/mcsync/mcsync/internal/render/patch"
)

// app is what its stages share.
type app struct {
	spec.App
	tree   *appcontext.App
	stages []*stage
	// ignored is App.Ignore, compiled.
	ignored patch.Ignored
	// depth is the length of its longest chain of dependencies, and needed is set if it is one itself.
	depth  int
	needed bool
	// hubs join all its stages, once for each thing that is waited for.
	hubs map[bool]graph.ID
	// heirs is nil until one of its stages is found to leave.
	heirs *heirs
}

// mode is what a run does about one app on one cluster.
type mode uint8

const (
	// converges applies what is wanted, with no steps.
	converges mode = iota
	// plays runs the branch's plan.
	plays
	// renders waits for the cluster, and refused has failed to render.
	renders
	refused
	// rests is left as an earlier run left it, and stranded as an earlier revision did.
	rests
	stranded
	// leaves is being removed, and left has nothing to remove.
	leaves
	left
)

// stage is one app on one cluster.
type stage struct {
	*app
	path appcontext.Path
	mode mode
	// branch is nil for a tree with neither script nor hooks, and for one that is not rendered.
	branch   *spec.Rendered
	place    spec.Target
	snapshot state.LastApplied
	// tasks are all that are wanted, and todo those that this run has yet to apply.
	tasks, todo []*Task
	// repairs go whatever holds the stage up.
	repairs   []*Task
	triggered []state.Execution
	member    *Member
	// named has the tasks of resources and extras, once a step has asked.
	named map[string][]*Task
	// hashes are those of its cluster's receipts, likewise.
	hashes map[manifest.Identity]string
	crds   []appcontext.Resource
	failed bool

	// needs is where dependencies lead, and gate what the stage's work waits for.
	// done is its success, and ready its health. Each is None until it is made.
	needs, gate, done, ready graph.ID
}

func (s *stage) applies() bool { return s.mode == plays || s.mode == converges && len(s.todo) > 0 }

// keeps reports whether the run must leave an object that the stage has sent, although it is not wanted.
func (s *stage) keeps(e state.Entry) bool {
	return s.mode != leaves && s.mode != left && (e.Lasting || s.mode != converges && s.mode != plays)
}

// stage decides the mode of each app on each cluster.
func (c *compiler) stage(listed map[string][]*Task) error {
	in := c.in
	apps, holding := map[string]*app{}, map[appcontext.Path]bool{}
	for name, entries := range in.Inventory {
		for _, e := range entries {
			if !e.Abandoned {
				holding[appcontext.Path{App: e.App, Cluster: name}] = true
			}
		}
	}
	outlived := in.outlivedJobs()
	addApp := func(tree *appcontext.App) *app {
		a := &app{App: in.Script.App(tree.Name), tree: tree, hubs: map[bool]graph.ID{}}
		a.Name, a.DependsOn = tree.Name, append(Dependencies(*tree), a.DependsOn...)
		c.apps, apps[a.Name] = append(c.apps, a), a
		return a
	}
	add := func(a *app, cluster appcontext.Cluster) {
		s := &stage{app: a, path: appcontext.Path{App: a.Name, Cluster: cluster.Name}, needs: graph.None, gate: graph.None, done: graph.None, ready: graph.None}
		s.place, _ = in.Script.Target(s.path)
		if s.branch, s.snapshot = s.place.Rendered, in.Snapshots[s.path]; in.Script == nil {
			s.branch, s.crds = hooked(cluster, outlived[s.path]), cluster.Hooks[crdInstall]
		}
		if s.mode = c.mode(s, holding[s.path]); s.mode == leaves {
			s.branch = cmp.Or(s.branch, s.place.Last)
		}
		a.stages, c.stages[s.path], c.sites[cluster.Name] = append(a.stages, s), s, append(c.sites[cluster.Name], s)
	}
	for i := range in.Tree.Apps {
		a := addApp(&in.Tree.Apps[i])
		for _, cluster := range a.tree.Clusters {
			add(a, cluster)
		}
	}
	for _, path := range in.Script.Paths() {
		if !in.Script.Targets[path].Leaving {
			continue
		}
		if apps[path.App] == nil {
			addApp(&appcontext.App{Name: path.App, Namespace: in.Script.App(path.App).Namespace})
		}
		add(apps[path.App], appcontext.Cluster{Name: path.Cluster})
	}
	if err := c.compileIgnored(); err != nil {
		return &appcontext.MalformedError{Key: in.Tree.ID.Key(), Err: err}
	}
	for name, tasks := range listed {
		for _, t := range tasks {
			s := c.stages[appcontext.Path{App: t.Placement.App, Cluster: name}]
			c.setFieldRules(s, t)
			s.tasks = append(s.tasks, t)
			if t.Ref.IsCRD() {
				t.IfAbsent, t.IfOurs = in.Lineage.Head.GoesBack(), s.branch != nil && slices.Contains(s.branch.CRDs, t.Placement.Resource)
			}
		}
	}
	c.enrol()
	return c.rank(apps)
}

func (c *compiler) mode(s *stage, holding bool) mode {
	in := c.in
	stored := in.Stored[s.path]
	switch {
	case in.Uninstall || s.place.Leaving && !in.Reopened:
		if in.Gone[s.path.Cluster] || !holding && !state.Present(s.snapshot, in.Executions[s.path]) {
			return left
		}
		return leaves
	case s.place.Stranded:
		return stranded
	case in.Script != nil && s.place.Pending():
		return renders
	case s.place.Error != "":
		return refused
	case in.Reopened && (!s.place.Late || stored.State.Final()):
		s.failed = stored.State == appcontext.Failed || in.Script != nil && !s.place.Leaving && !s.snapshot.Holds(s.branch)
		return rests
	case s.branch == nil || in.Script != nil && s.snapshot.Holds(s.branch):
		return converges
	default:
		return plays
	}
}

// assign gives a cluster's stages their tasks, and returns those that have anything to do.
func (c *compiler) assign(stages []*stage, listed []*Task) (working []*stage) {
	if c.in.Uninstall {
		return nil
	}
	repair, done := map[appcontext.Path]bool{}, c.in.Done
	for _, path := range c.in.Repair {
		repair[path] = true
	}
	if len(stages) > 0 && slices.ContainsFunc(c.in.Inventory[stages[0].path.Cluster], func(e state.Entry) bool { return e.Abandoned }) {
		done = nil // That was on another cluster.
	}
	open := map[*Task]bool{}
	for _, t := range c.remaining(slices.Clone(listed), done) {
		open[t] = true
	}
	for _, s := range stages {
		for _, t := range s.tasks {
			switch path := c.Items[t.Items[0]].Path; {
			case s.mode == stranded:
			case s.mode == rests && interrupted(c.in.Stored[path]), repair[path] && (s.mode == rests || done[path] || s.Rollout != nil):
				s.repairs = append(s.repairs, c.repair(s, t)...)
				if s.mode != rests && !slices.Contains(s.repairs, t) {
					s.todo = append(s.todo, t)
				}
			case s.mode != rests && open[t]:
				s.todo = append(s.todo, t)
			}
		}
		s.repairs = append(s.repairs, c.repairDropped(s)...)
		c.explain(s)
		c.queue(s)
		if s.applies() || s.mode == renders || len(s.repairs)+len(s.triggered) > 0 {
			working = append(working, s)
		}
	}
	return working
}

// interrupted reports whether a resource's status is that of a repair which was under way. A later
// repair may have replaced it in the request, and the resource would then stay Pending for good.
func interrupted(status appcontext.Status) bool {
	switch status.Reason {
	case "", appcontext.ReasonDraining, appcontext.ReasonWaiting:
		return status.State == appcontext.Pending
	default:
		return status.State == appcontext.Retrying
	}
}

// repair returns what to apply for a task that has drifted: the task itself where
// its manifest has arrived, and where the revision has not begun, the one that the cluster holds.
func (c *compiler) repair(s *stage, t *Task) []*Task {
	if c.in.Script == nil || t.Err != nil || c.arrived(s, t) {
		return []*Task{t}
	}
	return c.held(s, t.Placement.Resource)
}

// repairDropped returns what to apply for drifted resources that the cluster holds, and that this revision no longer has.
func (c *compiler) repairDropped(s *stage) (tasks []*Task) {
	for _, path := range c.in.Repair {
		wanted := func(t *Task) bool { return t.Placement.Resource == path.Resource }
		if path.App == s.Name && path.Cluster == s.path.Cluster && s.member != nil && !slices.ContainsFunc(s.tasks, wanted) {
			tasks = append(tasks, c.held(s, path.Resource)...)
		}
	}
	// An object that has moved to another app may have been given this revision there.
	return slices.DeleteFunc(tasks, func(t *Task) bool { return !c.arrived(s, t) })
}

// held returns a resource's tasks in the revision that the cluster holds, unless a later one has begun there.
func (c *compiler) held(s *stage, resource string) []*Task {
	tree := c.in.Held[s.snapshot.Held]
	if tree == nil || !s.snapshot.Settled {
		return nil
	}
	for i := range tree.Apps {
		for _, cluster := range tree.Apps[i].Clusters {
			at := slices.IndexFunc(cluster.Resources, func(r appcontext.Resource) bool { return r.Name == resource })
			if tree.Apps[i].Name == s.Name && cluster.Name == s.path.Cluster && at >= 0 {
				held := c.parser.tasks(tree, &tree.Apps[i], cluster.Name, cluster.Resources[at])
				for _, old := range held {
					old.Extra, old.Placement.Order = true, at
					c.setFieldRules(s, old)
				}
				return held
			}
		}
	}
	return nil
}

// arrived reports whether the object's last apply was of this very manifest.
func (c *compiler) arrived(s *stage, t *Task) bool {
	if s.hashes == nil {
		s.hashes = map[manifest.Identity]string{}
		for _, e := range c.in.Inventory[s.path.Cluster] {
			s.hashes[e.Identity] = e.Hash
		}
	}
	return t.Err == nil && slices.ContainsFunc(spellings(t.Ref.Identity), func(id manifest.Identity) bool { return s.hashes[id] == t.Object.Hash })
}

// explain gives a status to what no node will.
func (c *compiler) explain(s *stage) {
	fix := func(item int, state appcontext.State, reason appcontext.Reason, message string) {
		c.Items[item].Fixed = &appcontext.Status{State: state, Reason: reason, Message: message}
	}
	switch {
	case s.mode == stranded:
		const message = "the cluster no longer matches, and keeps what it has; apply with --prune-clusters to remove that"
		fix(c.own(s), appcontext.Applied, appcontext.ReasonUnselected, message)
		for _, t := range s.tasks {
			if fix(t.Items[0], appcontext.Applied, appcontext.ReasonUnselected, message); !c.arrived(s, t) {
				fix(t.Items[0], appcontext.Deleted, appcontext.ReasonUnselected, "the cluster stopped matching before this was applied")
			}
		}
	case s.mode == refused:
		s.failed = true
		fix(c.own(s), appcontext.Failed, appcontext.ReasonRenderFailed, s.place.Error)
	case s.failed:
		stored, state := c.in.Stored[s.path], appcontext.Failed
		switch stored.Reason {
		case appcontext.ReasonDependencyFailed, appcontext.ReasonRolloutStopped, appcontext.ReasonCancelled, appcontext.ReasonDeadlineExceeded:
			state = appcontext.Pending
		}
		fix(c.own(s), state, stored.Reason, strings.TrimPrefix(stored.Message, s.Name+" on "+s.path.Cluster+": "))
	}
}

// own is the stage's own item.
func (c *compiler) own(s *stage) int {
	item := c.itemAt(s.path)
	c.Items[item].Wanted = s.mode != leaves
	return item
}

func (c *compiler) itemAt(path appcontext.Path) int {
	if _, ok := c.items[path]; !ok {
		c.items[path] = len(c.Items)
		c.Items = append(c.Items, Item{Path: path})
	}
	return c.items[path]
}
