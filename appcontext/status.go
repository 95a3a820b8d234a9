package appcontext

import (
	"cmp"
	"encoding/json"
	"fmt"
)

// State is where a resource, or a level above it, stands.
type State string

// The states of a resource. Every level can be Failed.
const (
	Pending  State = "Pending"
	Retrying State = "Retrying"
	Applied  State = "Applied"
	Deleted  State = "Deleted"
	Failed   State = "Failed"
)

// The states of a context, of an app, and of an app on a cluster.
const (
	// Created is a context for which nothing has been asked yet.
	Created       State = "Created"
	Instantiating State = "Instantiating"
	// Instantiated means that the run applied every resource below.
	Instantiated State = "Instantiated"
	Terminating  State = "Terminating"
	// Terminated means that what was created is gone, or is listed as kept or abandoned.
	Terminated State = "Terminated"
	// Updating and Updated describe a context that a later revision replaces.
	Updating State = "Updating"
	Updated  State = "Updated"
)

// Final reports whether the state stays as it is until the next request.
func (s State) Final() bool {
	switch s {
	case Applied, Deleted, Failed, Instantiated, Terminated, Updated:
		return true
	default:
		return false
	}
}

// Operation is what a run was asked to do.
type Operation string

// The operations.
const (
	Install   Operation = "Install"
	Uninstall Operation = "Uninstall"
	Update    Operation = "Update"
	// Read stores live objects in the tree, and changes no cluster.
	Read Operation = "Read"
)

// Status is the state of one level of a tree, and why it is so.
type Status struct {
	State State `json:"Status"`
	// Reason is set on every failure and wait. Above a resource it is that of
	// the first failure below or, without one, of the first wait.
	Reason Reason `json:",omitempty"`
	// Message says the same for people. It holds no Secret value.
	Message string `json:",omitempty"`
	// Drift repeats [Observed.Drift] on an Applied resource, while there is some.
	Drift Drift `json:",omitempty"`

	// The remaining fields are not set for resources.
	Operation Operation `json:",omitempty"`
	// Run tells which request the status answers. It counts from 1 within a
	// lineage, and is 0 in a status that another program wrote.
	Run int64 `json:",omitempty"`
	// Counts is nil until a server has begun the run.
	Counts *Counts `json:",omitempty"`
}

func (s Status) equal(o Status) bool {
	if s.Counts != nil && o.Counts != nil && *s.Counts == *o.Counts {
		s.Counts = o.Counts
	}
	return s == o
}

// Counts is how many resources are in each state.
type Counts struct {
	Pending  int `json:",omitempty"`
	Retrying int `json:",omitempty"`
	Applied  int `json:",omitempty"`
	Failed   int `json:",omitempty"`
	Deleted  int `json:",omitempty"`
}

// Total is the number of resources.
func (c Counts) Total() int { return c.Pending + c.Retrying + c.Applied + c.Failed + c.Deleted }

// Dialect is how a failure above a resource is spelt in etcd. Reading needs no
// dialect: every spelling gives [Failed] and its [Operation].
type Dialect string

const (
	// DialectDefault writes "Failed".
	DialectDefault Dialect = ""
	// DialectEMCO writes "InstantiateFailed" or "TerminateFailed", which ONAP's and EMCO's
	// orchestrators look for. "UpdatedFailed" is for a replaced context that was not pruned.
	DialectEMCO Dialect = "emco"
)

var emcoFailures = map[Operation]State{
	Install:   "InstantiateFailed",
	Uninstall: "TerminateFailed",
	Update:    "UpdatedFailed",
}

// Encode gives the value to store under a [Path.StatusKey].
func (s Status) Encode(dialect Dialect) string {
	operation := s.Operation
	if operation == Read || operation == Update && s.Reason != ReasonReplaced {
		// EMCO can neither terminate nor delete a logical cloud whose current context is UpdatedFailed.
		operation = Install
	}
	if word, ok := emcoFailures[operation]; ok && s.State == Failed && dialect == DialectEMCO {
		s.State = word
	}
	return encode(s)
}

// UnmarshalJSON reads a stored status in any dialect.
func (s *Status) UnmarshalJSON(data []byte) error {
	type plain Status
	if err := json.Unmarshal(data, (*plain)(s)); err != nil {
		return fmt.Errorf("not a status: %w", err)
	}
	for operation, word := range emcoFailures {
		if s.State == word {
			s.State, s.Operation = Failed, cmp.Or(s.Operation, operation)
		}
	}
	return nil
}
