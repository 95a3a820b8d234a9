package engine

import (
	"cmp"
	"container/heap"

	"github.com/mcsync/mcsync/internal/graph"
)

// standing is how a branch's last node went. The lowest has the first claim to the window.
type standing uint8

const (
	// prompt is also that of a branch that has sent nothing yet.
	prompt standing = iota
	// slow is also that of a branch whose first node has no answer yet, so
	// that a cluster that hangs takes one slot from the others and not its whole share.
	slow
	failing
)

// line is one branch's part of the backlog.
type line struct {
	branch   int
	nodes    []graph.ID
	standing standing
	// served is when it last sent, by the backlog's count, and 0 before that.
	served uint64
	// at is its index in the heap, while it has nodes.
	at int
}

// backlog is the nodes that send, and have no goroutine until the window has room. Among
// equals the earliest branch goes first, so a large fleet is done some clusters at a time, and the
// status of each is summed up a few times and not at every flush. Failing branches take
// turns instead, since their work may never end.
type backlog struct {
	byBranch map[int]*line
	waiting  lines
	served   uint64
}

func newBacklog() *backlog { return &backlog{byBranch: map[int]*line{}} }

func (b *backlog) empty() bool { return len(b.waiting) == 0 }

func (b *backlog) push(branch int, id graph.ID) {
	l := b.byBranch[branch]
	if l == nil {
		l = &line{branch: branch}
		b.byBranch[branch] = l
	}
	if l.nodes = append(l.nodes, id); len(l.nodes) == 1 {
		heap.Push(&b.waiting, l)
	}
}

func (b *backlog) pop() graph.ID {
	l := b.waiting[0]
	if l.served == 0 {
		l.standing = slow
	}
	b.served++
	id := l.nodes[0]
	if l.nodes, l.served = l.nodes[1:], b.served; len(l.nodes) == 0 {
		heap.Pop(&b.waiting)
	} else {
		heap.Fix(&b.waiting, l.at)
	}
	return id
}

// ended notes how a node went that pop gave out.
func (b *backlog) ended(branch int, how standing) {
	l := b.byBranch[branch]
	if l.standing = how; len(l.nodes) > 0 {
		heap.Fix(&b.waiting, l.at)
	}
}

// lines is a [heap.Interface].
type lines []*line

func (h *lines) Len() int { return len(*h) }

func (h *lines) Less(i, j int) bool {
	a, b := (*h)[i], (*h)[j]
	if a.standing == failing && b.standing == failing {
		return a.served < b.served
	}
	return cmp.Or(cmp.Compare(a.standing, b.standing), cmp.Compare(a.branch, b.branch)) < 0
}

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
