package cli

import (
	"context"
	"errors"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/internal/cli/view"
)

// monitor is status --watch. It follows a name from one revision to the next.
func (s *statusCommand) monitor(ctx context.Context, c *client, name string) error {
	current, err := c.current(ctx, name)
	if err != nil {
		return err
	}
	display := s.newMonitor()
	var last *view.Snapshot
	for {
		// An id leads to the same context for ever, and so may a name that has just done so.
		mayMove := name != current.ID && (last == nil || last.ID != current.ID)
		w := watch{client: c, output: s.output, health: true, objects: s.objects}
		w.until = func(now view.Context) bool { return mayMove && replaced(now) }
		last, err = w.feed(ctx, &view.Snapshot{Context: current}, display)
		// A revision is also deleted when it is too old to keep, and its name then lives on.
		if err == nil || errors.Is(err, errDeleted) {
			current, err = c.current(ctx, name)
		}
		if err != nil {
			break
		}
	}
	display.close(last)
	if status.Code(err) == codes.NotFound {
		say(s.people(), last.Title()+" has been deleted\n")
		return nil
	}
	return unlessStopped(ctx, err)
}

func (s *statusCommand) newMonitor() display {
	fd, ok := s.terminal(s.Stdout)
	if !ok || s.format != "" {
		return &changeDisplay{command: s}
	}
	return &liveDisplay{
		w:    s.Stdout,
		size: func() view.Size { return terminalSize(fd) },
		render: func(snapshot *view.Snapshot, size view.Size) []string {
			return s.style().Screen(snapshot.Select(s.filter.keeps), s.layout(), size)
		},
	}
}

// changeDisplay writes the status, and then each change: as lines, or as a whole document.
type changeDisplay struct {
	command *statusCommand
	// changes is nil until the status has been written.
	changes  *view.Changes
	document string
}

func (d *changeDisplay) update(snapshot *view.Snapshot) error {
	s := d.command
	switch {
	case s.format != "":
		text, err := s.format.Status(snapshot.Select(s.filter.keeps))
		if err != nil || text == d.document {
			return err
		}
		if d.document = text; s.format == view.YAML {
			text = "---\n" + text
		}
		return result(s.Stdout, text)
	case d.changes == nil:
		d.changes = view.NewChanges(snapshot, s.filter.keeps)
		return s.print(snapshot.Select(s.filter.keeps))
	default:
		return result(s.Stdout, d.changes.Next(snapshot))
	}
}

func (d *changeDisplay) note(line string) { say(d.command.Stderr, line+"\n") }

// Each change is written as it comes, which leaves nothing for later.
func (*changeDisplay) tick(*view.Snapshot)     {}
func (*changeDisplay) interval() time.Duration { return time.Hour }
func (*changeDisplay) close(*view.Snapshot)    {}
