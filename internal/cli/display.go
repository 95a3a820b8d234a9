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

// display shows a run's progress.
type display interface {
	// update is called at each change, and tick once in each interval.
	update(*view.Snapshot)
	tick(*view.Snapshot)
	interval() time.Duration
	// note adds a line that stays.
	note(line string)
	// close leaves the last state in view.
	close(*view.Snapshot)
}

func newDisplay(o *output) display {
	fd, ok := o.terminal(o.people())
	if !ok {
		return &logDisplay{w: o.people()}
	}
	start := time.Now()
	return &liveDisplay{
		w:       o.people(),
		style:   o.style(),
		size:    func() view.Size { return terminalSize(fd) },
		elapsed: func() time.Duration { return time.Since(start) },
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
}

func (d *logDisplay) update(s *view.Snapshot) { say(d.w, d.lines.News(s)) }
func (d *logDisplay) tick(s *view.Snapshot)   { say(d.w, d.lines.Changes(s)) }
func (*logDisplay) interval() time.Duration   { return 10 * time.Second }
func (d *logDisplay) note(line string)        { say(d.w, line+"\n") }
func (d *logDisplay) close(s *view.Snapshot)  { d.update(s) }

// liveDisplay redraws bars in place. It changes none of the terminal's modes,
// so there is nothing to restore if the process is killed.
type liveDisplay struct {
	w       io.Writer
	style   view.Style
	size    func() view.Size
	elapsed func() time.Duration
	// shown is the lines just above the cursor.
	shown []string
}

const (
	clearLine  = "\x1b[K"
	clearBelow = "\x1b[J"
)

// update leaves the drawing to tick, however fast the changes come.
func (*liveDisplay) update(*view.Snapshot)   {}
func (*liveDisplay) interval() time.Duration { return 100 * time.Millisecond }

func (d *liveDisplay) tick(s *view.Snapshot) {
	if frame := d.frame(s); !slices.Equal(frame, d.shown) {
		d.draw(frame)
	}
}

func (d *liveDisplay) note(line string) {
	d.draw([]string{line})
	d.shown = nil
}

// close drops the total, whose place the summary takes.
func (d *liveDisplay) close(s *view.Snapshot) {
	frame := d.frame(s)
	d.draw(frame[:len(frame)-1])
}

// frame spares the last column, where terminals disagree on wrapping, and a row
// each for the opening line and the cursor.
func (d *liveDisplay) frame(s *view.Snapshot) []string {
	size := d.size()
	return d.style.Bars(s, d.elapsed(), view.Size{Width: size.Width - 1, Height: size.Height - 2})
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
