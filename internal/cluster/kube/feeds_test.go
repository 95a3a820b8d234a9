package kube

import (
	"context"
	"encoding/json"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

func TestOnlyAnOutageThatOutlastsTheGraceIsTold(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const almost = 3*time.Second - time.Millisecond
		h := newFeeds(func(context.Context, *feed) {})
		defer h.close()
		id := manifest.Identity{Kind: "ConfigMap", Namespace: "shop", Name: "a"}
		s := h.subscribe([]cluster.Subject{{Ref: cluster.Ref{Identity: id, Version: "v1"}}})
		f := s.feeds[0]
		h.replace(f, []liveObject{{place: place{"shop", "a"}, cached: cached{raw: json.RawMessage(`{}`)}}})
		h.take(s)
		after := func(d time.Duration) []cluster.Sighting {
			time.Sleep(d)
			synctest.Wait()
			return h.take(s)
		}

		for range 3 {
			h.broke(f, errWatchLost)
			told := after(almost)
			h.mended(f)
			if told = append(told, after(0)...); len(told) > 0 {
				t.Fatalf("a flap was told as %+v", told)
			}
		}

		lost := time.Now()
		h.broke(f, errWatchLost)
		if told := after(almost); len(told) > 0 {
			t.Fatalf("the flaps added up to %+v", told)
		}
		// An attempt that fails does not start the grace anew.
		h.broke(f, errWatchLost)
		if told := after(time.Millisecond); len(told) != 1 || told[0].Fault != errWatchLost.Fault || !told[0].LastSeen.Equal(lost) {
			t.Fatalf("the outage was told as %+v", told)
		}
		h.mended(f)
		if told := after(0); len(told) != 1 || told[0].Fault != nil || len(told[0].Objects) != 1 {
			t.Errorf("its end was told as %+v", told)
		}
	})
}
