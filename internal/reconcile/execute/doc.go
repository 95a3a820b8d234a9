// Package execute runs plans: it feeds each one's scheduler, makes the calls
// that its nodes stand for, and keeps the inventory in etcd ahead of those calls.
//
// An [Executor] serves one run. Any number of plans run on it at once, each as a [Pass], and
// they share its limits on requests. What comes out is the news of each node, for the pass's [Listener]:
//
//	e := execute.New(config)
//	e.Run(ctx, func() (done bool) {
//		// This is called at first, and again after anything has happened.
//		e.NewPass(plan).Start(listener)
//		…
//	}, grace)
//
// Start reading at executor.go, which has the loop, and then at attempt.go, which has a case for each action.
//
// # Invariants
//
//   - Schedulers and listeners are used only on the goroutine that called [Executor.Run]. Each attempt has a goroutine of its own.
//   - An object is in the inventory in etcd before it is first sent, and whatever must not happen twice is in the journal before it happens.
//   - No two writes to one object are in flight at once, whichever passes they belong to.
package execute
