package link

import (
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	pb "github.com/mcsync/mcsync/proto/mcsync/agent/v1"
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
		held := 0
		feed(cluster.Sighting{Objects: objects{}})
		sightings, _, _ := read()
		for _, seen := range sightings {
			have[seen.Subject] = seen
		}
		for _, seen := range have {
			if seen.Fault != nil {
				held += len(seen.Fault.Message)
			}
			for name, object := range seen.Objects {
				held += sizeOf(name, object)
			}
		}
		if p.held != held {
			t.Errorf("%d bytes count as held, and the reader has %d", p.held, held)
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

// told returns a link with a watch, how to send it pieces as they are, and how to read it.
func told(t *testing.T, subjects int) (p pair, tell func(...*pb.Sighting), read func() ([]cluster.Sighting, error, bool), stop func()) {
	p = newCaller(t)
	tell = func(pieces ...*pb.Sighting) {
		batch := &pb.Reports{}
		for _, piece := range pieces {
			batch.Reports = append(batch.Reports, &pb.Report{Id: 1, Outcome: &pb.Report_Sighting{Sighting: piece}})
		}
		if err := p.take(batch); err != nil {
			t.Errorf("the link ended: %v", err)
		}
	}
	read, stop = iter.Pull2(p.Watch(t.Context(), make([]cluster.Subject, subjects)))
	t.Cleanup(stop)
	time.AfterFunc(time.Second, func() { tell(&pb.Sighting{}) })
	if _, err, _ := read(); err != nil {
		t.Fatal(err)
	}
	return p, tell, read, stop
}

// An end to the link would come again with every snapshot, and nothing could be uninstalled to make room.
func TestWhatIsTooLargeToHoldCannotBeSeenAndTheRestCan(t *testing.T) {
	// Names and messages are what is large here, since JSON takes long to check.
	const count = maxHeldBytes/maxWordsBytes + 2
	long := strings.Repeat("x", maxWordsBytes-1<<10)
	for name, piece := range map[string]func(i int) *pb.Sighting{
		"objects": func(i int) *pb.Sighting {
			return &pb.Sighting{Subject: 1, Objects: map[string][]byte{long[i:]: []byte("{}")}}
		},
		"a sighting without end": func(i int) *pb.Sighting {
			return &pb.Sighting{Subject: 1, More: true, Objects: map[string][]byte{long[i:]: nil}}
		},
		"faults": func(i int) *pb.Sighting {
			return &pb.Sighting{Subject: uint32(1 + i), Fault: &pb.Fault{Reason: "Denied", Message: long}}
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				p, tell, read, stop := told(t, 1+count)
				for i := range count {
					tell(piece(i))
				}
				tell(&pb.Sighting{Objects: map[string][]byte{"small": []byte("{}")}})
				sightings, _, _ := read()
				var small, refused bool
				size := 0
				for _, seen := range sightings {
					small = small || seen.Objects["small"] != nil
					if seen.Fault != nil {
						size, refused = size+len(seen.Fault.Message), refused || strings.Contains(seen.Fault.Message, "256 MiB")
					}
				}
				if !small || !refused || size > maxHeldBytes {
					t.Errorf("the small one is seen: %v; one is refused: %v; the faults have %d bytes", small, refused, size)
				}
				if stop(); p.held != 0 {
					t.Errorf("%d bytes count as held after the watch", p.held)
				}
			})
		})
	}
}

// Neither a revocation nor a shutdown can end a link while it takes in a batch.
func TestABatchCostsNoMoreForWhatIsHeldAlready(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, tell, read, _ := told(t, 1)
		pods := map[string][]byte{}
		for i := range 10_000 {
			pods[fmt.Sprint(i)] = []byte("{}")
		}
		tell(&pb.Sighting{Objects: pods})
		_, _, _ = read()
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		tell(slices.Repeat([]*pb.Sighting{{Objects: map[string][]byte{"7": nil}}}, batchItems)...)
		if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > batchItems<<12 {
			t.Errorf("%d small changes took %d bytes", batchItems, after.TotalAlloc-before.TotalAlloc)
		}
		if sightings, _, _ := read(); len(sightings[0].Objects) != len(pods)-1 {
			t.Errorf("%d objects are left", len(sightings[0].Objects))
		}
	})
}
