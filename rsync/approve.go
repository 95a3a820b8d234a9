package rsync

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/revise"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/text/spell"
)

// ApproveOptions are the options of [Synchronizer.ApproveStage].
type ApproveOptions struct {
	Stage string
	// Revision must be the current one, so that nobody approves what they have not seen.
	Revision int64
	// By is who approves.
	By string
}

// Approval is the answer to [Synchronizer.ApproveStage].
type Approval struct {
	Context Context
	// By is who has approved it first, and Time when.
	By   string
	Time time.Time
	// Changed is false if it was approved already.
	Changed bool
}

// ApproveStage lets one revision begin the stages with a name, now or when it gets there. It is safe to repeat. The next revision needs its own.
func (s *Synchronizer) ApproveStage(ctx context.Context, ref string, options ApproveOptions) (Approval, error) {
	if options.Stage == "" || options.Revision < 1 {
		return Approval{}, invalidError("an approval names a stage and a revision")
	}
	var result Approval
	c, err := s.on(ctx, ref, func(st store.LineageSnapshot) (store.LineageSnapshot, error) {
		current, err := s.steerable(ctx, st, "stages")
		if err != nil {
			return st, err
		}
		if options.Revision != st.Lineage.Head.Number {
			return st, otherRevision(st, options.Revision, "approved")
		}
		asking := stagesToApprove(rolloutsOf(st.Lineage, current))
		if !slices.Contains(asking, options.Stage) {
			return st, revise.Refuse(st, fmt.Sprintf("has no stage %.80q that asks for approval in revision %d%s", options.Stage, options.Revision, spell.Hint(options.Stage, asking)))
		}
		given, before := st.Lineage.Head.Approvals[options.Stage]
		if result = (Approval{By: given.By, Time: given.Time}); before {
			return st, nil
		}
		result = Approval{By: options.By, Time: time.Now().UTC(), Changed: true}
		st = st.Approve(options.Stage, state.Approval{By: result.By, Time: result.Time})
		return st, s.store.Steer(ctx, st, nil, store.Event{Reason: "Approved", Message: "stage " + options.Stage + byWhom(options.By)})
	})
	if err != nil {
		return Approval{}, err
	}
	result.Context = c
	return result, nil
}

// byWhom ends an event's message.
func byWhom(name string) string {
	if name == "" {
		return ""
	}
	return ", by " + name
}
