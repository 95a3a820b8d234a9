package conformance

import (
	"context"
	"fmt"
	"iter"
	"maps"
	"slices"
	"testing"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// giveUp only ends a test that would hang; nothing is asserted by it.
const giveUp = 2 * time.Minute

// watcher reads one watch, and keeps the latest sighting of each subject.
type watcher struct {
	site
	next   func() ([]cluster.Sighting, error, bool)
	cancel context.CancelFunc
	latest map[int]cluster.Sighting
}

func (s site) watch(subjects ...cluster.Subject) watcher {
	ctx, cancel := context.WithTimeout(s.Context(), giveUp)
	next, stop := iter.Pull2(s.conn.Watch(ctx, subjects))
	s.Cleanup(stop)
	return watcher{site: s, next: next, cancel: cancel, latest: map[int]cluster.Sighting{}}
}

func (w watcher) until(subject int, what string, done func(cluster.Sighting) bool) cluster.Sighting {
	w.Helper()
	for {
		seen, ok := w.latest[subject]
		if ok && done(seen) {
			return seen
		}
		sightings, err, open := w.next()
		if err != nil || !open {
			w.Fatalf("waiting for subject %d to show %s: %v; it has %v and the fault %v", subject, what, err, names(seen), seen.Fault)
		}
		for _, seen := range sightings {
			w.latest[seen.Subject] = seen
		}
	}
}

func names(seen cluster.Sighting) []string { return slices.Sorted(maps.Keys(seen.Objects)) }

// shows waits until a subject can be seen, and has exactly these objects.
func (w watcher) shows(subject int, want ...string) cluster.Sighting {
	w.Helper()
	return w.until(subject, fmt.Sprint(want), func(seen cluster.Sighting) bool { return seen.Fault == nil && slices.Equal(names(seen), want) })
}

// showsValue waits until a subject's ConfigMap holds a value.
func (w watcher) showsValue(subject int, name, want string) cluster.Sighting {
	w.Helper()
	return w.until(subject, want, func(seen cluster.Sighting) bool { return dataOf(w.decode(seen.Objects[name])) == want })
}

func TestAWatchFollowsAnObjectFromBeforeItExistsUntilItIsGone(t *testing.T) {
	eachWay(t, func(s site) {
		w := s.watch(cluster.Subject{Ref: s.ref(te.ConfigMap("a", ""))})
		w.shows(0)
		s.create(te.ConfigMap("a", "1"))
		s.equal("the object", s.decode(w.shows(0, "a").Objects["a"]), s.kube.Get("ConfigMap", "a"))
		s.kube.Patch("ConfigMap", "a", `{"data":{"key":"2"}}`)
		w.showsValue(0, "a", "2")
		s.kube.Delete("ConfigMap", "a")
		s.equal("the last value", dataOf(s.decode(w.shows(0).Last)), "2")

		w.cancel()
		_, err, _ := w.next()
		s.fails("the end of the watch", err, cluster.Fault{Reason: ac.ReasonCancelled, Transient: true})
	})
}

func TestEachSubjectOfAWatchHasItsOwnObjects(t *testing.T) {
	eachWay(t, func(s site) {
		pod := func(name, labels string) string {
			return te.WithMetadata(te.Bare("Pod", name), "labels: {"+labels+"}") + "spec: {containers: [{name: main, image: example.com/app}]}\n"
		}
		s.kube.Create(pod("web-1", cluster.TrackingLabel+": shop-web"))
		s.kube.Create(pod("web-2", cluster.TrackingLabel+": shop-web"))
		s.kube.Create(pod("db", cluster.TrackingLabel+": shop-db"))
		s.kube.Create(pod("adopted", "tier: cache"))
		theirs := te.ConfigMap("theirs", "1")
		s.kube.Create(theirs)

		pods := s.ref(te.Bare("Pod", ""))
		w := s.watch(
			cluster.Subject{Ref: pods, Label: "shop-web"},
			cluster.Subject{Ref: pods, Selector: "tier=cache"},
			cluster.Subject{Ref: s.ref(theirs), Unlabelled: true},
			cluster.Subject{Ref: s.ref(theirs)},
			cluster.Subject{Ref: s.ref(unserved)},
		)
		w.shows(0, "web-1", "web-2")
		w.shows(1, "adopted")
		w.shows(2, "theirs")
		w.shows(3)
		w.shows(4)

		s.kube.Patch("Pod", "web-1", `{"metadata":{"labels":null}}`)
		w.shows(0, "web-2")
	})
}

func TestAWatchSaysSinceWhenItIsBlindAndThenCatchesUp(t *testing.T) {
	eachWay(t, func(s site) {
		w := s.watch(cluster.Subject{Ref: s.create(te.ConfigMap("a", "1")).Ref})
		w.showsValue(0, "a", "1")

		cut := time.Now()
		s.relay.Down()
		blind := w.until(0, "a fault", func(seen cluster.Sighting) bool { return seen.Fault != nil })
		s.fails("the sighting", blind.Fault, cluster.Fault{Reason: ac.ReasonUnreachable, Transient: true})
		s.equal("the objects", names(blind), []string(nil))
		if blind.LastSeen.Before(cut) || blind.LastSeen.After(time.Now()) {
			s.Errorf("it was last seen at %v, and cut off at %v", blind.LastSeen, cut)
		}

		s.kube.Patch("ConfigMap", "a", `{"data":{"key":"2"}}`)
		s.relay.Up()
		back := w.showsValue(0, "a", "2")
		s.equal("the sighting, but for its objects", cluster.Sighting{Fault: back.Fault, LastSeen: back.LastSeen}, cluster.Sighting{})
	})
}
