package helm

import (
	"encoding/json"
	"time"
)

// Parent and child exchange gobs on the child's standard input and output.
// After the greeting, the parent sends a task; the child sends any number of
// queries, each of which the parent answers, and then the result.

const (
	// childVariable marks a process as a child, and holds its memory limit.
	childVariable = "MCSYNC_HELM_RENDERER"
	// greeting ends whatever other packages print as they are initialised.
	greeting = "mcsync helm renderer\n"
	// exitMemory is the status of a child that found itself past its limit.
	exitMemory = 90
)

// A request has a task, or else answers a query.
type request struct {
	Task    *task
	Found   json.RawMessage
	Abandon bool // the lookup fails, which ends the task
}

type task struct {
	Digest digest
	Chart  Chart // empty if the child is thought to hold it
	// Forget has the child drop the charts that it holds.
	Forget bool

	Values     json.RawMessage
	Ints       []Int
	Now        time.Time
	Release    Release
	Cluster    *Capabilities
	SkipSchema bool
	CanLookup  bool
	// StandIns counts only if UsesStandIns is set. A gob cannot tell a pointer to a zero value from nil.
	StandIns     StandIns
	UsesStandIns bool
	MaxOutput    int64
}

// A reply has a query, or else ends the task.
type reply struct {
	Query  *Query
	Output Output
	Fault  *Error
}
