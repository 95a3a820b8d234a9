package execute

import (
	"container/heap"
	"slices"

	"github.com/mcsync/mcsync/internal/reconcile/graph"
)

// standing is how a branch's last node went. The lowest has the first claim to the window.
type standing uint8

const (
	prompt standing = iota
	slow
	// silent is that of a branch whose trial has no answer yet, so that
	// a cluster that hangs takes one slot from the others and not its whole share.
	silent
	failing
	standings
)

// line is one branch's part of the backlog.
type line struct {
	branch   int
	nodes    []graph.ID
	standing standing
	// trial is set while it counts as prompt for one node only: at first, and
	// after trouble, so that a hiccup does not put it behind clusters that are slow.
	trial bool
	// place is its turn among those of its standing. The lowest goes first.
	place int
	// at is its index in its standing's heap, while it has nodes.
	at int
}

// backlog is the nodes that send, and have no goroutine until the window has room. Among
// prompt ones the earliest branch goes first, so a large fleet is done some clusters at a time, and the
// status of each is summed up a few times and not at every flush. The others take
// turns, each with all the nodes that it has, since their work may take any time.
//
// Calls that straggle leave the window, and when this machine is overloaded all of them do. So
// each standing but prompt has no more than a window's worth in flight, stragglers included.
// Otherwise a run would start calls faster than they end, until all of them time out.
type backlog struct {
	byBranch map[int]*line
	waiting  [standings]lines
	// sentAs has the nodes in flight, and out counts them.
	sentAs map[graph.ID]standing
	out    [standings]int
	turns  int
}

func newBacklog() *backlog {
	return &backlog{byBranch: map[int]*line{}, sentAs: map[graph.ID]standing{}}
}

func (b *backlog) push(branch int, id graph.ID) {
	l := b.byBranch[branch]
	if l == nil {
		l = &line{branch: branch, trial: true}
		b.byBranch[branch] = l
	}
	if l.nodes = append(l.nodes, id); len(l.nodes) == 1 {
		b.enter(l)
	}
}

func (b *backlog) enter(l *line) {
	b.turns++
	if l.place = b.turns; l.standing == prompt {
		l.place = l.branch
	}
	heap.Push(&b.waiting[l.standing], l)
}

// next is nil if no line may send.
func (b *backlog) next() *line {
	for s, waiting := range b.waiting {
		if len(waiting) > 0 && (standing(s) == prompt || b.out[s] < windowSize) {
			return waiting[0]
		}
	}
	return nil
}

// pop gives out the next line's first node.
func (b *backlog) pop() graph.ID {
	l := b.next()
	id := l.nodes[0]
	b.sentAs[id] = l.standing
	b.out[l.standing]++
	if l.nodes = l.nodes[1:]; len(l.nodes) == 0 {
		heap.Pop(&b.waiting[l.standing])
	}
	if l.trial {
		l.trial = false
		b.rank(l, silent)
	}
	return id
}

// ended notes how a node went that pop gave out.
func (b *backlog) ended(branch int, id graph.ID, how standing) {
	b.out[b.sentAs[id]]--
	delete(b.sentAs, id)
	if l := b.byBranch[branch]; l.standing == prompt {
		l.trial = how != prompt
	} else {
		b.rank(l, how)
	}
}

func (b *backlog) rank(l *line, as standing) {
	was := l.standing
	if l.standing = as; as != was && len(l.nodes) > 0 {
		heap.Remove(&b.waiting[was], l.at)
		b.enter(l)
	}
}

// clear takes out all the nodes that wait.
func (b *backlog) clear() (nodes []graph.ID) {
	for _, l := range slices.Concat(b.waiting[:]...) {
		nodes, l.nodes = append(nodes, l.nodes...), nil
	}
	b.waiting = [standings]lines{}
	return nodes
}

// lines is a [heap.Interface] of one standing.
type lines []*line

func (h *lines) Len() int { return len(*h) }

func (h *lines) Less(i, j int) bool { return (*h)[i].place < (*h)[j].place }

func (h *lines) Swap(i, j int) {
	s := *h
	s[i], s[j] = s[j], s[i]
	s[i].at, s[j].at = i, j
}

func (h *lines) Push(x any) {
	l := x.(*line)
	l.at, *h = len(*h), append(*h, l)
}

func (h *lines) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
