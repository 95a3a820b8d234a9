package diff

import (
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/health"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/text/spell"
)

// maxNamedSteps bounds the list of a plan's steps. Each object that a step changes has a difference of its own.
const maxNamedSteps = 20

// walk goes through one cluster's nodes in their order, and says what each would do.
type walk struct {
	*Collector
	patches *patcher
	cluster string
	// outage is nil unless the cluster is offline.
	outage *cluster.Fault

	// forgotten is as [Earlier.forgotten] gives it.
	forgotten map[manifest.Identity]bool

	// shown has the hash of each object whose apply has been shown, until a step deletes the object.
	shown map[manifest.Identity]string
	// ranJob is set once a hook or a step has run a Job or a Pod, which may have done anything.
	ranJob bool
}

// findings takes the apps that are not applied because of another target.
func (w *walk) findings(ends []end, waiting []string) (all []finding) {
	begun := map[*plan.Part]bool{}
	unopened := false
	for _, e := range ends {
		if step := e.step(); step.Terms != nil && step.Mark == plan.PartBegun {
			begun[step.Part] = true
		}
		unopened = unopened || e.Fault != nil && e.step().Action == plan.Open
	}
	// The error of a cluster that cannot be opened says all there is to say of it.
	for i := 0; !unopened && i < len(waiting); i++ {
		cause := w.blocked[appcontext.Path{App: waiting[i], Cluster: w.cluster}]
		all = append(all, finding{Difference: Difference{Change: Unknown, App: waiting[i], Message: "it waits for " + nameOf(cause)}})
	}
	for i, left := 0, w.unpruned[w.cluster]; !unopened && i < len(left.doomed); i++ {
		all = append(all, undecided(left.doomed[i], left.cause))
	}
	for _, e := range ends {
		var f finding
		switch step := e.step(); {
		case e.cause != graph.None:
			if cause := e.pass.Plan.Steps[e.cause]; cause.Action == plan.Admit && step.Action == plan.Delete {
				f = undecided(step.Task, w.blocked[cause.Path])
			}
		case step.Action == plan.Begin && e.Fault == nil:
			f = plans(step.Part.Run, begun)
		case step.Task != nil:
			f = w.object(step, e)
		case e.Fault != nil:
			f = w.failure(step, e.Fault)
		}
		if f.Change != "" {
			all = append(all, f)
		}
	}
	if w.outage != nil && len(ends) > 0 {
		message := w.outage.Message + "; its manifests are compared with those that it was last sent, and not with its objects"
		all = append(all, finding{section: failing, Difference: Difference{Change: Error, Reason: w.outage.Reason, Message: message, Offline: true}})
	}
	return all
}

// failure is for a node that is about no object.
func (w *walk) failure(step plan.Step, fault *cluster.Fault) finding {
	switch {
	case step.Action == plan.Begin:
		return finding{} // It is a triggered plan that is skipped.
	case step.Action == plan.Render && fault.Reason == appcontext.ReasonWaiting:
		return finding{} // It waits for its turn, which is told elsewhere.
	case step.Action == plan.Render && w.outage != nil:
		return finding{Difference: Difference{Change: Unknown, App: step.Path.App, Message: "it can be rendered only once the cluster answers"}}
	default:
		return finding{section: failing, Difference: Difference{Change: Error, Reason: fault.Reason, Message: fault.Message}}
	}
}

// undecided is for an object that is pruned only if a target turns out well, or to be another.
func undecided(t *plan.Task, cause appcontext.Path) finding {
	return finding{section: removing, Difference: Difference{Change: Unknown, App: t.Placement.App, Object: t.Ref.String(), Message: "whether it is pruned depends on " + nameOf(cause)}}
}

func nameOf(target appcontext.Path) string { return target.App + " on " + target.Cluster }

// plans names the steps of a plan that does more than apply the wanted objects.
func plans(run *plan.Run, begun map[*plan.Part]bool) finding {
	var steps, handlers []string
	applies := 0
	for _, part := range run.Parts[1:] {
		switch verb := run.Record.Steps[part.Index].Verb; {
		case verb == "onError" && begun[part.Parent] && !part.Parent.Over:
			handlers = append(handlers, part.Parent.Name)
		case !begun[part] || part.Over || verb == "steps" || verb == "wait":
		case verb == "apply":
			applies++
			fallthrough
		default:
			steps = append(steps, part.Name)
		}
	}
	ordinary := run.Record.Plan == spec.Deploy && len(steps) == 1 && applies == 1 && handlers == nil
	if ordinary || steps == nil {
		return finding{}
	}
	f := finding{Difference: Difference{Change: Plan, App: run.Path.App, Message: run.Record.Plan + " runs " + spell.Some(steps, maxNamedSteps)}}
	if handlers != nil {
		f.Message += "; more steps run if one of these fails: " + spell.Some(handlers, maxNamedSteps)
	}
	if run.Record.Plan == state.Uninstall {
		f.section = removing
	}
	return f
}

// object is for a node that is about one.
func (w *walk) object(step plan.Step, e end) finding {
	t, id := step.Task, e.pass.Identity(step)
	f := finding{Difference: Difference{App: t.Placement.App, Object: id.String(), Message: e.Result.Note}}
	if step.Terms != nil && step.Part != nil {
		if t.Extra || step.Action == plan.Remove {
			f.Step = step.Part.Name
		}
		if step.Part.Run.Record.Plan == state.Uninstall {
			f.section = removing
		}
	}
	switch {
	case e.Fault != nil:
		w.refused(&f, step, e.Fault)
	case step.Action == plan.Delete || step.Action == plan.Abandon:
		f.section = removing
		deleted(&f, Prune, id, e.Result)
	case step.Action == plan.Remove:
		f.Object = objectName(id, t, w.shown[id] != "")
		delete(w.shown, id)
		deleted(&f, Delete, id, e.Result)
	default:
		w.sent(&f, step, id, e.Result)
	}
	return f
}

func (w *walk) refused(f *finding, step plan.Step, fault *cluster.Fault) {
	t := step.Task
	if step.Action == plan.Reject {
		f.Object = t.Placement.Resource
	}
	f.Reason, f.Message = fault.Reason, strings.TrimPrefix(fault.Message, f.Object+": ")
	switch {
	case fault.Reason == appcontext.ReasonDependency:
		f.Change, f.section = Unknown, removing
	case fault.Reason == appcontext.ReasonUnknownKind && isCustom(t.Ref.Group) && (w.ranJob || w.dependsOnChange(f.App)):
		f.Change, f.Message = Unknown, "the cluster does not serve its kind yet, so it fails unless a Job or an app that goes before it installs the CRD"
	default:
		f.Change, f.section = Error, failing
	}
}

// dependsOnChange reports whether an app waits for another, in a run that has changed something on this cluster by then.
func (w *walk) dependsOnChange(app string) bool {
	return len(w.shown) > 0 && slices.ContainsFunc(w.revision.App(app).DependsOn, func(d spec.Dependency) bool {
		_, beside := w.revision.Target(appcontext.Path{App: d.App, Cluster: w.cluster})
		return beside
	})
}

func deleted(f *finding, change Change, id manifest.Identity, result cluster.Result) {
	switch result.Outcome {
	case cluster.Going:
		f.Change = change
		if id.IsNamespace() || id.IsCRD() {
			f.Message = "it is kept if it then holds anything"
		}
	case cluster.Kept:
		f.Change = Keep
	case cluster.Spared:
		f.Change, f.Reason = Keep, appcontext.ReasonLeftAsIs
	}
}

func (w *walk) sent(f *finding, step plan.Step, id manifest.Identity, result cluster.Result) {
	t, launched := step.Task, step.Action == plan.Launch
	replaced := launched && result.Outcome == cluster.Recreated
	// The Namespace of an Ensure has no hash.
	content := "hash " + t.Object.Hash
	if result.Outcome == "" || w.shown[id] == content && !replaced {
		return
	}
	w.shown[id] = content
	f.Object = objectName(id, t, result.Outcome == cluster.Created)

	var p patch
	switch {
	case launched && health.Finishes(id.GroupKind()) && result.Outcome != cluster.Configured:
		// The last one has often been cleared away, and what matters is how this one differs from it.
		var last []byte
		if object := w.clusters.earlier.extra(step.Path, t.Placement.Resource); object != nil {
			last = object.JSON
		}
		f.Change, p, w.ranJob = Run, w.patches.between(id, last, t.Object.JSON, false), true
		p.restarts = false
	case result.Outcome == cluster.Created:
		f.Change, p = Create, w.patches.between(id, nil, t.Object.JSON, false)
	case w.forgotten[id]:
		f.Change, p = Update, w.patches.between(id, nil, t.Object.JSON, false)
		if result.Outcome == cluster.Recreated {
			f.Change = Recreate
		}
		f.Message = "what it holds now is not shown, since the manifest that made it is not kept"
	case result.Outcome == cluster.Recreated:
		f.Change, p = Recreate, w.patches.between(id, result.Before, result.After, true)
	default:
		f.Change, p = Update, w.patches.between(id, result.Before, result.After, false)
		if p.text == "" && f.Message == "" {
			f.Reason, f.Message = appcontext.ReasonMarksOnly, "only the marks that mcsync keeps on it change"
		}
	}
	f.Patch, f.edits, f.Restarts = p.text, p.edits, p.restarts
	if id.IsSecret() {
		f.Message = w.patches.redactor.Redact(id, f.Message) // It may quote a refusal.
	}
	if id.IsNamespace() && w.outage == nil && (f.Change == Create || strings.Contains(p.edits, "pod-security.kubernetes.io/")) {
		const caveat = "the cluster can check what goes into it only once this is applied"
		f.Message = strings.TrimPrefix(f.Message+"; "+caveat, "; ")
	}
}
