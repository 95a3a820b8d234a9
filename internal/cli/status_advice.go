package cli

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/mcsync/mcsync/internal/cli/view"
)

// advise says who has made a revision that is in trouble, and which commands lead to the cause and back.
// It is commentary, so it says less rather than fail.
func (c *client) advise(ctx context.Context, snapshot *view.Snapshot) (text string) {
	if snapshot.Name == "" || snapshot.Revision == 0 {
		return ""
	}
	revisions, _ := c.history(ctx, snapshot.Name)
	at := slices.IndexFunc(revisions, func(r view.Revision) bool { return r.Revision == snapshot.Revision })
	worst, behind := snapshot.WorstTrouble()
	troubled := worst.Cluster != ""
	if at < 0 || !troubled && !revisions[at].Origin.Automatic {
		return ""
	}
	var commands [][]string
	if troubled && view.MayHavePods(worst.Resource) {
		scope := []string{snapshot.Name, "--cluster", worst.Cluster, "--app", worst.App}
		if worst.Resource != "" {
			scope = append(scope, "--resource", worst.Resource)
		}
		commands = append(commands, append([]string{"pods"}, scope...), append([]string{"logs"}, scope...))
	}
	text = "\n" + revisions[at].Sentence()
	if revisions[at].Origin.Automatic && at > 0 {
		at-- // The change to look at is the one that was taken back.
		text += revisions[at].Sentence()
	}
	if at > 0 && !behind {
		number := func(r view.Revision) string { return strconv.FormatInt(r.Revision, 10) }
		commands = append(commands, []string{"diff", snapshot.Name, "--from", number(revisions[at-1]), "--to", number(revisions[at])})
	}
	if !behind && at == len(revisions)-1 && revisions[at].RollbackTo == 0 && slices.ContainsFunc(revisions[:at], func(r view.Revision) bool { return r.Good }) {
		commands = append(commands, []string{"rollback", snapshot.Name, "--if-revision", fmt.Sprint(snapshot.Revision)})
	}
	if commands != nil {
		text += "What you can do next:\n"
	}
	for _, words := range commands {
		text += "  " + view.Clean(c.command(words...)) + "\n"
	}
	return text
}
