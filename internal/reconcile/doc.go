// Package reconcile is the controller: it makes each target of a lineage match its revision.
//
// A target is one app on one cluster, and is the unit of work. Package coordinate says whose turn it is. The
// target is then rendered if it has yet to be, compiled by package plan, and run by package execute as a pass. What
// comes of that goes into the target's record and its statuses, and back to the coordinator as facts:
//
//	revision ──▶ coordinate ──Go──▶ render ──▶ plan ──▶ execute ──▶ cluster
//	                 ▲                                     │
//	                 └────────── target records ◀──────────┘
//
// [Controller.Work] is the way in. Start reading at run.go, which has the loop, and then at site.go, which starts
// whatever is due on one cluster.
//
//	worker.go     holds a lineage's claim, and ends its request
//	load.go       reads what a run resumes from
//	target.go     a target's phases, and its record
//	explain.go    what a waiting target says
//	pass.go       what the nodes of a plan mean for statuses and targets
//	check.go      health checks for the gates, and whether a cluster answers
//	rollout.go    how a rollout counts a target, and its events
//	soak.go       watches a target while its stage soaks; verify.go runs the stage's checks
//	interim.go    gives a cluster that joins the last good revision, until its stage opens
//	prune.go      pruning, and the removal of apps
//	task.go       repairs, triggered plans and steering, which come while a run goes on or after it has ended
//	place.go      targets that are rendered late or anew; rename.go and recognise.go follow new names and new clusters
//	values.go     targets whose outputs or stored secrets have changed, and the outputs of their own steps
//	withhold.go   the changed values that a rollback keeps back
//	dryrun.go     the same run, with nothing stored, for a diff
//
// # Invariants
//
//   - A run's state belongs to one goroutine, which holds run.mu while it changes any. So each batch that is written is of one moment.
//   - Only a new request, a cancellation or a rollback ends a run early. Whatever else happens interrupts one cluster at most.
//   - A run resumes from the target records, the journal and the inventory. It reads statuses only to bring them up to date.
//   - A target's record never says more than its resources' statuses and the inventory do, since it is written after them.
package reconcile
