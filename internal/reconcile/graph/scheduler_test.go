package graph_test

import (
	"testing"
	"time"

	"github.com/mcsync/mcsync/internal/reconcile/graph"
)

func TestJitterSpreadsNodesThatFailedTogether(t *testing.T) {
	const nodes = 20
	var g graph.Graph
	for range nodes {
		g.Add(graph.Node{Kind: graph.Apply})
	}
	s, first := graph.NewScheduler(&g, graph.Policy{MinBackoff: time.Second, MaxBackoff: time.Minute, Seed: 1})
	for _, a := range first {
		s.Finish(epoch, a.Node, graph.Outcome{Failed: true, Transient: true})
	}
	moments := 0
	for at, ok := s.NextTick(); ok; at, ok = s.NextTick() {
		s.Tick(at)
		moments++
	}
	if moments != nodes {
		t.Errorf("%d nodes came back at %d moments", nodes, moments)
	}
}

func TestFinishingTwicePanics(t *testing.T) {
	var g graph.Graph
	id := g.Add(graph.Node{Kind: graph.Apply})
	s, _ := graph.NewScheduler(&g, graph.Policy{})
	s.Finish(epoch, id, graph.Outcome{})
	defer func() {
		if recover() == nil {
			t.Error("the second Finish was accepted")
		}
	}()
	s.Finish(epoch, id, graph.Outcome{})
}

// BenchmarkRun checks and runs 100,000 nodes: in each of 100 lanes, 50 groups of
// 19 applies and their join.
func BenchmarkRun(b *testing.B) {
	var g graph.Graph
	for lane := range 100 {
		gate := graph.None
		for range 50 {
			join := g.Add(graph.Node{Kind: graph.Join, Lane: lane})
			for range 19 {
				id := g.Add(graph.Node{Kind: graph.Apply, Lane: lane})
				if gate != graph.None {
					g.Connect(gate, id, graph.OnSuccess)
				}
				g.Connect(id, join, graph.OnSuccess)
			}
			gate = join
		}
	}
	b.ReportAllocs()
	for b.Loop() {
		if err := g.Check(number); err != nil {
			b.Fatal(err)
		}
		s, actions := graph.NewScheduler(&g, graph.Policy{Width: 8})
		for ; len(actions) > 0; actions = actions[1:] {
			if a := actions[0]; a.Verb == graph.Start {
				actions = append(actions, s.Finish(epoch, a.Node, graph.Outcome{})...)
			}
		}
		if !s.Done() {
			b.Fatal("the run did not end")
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*g.Len()), "ns/node")
}
