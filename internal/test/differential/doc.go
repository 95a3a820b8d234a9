// Package differential has tests only. They let real Helm and real kubectl judge mcsync.
//
// A seed gives a history. Each step of it is taken twice on one API server: by the tool in
// one namespace, and by mcsync in another. The two namespaces are then compared. A difference
// fails the test unless a named rule allows it, and those names are the rows of docs/differences.md.
//
// Start at TestAgainstHelm and TestAgainstKubectl. To try more histories, or one again:
//
//	go test ./internal/test/differential -run Helm -differential.seeds 200 -timeout 0
//	go test ./internal/test/differential -run Helm -differential.seed 17 -differential.seeds 1
package differential
