// Package wire converts between the types of appcontext and those of the mcsync.v1 API.
package wire

import (
	"github.com/mcsync/mcsync/appcontext"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

var states = map[appcontext.State]mcsyncv1.State{
	appcontext.Pending:       mcsyncv1.State_STATE_PENDING,
	appcontext.Retrying:      mcsyncv1.State_STATE_RETRYING,
	appcontext.Applied:       mcsyncv1.State_STATE_APPLIED,
	appcontext.Deleted:       mcsyncv1.State_STATE_DELETED,
	appcontext.Failed:        mcsyncv1.State_STATE_FAILED,
	appcontext.Created:       mcsyncv1.State_STATE_CREATED,
	appcontext.Instantiating: mcsyncv1.State_STATE_INSTANTIATING,
	appcontext.Instantiated:  mcsyncv1.State_STATE_INSTANTIATED,
	appcontext.Terminating:   mcsyncv1.State_STATE_TERMINATING,
	appcontext.Terminated:    mcsyncv1.State_STATE_TERMINATED,
	appcontext.Updating:      mcsyncv1.State_STATE_UPDATING,
	appcontext.Updated:       mcsyncv1.State_STATE_UPDATED,
}

var operations = map[appcontext.Operation]mcsyncv1.Operation{
	appcontext.Install:   mcsyncv1.Operation_OPERATION_INSTALL,
	appcontext.Uninstall: mcsyncv1.Operation_OPERATION_UNINSTALL,
	appcontext.Update:    mcsyncv1.Operation_OPERATION_UPDATE,
	appcontext.Read:      mcsyncv1.Operation_OPERATION_READ,
}

// keyOf returns the zero key for a value that the map does not have.
func keyOf[K, V comparable](m map[K]V, value V) (key K) {
	for k, v := range m {
		if v == value {
			return k
		}
	}
	return key
}

// FromState gives STATE_UNSPECIFIED for a word that is no state.
func FromState(s appcontext.State) mcsyncv1.State { return states[s] }

// ToState gives "" for a number that is no state.
func ToState(s mcsyncv1.State) appcontext.State { return keyOf(states, s) }

// FromStatus converts a status for sending. Its drift travels in the entry's Observed.
func FromStatus(s appcontext.Status) *mcsyncv1.Status {
	out := &mcsyncv1.Status{State: states[s.State], Reason: string(s.Reason), Message: s.Message, Operation: operations[s.Operation], Run: s.Run}
	if c := s.Counts; c != nil {
		out.Counts = &mcsyncv1.Counts{
			Pending: int32(c.Pending), Retrying: int32(c.Retrying), Applied: int32(c.Applied), Failed: int32(c.Failed), Deleted: int32(c.Deleted),
		}
	}
	return out
}

// ToStatus converts a status that was received.
func ToStatus(s *mcsyncv1.Status) appcontext.Status {
	out := appcontext.Status{
		State: ToState(s.GetState()), Reason: appcontext.Reason(s.GetReason()), Message: s.GetMessage(),
		Operation: keyOf(operations, s.GetOperation()), Run: s.GetRun(),
	}
	if c := s.GetCounts(); c != nil {
		out.Counts = &appcontext.Counts{
			Pending: int(c.GetPending()), Retrying: int(c.GetRetrying()), Applied: int(c.GetApplied()), Failed: int(c.GetFailed()), Deleted: int(c.GetDeleted()),
		}
	}
	return out
}

// FromEntry converts an entry for sending.
func FromEntry(e appcontext.Entry) *mcsyncv1.StatusEntry {
	return &mcsyncv1.StatusEntry{
		App: e.Path.App, Cluster: e.Path.Cluster, Resource: e.Path.Resource,
		Status: FromStatus(e.Status), Observed: FromObserved(e.Observed),
	}
}

// ToEntry converts an entry that was received.
func ToEntry(e *mcsyncv1.StatusEntry) appcontext.Entry {
	out := appcontext.Entry{
		Path:     appcontext.Path{App: e.GetApp(), Cluster: e.GetCluster(), Resource: e.GetResource()},
		Status:   ToStatus(e.GetStatus()),
		Observed: ToObserved(e.GetObserved()),
	}
	if out.Observed != nil && out.Status.State == appcontext.Applied {
		out.Status.Drift = out.Observed.Drift
	}
	return out
}
