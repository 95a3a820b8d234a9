// Package kube implements [cluster.Conn] with requests to a Kubernetes API server, over client-go's transport.
//
// A request of package cluster goes in. This package reads the live object, asks package ownership
// what to do, and writes with a precondition, so that the decision is about the object that is changed.
// If the precondition fails, it reads again. A result or a [*cluster.Fault] comes out.
//
//	conn, err := kube.NewDirect(config, 15*time.Second)
//	...
//	defer conn.Close()
//	result, err := conn.Apply(cluster.WithPermit(ctx, ctx, permit), req)
//
// Start reading at [Direct.Apply], in apply.go. The files hold:
//
//   - Connecting: connect.go from a kubeconfig, and folder.go from a folder of them.
//   - One request: direct.go sends it, within the limits of limiter.go and permit.go. object.go has the requests for one object.
//   - Errors: classify.go turns an answer into a fault. starting.go and probe.go check whether the server is really up.
//   - Applying: apply.go creates, update.go updates and recreate.go replaces. send.go and duplicates.go handle lists with duplicate keys.
//   - Deleting: delete.go. occupants.go and claims.go look for what would be deleted along with an object.
//   - Reading: get.go, list.go, pages.go and logs.go. discovery.go finds a kind's path, and capabilities.go lists every API for charts.
//   - Watching: watch.go subscribes to the shared watches of feeds.go. feed.go lists and watches again,
//     stream.go reads one watch, and rewatch.go paces the attempts.
package kube
