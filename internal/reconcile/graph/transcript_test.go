package graph_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/mcsync/mcsync/internal/reconcile/graph"
	"github.com/mcsync/mcsync/internal/reconcile/graph/graphtest"
)

var epoch = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// TestTranscripts knows these commands:
//
//	apply|delete|wait|join NAME… [lane=N] [need=N]     add nodes
//	on success|failure|either FROM… -> TO…             add edges
//	start [width=N]                                    check the graph, and begin
//	ok|fatal NAME                                      report an attempt
//	transient NAME [retry-after=D] [patience=D]
//	after D                                            move the clock, and tick
//	stop
//	new                                                begin another graph
//
// The backoff is from 1s to 8s, without jitter.
func TestTranscripts(t *testing.T) {
	graphtest.Transcripts(t, func(t *testing.T) graphtest.Interpreter { return (&story{t: t}).interpret })
}

type story struct {
	t         *testing.T
	graph     graph.Graph
	names     []string
	scheduler *graph.Scheduler
	elapsed   time.Duration
}

var (
	kinds = map[string]graph.Kind{"apply": graph.Apply, "delete": graph.Delete, "wait": graph.Wait, "join": graph.Join}
	ons   = map[string]graph.On{"success": graph.OnSuccess, "failure": graph.OnFailure, "either": graph.OnEither}
	verbs = map[graph.Verb]string{graph.Start: "start", graph.Retry: "retry", graph.Succeed: "succeed", graph.Fail: "fail", graph.Skip: "skip"}
)

func (s *story) interpret(command string, args []string) []string {
	words := slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return strings.Contains(arg, "=") })
	number := func(name string) int { return option(s.t, args, name, strconv.Atoi) }
	duration := func(name string) time.Duration { return option(s.t, args, name, time.ParseDuration) }

	switch command {
	case "new":
		*s = story{t: s.t}
	case "apply", "delete", "wait", "join":
		for _, name := range words {
			s.graph.Add(graph.Node{Kind: kinds[command], Lane: number("lane"), Need: number("need")})
			s.names = append(s.names, name)
		}
	case "on":
		arrow := slices.Index(words, "->")
		for _, from := range words[1:arrow] {
			for _, to := range words[arrow+1:] {
				s.graph.Connect(s.id(from), s.id(to), ons[words[0]])
			}
		}
	case "start":
		if err := s.graph.Check(func(id graph.ID) string { return s.names[id] }); err != nil {
			return []string{err.Error()}
		}
		var first []graph.Action
		s.scheduler, first = graph.NewScheduler(&s.graph, graph.Policy{Width: number("width"), MinBackoff: time.Second, MaxBackoff: 8 * time.Second})
		return s.tell(first)
	case "ok", "fatal", "transient":
		return s.tell(s.scheduler.Finish(epoch.Add(s.elapsed), s.id(words[0]), graph.Outcome{
			Failed: command != "ok", Transient: command == "transient",
			RetryFor: duration("patience"), RetryAfter: duration("retry-after"),
		}))
	case "after":
		d, err := time.ParseDuration(words[0])
		if err != nil {
			s.t.Fatal(err)
		}
		s.elapsed += d
		return s.tell(s.scheduler.Tick(epoch.Add(s.elapsed)))
	case "stop":
		return s.tell(s.scheduler.Stop())
	default:
		s.t.Fatalf("unknown command %q", command)
	}
	return nil
}

func option[T any](t *testing.T, args []string, name string, parse func(string) (T, error)) (value T) {
	for _, arg := range args {
		if text, ok := strings.CutPrefix(arg, name+"="); ok {
			var err error
			if value, err = parse(text); err != nil {
				t.Fatal(err)
			}
		}
	}
	return value
}

func (s *story) id(name string) graph.ID {
	i := slices.Index(s.names, name)
	if i < 0 {
		s.t.Fatalf("unknown node %q", name)
	}
	return graph.ID(i)
}

func (s *story) tell(actions []graph.Action) []string {
	var lines []string
	for _, a := range actions {
		line := verbs[a.Verb] + " " + s.names[a.Node]
		if a.Cause != graph.None && a.Cause != a.Node {
			line += ", because of " + s.names[a.Cause]
		}
		lines = append(lines, line)
	}
	if at, ok := s.scheduler.NextTick(); ok {
		lines = append(lines, fmt.Sprintf("(next tick in %v)", at.Sub(epoch)-s.elapsed))
	}
	if s.scheduler.Done() {
		lines = append(lines, "(done)")
	}
	return lines
}
