// Package observe keeps a lineage's live status in etcd: each object's health, its own .status and its drift.
//
// It never writes to a cluster, and a run waits for it only to read outputs. It meets the controller only in the store. It reads what the
// worker has recorded there, and leaves tasks for it: to repair a resource, to prune a cluster, or to place the revision on a changed fleet.
//
//	etcd: renderings, target records, receipts ──┐
//	                                             ├──▶ judge ──▶ roll up ──▶ etcd: observed records, events, tasks
//	clusters: watches on objects and pods ───────┘
//
// # The tree
//
// An observedTree mirrors the head, which is the lineage's current revision. It has a group for the context, for each app
// and for each target. A target has resources, and a resource has objects. Each object also belongs to the watchedCluster that it is on.
//
// An object is judged from three things: its manifest's hash, the receipt of its last apply, and what the watch shows.
// Any news marks it dirty, along with the groups above it. A flush judges what is dirty, and writes the records that have changed.
//
// For example, someone deletes a ConfigMap. The watch reports that (cluster.go), and a read confirms it (absence.go).
// The object is judged Missing (object.go). The next flush writes its record and those of the three groups above it (flush.go), with an event
// (events.go) and a repair task (repair.go). The worker applies it again, and the new receipt (progress.go) and the watch make it Ready.
//
// [Run] is the way in. Start reading at observer.go, which has the loop, and then at object.go and flush.go.
//
//	tree.go          the groups and resources, and what a new tree takes over from the last
//	place.go         adding, replacing and dropping one target
//	progress.go      what the worker records, and whether a target is still under way
//	holding.go       which revision a cluster has, if not the head; earlier.go reads those revisions
//	versions.go      the chart and the images that a target runs
//	summary.go       how health adds up
//	keys.go          what etcd holds, and the pacing of keys that change often
//	identity.go      whether the cluster that answers is the one that has the objects
//	hold.go          says what is held, and keeps repairs from what nobody may touch
//	fleet.go         asks for a placement; inuse.go asks for a prune that was put off
//	outputs.go       publishes the outputs of a target that is Ready; outputs_read.go follows their objects
//	orchestrator.go  the status keys that ONAP and EMCO read
//
// # Invariants
//
//   - All state belongs to the goroutine that calls [Run]. The goroutines that it starts do I/O, and send their results back to it.
//   - Every write is fenced by the claim, which ends when the lineage's record changes. So nothing is written about a request that has been replaced.
//   - A new claim reads all receipts. Within a claim, a task costs etcd only the keys of the clusters that it touches, and the roll-ups above them.
//   - Watches are not in step with each other. An object is Missing only once its cluster has said so in answer to a read,
//     and a target is given a moment for its receipts before it counts as having ended without them.
//   - An object counts as Ready for the head only if its receipt has the head's hash. An earlier revision's good health never stands in for it.
//   - What cannot be seen is Unknown. It keeps no earlier verdict, has no drift, and is not repaired.
//   - A group's record is written after those that it sums up.
//   - No text from a cluster is stored before the Secret values in it are hidden.
package observe
