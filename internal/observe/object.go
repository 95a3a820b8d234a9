package observe

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	kjson "k8s.io/apimachinery/pkg/util/json"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/ownership"
	"github.com/mcsync/mcsync/internal/model/health"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

// absence is what is known of an object that is not in the watch.
type absence uint8

const (
	unconfirmed absence = iota // or the watch merely lags
	deleted
	unlabelled
)

// wanted is an object as a tree has it. All the clusters that get the same share one.
type wanted struct {
	ref  cluster.Ref
	hash string
	// expires is set for what Kubernetes clears away by itself.
	expires bool
	// holdsSecrets is set if it must not show its plain hash.
	holdsSecrets bool
}

// object is one wanted object on one cluster.
type object struct {
	*wanted
	resource *resource
	receipt  cluster.Receipt
	// sentFor is the app that the receipt names. It is another while the object is moving between apps.
	sentFor string
	// of is nil for the head's objects. One of those has an earlier while the cluster
	// has it as an earlier revision wanted it, and is then that one's successor.
	of                 *earlierRevision
	earlier, successor *object
	// pods is set for a workload.
	pods *cluster.Subject

	raw      json.RawMessage // shared with the cluster's cache
	expected health.Expectation
	fault    *cluster.Fault
	lastSeen time.Time
	// unanswered is why the last question failed.
	unanswered *cluster.Fault
	// unexpectedUID is the last UID other than its receipt's that it was seen with.
	unexpectedUID types.UID
	// question counts the times that its absence had to be confirmed, so that a late answer is dropped.
	question int
	absence  absence
	zeroing  zeroing
	// lagging is set while the watch may not have caught up with the receipt.
	seen, lagging, clusterScoped bool
	// stranger is the last hash that it has carried without a receipt, and strangerSince when that was first seen.
	stranger      string
	strangerSince time.Time

	// The rest is derived from the above, unless dirty.
	dirty     bool
	truncated bool
	verdict   health.Verdict
	drift     appcontext.Drift
	// passable is set if it has been applied, and an orchestrator's deployment would not wait for it any longer.
	passable bool
	// exposed is set while it shows a plain hash that a repair would replace, changing nothing else.
	exposed bool
	status  json.RawMessage
	images  []string
	// result is how an object that expires ended, if it has, and outlives it.
	result *health.Verdict
}

func (o *object) touch() {
	o.dirty, o.resource.dirty = true, true
	if o.earlier != nil {
		o.earlier.dirty = true
	}
	o.resource.group.touch()
}

// applied reports whether its app has put any manifest of it on the cluster.
func (o *object) applied() bool {
	return o.receipt.Hash == o.hash || o.receipt.Hash != "" && (o.of != nil || o.sentFor == o.resource.path.App)
}

// sharesWatch reports whether an earlier revision's object is seen through its successor's subject.
func (o *object) sharesWatch() bool { return o.successor != nil && o.successor.ref == o.ref }

// held reports whether a rollout may be keeping the object at a manifest that no earlier revision
// has, as when a cluster was relabelled and rendered again. It can drift from that like any other.
func (o *object) held() bool {
	return o.resource.group.rolling && o.receipt.Hash != "" && o.earlier == nil
}

// ownRules are those of the object's revision.
func (o *object) ownRules(s *watchedCluster) *health.Rules {
	if o.of != nil {
		return o.of.rules
	}
	return s.rules
}

func (o *object) identity() manifest.Identity {
	id := o.ref.Identity
	if o.clusterScoped {
		id.Namespace = ""
	}
	return id
}

func (o *object) see(s *watchedCluster, seen cluster.Sighting) {
	raw := seen.Objects[o.ref.Name]
	if !o.seen {
		s.unseen--
	} else if seen.Fault == nil && o.fault == nil && seen.Last == nil && bytes.Equal(raw, o.raw) && seen.Expected == o.expected {
		// A new list, with no news. Only what is out of the watch may have changed unseen.
		if o.absence == unlabelled {
			s.ask(question{o, o.question, 0})
		}
		return
	}
	switch {
	case seen.Fault == nil:
		o.raw, o.expected, o.lastSeen = raw, seen.Expected, time.Time{}
	case !seen.LastSeen.IsZero():
		o.lastSeen = seen.LastSeen.UTC()
	case o.seen && o.fault == nil:
		o.lastSeen = time.Now().UTC()
	}
	o.seen, o.fault = true, seen.Fault
	s.reconfirmIdentity(o)
	if o.expires && raw == nil && seen.Last != nil {
		o.noteResult(s, decode(seen.Last))
	}
	if seen.Last != nil {
		s.confirmAbsence(o, 0)
	} else {
		s.confirmAbsence(o, watchLag)
	}
	o.touch()
}

// seeAs takes over what the watch has shown of another object with the same name.
func (o *object) seeAs(other *object) {
	o.seen, o.fault, o.lastSeen = other.seen, other.fault, other.lastSeen
	o.raw, o.expected = other.raw, other.expected
}

func (o *object) answer(raw json.RawMessage, err error) {
	o.unanswered = nil
	switch {
	case err != nil:
		o.unanswered = cluster.AsFault(err)
	case raw == nil:
		o.absence = deleted
	case decode(raw).GetLabels()[cluster.TrackingLabel] == "":
		o.absence = unlabelled
	}
	o.touch()
}

// recall takes from an earlier server's record what cannot be seen again.
func (o *object) recall(stored appcontext.Observed) {
	o.lastSeen = stored.LastSeenTime
	if stored.Health != appcontext.Unknown {
		o.lastSeen = stored.ChangeTime
	}
	if stored.Behind != (o.of != nil) {
		return // The result is that of another revision's object.
	}
	if o.expires && (stored.Health == appcontext.Ready || health.JobFailure(stored.Reason) && len(o.resource.objects) <= 1) {
		o.result = &health.Verdict{Health: stored.Health, Reason: stored.Reason, Progress: stored.Progress}
	}
}

// noteResult judges an object as it was before its deletion began.
func (o *object) noteResult(s *watchedCluster, live *unstructured.Unstructured) {
	if !cluster.Carries(live, o.hash, s.keyed) {
		return
	}
	o.result = new(o.ownRules(s).Outcome(live))
	if o.result.Health == appcontext.Progressing {
		o.result = nil
	}
}

func verdict(h appcontext.Health, reason appcontext.Reason, message string) health.Verdict {
	return health.Verdict{Health: h, Reason: reason, Message: message}
}

// judge derives the object's verdict, drift and status.
func (o *object) judge(s *watchedCluster, pods podCache) {
	o.dirty, o.drift, o.status, o.truncated = false, "", nil, false
	o.exposed, o.passable, o.images = false, false, nil
	switch {
	case !o.seen && o.resource.group.warming:
		o.verdict = notYetApplied
	case !o.seen:
		o.verdict = verdict(appcontext.Unknown, appcontext.ReasonTimeout, "the cluster has not answered yet")
	case o.fault != nil:
		o.verdict = verdict(appcontext.Unknown, o.fault.Reason, o.fault.Message)
	case s.changed():
		o.verdict = verdict(appcontext.Unknown, appcontext.ReasonClusterChanged, s.down().Message)
	case o.raw == nil:
		o.judgeAbsent()
	default:
		o.judgeLive(s, decode(o.raw), pods)
	}
}

var notYetApplied = verdict(appcontext.Progressing, appcontext.ReasonNotApplied, "this revision is not applied yet")

// unapplied is the verdict on an object of the target that the head has not been applied to.
func (g *group) unapplied() health.Verdict {
	if g.underWay() {
		return notYetApplied
	}
	return verdict(appcontext.Degraded, appcontext.ReasonNotApplied, "the run has ended without applying it")
}

func (o *object) judgeAbsent() {
	switch {
	case o.receipt.Hash != o.hash:
		o.verdict = o.resource.group.unapplied()
		if o.held() && o.absence == deleted && !o.expires {
			o.drift = appcontext.Missing
		}
	case o.mayHaveMadeWay():
		o.verdict = notYetApplied
	case o.absence == unlabelled && o.receipt.AsIs:
		o.verdict = health.Verdict{Health: appcontext.Ready, Progress: 1}
	case o.absence == unlabelled:
		o.drift = appcontext.Changed
		o.verdict = verdict(appcontext.Unknown, appcontext.ReasonUnlabelled, "someone has removed its label "+cluster.TrackingLabel)
	case o.expires && o.result != nil:
		o.verdict = *o.result
		if o.result.Health != appcontext.Ready && o.result.Message == "" {
			o.verdict.Message = "it failed, and was cleared away"
		}
	case o.expires && o.of != nil && o.receipt.Completed:
		o.verdict = health.Verdict{Health: appcontext.Ready, Progress: 1}
	case o.unanswered != nil:
		o.verdict = verdict(appcontext.Unknown, o.unanswered.Reason, o.unanswered.Message)
	case o.absence == unconfirmed:
		o.verdict = verdict(appcontext.Progressing, appcontext.ReasonWaiting, "it is not seen on the cluster yet")
	case o.expires:
		o.verdict = verdict(appcontext.Unknown, appcontext.ReasonResultMissed, "it was cleared away before its result was seen")
	default:
		o.drift = appcontext.Missing
		o.verdict = verdict(appcontext.Degraded, appcontext.ReasonMissing, "someone has deleted it")
	}
}

func (o *object) judgeLive(s *watchedCluster, live *unstructured.Unstructured, pods podCache) {
	rules := o.ownRules(s)
	if !rules.SkipsStatus(o.ref.GroupKind()) && o.earlier == nil {
		o.status, o.truncated = health.Collect(live, s.hide)
	}
	o.followPods(live)
	if o.applied() {
		o.images = runningImages(live, pods.of(s, o, live))
	}
	s.checkUID(o, live)
	ahead := o.receipt.Follows(live, s.keyed)
	// What an earlier revision left may be healthy, and that says nothing of this one.
	switch {
	case o.receipt.Hash != o.hash:
		o.verdict = o.resource.group.unapplied()
		if o.held() && !ahead && cluster.Carries(live, o.receipt.Hash, s.keyed) && o.drifted(s, live) {
			o.drift = appcontext.Changed
		}
	case o.successor != nil && o.successor.hash != o.hash && cluster.Carries(live, o.successor.hash, s.keyed):
		o.verdict = o.resource.group.unapplied() // The head's manifest is there, and its receipt is not yet.
	case o.receipt.AsIs:
		o.verdict = rules.JudgeExpecting(live, o.expected)
		o.passable = rules.SatisfiesOrchestrator(o.ref.GroupKind(), o.verdict)
	case ahead && o.lagging:
		o.verdict = notYetApplied
		s.awaitWatch(o)
	case ahead && !cluster.Carries(live, o.hash, s.keyed):
		o.drift = appcontext.Changed
		o.verdict = verdict(appcontext.Degraded, appcontext.ReasonNotApplied, "the cluster has gone back to before it was applied")
	case !cluster.Carries(live, o.hash, s.keyed) && s.awaitsReceipt(o, live):
		o.verdict = notYetApplied
	default:
		if o.drifted(s, live) {
			o.drift = appcontext.Changed
		}
		o.exposed = o.holdsSecrets && o.drift == "" && o.zeroing != zeroAsked && cluster.ShowsPlainHash(live, o.hash)
		o.verdict = rules.JudgeExpecting(live, o.expected)
		o.passable = rules.SatisfiesOrchestrator(o.ref.GroupKind(), o.verdict)
		if o.verdict.Health != appcontext.Ready {
			o.verdict = health.Explain(o.verdict, live, pods.of(s, o, live))
		}
		if o.drift != "" {
			o.blameSecondName(s, live)
		}
	}
	if o.expires {
		clearing := live.GetDeletionTimestamp() != nil
		o.noteResult(s, live)
		if clearing && o.result != nil {
			o.verdict = *o.result
		}
	}
}

func (o *object) drifted(s *watchedCluster, live *unstructured.Unstructured) bool {
	if !ownership.ScaledToZero(o.receipt, live) {
		o.zeroing = zeroUnasked
	} else if s.zeroedByHand(o) {
		return true
	}
	return ownership.Drifted(o.receipt, live, s.owner)
}

// followPods finds a workload's pods by the label that they have, or, as an
// adopted workload's have none, by its selector.
func (o *object) followPods(live *unstructured.Unstructured) {
	if o.pods == nil {
		return
	}
	o.pods = podsByLabel(o.ref.Namespace, cluster.PodLabel(live))
	if selector, ok := health.PodSelector(live); o.pods.Label == "" && ok {
		o.pods.Selector = selector.String()
	} else if o.pods.Label == "" {
		o.pods = nil
	}
}

func (s *observedTree) hide(text string) string { return s.redactor.Hide(manifest.Identity{}, text) }

// podCache decodes each set of pods once in a flush.
type podCache map[podSet][]*unstructured.Unstructured

type podSet struct {
	cluster *watchedCluster
	subject cluster.Subject
}

// of returns a workload's pods, sorted by name.
func (c podCache) of(s *watchedCluster, o *object, live *unstructured.Unstructured) []*unstructured.Unstructured {
	selector, ok := health.PodSelector(live)
	if o.pods == nil || !ok {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(c.all(s, *o.pods)), func(pod *unstructured.Unstructured) bool {
		return !selector.Matches(labels.Set(pod.GetLabels()))
	})
}

func (c podCache) all(s *watchedCluster, subject cluster.Subject) []*unstructured.Unstructured {
	key := podSet{s, subject}
	if _, ok := c[key]; !ok {
		c[key] = nil
		for _, name := range slices.Sorted(maps.Keys(s.pods[subject])) {
			c[key] = append(c[key], decode(s.pods[subject][name]))
		}
	}
	return c[key]
}

func decode(raw json.RawMessage) *unstructured.Unstructured {
	u := &unstructured.Unstructured{}
	_ = kjson.Unmarshal(raw, &u.Object) // the cluster package has parsed it once
	return u
}
