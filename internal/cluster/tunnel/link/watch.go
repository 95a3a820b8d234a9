package link

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"iter"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/health"
	pb "github.com/mcsync/mcsync/proto/mcsync/agent/v1"
)

const (
	// pieceObjects is the most objects in one sighting on the wire.
	pieceObjects = 100
	// entryBytes is about what holding an object costs, beyond its name and its JSON.
	entryBytes = 64
)

type objects = map[string]json.RawMessage

// watch is one call of [Caller.Watch]. Like a direct one, it holds only how
// each subject stands, so a slow reader costs no memory and delays no other.
type watch struct {
	subjects []subject
	dirty    map[int]bool
	wake     chan struct{}
	ended    *cluster.Fault
}

type subject struct {
	// now's objects are shared with the reader, and so are never changed.
	now cluster.Sighting
	// unread is the changes to them since, and partial those of a sighting whose last piece has yet
	// to come. They are put together at the reader's pace, so a batch costs no more than its size.
	unread, partial objects
	// size counts all three.
	size int
	// refused is set once it has not fitted. Later changes are of no use without what was dropped.
	refused bool
}

var errNoRoom = &cluster.Fault{Reason: appcontext.ReasonThrottled, Transient: true, Message: fmt.Sprintf(
	"it cannot be watched, since the objects that are watched through its agent come to more than %d MiB", maxHeldBytes>>20)}

// Watch implements [cluster.Conn]. It ends with the link, so the next one begins with a snapshot.
func (c *Caller) Watch(ctx context.Context, subjects []cluster.Subject) iter.Seq2[[]cluster.Sighting, error] {
	return func(yield func([]cluster.Sighting, error) bool) {
		w := &watch{subjects: make([]subject, len(subjects)), dirty: map[int]bool{}, wake: make(chan struct{}, 1)}
		task := &pb.Task{Action: &pb.Task_Watch{Watch: fromSubjects(subjects)}}
		if fault := c.start(task, func() { c.watches[task.GetId()] = w }); fault != nil {
			yield(nil, fault)
			return
		}
		defer c.unwatch(task.GetId())
		for {
			var ended *cluster.Fault
			select {
			case <-w.wake:
			case <-ctx.Done():
				yield(nil, cluster.Stopped(ctx.Err()))
				return
			case <-c.ended:
				ended = c.lost()
			}
			sightings, reported := c.changes(w)
			if len(sightings) > 0 && !yield(sightings, nil) {
				return
			}
			if reported != nil {
				ended = reported
			}
			if ended != nil {
				yield(nil, ended)
				return
			}
		}
	}
}

func (c *Caller) unwatch(id uint64) {
	c.mu.Lock()
	for _, s := range c.watches[id].subjects {
		c.held -= s.size
	}
	delete(c.watches, id)
	c.mu.Unlock()
	c.cancel(id)
}

func (c *Caller) changes(w *watch) (sightings []cluster.Sighting, ended *cluster.Fault) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for i := range w.dirty {
		s := &w.subjects[i]
		if s.now.Fault == nil {
			c.catchUp(s)
		}
		sightings = append(sightings, s.now)
		c.resize(s, -len(s.now.Last))
		s.now.Last = nil
	}
	clear(w.dirty)
	return sightings, w.ended
}

// catchUp makes a subject's objects anew, with its unread changes.
func (c *Caller) catchUp(s *subject) {
	next := objects{}
	for name, object := range s.now.Objects {
		if _, changed := s.unread[name]; changed {
			c.resize(s, -sizeOf(name, object))
		} else {
			next[name] = object
		}
	}
	for name, object := range s.unread {
		if len(object) == 0 {
			c.resize(s, -sizeOf(name, object))
		} else {
			next[name] = object
		}
	}
	s.now.Objects, s.unread = next, nil
}

func (c *Caller) resize(s *subject, by int) { s.size, c.held = s.size+by, c.held+by }

func sizeOf(name string, object []byte) int { return len(name) + len(object) + entryBytes }

// see takes in a report on a watch.
func (c *Caller) see(w *watch, report *pb.Report) error {
	if err := vetWatched(report, len(w.subjects)); err != nil {
		return err
	}
	i := int(report.GetSighting().GetSubject())
	switch {
	case report.GetFault() != nil:
		w.ended = toFault(report.GetFault())
	case w.subjects[i].refused:
		return nil
	default:
		// A cluster can grow this large in good faith, and needs its link to shrink again.
		if c.merge(w, report.GetSighting()); c.held > maxHeldBytes {
			c.markFailed(w, i, errNoRoom).refused = true
		}
	}
	select {
	case w.wake <- struct{}{}:
	default:
	}
	return nil
}

// markFailed leaves a subject with nothing but a fault.
func (c *Caller) markFailed(w *watch, i int, fault *cluster.Fault) *subject {
	s := &w.subjects[i]
	c.resize(s, -s.size)
	*s, w.dirty[i] = subject{now: cluster.Sighting{Subject: i, Fault: fault}}, true
	return s
}

func (c *Caller) merge(w *watch, piece *pb.Sighting) {
	i := int(piece.GetSubject())
	if fault := piece.GetFault(); fault != nil {
		s := c.markFailed(w, i, toFault(fault))
		c.resize(s, len(fault.GetMessage()))
		if at := piece.GetLastSeen(); at != nil {
			s.now.LastSeen = at.AsTime()
		}
		return
	}
	s := &w.subjects[i]
	for name, object := range piece.GetObjects() {
		c.resize(s, sizeOf(name, object))
		c.note(s, &s.partial, name, object)
	}
	if piece.GetMore() {
		return
	}
	for name, object := range s.partial {
		c.note(s, &s.unread, name, object)
	}
	if s.now.Fault != nil {
		c.resize(s, -len(s.now.Fault.Message))
	}
	// The last state of what has left is kept until the reader has had it.
	last := s.now.Last
	if len(piece.GetLast()) > 0 {
		c.resize(s, len(piece.GetLast())-len(last))
		last = piece.GetLast()
	}
	s.now, s.partial, w.dirty[i] = cluster.Sighting{Subject: i, Objects: s.now.Objects, Last: last}, nil, true
	s.now.Expected = health.Expectation(piece.GetExpected())
}

// note files a change that is counted already, in place of any earlier one.
func (c *Caller) note(s *subject, changes *objects, name string, object []byte) {
	if *changes == nil {
		*changes = objects{}
	}
	if earlier, ok := (*changes)[name]; ok {
		c.resize(s, -sizeOf(name, earlier))
	}
	(*changes)[name] = object
}

// watch is the other half of [Caller.Watch]. It never ends without an error.
func (e *executor) watch(ctx context.Context, conn cluster.Conn, task *pb.Task) error {
	subjects := toSubjects(task.GetWatch())
	sent := make([]objects, len(subjects))
	for sightings, err := range conn.Watch(ctx, subjects) {
		if err != nil {
			return err
		}
		for _, seen := range sightings {
			for piece := range pieces(sent[seen.Subject], seen) {
				if e.out.awaitRoom(ctx); ctx.Err() != nil {
					return cluster.Stopped(ctx.Err())
				}
				e.out.put(&pb.Report{Id: task.GetId(), Outcome: &pb.Report_Sighting{Sighting: piece}})
			}
			sent[seen.Subject] = seen.Objects
		}
	}
	panic("a watch ended without an error")
}

// pieces yields how a sighting differs from the objects that were sent before.
func pieces(before objects, seen cluster.Sighting) iter.Seq[*pb.Sighting] {
	return func(yield func(*pb.Sighting) bool) {
		piece, size := &pb.Sighting{Subject: uint32(seen.Subject), Objects: map[string][]byte{}}, 0
		if seen.Fault != nil {
			if piece.Fault = fromFault(seen.Fault); !seen.LastSeen.IsZero() {
				piece.LastSeen = timestamppb.New(seen.LastSeen)
			}
			yield(piece)
			return
		}
		for name, object := range differences(before, seen.Objects) {
			if len(piece.Objects) == pieceObjects || size >= batchBytes {
				if piece.More = true; !yield(piece) {
					return
				}
				piece, size = &pb.Sighting{Subject: uint32(seen.Subject), Objects: map[string][]byte{}}, 0
			}
			piece.Objects[name], size = object, size+len(object)
		}
		piece.Last, piece.Expected = seen.Last, string(seen.Expected)
		yield(piece)
	}
}

// differences yields nil for an object that is gone.
func differences(before, after objects) iter.Seq2[string, json.RawMessage] {
	return func(yield func(string, json.RawMessage) bool) {
		for name := range before {
			if after[name] == nil && !yield(name, nil) {
				return
			}
		}
		for name, object := range after {
			if !bytes.Equal(before[name], object) && !yield(name, object) {
				return
			}
		}
	}
}
