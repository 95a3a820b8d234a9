package view

import (
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
)

// Lines reports progress to a log, where nothing can be redrawn. It remembers
// what it has said, and does not say it again. The zero Lines is ready to use.
type Lines struct {
	// Resumed makes a pause no news: the statuses say Paused for a moment after it was lifted.
	Resumed bool

	said map[string]said // by cluster; the empty name is the context
}

type said struct {
	line   string
	reason appcontext.Reason
}

// longWaits are the reasons that someone who follows a run must hear of at once.
var longWaits = []appcontext.Reason{appcontext.ReasonApproval, appcontext.ReasonSoaking, appcontext.ReasonChecking, appcontext.ReasonClosed, appcontext.ReasonHeld}

// News has a line for each cluster that has finished, or has met a new kind of
// trouble. Counts and short waits change too often to be news.
func (l *Lines) News(snapshot *Snapshot) string {
	var b strings.Builder
	for _, c := range snapshot.clusters() {
		held := phaseOf(c.status) == retrying || c.status.Reason == appcontext.ReasonPaused && !l.Resumed || slices.Contains(longWaits, c.status.Reason)
		if c.status.State.Final() || held && c.status.Reason != l.said[c.name].reason {
			b.WriteString(l.say(c.name, c))
		}
	}
	return b.String()
}

// Changes has a line for each cluster that has changed in any way. Called now
// and then, it shows how far a long run has got and what it waits for.
func (l *Lines) Changes(snapshot *Snapshot) string {
	clusters := snapshot.clusters()
	if len(clusters) == 0 {
		return l.say("", cluster{snapshot.Title(), snapshot.Status})
	}
	var b strings.Builder
	for _, c := range clusters {
		b.WriteString(l.say(c.name, c))
	}
	return b.String()
}

func (l *Lines) say(key string, c cluster) string {
	var line string
	switch {
	case c.status.State.Final():
		// The summary that follows has the messages.
		line = join(", ", shownState(appcontext.LevelCluster, c.status, nil).text, tally(c.status))
		if c.status.Reason != "" {
			line += " (" + string(c.status.Reason) + ")"
		}
	case c.status.Reason == appcontext.ReasonDeferred, slices.Contains(longWaits, c.status.Reason):
		line = cut(why(c.status), maxMessageColumns)
	case phaseOf(c.status) == retrying:
		line = join(", ", string(appcontext.Retrying), cut(why(c.status), maxMessageColumns))
	default:
		line = join(", ", string(c.status.State), tally(c.status), cut(why(c.status), maxMessageColumns))
	}
	if line == l.said[key].line {
		return ""
	}
	if l.said == nil {
		l.said = map[string]said{}
	}
	l.said[key] = said{line, c.status.Reason}
	return Clean(c.name+": "+line) + "\n"
}
