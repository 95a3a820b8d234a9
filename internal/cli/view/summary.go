package view

import (
	"fmt"
	"strings"
	"time"

	"github.com/mcsync/mcsync/appcontext"
)

// maxListed bounds a list of resources in a summary.
const maxListed = 20

// Opening is the line that announces a run.
func (s Style) Opening(c Context) string {
	verb := "Installing "
	if c.Status.Operation == appcontext.Uninstall {
		verb = "Uninstalling "
	}
	line := []span{{verb, plain}, {c.Title(), bold}}
	if detail := c.Detail(); detail != "" {
		line = append(line, span{" (" + detail + ")", faint})
	}
	return s.paint(line...) + "\n"
}

// Success is the line that closes a run that succeeded.
func (s Style) Success(snapshot *Snapshot, elapsed time.Duration) string {
	c, kept := counts(snapshot.Status), len(snapshot.resources(pattern{appcontext.Deleted, appcontext.ReasonKept}))
	deleted, clusters := c.Deleted-kept, plural(len(snapshot.clusters()), "cluster")
	verb, outcome := "Installed", fmt.Sprintf("%s applied on %s", plural(c.Applied, "resource"), clusters)
	if snapshot.Status.Operation == appcontext.Uninstall {
		verb, outcome = "Uninstalled", fmt.Sprintf("%s deleted from %s", plural(deleted, "resource"), clusters)
	} else if deleted > 0 {
		outcome += fmt.Sprintf(", %d pruned", deleted)
	}
	if kept > 0 {
		outcome += fmt.Sprintf(", %d kept", kept)
	}
	return s.paint(span{verb + " ", green}, span{snapshot.Title(), bold},
		span{fmt.Sprintf(" in %s: %s", Duration(elapsed), outcome), plain}) + "\n"
}

// Failure says in a few words why a run failed.
func Failure(status appcontext.Status) string {
	verb := "install"
	if status.Operation == appcontext.Uninstall {
		verb = "uninstall"
	}
	if counts(status).Failed > 0 {
		return fmt.Sprintf("the %s failed (%s)", verb, tally(status))
	}
	return join(": ", "the "+verb+" failed", cut(why(status), maxMessageColumns))
}

// Exceptions lists the resources that were left on their clusters, that hold the
// run up, and that failed. statusCommand is how to see all of a long list.
func (s Style) Exceptions(snapshot *Snapshot, statusCommand string) string {
	var b strings.Builder
	for _, group := range []struct {
		heading span
		pattern pattern
	}{
		{span{"Kept:", yellow}, pattern{appcontext.Deleted, appcontext.ReasonKept}},
		{span{"Waiting:", yellow}, pattern{appcontext.Pending, appcontext.ReasonWaiting}},
		{span{"Retrying:", yellow}, pattern{state: appcontext.Retrying}},
		{span{"Failed:", red}, pattern{state: appcontext.Failed}},
	} {
		entries := snapshot.resources(group.pattern)
		if len(entries) > 0 {
			b.WriteString(s.paint(group.heading) + "\n")
		}
		for _, e := range entries[:min(len(entries), maxListed)] {
			if group.pattern.reason != "" {
				e.Status.Reason = "" // The heading says it.
			}
			place := Clean(fmt.Sprintf("%s on %s: %s", e.Path.App, e.Path.Cluster, e.Path.Resource))
			b.WriteString("  " + join(": ", s.paint(span{place, bold}), cut(why(e.Status), maxMessageColumns)) + "\n")
		}
		if rest := len(entries) - maxListed; rest > 0 {
			fmt.Fprintf(&b, "  and %d more; see `%s --status %s`\n", rest, statusCommand, group.pattern.state)
		}
	}
	return b.String()
}
