package external

import (
	"fmt"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

// Application is another one, which is installed.
type Application struct {
	Apps    []spec.App
	Outputs map[appcontext.Path]state.Outputs
	// Targets has those of the apps that are named.
	Targets map[appcontext.Path]Target
}

// App returns the zero App unless the application has that one.
func (a Application) App(name string) spec.App {
	if i := slices.IndexFunc(a.Apps, func(app spec.App) bool { return app.Name == name && app.Placed() }); i >= 0 {
		return a.Apps[i]
	}
	return spec.App{}
}

// Provides reports whether the application has the app that a reference names, and its output.
func (a Application) Provides(ref spec.Reference) bool {
	app := a.App(ref.App)
	_, declared := app.Output(ref.Output)
	return app.Placed() && (declared || ref.Output == "" && (!ref.Clusters || app.Outputs != nil))
}

// Target is how an app of another application stands on one cluster.
type Target struct {
	Status appcontext.Status
	// Observed is zero while no server keeps it current.
	Observed    appcontext.Observed
	LastApplied state.LastApplied
}

// gates are the reasons for which a target is to stay as it is for now, or is being tried as it is.
var gates = []appcontext.Reason{
	appcontext.ReasonRollout, appcontext.ReasonRolloutStopped, appcontext.ReasonApproval, appcontext.ReasonPaused,
	appcontext.ReasonHeld, appcontext.ReasonClosed, appcontext.ReasonSoaking, appcontext.ReasonChecking,
}

func (t Target) gated() bool { return slices.Contains(gates, t.Status.Reason) }

// applied reports whether the cluster has the revision that it should have now.
func (t Target) applied() bool {
	return t.LastApplied.Settled && (t.Status.State == appcontext.Instantiated || t.gated())
}

// outOfReach reports whether it will give no new outputs for now.
func (t Target) outOfReach() bool {
	offline := []appcontext.Reason{appcontext.ReasonUnreachable, appcontext.ReasonTimeout, appcontext.ReasonDeferred}
	return t.gated() || t.Status.State == appcontext.Failed || slices.Contains(offline, t.Status.Reason) || slices.Contains(offline, t.Observed.Reason)
}

// awaitedNeed says what a cluster waits for by a dependency on another application, or is empty.
func (v *Values) awaitedNeed(need spec.Need, cluster string) string {
	p, err := v.producer(need.AppName)
	if err != nil {
		return fmt.Sprintf("waiting for %s: %v", need.AppName, err)
	}
	unmet := func(cluster string) bool {
		t := p.target(cluster)
		return !t.applied() || need.Ready && t.Observed.Health != appcontext.Ready
	}
	text := fmt.Sprintf("waiting until %s is applied", need.AppName)
	if need.Ready {
		text = fmt.Sprintf("waiting until %s is Ready", need.AppName)
	}
	if !need.All && p.selects[cluster] {
		if unmet(cluster) {
			return text + p.target(cluster).trouble()
		}
		return ""
	}
	if v.anywhere(text, p, unmet) || len(p.clusters) == 0 {
		return text + " on all its clusters"
	}
	return ""
}

// trouble is a clause that says how the target is. It quotes no message, since those are for the other application's readers.
func (t Target) trouble() string {
	switch {
	case t.Status.State == appcontext.Failed:
		return "; it has failed on this cluster"
	case t.Observed.Health == appcontext.Degraded:
		return "; it is Degraded on this cluster"
	default:
		return ""
	}
}

// awaitedOutputs says that another application's app is about to give outputs that a cluster reads, or is empty.
func (v *Values) awaitedOutputs(ref spec.Reference, cluster string, patient bool) string {
	p, err := v.producer(ref.AppName)
	if err != nil {
		return "" // Reading the value says more.
	}
	underWay := func(cluster string) bool {
		t := p.target(cluster)
		return !t.outOfReach() && (!t.applied() || !p.outputs[cluster].Follow(t.LastApplied, p.declared))
	}
	text := WaitingFor(ref)
	if ref.Clusters {
		if patient && v.anywhere(text, p, underWay) {
			return text
		}
	} else if source, err := p.source(ref, cluster); err == nil && underWay(source) {
		return text
	}
	return ""
}

// awaitedSecrets says that an app of another application, which this one depends on, has yet to get the new value of a stored secret
// that both use. It is empty if none has. A client must not get a password before its database does, however long that is held.
func (v *Values) awaitedSecrets(app spec.App, cluster string) string {
	others := slices.Clone(app.Needs)
	for _, ref := range app.References {
		if ref.Application != "" && !ref.Clusters {
			others = append(others, spec.Need{AppName: ref.AppName})
		}
	}
	for _, other := range others {
		p, err := v.producer(other.AppName)
		for _, ref := range app.References {
			if err != nil || ref.Secret == "" {
				continue
			}
			lags := func(on string) bool {
				now, err := v.Read(ref, on)
				return err == nil && slices.ContainsFunc(p.target(on).LastApplied.Readings, func(has spec.Reading) bool { return has.Reference == ref && has.Digest != now.Digest })
			}
			text, beside := fmt.Sprintf("waiting until %s has the new value of %s", other.AppName, ref), !other.All && p.selects[cluster]
			if beside && lags(cluster) || !beside && v.anywhere(text, p, lags) {
				return text
			}
		}
	}
	return ""
}

// WaitingFor is the message of a target that waits until the producer of a value is Ready.
func WaitingFor(ref spec.Reference) string {
	if ref.Clusters {
		return fmt.Sprintf("waiting for %s, until %s is Ready on its clusters", ref, ref.AppName)
	}
	return fmt.Sprintf("waiting for %s, until %s is Ready", ref, ref.AppName)
}

// anywhere reports whether something is so on any of a producer's clusters. All who ask the same question share the answer.
func (v *Values) anywhere(question string, p *producer, is func(cluster string) bool) bool {
	return remember(&v.answers, question, func() bool { return slices.ContainsFunc(p.clusters, is) })
}

// Awaited says what an app waits for on a cluster: another application, or a value that is not known. It is empty if that is nothing.
// Unless patient is set, a map of clusters is taken as it is, although some of them have yet to give their outputs.
func (v *Values) Awaited(app spec.App, cluster string, patient bool) string {
	for _, need := range app.Needs {
		if text := v.awaitedNeed(need, cluster); text != "" {
			return text
		}
	}
	if text := v.awaitedSecrets(app, cluster); text != "" {
		return text
	}
	for _, ref := range app.References {
		if ref.Application != "" {
			if text := v.awaitedOutputs(ref, cluster, patient); text != "" {
				return text
			}
		}
		_, err := v.Read(ref, cluster)
		if err == nil && ref.Secret == "" && patient {
			err = v.missing(ref, cluster)
		}
		if err != nil {
			return "waiting, since " + err.Error()
		}
	}
	return ""
}
