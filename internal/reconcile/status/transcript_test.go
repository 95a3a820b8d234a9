package status_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
	"github.com/mcsync/mcsync/internal/reconcile/graph/graphtest"
	"github.com/mcsync/mcsync/internal/reconcile/plan/plantest"
	"github.com/mcsync/mcsync/internal/reconcile/status"
)

// TestTranscripts knows these commands:
//
//	want|have APP on CLUSTERS: RESOURCE…   add to the next run's tree or inventory, in plantest's notation
//	install, uninstall                     begin a run, over the statuses that earlier ones stored
//	ok|fail|retry|wait NODE [: REASON MESSAGE]   report on a running node, "CLUSTER ACTION [OBJECT'S NAME]"
//	rest                                   let everything else succeed
//	halt REASON MESSAGE
//	flush                                  print the changes
//	end                                    the same, and then the final status
func TestTranscripts(t *testing.T) {
	graphtest.Transcripts(t, func(t *testing.T) graphtest.Interpreter {
		return (&story{t: t, store: store{}}).interpret
	})
}

type story struct {
	t          *testing.T
	want, have []string
	store      store
	run        *run
}

func note(text string) status.Note {
	reason, message, _ := strings.Cut(text, " ")
	return status.Note{Reason: appcontext.Reason(reason), Message: message}
}

func (s *story) interpret(command string, args []string) []string {
	line := strings.Join(args, " ")
	name, why, _ := strings.Cut(line, ": ")
	switch command {
	case "want":
		s.want = append(s.want, line)
	case "have":
		s.have = append(s.have, line)
	case "install", "uninstall":
		in := plantest.Request{Tree: plantest.Tree(s.want...), Inventory: plantest.Installed(plantest.Tree(s.have...)), Uninstall: command == "uninstall"}
		s.run, s.want, s.have = begin(s.t, in, s.store), nil, nil
	case "ok", "fail", "retry":
		s.run.finish(s.node(name), graph.Outcome{Failed: command != "ok", Transient: command == "retry"}, note(why))
	case "wait":
		n := s.node(name)
		n.pass.Waiting(n.id, note(why))
	case "rest":
		for len(s.run.running) > 0 {
			s.run.finish(s.run.running[0], graph.Outcome{}, status.Note{})
		}
	case "halt":
		s.run.Halt(note(line))
	case "flush":
		return describe(s.run.flush())
	case "end":
		return describe(s.run.end())
	default:
		s.t.Fatalf("unknown command %q", command)
	}
	return nil
}

func (s *story) node(name string) node {
	i := slices.IndexFunc(s.run.running, func(n node) bool {
		step := n.step()
		own := fmt.Sprint(n.pass.plan.Cluster, " ", step.Action)
		return name == own || step.Task != nil && name == own+" "+step.Task.Ref.Name
	})
	if i < 0 {
		s.t.Fatalf("%q is not running", name)
	}
	return s.run.running[i]
}

func describe(entries []appcontext.Entry) (lines []string) {
	if len(entries) == 0 {
		return []string{"no change"}
	}
	for _, e := range entries {
		where := cmp.Or(strings.TrimSpace(e.Path.App+" "+e.Path.Cluster+" "+e.Path.Resource), "context")
		line := fmt.Sprintf("%-22s %s", where, e.Status.State)
		if c := e.Status.Counts; c != nil {
			var parts []string
			for i, n := range []int{c.Applied, c.Deleted, c.Failed, c.Retrying, c.Pending} {
				if n > 0 {
					parts = append(parts, fmt.Sprint(n, " ", []string{"applied", "deleted", "failed", "retrying", "pending"}[i]))
				}
			}
			line += " (" + cmp.Or(strings.Join(parts, ", "), "empty") + ")"
		}
		if e.Status.Reason != "" {
			line += fmt.Sprintf(" %s: %s", e.Status.Reason, e.Status.Message)
		}
		lines = append(lines, line)
	}
	return lines
}
