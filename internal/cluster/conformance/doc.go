// Package conformance has only tests. They hold every implementation of cluster.Conn to
// the same assertions, on a real API server: a direct connection, a link to an agent,
// and a replica that relays to another replica's link.
//
// The engine knows a cluster only as a Conn. What passes here therefore lets the engine's
// own tests run on direct connections alone, unless the link's timing is their subject.
//
// Start with ways_test.go, which builds the three. A new method of Conn needs a line
// in methods_test.go, and a new field of a request needs a test that shows its effect.
package conformance
