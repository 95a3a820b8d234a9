package state

import (
	"hash/crc32"
	"math/big"
	"strings"
	"time"

	"github.com/mcsync/mcsync/appcontext"
)

// Phase is how far a run has got with one target.
type Phase string

// The phases. A target that is wanted goes from TargetWaiting through TargetApplying, and one that is
// no longer wanted from TargetWaiting to TargetRemoved. Either can end TargetFailed or TargetBlocked.
const (
	TargetWaiting  Phase = "Waiting"
	TargetApplying Phase = "Applying"
	TargetApplied  Phase = "Applied"
	TargetRemoved  Phase = "Removed"
	// TargetFailed has had a failure of its own.
	TargetFailed Phase = "Failed"
	// TargetBlocked was not reached, because something else failed or the run was cut short.
	TargetBlocked Phase = "Blocked"
)

// Ended reports whether the run has nothing more to do for the target.
func (p Phase) Ended() bool { return p != TargetWaiting && p != TargetApplying }

// Unsuccessful reports whether the run has ended without doing what it should for the target.
func (p Phase) Unsuccessful() bool { return p == TargetFailed || p == TargetBlocked }

// Target is the record of one app on one cluster. A server that takes a run over resumes from these.
type Target struct {
	// Run is the request that the record is about. A record of an earlier one counts for nothing.
	Run   int64
	Phase Phase
	// Reason and Message say why it has failed or is blocked.
	Reason  appcontext.Reason `json:",omitempty"`
	Message string            `json:",omitempty"`
	// Sent is set if a rollback has failed on it only in the wait for health, which stops none of its dependents.
	Sent bool `json:",omitempty"`
	// Outdated is set once it waits to be rendered with newer outputs or stored secrets, and its rollout knows that. It outlasts the request.
	Outdated bool `json:",omitempty"`
	// Done has the resources that are applied so far, until all of them are.
	Done ResourceSet `json:",omitzero"`
	Clocks
}

// Clocks are the moments that a target's delays and timeouts count from. They are
// stored, so that nothing that happens elsewhere, and no restart, makes them start again.
type Clocks struct {
	// AppliedAt is when the target was applied, and ReadySince since when it has been found Ready.
	AppliedAt  time.Time `json:",omitzero"`
	ReadySince time.Time `json:",omitzero"`
	// UnreadySince is when a rollout's gate found that a target which had been Ready no longer is.
	UnreadySince time.Time `json:",omitzero"`
	// OfflineSince is when a rollout first found the cluster unreachable. It is zero once that answers.
	OfflineSince time.Time `json:",omitzero"`
}

// ResourceSet is some of a target's resources, with one bit for each, in the order in which they are listed.
type ResourceSet struct {
	// Of is a checksum of that list. An orchestrator may edit its tree, and the bits then mean nothing.
	Of   uint32
	Bits []byte
}

// NewResourceSet returns the set of those names for which has is true.
func NewResourceSet(names []string, has func(name string) bool) ResourceSet {
	var bits big.Int
	for i, name := range names {
		if has(name) {
			bits.SetBit(&bits, i, 1)
		}
	}
	if bits.Sign() == 0 {
		return ResourceSet{}
	}
	return ResourceSet{Of: checksum(names), Bits: bits.Bytes()}
}

// Among returns the set's members. It returns none for another list than the set was made from.
func (s ResourceSet) Among(names []string) map[string]bool {
	if s.Bits == nil || s.Of != checksum(names) {
		return nil
	}
	bits := new(big.Int).SetBytes(s.Bits)
	members := map[string]bool{}
	for i, name := range names {
		members[name] = bits.Bit(i) == 1
	}
	return members
}

func checksum(names []string) uint32 { return crc32.ChecksumIEEE([]byte(strings.Join(names, "/"))) }
