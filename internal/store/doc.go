// Package store keeps all that mcsync knows in etcd. A server has no other memory, so any replica can go on where another stopped.
//
// A lineage is an application with its revisions. One request goes through the package like this:
//
//  1. [Store.Find] reads a [LineageSnapshot], which remembers what it has read (snapshot.go).
//  2. [Store.WriteDraft] writes a new revision that nothing refers to yet (draft.go). Its manifests
//     and blobs go to the lineage's pool, which has each value once (pool.go, content.go).
//  3. [Store.Accept] makes the draft current and stores the request, unless the snapshot is out of date (accept.go).
//  4. A server hears of it from [Store.Unclaimed], and takes a [Claim] under its [Session], which is an etcd lease (queue.go, claim.go, session.go).
//  5. Its worker reads a [WorkClaim], and with it the target records, the [Journal] of plans and the [Inventory] of objects (work.go, target.go).
//  6. A [Writer] stores the run's progress in batches, with the statuses under /context/, and at last ends the request (writer.go, projection.go).
//
// The observer holds an [ObserveClaim], and asks the worker for repairs with a [Task]. Beside all that, a [Monitor] checks that etcd can be used,
// a [Sweeper] deletes leftovers, [Store.Rotate] changes the encryption key, and [Offline] serves a restore. [Open] migrates an older
// format, of which only the files migrate*.go know anything.
//
// # Invariants
//
//   - A worker's or an observer's write compares its claim, so a server that has lost its lease changes nothing.
//   - A request, a claim and a worker's write compare the format, so an older server cannot spoil a migrated store.
//   - A write may be cut into several transactions, and may end after any. What makes the rest count comes last.
//   - An object is in the inventory before it is sent to its cluster, and leaves it only once it is gone or given up.
//   - A target's record is written after the statuses of its resources, and so never says more than they do.
//   - No plain digest is stored outside an encrypted value. digest.go says how each kind is kept.
//
// # Keys
//
// These are under /mcsync/. docs/etcd.md also has those under /context/, and those of the cluster registry and of package seal.
//
//	format                              the format's version, and the store's id
//	lineage/<lineage>                   the current revision, and the last request
//	revision/<lineage>/<number>         an earlier revision
//	reach/<lineage>/[<number>]          the clusters of all the kept revisions, or of one
//	name/<name>, member/<context>       the lineage that has the name, or the context
//	deployment/<key>/<lineage>          a lineage of an orchestrator's deployment
//	work/<lineage>/request              there while the request is unfinished
//	work/<lineage>/tasks, task/<kind>/  there while there are tasks
//	work/<lineage>/lease                the worker's claim
//	worker/<lineage>                    the last worker, whose key's version counts the claims
//	observe/<lineage>/request           there while the lineage is to be observed
//	observe/<lineage>/lease             the observer's claim
//	target/<lineage>/<app>/<cluster>    how far a request has got with one target
//	plan/<lineage>/<app>/<cluster>/     what the target last had applied; its executions follow
//	inventory/<lineage>/<cluster>/      the cluster's identity, and requests that may still arrive; its objects follow
//	output/<lineage>/<app>/<cluster>    the outputs that a target last had while it was Ready
//	uses/<lineage>                      the outputs, stored secrets and other applications that it needs
//	secret/<name>, secrets              a stored secret; written with each change to any
//	source/{control,spec,status}/<name> an application's source: what people have done to it, what it is, and what was found
//	follow/<repository>/                its sources, its follower's claim, and a request that is written to wake that
//	notices/log/<id>                    a notice
//	notices/receiver/<name>             how far a receiver has got in that log
//	notices/told/<lineage>, lost        what has been told of an application's health, and of which lost clusters
//	notify/all/                         the claim to deliver them
//	event/<lineage>/<ring>/<slot>       a recent event
//	manifest/<lineage>/<hash>           a manifest
//	manifest/<lineage>/blob/<hash>      a bundle's file, or a part of a revision's spec
//	unused/<lineage>/<hash>             the last revision that used one of those
//	replica/<lease>                     there while a server has that lease
//	draft/<context>                     a revision that is being written
package store
