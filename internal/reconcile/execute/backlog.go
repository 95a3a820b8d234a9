package execute

import (
	"container/heap"
	"slices"
)

// standing is how a cluster's last node went. The lowest has the first claim to the window.
type standing uint8

const (
	prompt standing = iota
	slow
	// silent is that of a cluster whose trial has no answer yet, so that
	// a cluster that hangs takes one slot from the others and not its whole share.
	silent
	failing
	standings
)

// line is one cluster's part of the backlog.
type line[N comparable] struct {
	cluster  int
	nodes    []N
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
// prompt ones the earliest cluster goes first, so a large fleet is done some clusters at a time, and the
// status of each is summed up a few times and not at every flush. The others take
// turns, each with all the nodes that it has, since their work may take any time.
//
// Calls that straggle leave the window, and when this machine is overloaded all of them do. So
// each standing but prompt has no more than a window's worth in flight, stragglers included.
// Otherwise a run would start calls faster than they end, until all of them time out.
type backlog[N comparable] struct {
	byCluster map[int]*line[N]
	waiting   [standings]lines[N]
	// sentAs has the nodes in flight, and out counts them.
	sentAs map[N]standing
	out    [standings]int
	turns  int
}

func newBacklog[N comparable]() *backlog[N] {
	return &backlog[N]{byCluster: map[int]*line[N]{}, sentAs: map[N]standing{}}
}

func (b *backlog[N]) push(cluster int, id N) {
	l := b.byCluster[cluster]
	if l == nil {
		l = &line[N]{cluster: cluster, trial: true}
		b.byCluster[cluster] = l
	}
	if l.nodes = append(l.nodes, id); len(l.nodes) == 1 {
		b.enter(l)
	}
}

func (b *backlog[N]) enter(l *line[N]) {
	b.turns++
	if l.place = b.turns; l.standing == prompt {
		l.place = l.cluster
	}
	heap.Push(&b.waiting[l.standing], l)
}

// next is nil if no line may send.
func (b *backlog[N]) next() *line[N] {
	for s, waiting := range b.waiting {
		if len(waiting) > 0 && (standing(s) == prompt || b.out[s] < windowSize) {
			return waiting[0]
		}
	}
	return nil
}

// pop gives out the next line's first node.
func (b *backlog[N]) pop() N {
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
func (b *backlog[N]) ended(cluster int, id N, how standing) {
	b.out[b.sentAs[id]]--
	delete(b.sentAs, id)
	if l := b.byCluster[cluster]; l.standing == prompt {
		l.trial = how != prompt
	} else {
		b.rank(l, how)
	}
}

func (b *backlog[N]) rank(l *line[N], as standing) {
	was := l.standing
	if l.standing = as; as != was && len(l.nodes) > 0 {
		heap.Remove(&b.waiting[was], l.at)
		b.enter(l)
	}
}

// clear takes out all the nodes that wait.
func (b *backlog[N]) clear() (nodes []N) {
	for _, l := range slices.Concat(b.waiting[:]...) {
		nodes, l.nodes = append(nodes, l.nodes...), nil
	}
	b.waiting = [standings]lines[N]{}
	return nodes
}

// lines is a [heap.Interface] of one standing.
type lines[N comparable] []*line[N]

func (h *lines[N]) Len() int { return len(*h) }

func (h *lines[N]) Less(i, j int) bool { return (*h)[i].place < (*h)[j].place }

func (h *lines[N]) Swap(i, j int) {
	s := *h
	s[i], s[j] = s[j], s[i]
	s[i].at, s[j].at = i, j
}

func (h *lines[N]) Push(x any) {
	l := x.(*line[N])
	l.at, *h = len(*h), append(*h, l)
}

func (h *lines[N]) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
