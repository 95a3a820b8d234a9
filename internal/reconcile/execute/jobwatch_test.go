package execute

import (
	"context"
	"iter"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mcsync/mcsync/internal/cluster"
)

// cutOff is a cluster whose watches all end at once.
type cutOff struct {
	cluster.Conn
	watches int
}

func (c *cutOff) Connect(cluster.Target) (cluster.Conn, error) { return c, nil }

func (*cutOff) Close() {}

func (c *cutOff) Watch(context.Context, []cluster.Subject) iter.Seq2[[]cluster.Sighting, error] {
	c.watches++
	return func(yield func([]cluster.Sighting, error) bool) { yield(nil, &cluster.Fault{Transient: true}) }
}

func TestAJobsWatchThatIsAlwaysLostIsTriedMoreSlowly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithTimeout(t.Context(), time.Minute)
		defer stop()
		conn, first := &cutOff{}, newJobWatch(stop, false, nil)
		close(first.listening)
		s := attempt{Pass: &Pass{Executor: &Executor{}}}
		s.Clusters, s.JobWatches = conn, &JobWatches{kept: map[jobKey]*jobWatch{{}: first}}
		s.keepWatching(ctx, jobKey{}, first, wait{})
		if conn.watches < 30 || conn.watches > 45 {
			t.Errorf("a minute brought %d watches", conn.watches)
		}
	})
}
