package graph

import (
	"cmp"
	"math/rand/v2"
	"time"
)

// Policy is how a run is paced.
type Policy struct {
	// Width is how many Apply and Delete nodes of one lane run at once. 0 means no limit.
	Width int
	// The delay before a retry doubles from MinBackoff up to MaxBackoff.
	MinBackoff, MaxBackoff time.Duration
	// Seed picks the jitter, which takes up to half off each delay so that
	// nodes that failed together do not return together. 0 means no jitter.
	Seed uint64
}

func (p Policy) backoff(id ID, attempts int) time.Duration {
	delay := p.MinBackoff
	for i := 1; i < attempts && delay < p.MaxBackoff; i++ {
		delay *= 2
	}
	delay = min(delay, p.MaxBackoff)
	if p.Seed == 0 {
		return delay
	}
	jitter := rand.New(rand.NewPCG(p.Seed, uint64(id)<<32|uint64(attempts)))
	return delay - time.Duration(jitter.Int64N(int64(delay/2)+1))
}

type timer struct {
	at   time.Time
	node ID
}

// timers is a heap, earliest first.
type timers []timer

func (t timers) Len() int      { return len(t) }
func (t timers) Swap(i, j int) { t[i], t[j] = t[j], t[i] }
func (t *timers) Push(x any)   { *t = append(*t, x.(timer)) }

func (t timers) Less(i, j int) bool {
	return cmp.Or(t[i].at.Compare(t[j].at), cmp.Compare(t[i].node, t[j].node)) < 0
}

func (t *timers) Pop() any {
	last := (*t)[len(*t)-1]
	*t = (*t)[:len(*t)-1]
	return last
}
