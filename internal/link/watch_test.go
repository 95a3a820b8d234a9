package link

import (
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
)

func object(size, version int) json.RawMessage {
	return fmt.Appendf(nil, `{"v":%d,"pad":%q}`, version, strings.Repeat("x", size))
}

// watched returns how to feed a watch, which waits until all has arrived, and how to read it.
func watched(t *testing.T, subjects int) (p pair, feed func(...cluster.Sighting), read func() ([]cluster.Sighting, error, bool), stop func()) {
	seen := make(chan []cluster.Sighting)
	p = connect(t, scripted{seen: seen})
	read, stop = iter.Pull2(p.Watch(t.Context(), make([]cluster.Subject, subjects)))
	t.Cleanup(stop)
	go func() { seen <- []cluster.Sighting{{Objects: objects{}}} }()
	if _, err, _ := read(); err != nil {
		t.Fatal(err)
	}
	return p, func(sightings ...cluster.Sighting) {
		seen <- sightings
		time.Sleep(time.Second)
	}, read, stop
}

func TestAWatchsReaderComesToSeeWhatTheClusterShows(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		random := rand.New(rand.NewPCG(1, 2))
		p, feed, read, stop := watched(t, 3)
		have, want := map[int]cluster.Sighting{}, map[int]cluster.Sighting{}
		var unread []cluster.Sighting
		for step := range 300 {
			next := cluster.Sighting{Subject: random.IntN(3)}
			if random.IntN(8) == 0 {
				next.Fault, next.LastSeen = &cluster.Fault{Reason: ac.ReasonDenied, Message: fmt.Sprint(step)}, time.Now().UTC()
			} else {
				next.Objects = objects{}
				maps.Copy(next.Objects, want[next.Subject].Objects)
				// Some changes take several pieces.
				for range random.IntN(4) * random.IntN(pieceObjects) {
					name := fmt.Sprint(random.IntN(4 * pieceObjects))
					if next.Objects[name] = object(10, step); random.IntN(3) == 0 {
						delete(next.Objects, name)
					}
				}
			}
			feed(next)
			if want[next.Subject] = next; random.IntN(3) > 0 {
				continue
			}
			sightings, err, _ := read()
			if err != nil {
				t.Fatal(err)
			}
			for _, seen := range sightings {
				have[seen.Subject] = seen
				unread = append(unread, seen, cluster.Sighting{Objects: maps.Clone(seen.Objects)})
			}
			if !reflect.DeepEqual(have, want) {
				t.Fatalf("at step %d the reader has\n%v\nwant\n%v", step, have, want)
			}
		}
		for i := 0; i < len(unread); i += 2 {
			if !reflect.DeepEqual(unread[i].Objects, unread[i+1].Objects) {
				t.Fatal("a sighting changed after it was read")
			}
		}
		if stop(); p.held != 0 {
			t.Errorf("%d bytes count as held after the watch", p.held)
		}
	})
}

func TestOnlyWhatHasChangedIsSent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, feed, _, _ := watched(t, 1)
		pods := objects{}
		for i := range 500 {
			pods[fmt.Sprint(i)] = object(10<<10, 1)
		}
		feed(cluster.Sighting{Objects: pods})
		before := p.reports.bytes.Load()
		pods = maps.Clone(pods)
		pods["7"] = object(10<<10, 2)
		feed(cluster.Sighting{Objects: pods})
		if sent := p.reports.bytes.Load() - before; sent < 10<<10 || sent > 11<<10 {
			t.Errorf("one object of 10 KiB took %d bytes", sent)
		}
	})
}

func TestASlowReaderStillGetsTheLastStateOfWhatHasLeft(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, feed, read, _ := watched(t, 1)
		feed(cluster.Sighting{Objects: objects{}, Last: object(0, 1)})
		feed(cluster.Sighting{Objects: objects{"job": object(0, 2)}})
		p.cut()
		time.Sleep(time.Second)
		want := []cluster.Sighting{{Objects: objects{"job": object(0, 2)}, Last: object(0, 1)}}
		if got, err, _ := read(); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %s, %v", fmt.Sprint(got), err)
		}
		if _, err, _ := read(); err == nil || cluster.AsFault(err).Reason != ac.ReasonUnreachable {
			t.Errorf("the watch ended with %v", err)
		}
	})
}
