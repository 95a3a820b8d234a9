package view

import (
	"strings"
	"testing"

	"github.com/mcsync/mcsync/appcontext"
)

// hostile would retitle a terminal, clear it, overwrite a line and reverse text.
const hostile = "a\x1b]0;title\a\u009b2J\r\x7f\u202e\nz"

func entry(app, cluster, resource string, status appcontext.Status) appcontext.Entry {
	return appcontext.Entry{Path: appcontext.Path{App: app, Cluster: cluster, Resource: resource}, Status: status}
}

func install(state appcontext.State, c appcontext.Counts) appcontext.Status {
	return appcontext.Status{State: state, Operation: appcontext.Install, Run: 1, Counts: &c}
}

func because(status appcontext.Status, reason appcontext.Reason, message string) appcontext.Status {
	status.Reason, status.Message = reason, message
	return status
}

func shop(status appcontext.Status, entries ...appcontext.Entry) *Snapshot {
	s := &Snapshot{Context: Context{ID: "42", Name: "shop", Revision: 1, Status: status}}
	for _, e := range entries {
		s.Put(e)
	}
	return s
}

// equal ignores want's first newline, so that its lines can stand aligned.
func equal(t *testing.T, got, want string) {
	t.Helper()
	if want = strings.TrimPrefix(want, "\n"); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}
