// Package diff tells what an apply would do, from a dry run of the very graph that the apply would run.
//
// The engine runs that graph with each write sent as a dry run, and with each wait taken to end well.
// An API server forgets a dry run at once, so [Clusters] stands between the two, and remembers for it: a
// Namespace that was "created" can take objects, and a Job that was "deleted" can be made again (dryrun.go).
// For a cluster that cannot be reached it answers from the manifests that the cluster was last sent
// (offline.go), which [Earlier] finds in the kept revisions.
//
// [Collector] observes the run, and then turns each node's result into a [Difference] (collector.go),
// with a patch in which Secret values are hidden (patch.go). Start reading there.
package diff
