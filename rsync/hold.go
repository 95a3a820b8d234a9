package rsync

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/hold"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/reconcile/revise"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/text/spell"
)

// HoldKind is what a [Hold] keeps from happening.
type HoldKind string

// The kinds.
const (
	// HoldRevision keeps new revisions of one application away, and HoldHandsOff its repairs too.
	HoldRevision HoldKind = "Hold"
	HoldHandsOff HoldKind = "HandsOff"
	// HoldCordon is HoldHandsOff for every application, and HoldDrain removes them all.
	HoldCordon HoldKind = "Cordon"
	HoldDrain  HoldKind = "Drain"
)

// Hold keeps clusters as they are. They count in no gate meanwhile.
type Hold struct {
	Kind HoldKind
	// App is empty for all apps.
	App      string
	Clusters []string
	// By is who has asked for it.
	By, Reason string
	// EndTime is zero for one that lasts until it is lifted.
	StartTime, EndTime time.Time
}

// String says by whom, until when and why, as in "held by ann until further notice: a disk is failing".
func (h Hold) String() string {
	terms := hold.Terms{By: h.By, Reason: h.Reason, Until: h.EndTime}
	if h.Kind == HoldCordon || h.Kind == HoldDrain {
		return hold.Cordon{Drained: h.Kind == HoldDrain, Terms: terms}.String()
	}
	return hold.Hold{HandsOff: h.Kind == HoldHandsOff, Terms: terms}.String()
}

func holdOf(h hold.Hold) Hold {
	out := Hold{HoldRevision, h.App, h.Clusters, h.By, h.Reason, h.Since, h.Until}
	if h.HandsOff {
		out.Kind = HoldHandsOff
	}
	return out
}

func cordonOf(name string, c hold.Cordon) Hold {
	out := Hold{HoldCordon, "", []string{name}, c.By, c.Reason, c.Since, c.Until}
	if c.Drained {
		out.Kind = HoldDrain
	}
	return out
}

// cordonInForce returns nil for one that is zero, or has run out.
func cordonInForce(name string, c hold.Cordon) *Hold {
	if c == (hold.Cordon{}) || !c.InForce(time.Now()) {
		return nil
	}
	return new(cordonOf(name, c))
}

// holdsOn returns those in force, and the cordons of the revision's clusters.
func holdsOn(p store.Progress, cordons map[string]hold.Cordon) (all []Hold) {
	for _, h := range inForce(p.Lineage.Holds) {
		all = append(all, holdOf(h))
	}
	for _, name := range slices.Sorted(maps.Keys(cordons)) {
		placed := slices.ContainsFunc(p.Spec.Apps, func(a spec.App) bool {
			_, placed := p.Spec.Targets[appcontext.Path{App: a.Name, Cluster: name}]
			return placed
		})
		if c := cordonInForce(name, cordons[name]); c != nil && placed {
			all = append(all, *c)
		}
	}
	return all
}

func inForce(holds []hold.Hold) []hold.Hold {
	return slices.DeleteFunc(slices.Clone(holds), func(h hold.Hold) bool { return !h.InForce(time.Now()) })
}

// HoldTerms are what holds and cordons have in common.
type HoldTerms struct {
	// For is how long it lasts. With 0 it lasts until it is lifted.
	For time.Duration
	// By is who asks for it.
	By, Reason string
}

func (t HoldTerms) stored() (hold.Terms, error) {
	terms := hold.Terms{By: t.By, Reason: strings.TrimSpace(t.Reason), Since: time.Now().UTC()}
	switch {
	case t.For < 0:
		return terms, invalidError("the length of a hold must not be negative")
	case t.For > 0:
		terms.Until = terms.Since.Add(t.For)
	}
	return terms, checkLine("reason", terms.Reason, hold.MaxReasonBytes)
}

// HoldScope is what a hold is for. The default is all apps on all clusters.
type HoldScope struct {
	App      string
	Clusters []string
	// Selector is a Kubernetes label selector, which is matched once, when the call is made. It cannot be given with Clusters.
	Selector string
}

// HoldOptions are the options of [Synchronizer.HoldClusters].
type HoldOptions struct {
	HoldScope
	HoldTerms
	// HandsOff also stops repairs.
	HandsOff bool
}

// HoldClusters keeps some of an application's clusters on the revision that they have, whatever is applied or rolled
// back. One that is in the middle of its plan stops there. Holds add up: it replaces only those that it makes needless.
func (s *Synchronizer) HoldClusters(ctx context.Context, ref string, options HoldOptions) (Hold, error) {
	terms, err := options.stored()
	if err != nil {
		return Hold{}, err
	}
	added := hold.Hold{App: options.App, HandsOff: options.HandsOff, Terms: terms}
	_, err = s.on(ctx, ref, func(st store.LineageSnapshot) (store.LineageSnapshot, error) {
		current, err := s.steerable(ctx, st, "holds")
		if err == nil && options.App != "" {
			err = checkApp(st, current, options.App)
		}
		if err == nil {
			added.Clusters, err = s.choose(ctx, st, current, options.HoldScope)
		}
		if err != nil {
			return st, err
		}
		kept, _ := lift(st.Lineage.Holds, func(h hold.Hold, cluster string) bool {
			covered := !h.Outlasts(added.Terms) && (added.HandsOff || !h.HandsOff)
			return covered && h.App == added.App && slices.Contains(added.Clusters, cluster)
		})
		if st.Lineage.Holds = slices.Concat(kept, []hold.Hold{added}); len(kept) >= hold.MaxHolds {
			return st, revise.Refuse(st, fmt.Sprintf("has %d holds, which is the limit; hold several clusters with one", hold.MaxHolds))
		}
		return st, s.store.Steer(ctx, st, nil, holdEvent(appcontext.ReasonHeld, added.App, added.Clusters, " "+added.String()))
	})
	if err != nil {
		return Hold{}, err
	}
	return holdOf(added), nil
}

func holdEvent(reason appcontext.Reason, app string, clusters []string, rest string) store.Event {
	return store.Event{Reason: reason, Message: spell.Some(clusters, 10) + ":" + rest, Path: appcontext.Path{App: app}}
}

// lift takes some clusters out of the holds that are in force. It returns the holds that are left, and what it has taken.
func lift(holds []hold.Hold, chosen func(hold.Hold, string) bool) (kept, lifted []hold.Hold) {
	for _, h := range inForce(holds) {
		left, taken := h, h
		left.Clusters = slices.DeleteFunc(slices.Clone(h.Clusters), func(name string) bool { return chosen(h, name) })
		taken.Clusters = slices.DeleteFunc(slices.Clone(h.Clusters), func(name string) bool { return !chosen(h, name) })
		if len(left.Clusters) > 0 {
			kept = append(kept, left)
		}
		if len(taken.Clusters) > 0 {
			lifted = append(lifted, taken)
		}
	}
	return kept, lifted
}

// UnholdOptions are the options of [Synchronizer.UnholdClusters]. An App means the holds that are for that app alone.
type UnholdOptions struct {
	HoldScope
	// By is who asks for it.
	By string
}

// UnholdClusters lifts holds, and returns each with the clusters that it was lifted from. Those catch up unasked. It lifts no cordon.
func (s *Synchronizer) UnholdClusters(ctx context.Context, ref string, options UnholdOptions) (all []Hold, _ error) {
	picks, err := s.picker(ctx, options.HoldScope)
	if err != nil {
		return nil, err
	}
	_, err = s.on(ctx, ref, func(st store.LineageSnapshot) (store.LineageSnapshot, error) {
		if _, err := s.steerable(ctx, st, "holds"); err != nil {
			return st, err
		}
		kept, lifted := lift(st.Lineage.Holds, func(h hold.Hold, cluster string) bool { return cmp.Or(options.App, h.App) == h.App && picks(cluster) })
		if _, wider := lift(kept, func(h hold.Hold, cluster string) bool { return h.App == "" && picks(cluster) }); wider != nil && lifted == nil {
			return st, revise.Refuse(st, fmt.Sprintf("has all its apps held on %s, and not only %s; lift that hold with no app", spell.Some(wider[0].Clusters, 10), options.App))
		}
		var clusters []string
		all = nil
		for _, h := range lifted {
			all, clusters = append(all, holdOf(h)), append(clusters, h.Clusters...)
		}
		if all == nil {
			return st, nil
		}
		slices.Sort(clusters)
		st.Lineage.Holds = kept
		return st, s.store.Steer(ctx, st, nil, holdEvent("Unheld", options.App, slices.Compact(clusters), " the hold is lifted"+byWhom(options.By)))
	})
	return all, err
}

// picker returns the test for the clusters that a scope means.
func (s *Synchronizer) picker(ctx context.Context, scope HoldScope) (func(cluster string) bool, error) {
	switch {
	case len(scope.Clusters) > 0 && scope.Selector != "":
		return nil, invalidError("give clusters or a selector, not both")
	case len(scope.Clusters) > 0:
		return func(name string) bool { return slices.Contains(scope.Clusters, name) }, nil
	}
	selector, err := labels.Parse(scope.Selector)
	if err != nil {
		return nil, invalidError(fmt.Sprintf("selector %.200q: %v", scope.Selector, err))
	}
	clusters, err := s.clusters.ClusterSet(ctx)
	return func(name string) bool { return selector.Matches(labels.Set(clusters.Labels[name])) }, err
}

// choose returns those of a revision's clusters that a scope means, in order. There is at least one.
func (s *Synchronizer) choose(ctx context.Context, st store.LineageSnapshot, current *spec.Revision, scope HoldScope) ([]string, error) {
	picks, err := s.picker(ctx, scope)
	if err != nil {
		return nil, err
	}
	all, subject := clustersOf(current, scope.App), st.Lineage.Name
	if scope.App != "" {
		subject = "app " + scope.App
	}
	if len(all) == 0 {
		return nil, refusedError(subject + " is on no cluster")
	}
	for _, name := range scope.Clusters {
		if !slices.Contains(all, name) {
			return nil, notOn(subject, name, all)
		}
	}
	if all = slices.DeleteFunc(all, func(name string) bool { return !picks(name) }); len(all) == 0 {
		return nil, invalidError(fmt.Sprintf("selector %.200q matches no cluster of %s", scope.Selector, subject))
	}
	return all, nil
}
