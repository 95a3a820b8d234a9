package health

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
)

var (
	notReady  = progressing(reasonNotReady, "its controller reports that it is not ready")
	unhealthy = degraded(reasonUnhealthy, "its controller reports a failure")
	noStatus  = progressing(reasonNoStatus, "its controller has not reported a status yet")
)

// byConvention judges an object of any kind by what its status says in the words that controllers
// commonly use. Words that it does not know count for nothing, so that they cannot hang a wait.
func byConvention(obj fields, expected Expectation) Verdict {
	status, conditions := obj.object("status"), obj.conditions()
	if replicas, ok := obj.number("spec", "replicas"); ok && replicas == 0 {
		// What has been scaled to zero is not meant to be available.
		conditions = slices.DeleteFunc(conditions, func(c condition) bool { return c.kind == "Available" })
	}
	vouched := vouches(conditions, obj.generation())
	verdicts := []Verdict{judgeConditions(conditions, obj.generation()), judgeParts(obj), judgePhase(status, vouched)}
	if !vouched {
		verdicts = append(verdicts, judgeDetails(status, "", detailDepth), judgeCounts(obj))
	}
	if !obj.current("Ready").holds() {
		verdicts = append(verdicts, judgeUpdate(obj))
	}
	return worst(append(verdicts, expected.unmet(obj))...)
}

// vouches reports whether a summary condition is True for this generation.
func vouches(conditions []condition, generation int64) bool {
	return slices.ContainsFunc(conditions, func(c condition) bool {
		return meaningOf(c.kind) == summary && c.holds() && !c.stale(generation)
	})
}

func judgeConditions(conditions []condition, generation int64) Verdict {
	vouched := vouches(conditions, generation)
	// The summary's reason goes first, since it is the one that kubectl shows.
	var summaries, others []Verdict
	for _, c := range conditions {
		switch m := meaningOf(c.kind); {
		case c.stale(generation):
			// A stale failure is not this generation's. Nor is a stale success, so a new word is awaited.
			if (m == summary || m == required) && !vouched {
				others = append(others, outdated(generation))
			}
		case m == summary:
			summaries = append(summaries, judgeCondition(c, vouched))
		default:
			others = append(others, judgeCondition(c, vouched))
		}
	}
	return worst(append(summaries, others...)...)
}

// rollingOut matches the reasons of Progressing that controllers have copied from a Deployment in mid-rollout.
var rollingOut = regexp.MustCompile(`(ReplicaSet|ReplicationController)(Created|Updated)$`)

// judgeCondition returns the zero verdict for a condition that has nothing against the object.
func judgeCondition(c condition, vouched bool) Verdict {
	m := meaningOf(c.kind)
	switch {
	case c.kind == "Progressing" && c.fails() && soundsFailed(c.reason):
		return c.explains(unhealthy)
	case c.kind == "Progressing":
		// Some controllers leave it True when they are done, as a Deployment's does.
		if c.holds() && (soundsUnfinished(c.reason) || rollingOut.MatchString(c.reason) || c.reason == "" && !vouched) {
			return c.explains(notReady)
		}
		return Verdict{}
	case vouched && (m == detail || m == step || m == detailedFailure || m == detailedBusy):
		return Verdict{}
	case (m == failure || m == detailedFailure) && c.holds():
		return c.explains(unhealthy)
	case (m == busy || m == detailedBusy) && c.holds():
		return c.explains(bySound(c.reason))
	case m.wanted() && c.fails() && refusal(c.kind) && !soundsUnfinished(c.reason):
		return c.explains(unhealthy)
	case m.wanted() && c.fails():
		return c.explains(bySound(c.reason))
	case m == step && c.fails() && soundsFailed(c.reason):
		return c.explains(unhealthy)
	case m == step && !c.holds() && soundsUnfinished(c.reason):
		return c.explains(notReady)
	case m.wanted() && !c.holds() && c.status != "" && (!vouched || m == summary):
		return c.explains(notReady)
	default:
		return Verdict{}
	}
}

// bySound is the verdict on an object that is not ready for this reason.
func bySound(reason string) Verdict {
	if soundsFailed(reason) {
		return unhealthy
	}
	return notReady
}

// partLists are the lists in a status whose items have conditions of their own: a route's parents,
// a policy's ancestors, a Gateway's listeners, a ServiceMonitor's bindings and an OpenShift Route's routers.
var partLists = []struct{ field, noun string }{
	{"parents", "parent"}, {"ancestors", "ancestor"}, {"listeners", "listener"}, {"bindings", "binding"}, {"ingress", "router"},
}

func judgeParts(obj fields) Verdict {
	var current, stale []Verdict
	for _, list := range partLists {
		for _, part := range obj.objects("status", list.field) {
			v := judgeConditions(readConditions(part.objects("conditions")), obj.generation())
			if v.Reason == reasonOldGeneration {
				stale = append(stale, v)
				continue
			}
			if name := cmp.Or(part.text("parentRef", "name"), part.text("ancestorRef", "name"), part.text("name"), part.text("routerName")); name != "" {
				v.Message = fmt.Sprintf("%s %s: %s", list.noun, name, v.Message)
			}
			current = append(current, v)
		}
	}
	// A controller that is no longer concerned may leave its item behind for good.
	if len(current) > 0 {
		return worst(current...)
	}
	return worst(stale...)
}

// judgePhase reads the fields in which controllers sum an object up in a word.
func judgePhase(status fields, vouched bool) Verdict {
	var verdicts []Verdict
	for _, path := range [][]string{{"phase"}, {"state"}, {"status"}, {"health"}, {"health", "status"}} {
		switch phase := status.text(path...); {
		case soundsFailed(phase):
			verdicts = append(verdicts, inPhase(unhealthy, path[0], phase, status))
		case soundsUnfinished(phase) && !vouched:
			verdicts = append(verdicts, inPhase(notReady, path[0], phase, status))
		}
	}
	return worst(verdicts...)
}

// detailDepth is how many levels of a status [judgeDetails] reads.
const detailDepth = 3

var (
	phaseField = regexp.MustCompile(`^(phase|state|status|health)$|[a-z](Phase|State|Status|Health)$`)
	// otherTime matches the fields that tell of the past or of what is wanted.
	otherTime = regexp.MustCompile(`^(last|prev|desired|target|spec|history)`)
)

// judgeDetails finds a phase that goes by a longer name or lies deeper, such as clusterStatus or job.state.
// One that is unfinished counts only if the object has no phase of its own, since a part may stay so for good.
func judgeDetails(part fields, prefix string, depth int) Verdict {
	var verdicts []Verdict
	phased := prefix == "" && cmp.Or(part.text("phase"), part.text("state"), part.text("status")) != ""
	for _, name := range slices.Sorted(maps.Keys(part)) {
		var v Verdict
		switch phase := part.text(name); {
		case otherTime.MatchString(name):
		case part.object(name) != nil && depth > 1:
			v = judgeDetails(part.object(name), prefix+name+".", depth-1)
		case !phaseField.MatchString(name):
		case soundsFailed(phase):
			v = inPhase(unhealthy, prefix+name, phase, part)
		case soundsUnfinished(phase) && words(phase) != "unknown":
			v = inPhase(notReady, prefix+name, phase, part)
		}
		if !phased || v.Health == appcontext.Degraded {
			verdicts = append(verdicts, v)
		}
	}
	return worst(verdicts...)
}

// inPhase explains v by the value of one field of a status, and by whatever the status adds to that.
func inPhase(v Verdict, field, phase string, status fields) Verdict {
	if oneWord.MatchString(phase) {
		v = v.because(phase, "")
	}
	detail := cmp.Or(status.text("message"), status.text("error"), status.text("errorMessage"), status.text("failureMessage"), status.text("phaseReason"))
	v.Message = fmt.Sprintf("its %s is %s", field, phase)
	return v.because(status.text("reason"), withDetail(v.Message, detail))
}

// judgeCounts reads the flags and the counts of an object that has no summary condition.
func judgeCounts(obj fields) Verdict {
	status := obj.object("status")
	for _, flag := range []string{"ready", "readyToUse", "healthy", "available"} {
		if status[flag] == false {
			return progressing(reasonNotReady, withDetail("status."+flag+" is false", cmp.Or(status.text("message"), status.text("error", "message"))))
		}
	}
	wanted := obj.count("spec", "replicas")
	for _, field := range []string{"readyReplicas", "availableReplicas"} {
		if have, ok := status.number(field); ok && have < wanted {
			return progressing("LessReady", fmt.Sprintf("%d of %d replicas are ready", have, wanted))
		}
	}
	if have, ok := status.number("numberReady"); ok && have < status.count("desiredNumberScheduled") {
		return progressing("LessReady", fmt.Sprintf("%d of %d replicas are ready", have, status.count("desiredNumberScheduled")))
	}
	return Verdict{}
}

// judgeUpdate counts updated replicas, since an earlier revision's pods keep Available True when an update begins.
func judgeUpdate(obj fields) Verdict {
	partitioned := obj.value("spec", "updateStrategy", "partition") != nil || obj.count("spec", "updateStrategy", "rollingUpdate", "partition") > 0
	replicas := obj.count("status", "replicas")
	if updated, ok := obj.number("status", "updatedReplicas"); ok && updated < replicas && !partitioned {
		return progressing("LessUpdated", fmt.Sprintf("%d of %d replicas are updated", updated, replicas))
	}
	return Verdict{}
}
