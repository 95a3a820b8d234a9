package view

import (
	"fmt"
	"time"

	"github.com/mcsync/mcsync/appcontext"
)

// wording is what to call a run before, after, and as a thing.
type wording struct{ doing, done, noun string }

func (c Context) wording() wording {
	switch {
	case c.Status.Operation == appcontext.Uninstall:
		return wording{"Uninstalling", "Uninstalled", "uninstall"}
	case c.Unchanged:
		return wording{"Nothing has changed; reapplying", "Reapplied", "apply"}
	case c.RollbackApp != "":
		return wording{"Rolling back " + c.RollbackApp + " of", "Rolled back " + c.RollbackApp + " of", "rollback"}
	case c.RollbackTo != 0:
		return wording{"Rolling back", "Rolled back", "rollback"}
	case c.Status.Operation == appcontext.Update:
		return wording{"Updating", "Updated", "update"}
	default:
		return wording{"Installing", "Installed", "install"}
	}
}

// Opening is the line that announces a run.
func (s Style) Opening(c Context) string {
	line := []span{{c.wording().doing + " ", plain}, {c.Title(), bold}}
	if c.RollbackTo != 0 {
		line = append(line, span{fmt.Sprintf(" to revision %d", c.RollbackTo), plain})
	}
	if detail := c.Detail(); detail != "" {
		if c.RollbackTo != 0 {
			detail = "as " + detail
		}
		line = append(line, span{" (" + detail + ")", faint})
	}
	return s.paint(line...) + "\n"
}

// Success is the line that closes a run that succeeded.
func (s Style) Success(snapshot *Snapshot, elapsed time.Duration) string {
	c, kept, abandoned := counts(snapshot.Status), len(snapshot.resources(keptResources)), len(snapshot.resources(abandonedResources))
	// The run has done nothing where an app is no longer selected.
	c.Applied -= len(snapshot.resources(unselected))
	c.Deleted -= len(snapshot.resources(pattern{appcontext.Deleted, appcontext.ReasonUnselected}))
	selected := snapshot.Select(func(e appcontext.Entry) bool {
		return e.Status.Reason != appcontext.ReasonUnselected && e.Status.Reason != appcontext.ReasonHeld && (e.Path.Resource == "" || e.Status.State != appcontext.Pending)
	})
	inUse, recreated := len(snapshot.resources(resourcesInUse)), len(snapshot.resources(recreatedResources))
	deleted, clusters := c.Deleted-kept-abandoned-inUse, plural(len(selected.clusters()), "cluster")
	outcome := fmt.Sprintf("%s applied on %s", plural(c.Applied, "resource"), clusters)
	if snapshot.Status.Operation == appcontext.Uninstall {
		outcome = fmt.Sprintf("%s deleted from %s", plural(deleted, "resource"), clusters)
	} else if deleted > 0 {
		outcome += fmt.Sprintf(", %d pruned", deleted)
	}
	if recreated > 0 {
		outcome += fmt.Sprintf(", %d recreated", recreated)
	}
	if snapshot.Ready() {
		outcome += ", all ready"
	}
	if kept > 0 {
		outcome += fmt.Sprintf(", %d kept", kept)
	}
	if inUse > 0 {
		outcome += fmt.Sprintf(", %d to be pruned later", inUse)
	}
	if abandoned > 0 {
		outcome += fmt.Sprintf(", %d abandoned", abandoned)
	}
	return s.paint(span{snapshot.wording().done + " ", green}, span{snapshot.Title(), bold},
		span{fmt.Sprintf("%s in %s: %s", snapshot.destination(), Duration(elapsed), outcome), plain}) + "\n"
}

// destination is the revision that a run has led to, where there could be a doubt.
func (c Context) destination() string {
	switch {
	case c.Status.Operation == appcontext.Uninstall || c.Revision <= 1:
		return ""
	case c.Unchanged:
		return fmt.Sprintf(" at revision %d", c.Revision)
	case c.RollbackTo != 0:
		return fmt.Sprintf(" to revision %d, as revision %d,", c.RollbackTo, c.Revision)
	case c.Status.Operation == appcontext.Update:
		return fmt.Sprintf(" to revision %d", c.Revision)
	default:
		return fmt.Sprintf(" as revision %d", c.Revision)
	}
}

// Failure says in a few words why a run failed.
func Failure(c Context) string {
	failure := "the " + c.wording().noun + " failed"
	if counts(c.Status).Failed > 0 {
		return fmt.Sprintf("%s (%s)", failure, tally(c.Status))
	}
	return join(": ", failure, cut(why(c.Status), maxMessageColumns))
}

// Valid is the line that closes a check that found no error.
func Valid(objects int) string { return plural(objects, "object") + " checked, no errors\n" }

// Stopped is the line that says why the server takes a revision back.
func (s Style) Stopped(c Context) string {
	return s.paint(span{fmt.Sprintf("Revision %d failed: ", c.Revision), red}, span{cut(Clean(c.Status.Message), 2*maxMessageColumns), plain}) + "\n"
}
