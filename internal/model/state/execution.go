package state

import (
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
)

// State is where a plan or a step stands.
type State string

// The states.
const (
	Pending    State = "Pending"
	InProgress State = "InProgress"
	// Error will be retried, and FatalError only on request.
	Error      State = "Error"
	FatalError State = "FatalError"
	Complete   State = "Complete"
	Skipped    State = "Skipped"
)

// Ended reports whether the state stays until the next request.
func (s State) Ended() bool { return s == FatalError || s == Complete || s == Skipped }

// Uninstall names the execution that goes around an app's removal.
const Uninstall = "uninstall"

// Execution is one plan's run on one cluster. It outlives crashes and retries.
type Execution struct {
	// Number orders the executions of its app on its cluster. See [NextNumber].
	Number int64
	Plan   string
	// Manual is set for a plan that was triggered by hand.
	Manual bool `json:",omitempty"`
	// Params are the values that its trigger has given for this once, as text. None is secret.
	Params map[string]string `json:",omitempty"`
	// Rendered is the ID of the rendering whose steps these are.
	Rendered string        `json:"Branch"`
	Occasion spec.Occasion `json:",omitempty"`
	// Revision and Run are the lineage's when it was last worked on.
	Revision, Run int64

	State   State
	Share   float64   `json:",omitempty"`
	Message string    `json:",omitempty"`
	Started time.Time `json:",omitzero"`
	Ended   time.Time `json:",omitzero"`
	// Steps has each step before those inside it.
	Steps []Progress `json:",omitempty"`
}

// End gives the execution its last state. The steps that have none by then are skipped.
func (e *Execution) End(state State, message string, now time.Time) {
	e.State, e.Message, e.Ended = state, message, now.UTC()
	if state == Complete {
		e.Share = 1
	}
	for i := range e.Steps {
		if step := &e.Steps[i]; !step.State.Ended() {
			step.State, step.Message = Skipped, ""
		}
	}
}

// Abridged keeps the words of the first steps only, so that the record fits in etcd however many fail.
func (e Execution) Abridged() Execution {
	room := 128 << 10
	e.Steps = slices.Clone(e.Steps)
	for i := range e.Steps {
		step := &e.Steps[i]
		if room -= len(step.Message) + len(step.Failure); room < 0 {
			step.Message, step.Failure = "", string(step.Reason)
		}
	}
	return e
}

// NextNumber follows the clock, so that a worker and a trigger, which do not
// wait for each other, do not pick the same.
func NextNumber(earlier []Execution, now time.Time) int64 {
	number := now.UnixMicro()
	for _, e := range earlier {
		number = max(number, e.Number+1)
	}
	return number
}

// Latest returns the last execution that was not triggered by hand, or a zero one.
func Latest(executions []Execution) Execution {
	for _, e := range slices.Backward(executions) {
		if !e.Manual {
			return e
		}
	}
	return Execution{}
}

// Present reports whether an app has begun on a cluster, and has not taken its leave since.
func Present(s LastApplied, executions []Execution) bool {
	last := Latest(executions)
	return s.Rendered != "" || last.Plan == Uninstall && last.State != Complete && last.State != Skipped
}

// Progress is one step of an execution.
type Progress struct {
	Name string
	// Verb is "apply", "run", "delete", "wait", "steps" or, for the group of a step's handlers, "onError".
	Verb  string
	Depth int `json:",omitempty"`
	State State
	// Share is how much of it is done, from 0 to 1.
	Share float64 `json:",omitempty"`
	// Message says what it waits for, or why it failed.
	Message string `json:",omitempty"`

	// Since is when its present wait began. A run that is resumed does not start its time again.
	Since time.Time `json:",omitzero"`
	// Finished counts a run step's objects that have completed, and Launched is set
	// before the next is sent. Both are in etcd before anything follows from them.
	Finished int  `json:",omitempty"`
	Launched bool `json:",omitempty"`
	// Round tells the objects of one attempt from those of all earlier ones.
	Round int `json:",omitempty"`
	// Failures counts the attempts of this request that failed, and Failure is the fault of the last one, in Object.
	Object   string            `json:",omitempty"`
	Failures int               `json:",omitempty"`
	Reason   appcontext.Reason `json:",omitempty"`
	Failure  string            `json:",omitempty"`
}
