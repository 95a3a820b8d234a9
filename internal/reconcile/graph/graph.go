// Package graph holds the one graph that all work compiles to, and the scheduler
// that runs it. It knows nothing of etcd, Kubernetes or the clock.
package graph

import (
	"fmt"
	"slices"
	"strings"
)

// ID is a node's place in its graph, counted from 0 in the order of adding.
type ID int32

// None is the ID of no node.
const None ID = -1

// Kind is what a node does.
type Kind uint8

const (
	// Apply nodes send a request, and take a slot in their lane.
	Apply Kind = iota
	// Delete nodes are paced like Apply nodes.
	Delete
	// Wait nodes block until something holds, and take no slot.
	Wait
	// Join nodes do nothing, and succeed once enough of their edges have fired.
	Join
)

// On says which outcomes of its source fire an edge. A skipped node fires none.
type On uint8

const (
	// OnSuccess orders two nodes.
	OnSuccess On = 1 << iota
	// OnFailure leads to a handler. Only a final failure fires it, never an attempt's.
	OnFailure
	// OnEither orders two nodes, and carries on past a failure.
	OnEither = OnSuccess | OnFailure
	// Never only passes a failure on. A join that needs one of such edges waits for
	// all their sources, and then fails if any of them did, and is otherwise skipped.
	Never On = 0
)

// Node is one step.
type Node struct {
	Kind Kind
	// Lane groups the nodes that share a limit on requests in flight. Lanes count from 0.
	Lane int
	// Need is how many edges into a join must fire. 0 means all, as for other kinds.
	Need int
}

type edge struct {
	to ID
	on On
}

// Graph is nodes and the edges between them. The zero Graph is empty.
type Graph struct {
	nodes []Node
	out   [][]edge
	in    []int // number of edges into each node
}

// Len is the number of nodes.
func (g *Graph) Len() int { return len(g.nodes) }

// Edges is the number of edges.
func (g *Graph) Edges() (n int) {
	for _, in := range g.in {
		n += in
	}
	return n
}

// Node returns what was added under id.
func (g *Graph) Node(id ID) Node { return g.nodes[id] }

// Add adds a node.
func (g *Graph) Add(node Node) ID {
	g.nodes = append(g.nodes, node)
	g.out = append(g.out, nil)
	g.in = append(g.in, 0)
	return ID(len(g.nodes) - 1)
}

// Connect makes to wait for from.
func (g *Graph) Connect(from, to ID, on On) {
	g.out[from] = append(g.out[from], edge{to, on})
	g.in[to]++
}

func (g *Graph) need(id ID) int {
	if node := g.nodes[id]; node.Kind == Join && node.Need > 0 {
		return node.Need
	}
	return g.in[id]
}

// Check refuses a graph with a cycle, which could never finish, and prints the cycle as a path.
func (g *Graph) Check(name func(ID) string) error {
	// Peel off nodes with no edges left into them. What stays is on or behind a cycle.
	left := slices.Clone(g.in)
	var free []ID
	for id, n := range left {
		if n == 0 {
			free = append(free, ID(id))
		}
	}
	for i := 0; i < len(free); i++ {
		for _, e := range g.out[free[i]] {
			if left[e.to]--; left[e.to] == 0 {
				free = append(free, e.to)
			}
		}
	}
	if len(free) == len(g.nodes) {
		return nil
	}

	// Each node that stayed has a predecessor that stayed, so walking back must come round.
	before := map[ID]ID{}
	at := None
	for from, edges := range g.out {
		for _, e := range edges {
			if left[from] > 0 {
				before[e.to], at = ID(from), ID(from)
			}
		}
	}
	for range g.nodes {
		at = before[at]
	}
	path := []string{name(at)}
	for id := before[at]; id != at; id = before[id] {
		path = append(path, name(id))
	}
	path = append(path, name(at))
	slices.Reverse(path)
	return fmt.Errorf("dependency cycle: %s", strings.Join(path, " → "))
}
