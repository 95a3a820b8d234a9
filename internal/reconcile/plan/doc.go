// Package plan compiles work on one cluster to a graph. It does no I/O.
//
// A [Planner] holds one revision. Each of its methods takes what is known of a [Cluster] now, and returns a [Plan]:
// a graph for package graph to schedule, and a [Step] for each node, which tells package execute what to do.
//
//	planner, err := plan.New(lineage, tree, revision)
//	apply := planner.Apply(paris, plan.Batch{Apps: []string{"db"}})
//	prune := planner.Prune(paris)
//
// The planner orders only what happens within a cluster. Whose turn it is, and what one app waits for of another, is for
// package coordinate to say. A plan is compiled when that has been settled, and never changes while it runs.
//
// There is one operation: make a target match the revision, and then prune the inventory minus what is
// wanted. An install starts from an empty inventory, and an uninstall wants nothing.
//
// Start reading at passes.go, which has a function for each kind of plan. apply.go orders objects, steps.go
// compiles hooks and the steps of an app file, and doomed.go, spare.go and prune.go decide what is deleted, and in which order.
//
// # Invariants
//
//   - Namespaces and CRDs are applied before all else on their cluster, and deleted after all else.
//   - A graph's nodes and edges are linear in the number of its objects.
//   - A manifest that cannot be parsed fails only its own resource, when the plan is run.
package plan
