package kube

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"k8s.io/client-go/rest"

	"github.com/mcsync/mcsync/internal/cluster"
)

// room is how many requests an idle limiter lets through at once.
func room(l *limiter) (n int) {
	for l.slots.TryAcquire(1) {
		n++
	}
	l.slots.Release(int64(n))
	return n
}

func TestLimiterShrinksOn429AndGrowsBack(t *testing.T) {
	l := newLimiter()
	for _, step := range []struct {
		answers   int
		throttled bool
		want      int
	}{
		{100, false, cluster.MaxInFlight},
		{2, true, cluster.MaxInFlight - 2},
		{cluster.MaxInFlight - 3, false, cluster.MaxInFlight - 2},
		{1, false, cluster.MaxInFlight - 1},
		{100, true, 1},
		{1 + 2 + 3, false, 4},
		{cluster.MaxInFlight * cluster.MaxInFlight, false, cluster.MaxInFlight},
	} {
		for range step.answers {
			if err := l.acquire(t.Context()); err != nil {
				t.Fatal(err)
			}
			l.release(step.throttled)
		}
		if got := room(l); got != step.want {
			t.Fatalf("after %+v there is room for %d", step, got)
		}
	}
}

func TestA429TakesASlotAndCarriesItsPause(t *testing.T) {
	throttling := httptest.NewServer(http.HandlerFunc(func(rw http.ResponseWriter, _ *http.Request) {
		rw.Header().Set("Retry-After", "7")
		http.Error(rw, "Too many requests, please try again later.", http.StatusTooManyRequests)
	}))
	defer throttling.Close()
	d, err := NewDirect(&rest.Config{Host: throttling.URL}, time.Minute)
	if err != nil {
		t.Fatal(err)
	}
	if err := d.Ping(t.Context()); err == nil || asFault(err).RetryAfter != 7*time.Second || room(d.limiter) != cluster.MaxInFlight-1 {
		t.Errorf("got %#v, and room for %d", err, room(d.limiter))
	}
}
