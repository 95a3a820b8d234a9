package view

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
)

// maxProblems bounds the list above a tree.
const maxProblems = 8

// trouble is a kind of problem. The lower it is, the more attention it deserves.
type trouble int

const (
	troubleFailed trouble = iota
	troubleDegraded
	troubleRetrying
	troubleUnknown
	troubleDrifted
	troubleUnselected
	troubleHeld
	troublePending
	troubleProgressing
	troubleBehind
)

func (t trouble) span() span {
	return [...]span{
		troubleFailed: {"Failed", red}, troubleDegraded: {"Degraded", red},
		troubleRetrying: {"Retrying", yellow}, troubleUnknown: {"Unknown", yellow}, troubleDrifted: {"Drifted", yellow},
		troubleUnselected: {"Unselected", yellow}, troublePending: {"Pending", cyan}, troubleProgressing: {"Progressing", cyan},
		troubleBehind: {"Behind", cyan}, troubleHeld: {"Held", yellow},
	}[t]
}

// healthTrouble is for any health but Ready.
func healthTrouble(h appcontext.Health) trouble {
	return [...]trouble{failing: troubleDegraded, retrying: troubleUnknown, working: troubleProgressing}[healthPhase(h)]
}

// symptom is one thing that is wrong with one resource, or one app, on one cluster.
type symptom struct {
	trouble trouble
	path    appcontext.Path
	reason  appcontext.Reason
	why     string
}

// symptoms leaves out the health of a resource whose state explains it.
func symptoms(e appcontext.Entry) []symptom {
	var found []symptom
	ofState := func(t trouble) { found = append(found, symptom{t, e.Path, e.Status.Reason, why(e.Status)}) }
	o := e.Observed
	earlier, troubledEarlier := earlierSymptom(e)
	if troubledEarlier {
		found = append(found, earlier)
	}
	switch {
	case e.Status.State != appcontext.Applied && slices.Contains(wholesale, e.Status.Reason):
		// Its app has the symptom.
	case e.Status.State == appcontext.Failed:
		ofState(troubleFailed)
	case e.Status.State == appcontext.Retrying:
		ofState(troubleRetrying)
	case e.Status.State == appcontext.Pending && e.Status.Reason != "":
		ofState(troublePending)
	case o != nil && o.Health != appcontext.Ready && !troubledEarlier:
		found = append(found, symptom{healthTrouble(o.Health), e.Path, o.Reason, whyUnready(o)})
	}
	// What is missing is Degraded for that very reason.
	if o != nil && o.Drift == appcontext.Changed {
		found = append(found, symptom{troubleDrifted, e.Path, "", "someone has changed a field that its manifest sets"})
	}
	return found
}

func placementSymptom(e appcontext.Entry) symptom {
	t := troublePending
	switch e.Status.State {
	case appcontext.Failed:
		t = troubleFailed
	case appcontext.Retrying:
		t = troubleRetrying
	case appcontext.Applied:
		t, e.Status.Reason = troubleUnselected, "" // The heading says it.
	}
	if e.Status.Reason == appcontext.ReasonHeld {
		return symptom{troubleHeld, e.Path, appcontext.Reason(e.Status.Message), Clean(e.Status.Message)}
	}
	return symptom{t, e.Path, e.Status.Reason, why(e.Status)}
}

// sweeping are the reasons that befall many resources for one cause, and would crowd out the rest.
var sweeping = []appcontext.Reason{
	appcontext.ReasonUnreachable, appcontext.ReasonUnknownCluster, appcontext.ReasonTimeout,
	appcontext.ReasonDependencyFailed, appcontext.ReasonNotApplied, appcontext.ReasonCancelled,
}

// problem is symptoms that are alike. Their messages may differ, as in the name of a pod.
type problem []symptom

// problems returns the worst first.
func (s *Snapshot) problems() []problem {
	all := append(s.behindSymptoms(), s.holdSymptoms()...)
	for _, e := range s.placements() {
		all = append(all, placementSymptom(e))
	}
	for _, e := range s.allResources() {
		all = append(all, symptoms(e)...)
	}
	var problems []problem
	index := map[symptom]int{}
	for _, found := range all {
		key := symptom{trouble: found.trouble, reason: found.reason}
		if found.path.Resource == "" || !slices.Contains(sweeping, found.reason) {
			key.path = appcontext.Path{App: found.path.App, Resource: found.path.Resource}
		}
		if _, ok := index[key]; !ok {
			index[key], problems = len(problems), append(problems, nil)
		}
		problems[index[key]] = append(problems[index[key]], found)
	}
	slices.SortStableFunc(problems, func(a, b problem) int { return cmp.Compare(a[0].trouble, b[0].trouble) })
	return problems
}

// WorstTrouble returns the first place where something has failed or is degraded, other than by someone's deleting it.
// It is zero if there is none. behind is set if the trouble is an earlier revision's.
func (s *Snapshot) WorstTrouble() (at appcontext.Path, behind bool) {
	for _, p := range s.problems() {
		first := p[0]
		if first.trouble > troubleDegraded || first.path.Cluster == "" || first.reason == appcontext.ReasonMissing || slices.Contains(sweeping, first.reason) {
			continue
		}
		i := slices.IndexFunc(s.allResources(), func(e appcontext.Entry) bool { return e.Path == first.path && e.Observed != nil && e.Observed.Behind })
		return first.path, i >= 0 && first.trouble == troubleDegraded
	}
	return appcontext.Path{}, false
}

// lines say which and where, and then why.
func (p problem) lines() [][]span {
	first, oneResource, oneCause := p[0], true, true
	var clusters []string
	for _, s := range p {
		clusters = append(clusters, s.path.Cluster)
		oneResource = oneResource && s.path.App == first.path.App && s.path.Resource == first.path.Resource
		oneCause = oneCause && s.why == first.why
	}
	slices.Sort(clusters)
	clusters = slices.Compact(clusters)

	where := appcontext.Path{App: plural(len(p), "resource"), Cluster: abbreviate(clusters)}
	if oneResource {
		where.App, where.Resource = first.path.App, first.path.Resource
	}
	lines := [][]span{{first.trouble.span(), {": ", plain}, {place(where), bold}}}
	cause := cutMiddle(first.why, maxMessageColumns) // Its end may be the time last seen.
	if !oneCause && len(clusters) > 1 {
		cause = "on " + Clean(first.path.Cluster) + ", " + cause
	}
	if cause != "" {
		lines = append(lines, []span{{"  " + cause, plain}})
	}
	return lines
}

// listProblems lists at most limit. rest says where the others are.
func listProblems(problems []problem, limit int, rest string) [][]span {
	var lines [][]span
	for _, p := range problems[:min(len(problems), limit)] {
		lines = append(lines, p.lines()...)
	}
	if n := len(problems) - limit; n > 0 {
		lines = append(lines, []span{{fmt.Sprintf("and %d more; see %s", n, rest), faint}})
	}
	return lines
}

// Unready lists what is not ready, and why. statusCommand is how to see all of a long list.
func (s Style) Unready(snapshot *Snapshot, statusCommand string) string {
	problems := slices.DeleteFunc(snapshot.problems(), func(p problem) bool {
		return p[0].trouble == troubleDrifted || p[0].trouble == troubleUnselected || p[0].trouble == troubleHeld
	})
	return s.lines(listProblems(problems, maxListed, "`"+statusCommand+"`"))
}
