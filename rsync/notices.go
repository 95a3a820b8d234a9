package rsync

import (
	"context"
	"fmt"
	"slices"

	"github.com/mcsync/mcsync/internal/model/notice"
	"github.com/mcsync/mcsync/internal/notify"
	"github.com/mcsync/mcsync/internal/text/spell"
)

type (
	// Notice tells of one thing that has happened.
	Notice = notice.Notice
	// Receiver gets notices in order, each at least once.
	Receiver = notify.Receiver
)

// ErrRejected is for a [Receiver] to wrap if it will never take a notice. After any other error it is sent the notice again.
var ErrRejected = notify.ErrRejected

func (s *Synchronizer) receiverNames() (names []string) {
	for _, receiver := range s.config.Receivers {
		names = append(names, receiver.Name)
	}
	return names
}

func (s *Synchronizer) enableNotices(ctx context.Context) error {
	names := s.receiverNames()
	for i, name := range names {
		if err := checkName(name); err != nil || slices.Index(names, name) != i || s.config.Receivers[i].Send == nil {
			return invalidError(fmt.Sprintf("receiver %.80q: it needs a DNS label of its own for a name, and a function to send with", name))
		}
	}
	if names == nil {
		return nil
	}
	s.replica.Notifier = &notify.Notifier{Receivers: s.config.Receivers, Meters: s.meters.Notices, Log: s.config.Log}
	return s.store.EnableNotices(ctx, names)
}

// TestResult is what came of a test of one receiver. Error is empty if it took the notice.
type TestResult struct{ Receiver, Error string }

// TestReceivers sends a notice of the kind Test to one receiver or, with "", to all. It is sent at once, and only once.
func (s *Synchronizer) TestReceivers(ctx context.Context, name string) ([]TestResult, error) {
	receivers := slices.DeleteFunc(slices.Clone(s.config.Receivers), func(r Receiver) bool { return name != "" && r.Name != name })
	switch {
	case len(s.config.Receivers) == 0:
		return nil, refusedError("the server has no receivers; start it with --notify-file")
	case len(receivers) == 0:
		return nil, invalidError(fmt.Sprintf("there is no receiver %.80q%s", name, spell.Hint(name, s.receiverNames())))
	}
	results := make([]TestResult, len(receivers))
	for i, err := range notify.Test(ctx, receivers) {
		if results[i].Receiver = receivers[i].Name; err != nil {
			results[i].Error = err.Error()
		}
	}
	return results, nil
}
