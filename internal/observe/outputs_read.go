package observe

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/render/output"
)

// outputReader follows the objects that one target's outputs are read from. They have watches of their own, since an
// operator may have made them, with no label of ours. It runs on a goroutine of its own, so it must not touch the observer's state.
type outputReader struct {
	cluster *watchedCluster
	readers []output.Reader
	// subjects has each object once, and subject the position there of each reader's.
	subjects []cluster.Subject
	subject  []int
	// seen is what the watches show, and last what was last reported.
	seen []json.RawMessage
	last map[string]sample
}

// readOutputs begins to follow a target's, in place of any earlier reader.
func (g *group) readOutputs(declared []spec.Output) {
	s := g.cluster
	g.stopReading()
	ctx, stop := context.WithCancel(s.life)
	p := &producer{execution: g.lastApplied.Execution, stop: stop}
	g.producer = p
	var own []cluster.Ref
	for _, r := range g.resources {
		for _, o := range r.objects {
			own = append(own, o.ref)
		}
	}
	r := &outputReader{cluster: s}
	for _, each := range declared {
		reader, err := output.NewReader(each)
		if each.Value == "" || err != nil { // A step gives it. The app file's reader has refused a faulty one.
			continue
		}
		subject := cluster.Subject{Ref: output.Locate(each.From, own, cmp.Or(s.spec.App(g.path.App).Namespace, "default")), Unlabelled: true}
		if !slices.Contains(r.subjects, subject) {
			r.subjects = append(r.subjects, subject)
		}
		r.readers, r.subject = append(r.readers, reader), append(r.subject, slices.Index(r.subjects, subject))
	}
	if r.readers == nil {
		p.samples = map[string]sample{}
		return
	}
	r.seen = make([]json.RawMessage, len(r.subjects))
	s.spawn(func() {
		s.follow(ctx, r.subjects, func(sightings []cluster.Sighting) {
			if samples := r.see(ctx, sightings); samples != nil {
				s.send(ctx, func() { g.take(p, samples) })
			}
		})
	})
}

// see returns the outputs if they have changed, and otherwise nil. A watch may lag, so it only says when to read.
func (r *outputReader) see(ctx context.Context, sightings []cluster.Sighting) map[string]sample {
	for _, seen := range sightings {
		if seen.Fault != nil && seen.Fault.Outage() {
			return nil // The watch tells of every object again when the cluster is back.
		}
		r.seen[seen.Subject] = seen.Objects[r.subjects[seen.Subject].Name]
	}
	if r.last != nil && maps.EqualFunc(r.evaluate(r.seen, nil), r.last, sample.same) {
		return nil
	}
	objects, faults := make([]json.RawMessage, len(r.subjects)), make([]error, len(r.subjects))
	for i := 0; i < len(objects); {
		objects[i], faults[i] = r.get(ctx, r.subjects[i].Ref)
		if faults[i] == nil || !cluster.AsFault(faults[i]).Transient {
			i++
		} else if pause.For(ctx, reconnectEvery) != nil {
			return nil
		}
	}
	r.last = r.evaluate(objects, faults)
	return r.last
}

// get gives up at once on a fault that others try for a while only, such as a kind that is not served. The watch says when that ends.
func (r *outputReader) get(ctx context.Context, ref cluster.Ref) (json.RawMessage, error) {
	conn, err := r.cluster.Clusters.Connect(r.cluster.access)
	if err != nil {
		return nil, err
	}
	object, err := conn.Get(ctx, ref)
	if err != nil && !cluster.AsFault(err).Outage() && cluster.AsFault(err).RetryFor > 0 {
		return nil, &cluster.Fault{Message: err.Error()}
	}
	return object, err
}

func (r *outputReader) evaluate(objects []json.RawMessage, faults []error) map[string]sample {
	samples := map[string]sample{}
	for i, reader := range r.readers {
		value, err := reader.FromObject(objects[r.subject[i]])
		if faults != nil && faults[r.subject[i]] != nil {
			err = fmt.Errorf("%s cannot be read: %w", reader.From, faults[r.subject[i]])
		}
		if samples[reader.Name] = (sample{value: value}); err != nil {
			samples[reader.Name] = sample{missing: err.Error()}
		}
	}
	return samples
}

// take notes what a reader has found. An output that is as it was keeps its time.
func (g *group) take(p *producer, samples map[string]sample) {
	next := map[string]sample{}
	for name, now := range samples {
		if now.since = time.Now(); now.same(p.samples[name]) {
			now.since = p.samples[name].since
		}
		next[name] = now
	}
	p.samples = next
	g.touch()
}
