// Package inspect answers what people ask while something is broken. It only reads, and it stores nothing.
//
//	revision.go  a kept revision's objects, and the secret values in them
//	export.go    the files that a revision was made from, with those values hidden
//	owners.go    which objects on a cluster belong to an application
//	pods.go      its pods there, and their Kubernetes events
//	logs.go      the logs of those pods
//
// # Invariants
//
//   - A pod is an application's only if its chain of owners leads to a UID in the inventory. Labels and selectors
//     count for nothing, since whoever writes a manifest can make them match another application's pods.
//   - No text leaves the package before the secret values in it are hidden.
package inspect
