package helm

import (
	"encoding/json"
	"time"

	"github.com/mcsync/mcsync/internal/child"
)

// The parent sends a task. The child sends any number of queries, each of which the parent answers, and then the result.

var renderers = child.Kind{Title: "mcsync-helm-renderer", Variable: "MCSYNC_HELM_RENDERER"}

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
