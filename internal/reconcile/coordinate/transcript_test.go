package coordinate_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/coordinate"
	"github.com/mcsync/mcsync/internal/reconcile/graph/graphtest"
)

// TestTranscripts knows these commands, and prints what has changed after each:
//
//	app APP CLUSTERS [steps=1,50% need=70 offline=wait after=APP scope=all]   a rollout's timeout is 15m
//	install, rollback          begin a run of the apps that were declared since the last, with every cluster online
//	begin|sent|applied APP CLUSTERS   its first write is sent, its last one, or its plan has completed
//	fail|refuse APP CLUSTERS   it fails after its first write, or before that
//	crash|recover APP CLUSTERS its health changes, and nobody says so
//	unchanged APP CLUSTERS     the revision brings it nothing new
//	add|drop APP CLUSTERS      the revision gains or loses targets, as when labels change
//	repair APP CLUSTERS        the coordinator is told the same facts again
//	online|offline CLUSTERS
//	pause|resume|promote APP
//	sleep DURATION
//	restart                    another server takes the run over
//	revise                     a new revision carries the same release on
func TestTranscripts(t *testing.T) {
	graphtest.Transcripts(t, func(t *testing.T) graphtest.Interpreter { return (&story{t: t}).interpret })
}

type story struct {
	*world
	t        *testing.T
	declared []spec.App
	// shown is what was last printed of each rollout and each target.
	shown map[path]string
}

func (s *story) interpret(command string, args []string) []string {
	switch command {
	case "app":
		s.declare(args)
		return nil
	case "install", "rollback":
		s.start(command == "rollback")
		s.findOnline()
	case "sleep":
		d, err := time.ParseDuration(args[0])
		if err != nil {
			s.t.Fatal(err)
		}
		s.now = s.now.Add(d)
	case "revise":
		clear(s.revision.Rollouts)
		for _, t := range s.targets {
			t.Phase, t.Clocks = state.TargetWaiting, state.Clocks{}
		}
		fallthrough
	case "restart":
		s.restart()
		s.findOnline()
	case "pause", "resume", "promote":
		s.happen(command, args[0], "")
	default:
		for cluster := range strings.SplitSeq(args[len(args)-1], ",") {
			s.happen(command, args[0], cluster)
		}
	}
	s.settle()
	return s.news()
}

func (s *story) number(text string) int {
	n, err := strconv.Atoi(strings.TrimSuffix(text, "%"))
	if err != nil {
		s.t.Fatal(err)
	}
	return n
}

func (s *story) declare(args []string) {
	a := spec.App{Name: args[0], Clusters: strings.Split(args[1], ",")}
	for _, option := range args[2:] {
		switch key, value, _ := strings.Cut(option, "="); key {
		case "steps":
			a.Rollout = &spec.Rollout{Need: 100, Timeout: 15 * time.Minute}
			for step := range strings.SplitSeq(value+",100%", ",") {
				a.Rollout.Steps = append(a.Rollout.Steps, spec.Amount{N: s.number(step), Percent: strings.HasSuffix(step, "%")})
			}
		case "need":
			a.Rollout.Need = s.number(value)
		case "offline":
			a.Rollout.WaitForOffline = value == "wait"
		case "after":
			a.DependsOn = append(a.DependsOn, spec.Dependency{App: value, Ready: true})
		case "scope":
			a.DependsOn[0].All = value == "all"
		default:
			s.t.Fatalf("unknown option %q", option)
		}
	}
	s.declared = append(s.declared, a)
}

func (s *story) start(rollback bool) {
	s.world = newWorld(coordinate.Revision{Apps: s.declared, Head: headOf(rollback)})
	s.declared, s.shown = nil, map[path]string{}
	for _, a := range s.revision.Apps {
		for _, cluster := range a.Clusters {
			s.add(path{App: a.Name, Cluster: cluster})
		}
	}
}

// findOnline has each cluster answer that is not known to be offline.
func (s *story) findOnline() {
	for _, t := range s.all() {
		if s.reach[t.path.Cluster] == coordinate.Untried {
			s.setReach(t.path.Cluster, coordinate.Online)
		}
	}
}

func (s *story) happen(command, app, cluster string) {
	at := path{App: app, Cluster: cluster}
	switch t := s.targets[at]; command {
	case "online":
		s.setReach(cluster, coordinate.Online)
	case "offline":
		s.setReach(cluster, coordinate.Offline)
	case "pause", "resume":
		s.steer(app, state.Steering{Paused: command == "pause", Position: s.steering[app].Position})
	case "promote":
		s.steer(app, state.Steering{Position: state.Position{Step: s.revision.Rollouts[app].Step + 1}})
	case "add":
		s.add(at)
		s.findOnline()
	case "drop":
		s.remove(t)
	case "repair":
		s.publish(t)
	case "unchanged":
		t.Progress = coordinate.Unchanged
		s.publish(t)
	case "begin", "sent":
		t.Sent = command == "sent"
		s.begin(t)
	case "applied":
		if t.Phase != state.TargetApplying {
			s.t.Fatalf("%v is %s", at, t.Phase)
		}
		s.succeed(t)
	case "fail":
		s.begin(t)
		fallthrough
	case "refuse":
		s.giveUp(t, state.TargetFailed, "bad")
	case "crash", "recover":
		t.crashed = command == "crash"
	default:
		s.t.Fatalf("unknown command %q", command)
	}
}

// news has a line for each rollout that has moved, and one for each group of targets that have changed alike.
func (s *story) news() (lines []string) {
	for _, a := range s.revision.Apps {
		if a.Rollout != nil {
			if text := describeRollout(s.revision.Rollouts[a.Name]); s.isNews(path{App: a.Name}, text) {
				lines = append(lines, a.Name+": "+text)
			}
		}
		var texts []string
		alike := map[string][]string{}
		for _, t := range s.all() {
			if text := describe(t); t.path.App == a.Name && s.isNews(t.path, text) {
				if !slices.Contains(texts, text) {
					texts = append(texts, text)
				}
				alike[text] = append(alike[text], t.path.Cluster)
			}
		}
		for _, text := range texts {
			lines = append(lines, fmt.Sprintf("%s on %s: %s", a.Name, strings.Join(alike[text], ","), text))
		}
	}
	if lines == nil {
		return []string{"no change"}
	}
	return lines
}

func (s *story) isNews(at path, text string) bool {
	before := s.shown[at]
	s.shown[at] = text
	return text != before
}

func describeRollout(status state.RolloutStatus) string {
	switch {
	case status.Stopped != "":
		return "stopped: " + status.Stopped
	case status.Passed:
		return "passed"
	default:
		return fmt.Sprint("step ", status.Step+1)
	}
}

func describe(t *target) string {
	switch {
	case t.verdict.Gate == coordinate.GateDeferred:
		return "deferred"
	case t.verdict.Gate == coordinate.GateOffline:
		return "waiting for the cluster"
	case t.Phase == state.TargetWaiting:
		return t.verdict.Message
	case t.Phase.Unsuccessful():
		cause, _, _ := strings.Cut(t.Failure, ": ")
		return fmt.Sprintf("%s: %s", t.Phase, cause)
	case t.Health == coordinate.Unready:
		return "found not Ready"
	default:
		return string(t.Phase)
	}
}
