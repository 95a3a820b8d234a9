// Package coordinate decides which targets may go ahead now, and why each of the others waits.
// Dependencies, rollouts, stages, approvals, holds and windows live here, and nowhere else. It does no I/O, and has no clock.
//
// What goes in is facts: a [Target] for each app on each cluster, the fleet, and what people have
// asked for. What comes out is a [Verdict] for each target, the health checks that the gates need, and
// when to decide again:
//
//	c := coordinate.New(revision)
//	c.Set(path, coordinate.Target{Phase: state.TargetWaiting})
//	decisions := c.Decide(now) // The target gets Go.
//	c.Set(path, coordinate.Target{Phase: state.TargetApplied})
//	decisions = c.Decide(now) // Its dependents get Go, or it is asked for a health check first.
//
// The coordinator is level-triggered. [Coordinator.Set] takes all that is true of a target now, and not an
// event, so it does not matter how the target got there, or whether a server crashed on the way. Besides the
// facts it remembers only how far each rollout has got, and which health checks it has asked for.
//
// # Gates
//
// A gate holds a target back. Start reading at verdict, in coordinator.go, which asks each gate in turn:
//
//   - hold.go: holds, cordons and windows.
//   - turn.go: whether its stage is open, its cluster answers, and it has its turn.
//   - dependency.go: the apps that it depends on, and the Namespaces and CRDs that it needs of others.
//   - values.go: the outputs and stored secrets that it reads, and the other applications that it needs.
//   - removal.go: for a target that is removed, the apps that depend on it.
//
// A rollout sorts its clusters into groups (group.go), one for each stage or for each value of a stage's label, and takes
// them in order (rollout.go). A group goes through its approval (stage.go), its steps, its soak and its checks (soak.go).
// Each app that changes needs a cluster in each stage that vouches for it (untried.go).
// A cluster that joins meanwhile has the last good revision until its stage opens (interim.go).
//
// To add a kind of gate, write a method that returns a Verdict, and call it from verdict. Give it what it must know
// as a field of Target or of [Revision]. If it opens with time, it calls due. If it reads facts of other
// targets, Set must mark this one as dirty when those change. Then add the rule to the naive model in model_test.go.
//
// # Invariants
//
//   - Health is never remembered as a verdict. A gate that needs it opens only on checks that
//     began after all else had made the gate ready to open. See [Round].
//   - A rollout goes back within a stage if no cluster is left there that had its turn, and further only for a value
//     that has changed (values.go). Nothing else moves one that has stopped or passed.
//   - A change to one target has the verdicts of others worked out again only if they may differ. An app with an
//     unfinished rollout, or that others need on all its clusters, also has its targets counted once for each Decide.
package coordinate
