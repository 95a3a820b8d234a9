package cli

import (
	"strings"
	"testing"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cli/view"
)

func TestLiveDisplayRedrawsInPlace(t *testing.T) {
	var screen strings.Builder
	d := &liveDisplay{
		w:      &screen,
		render: func(s *view.Snapshot, size view.Size) []string { return view.Style{}.Bars(s, time.Second, size) },
		size:   func() view.Size { return view.Size{Width: 31, Height: 10} },
	}
	snapshot := &view.Snapshot{}
	set := func(state appcontext.State, counts appcontext.Counts) {
		snapshot.Status = appcontext.Status{State: state, Counts: &counts}
		snapshot.Put(appcontext.Entry{Path: appcontext.Path{App: "web", Cluster: "c1"}, Status: snapshot.Status})
	}
	expect := func(when, want string) {
		t.Helper()
		if screen.String() != want {
			t.Errorf("%s: got %q, want %q", when, screen.String(), want)
		}
		screen.Reset()
	}
	const frame = "c1 ███░░░░ 1/2 Instantiating\x1b[K\n1s · 1/2 applied\x1b[K\n\x1b[J"

	set(appcontext.Instantiating, appcontext.Counts{Applied: 1, Pending: 1})
	d.tick(snapshot)
	expect("at first", "\r"+frame)
	d.tick(snapshot)
	expect("with no change", "")
	d.note("Reconnected.")
	d.tick(snapshot)
	expect("after a note", "\r\x1b[2AReconnected.\x1b[K\n\x1b[J\r"+frame)
	set(appcontext.Instantiated, appcontext.Counts{Applied: 2})
	d.close(snapshot)
	expect("at the end", "\r\x1b[2Ac1 ███████ 2/2 Instantiated\x1b[K\n\x1b[J")
}
