package observe

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/external"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

const (
	// Debounce is how long an output that changes while its app stays as it is must hold still before it is published.
	// That time doubles, up to maxDebounce, for as long as each change follows the last within twice maxDebounce.
	Debounce, maxDebounce = 2 * time.Second, time.Minute
	// minTellingSecret is the length from which a secret is not in an output by chance, as "postgres" may be.
	minTellingSecret = 12
)

// producer is a target with outputs, from when it is first Ready after a plan.
type producer struct {
	// execution is that plan's.
	execution int64
	stop      context.CancelFunc
	// samples are by output. It is nil until the cluster has answered.
	samples map[string]sample
}

// sample is what an output is now.
type sample struct {
	value state.Value
	// missing says why it has no value, if it has none.
	missing string
	since   time.Time
}

func (s sample) same(other sample) bool {
	return s.missing == other.missing && s.value.Equal(other.value)
}

// outputName is one output of one target.
type outputName struct {
	appcontext.Path
	name string
}

// gives reports whether a target's outputs may be read: its last plan has completed, and all that its cluster has of it is Ready.
func (g *group) gives() bool {
	objects := 0
	for _, r := range slices.Concat(g.resources, g.dropped) {
		for i := 0; !r.unbegun() && i < len(r.present()); i++ {
			if objects++; r.present()[i].verdict.Health != appcontext.Ready || r.present()[i].dirty {
				return false
			}
		}
	}
	target, _ := g.cluster.spec.Target(g.path)
	known := objects > 0 || target.Rendered != nil && g.lastApplied.Holds(target.Rendered)
	return known && g.lastApplied.Settled && !g.holding.partial && !g.leaving
}

// outputs has a target's stored if they have changed. It reports whether it holds a change back.
func (b *batch) outputs(g *group) (held bool) {
	s := b.tree
	declared := s.spec.App(g.path.App).Outputs
	if declared == nil || !g.gives() {
		return false
	}
	if g.producer == nil || g.producer.execution != g.lastApplied.Execution {
		g.readOutputs(declared)
	}
	if g.producer.samples == nil {
		return false
	}
	old := s.published[g.path]
	next := state.Outputs{Execution: g.producer.execution, Declared: spec.Digest(declared), Whole: old.Whole}
	// What a plan has brought about is no flapping, and a run may be waiting for it.
	settled := old.Execution == next.Execution && old.Declared == next.Declared
	for _, output := range declared {
		now, at := g.sampleOf(output), outputName{g.path, output.Name}
		last, had := old.Values[output.Name]
		changes := had && !now.same(sample{value: last, missing: old.Missing[output.Name]}) && (now.missing == "" || old.Missing[output.Name] == "")
		// One that flaps stays marked while it passes through its last value, or each flap would be written.
		if until := now.since.Add(b.debounce(at)); settled && (changes || slices.Contains(old.Changing, output.Name)) && b.now.Before(until) {
			s.flushBy(until)
			next.Changing = append(next.Changing, output.Name)
			now, held = sample{value: last, missing: old.Missing[output.Name]}, true
		} else if settled && changes {
			b.commits = append(b.commits, func() { s.changes[at] = backoff{b.now, min(2*b.debounce(at), maxDebounce)} })
		}
		if now.missing != "" {
			put(&next.Missing, output.Name, now.missing)
			now.value = last
		}
		if now.value.JSON != nil {
			put(&next.Values, output.Name, now.value)
		}
	}
	next.Whole = next.Whole || !slices.ContainsFunc(declared, func(o spec.Output) bool { return o.Value != "" && next.Missing[o.Name] != "" })
	if !next.Equal(old) {
		put(&b.published, g.path, &next)
	}
	return held
}

func put[K comparable, V string | state.Value | *state.Outputs](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}

// debounce is how long an output's next change must hold.
func (b *batch) debounce(at outputName) time.Duration {
	if last := b.tree.changes[at]; b.now.Sub(last.last) < 2*maxDebounce {
		return last.pause
	}
	return Debounce
}

// sampleOf returns an output as it may be published. A step's comes from the journal.
func (g *group) sampleOf(declared spec.Output) sample {
	s, now := g.cluster, g.producer.samples[declared.Name]
	if declared.Value == "" {
		if now.value = g.lastApplied.Outputs[declared.Name]; now.value.JSON == nil {
			now.missing = "no run step has given it yet"
		}
	}
	if now.missing == "" && !declared.Secret && g.holdsSecret(now.value) {
		now.missing = "it holds the value of a secret, so it needs secret: true"
	}
	if now.missing != "" {
		now.value, now.missing = state.Value{}, s.redactor.Redact(manifest.Identity{}, now.missing)
	}
	return now
}

// holdsSecret looks for the application's secrets, and for the target's own secret outputs, which only another application may read.
func (g *group) holdsSecret(value state.Value) bool {
	texts := external.SecretsIn(state.Value{JSON: value.JSON, Secret: true})
	isHeld := func(secret string) bool {
		return len(secret) >= minTellingSecret && slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(text, secret) })
	}
	for secret := range g.cluster.secretValues {
		if isHeld(secret) {
			return true
		}
	}
	var secrets []string
	for _, other := range g.producer.samples {
		secrets = append(secrets, external.SecretsIn(other.value)...)
	}
	for _, given := range g.lastApplied.Outputs {
		secrets = append(secrets, external.SecretsIn(given)...)
	}
	return value.Secret || slices.ContainsFunc(secrets, isHeld)
}

// publish stores the outputs that have changed, and deletes those of the targets that are gone from their clusters.
func (b *batch) publish(ctx context.Context) error {
	s := b.tree
	for path := range s.published {
		target, known := s.spec.Target(path)
		if s.spec.App(path.App).Outputs == nil || (!known || target.Leaving) && s.progressOf(path).lastApplied.Rendered == "" {
			put(&b.published, path, nil)
		}
	}
	if err := s.claim.Publish(ctx, b.published); err != nil {
		for path := range b.published {
			if g := s.clusterNamed(path.Cluster).groupOf(path); g != nil {
				g.touch()
			}
		}
		return err
	}
	for path, record := range b.published {
		if record == nil {
			delete(s.published, path)
		} else {
			s.published[path] = *record
		}
	}
	return nil
}

// loadOutputs reads what is published, at the start of a claim.
func (s *observedTree) loadOutputs(ctx context.Context) error {
	stored, err := s.claim.Outputs(ctx)
	s.published = map[appcontext.Path]state.Outputs{}
	maps.Copy(s.published, stored)
	return err
}

func (g *group) stopReading() {
	if g.producer != nil {
		g.producer.stop()
	}
}
