package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"golang.org/x/term"

	"github.com/mcsync/mcsync/internal/cli/view"
)

// display shows a context as it changes.
type display interface {
	// update is called at each change, and tick once in each interval.
	update(*view.Snapshot) error
	tick(*view.Snapshot)
	interval() time.Duration
	// note adds a line that stays.
	note(line string)
	// close leaves the last state in view.
	close(*view.Snapshot)
}

func newDisplay(o *output, resumed bool) display {
	fd, ok := o.terminal(o.people())
	if !ok {
		return &logDisplay{w: o.people(), lines: view.Lines{Resumed: resumed}}
	}
	start, style := time.Now(), o.style()
	return &liveDisplay{
		w:    o.people(),
		size: func() view.Size { return terminalSize(fd) },
		render: func(s *view.Snapshot, size view.Size) []string {
			if s.Judged() {
				return style.Readiness(s, time.Since(start), size)
			}
			return style.Bars(s, time.Since(start), size)
		},
	}
}

func terminalSize(fd int) view.Size {
	width, height, err := term.GetSize(fd)
	if err != nil || width == 0 || height == 0 { // A serial line has no size.
		return view.Size{Width: 80, Height: 24}
	}
	return view.Size{Width: width, Height: height}
}

// logDisplay writes plain lines, for a pipe or a file.
type logDisplay struct {
	w     io.Writer
	lines view.Lines
	ready view.ReadyLines
}

func (d *logDisplay) update(s *view.Snapshot) error {
	d.close(s)
	return nil
}

func (d *logDisplay) tick(s *view.Snapshot)  { say(d.w, d.lines.Changes(s)+d.ready.Changes(s)) }
func (*logDisplay) interval() time.Duration  { return 10 * time.Second }
func (d *logDisplay) note(line string)       { say(d.w, line+"\n") }
func (d *logDisplay) close(s *view.Snapshot) { say(d.w, d.lines.News(s)+d.ready.News(s)) }

// liveDisplay redraws a view in place. It changes none of the terminal's modes,
// so there is nothing to restore if the process is killed.
type liveDisplay struct {
	w    io.Writer
	size func() view.Size
	// render gives lines that fit, the last of which is only of use while they are live.
	render func(*view.Snapshot, view.Size) []string
	// shown is the lines just above the cursor.
	shown []string
}

const (
	clearLine  = "\x1b[K"
	clearBelow = "\x1b[J"
)

// update leaves the drawing to tick, however fast the changes come.
func (*liveDisplay) update(*view.Snapshot) error { return nil }
func (*liveDisplay) interval() time.Duration     { return 100 * time.Millisecond }

func (d *liveDisplay) tick(s *view.Snapshot) {
	if frame := d.frame(s); !slices.Equal(frame, d.shown) {
		d.draw(frame)
	}
}

func (d *liveDisplay) note(line string) {
	d.draw([]string{line})
	d.shown = nil
}

// close drops the last line, whose place a summary or the prompt takes.
func (d *liveDisplay) close(s *view.Snapshot) {
	frame := d.frame(s)
	d.draw(frame[:len(frame)-1])
}

// frame spares the last column, where terminals disagree on wrapping, and a row
// each for the opening line and the cursor.
func (d *liveDisplay) frame(s *view.Snapshot) []string {
	size := d.size()
	return d.render(s, view.Size{Width: size.Width - 1, Height: size.Height - 2})
}

// draw overwrites in one write rather than clearing first, which would flicker.
func (d *liveDisplay) draw(lines []string) {
	var b strings.Builder
	b.WriteByte('\r')
	if len(d.shown) > 0 {
		fmt.Fprintf(&b, "\x1b[%dA", len(d.shown))
	}
	for _, line := range lines {
		b.WriteString(line + clearLine + "\n")
	}
	say(d.w, b.String()+clearBelow)
	d.shown = lines
}
