package execute

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
)

// followHealth carries out a Watch node, which never succeeds. It tells waiting each time that the object
// becomes Ready, with no reason, and each time that it stops being so, however briefly.
func (s attempt) followHealth(ctx context.Context, step plan.Step, waiting waiter) error {
	w, err := s.waitFor(ctx, step)
	if err != nil {
		return err
	}
	told := "nothing"
	tell := func(trouble string) {
		switch trouble {
		case told:
		case "":
			waiting("", "")
		default:
			waiting(appcontext.ReasonNotReady, trouble)
		}
		told = trouble
	}
	err = s.watchHealth(ctx, cluster.Subject{Ref: w.ref}, w, tell)
	if errors.Is(err, errUnlabelled) {
		err = s.watchHealth(ctx, cluster.Subject{Ref: w.ref, Unlabelled: true}, w, tell)
	}
	return err
}

func (s attempt) watchHealth(ctx context.Context, subject cluster.Subject, w wait, tell func(trouble string)) error {
	judge := func(object json.RawMessage) (string, error) {
		if object == nil {
			return "someone has deleted it", nil
		}
		return s.judge(w, object)
	}
	// A watch may lag at first. Until it has shown the object Ready, only a read says that it is not.
	caughtUp := false
	for sightings, err := range s.conn.Watch(ctx, []cluster.Subject{subject}) {
		if err != nil {
			return err
		}
		if fault := sightings[0].Fault; fault != nil {
			unseen := *fault
			unseen.Transient, unseen.RetryFor = true, 0
			return &unseen
		}
		object := sightings[0].Objects[subject.Name]
		if object != nil {
			w.expected = sightings[0].Expected
		}
		trouble, err := judge(object)
		if trouble == "" && err == nil {
			caughtUp = true
		} else if !caughtUp || object == nil {
			if object, err = s.conn.Get(ctx, subject.Ref); err != nil {
				return err
			}
			if object != nil && !subject.Unlabelled && !labelled(object) {
				return errUnlabelled
			}
			trouble, err = judge(object)
		}
		if err != nil {
			return err
		}
		tell(trouble)
	}
	panic("a watch ended without an error")
}
