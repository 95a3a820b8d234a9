// Package kubejson reads, edits and writes Kubernetes objects as untyped JSON.
package kubejson
