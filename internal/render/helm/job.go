// Package helm renders charts as the helm program does, but in child processes
// and within limits: a Go template cannot be interrupted, and one that prints a
// cyclic value takes its whole process down.
//
// The children are copies of the running program. Importing this package is
// enough for a program to act as one.
package helm

import (
	"context"
	"encoding/json"
	"fmt"
	"time"
)

// A Job is one rendering of a chart.
type Job struct {
	Chart Chart
	// Values are the user's, already merged: a JSON object, or empty.
	Values json.RawMessage
	// Ints are the numbers in Values that templates see as int64. All others are float64.
	Ints []Int
	// Now is what the function now gives. The default is the time of the call.
	Now     time.Time
	Release Release
	// Cluster is nil for what `helm template` assumes.
	Cluster    *Capabilities
	SkipSchema bool
	// Lookup returns an object, or a list if the query has no name, or nil if
	// there is none. It is called at most once per query and must return when
	// its context ends. Without it, lookups find nothing, as in `helm template`.
	Lookup func(ctx context.Context, q Query) (json.RawMessage, error)
	// StandIns is nil, except in a trial of a chart that has failed.
	StandIns *StandIns
}

// An Int is a whole number among the values, as `helm --set` gives it.
type Int struct {
	// Path has the keys of maps and the positions in lists that lead to it.
	Path  []string
	Value int64
}

// Release is what templates see as .Release.
type Release struct {
	Name, Namespace string
	Revision        int // 0 stands for 1
	Upgrade         bool
}

// Capabilities describe a cluster.
type Capabilities struct {
	Version, Major, Minor string
	// APIs has both forms that charts ask for: "apps/v1" and "apps/v1/Deployment".
	APIs []string
}

// A Query holds the arguments of a template's lookup, as the chart gave them:
// it may name a namespace for a kind that has none.
type Query struct{ APIVersion, Kind, Namespace, Name string }

// A File is YAML documents, named as Helm does: "web/charts/db/templates/x.yaml".
type File struct {
	Name    string
	Content []byte
}

// Output is a rendered chart. Both lists are sorted by name.
type Output struct {
	// CRDs is crds/ of the chart and its enabled subcharts, without repeats.
	CRDs []File
	// Manifests includes hooks, but neither NOTES.txt nor empty output.
	Manifests []File
	// Random is set if a template drew a random value or made a key, whether or not it used it.
	Random bool
	// Drawn has the texts that were drawn, in families: a password, and then the hashes that were made of it.
	Drawn [][]string
	// ReadsAPIs is set if a template or a value mentions .Capabilities.APIVersions. Helm cannot tell whether it was read.
	ReadsAPIs bool
}

// An Error is the fault of the chart or its values, so trying again will not
// help. Templates and schemas may quote values in it.
type Error struct{ Message string }

func (e *Error) Error() string { return e.Message }

func faultf(format string, args ...any) *Error {
	return &Error{Message: fmt.Sprintf(format, args...)}
}
