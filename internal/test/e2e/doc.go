// Package e2e tests the built binary as its users run it, and benchmarks it.
package e2e
