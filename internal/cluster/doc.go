// Package cluster defines how mcsync talks to one Kubernetes cluster. It makes no request itself.
//
// Start reading at [Conn], in conn.go. A request goes in, such as an [ApplyRequest] with a manifest
// and a [Claim] that says who is asking. A [Result] or a [*Fault] comes out. All of these are plain
// data, so the same call works on a direct connection and through an agent:
//
//	conn, err := connector.Connect(cluster.Target{Name: "paris"})
//	...
//	ctx = cluster.WithPermit(ctx, ctx, session.Permit)
//	result, err := conn.Apply(ctx, cluster.ApplyRequest{Ref: ref, Claim: claim, Manifest: manifest, Hash: hash})
//
// The result has a [Receipt]. The caller stores it, and sends it with its next claim on that object.
//
// The files hold:
//
//   - conn.go, connector.go, request.go, receipt.go and watch.go: the interface and its messages.
//   - fault.go and obstacle.go: errors, and what they say about trying again.
//   - permit.go: the check that stops a write once its sender has lost its lease. A write with no permit is refused.
//   - marks.go and release.go: the labels and annotations that say whose an object is.
//   - kinds.go, uses.go, conditions.go and generated.go: small questions about kinds and objects.
//   - autoscaler.go and unknown.go: two routines that are built from the calls of any Conn.
//
// The packages below this one do the work:
//
//   - kube implements Conn with requests to an API server.
//   - ownership decides what kube may change or delete.
//   - credentials reads kubeconfigs, and runs their exec plugins.
//   - tunnel carries Conn over the stream that an agent has opened.
//   - registry knows the clusters by name, and is the server's [Connector].
//   - identity tells whether a name still leads to the same cluster.
//   - kubejson has the helpers for untyped objects that they share.
//   - conformance tests that every implementation of Conn behaves alike.
package cluster
