// Package status turns what happens in a run into what people read. It does no I/O.
//
// A [Tracker] holds the status of every resource, and sums them up by cluster, by app and for the context.
// The controller tells it what is to be done, and a [Pass] tells it what happens to the nodes of one plan:
//
//	tracker := status.New(working, stored)
//	tracker.Expect(item, status.Applying) // The resource is Pending.
//	pass := tracker.Follow(plan)
//	pass.Succeeded(node, status.Note{})   // It is Applied.
//	changes := tracker.Changes()          // What to write, and in which order.
//
// A [StepRecorder] does the same for the steps of an app's own plan, which it records in the journal.
//
// Start reading at tracker.go. rollup.go has the sums, and stored.go what is taken over from the statuses that are in etcd.
//
// # Invariants
//
//   - No roll-up is ever ahead of the levels below it, even if only a prefix of the changes has been written.
//   - Stored statuses are read only to bring them up to date. What a run does never depends on them.
package status
