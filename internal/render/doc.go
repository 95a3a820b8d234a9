// Package render turns an app file and a fleet into a revision: for each target, which is one app on
// one cluster, the objects and the steps that the cluster is to get. Those are the target's rendering.
// The package reads clusters, for a chart's sake, and writes nothing anywhere.
//
// A [Composer] does the work. It is made of four parts, and a [Mode] that says why it renders:
//
//	c := &render.Composer{
//		Mode:     render.Apply,
//		Request:  render.Request{Definition: definition, Fleet: fleet, Revision: 2, Run: 2},
//		History:  render.History{Previous: current, Reuse: true, LastApplied: applied},
//		Clusters: render.Clusters{Connect: connect, Timeout: 3 * time.Second},
//		Cache:    render.NewCache(charts, keyed),
//	}
//	next, err := c.Compose(ctx) // A target that fails has its error in it.
//	if err == nil {
//		err = c.Check(ctx) // This refuses the failures that are the app file's own.
//	}
//
// # One target
//
// Start reading at [Composer.Target], in target.go. It takes these steps:
//
//  1. Package appfile resolves the app for the cluster: its parameters, overrides, values and patches.
//  2. If the target is new, predecessor.go asks whether it continues one that had another name.
//  3. If the inputs have not changed, reuse.go finds the earlier rendering. It keeps its random
//     values, and its hooks do not run again.
//  4. Otherwise a chart is shown its cluster (view.go), and the [Cache] renders it through package helm,
//     or finds that another cluster has just given the same answers (variants.go). Where drift is corrected,
//     the chart also finds those of its own objects that await their repair (missing.go).
//
// [Composer.Compose] does that for every target, and adds those that nothing selects any more.
//
// # Outputs and stored secrets
//
// A target is rendered with the values that package external knows, and is pending while one is not known (external.go).
// control.go renders it again with stand-ins, to see that outputs have stayed data and where secrets have gone.
// The outputs of its own steps are put in later, while its plan runs (bind.go). restart.go marks the pods that use its configuration.
//
// # Charts that depend on other apps
//
// A chart must see what its dependencies have made, and at the time of an apply they have made nothing.
// It is rendered then all the same, so that mistakes are refused and a diff has something to show, but its
// target is provisional. The controller renders it again, with [InTurn], once its dependencies are met.
// A chart that cannot be rendered without them is left pending: dependency.go finds those, and
// mistake.go tells them from charts that are wrong.
package render
