package rsync

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"sync"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/store"
)

// Clusters that answer together are placed together. Each placing restarts the
// run, so the larger that is, the longer they are gathered for.
const arrivalWindow, windowPerPlace = 200 * time.Millisecond, 2 * time.Millisecond

// errPlaced stops a run whose plan is out of date, by what a cluster has answered.
var errPlaced = errors.New("a cluster has had its chart rendered, or has taken over a name")

// placer keeps the current revision's places right, for one pass of a run.
type placer struct {
	*Synchronizer
	job       *store.WorkClaim
	content   store.Content
	journal   *store.Journal
	inventory *store.Inventory
	fleet     spec.Fleet

	late *lateComposer

	mu      sync.Mutex
	arrived map[appcontext.Path]spec.Target
	// moved has the names that now mean other clusters.
	moved map[string]successor
}

// lateComposer renders pending places. It outlives a pass, so that those which come later share its renderings.
type lateComposer struct {
	mu       sync.Mutex
	key      string
	composer *render.Composer
}

// forget is for when the places, or their pasts, are no longer as it knows them.
func (l *lateComposer) forget() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.key = ""
}

func (p *placer) lateComposer(ctx context.Context) (*render.Composer, error) {
	p.late.mu.Lock()
	defer p.late.mu.Unlock()
	if key := fmt.Sprint(p.job.Lineage.Request.Run, p.content.Spec.Fleet); key != p.late.key {
		c, err := p.load(ctx)
		if err != nil {
			return nil, err
		}
		c.Mode = render.InTurn
		c.Connect, p.late.key, p.late.composer = p.connectAs(p.job.Lineage.Account), key, c
	}
	return p.late.composer, nil
}

// stale reports whether any place needs another look.
func (p *placer) stale() bool {
	snapshots := p.journal.AllLastApplied()
	for path, place := range p.content.Spec.Targets {
		retry := place.Error != "" && place.Run != p.job.Lineage.Request.Run
		emptied := place.Stranded && !p.journal.Present(path)
		if retry || emptied || place.Rendered != nil && place.Wanted() && !snapshots[path].Fits(place.Rendered) {
			return true
		}
	}
	return p.content.Spec.Fingerprint(p.fleet) != p.content.Spec.Fleet
}

// load reads the bundle, which most runs never need.
func (p *placer) load(ctx context.Context) (*render.Composer, error) {
	lineage := p.job.Lineage
	b, err := p.store.Bundle(ctx, lineage.ID, p.content)
	if err != nil {
		return nil, err
	}
	src, err := parseBundle(b)
	if err != nil {
		return nil, &appcontext.MalformedError{Key: lineage.Head.Context.Key(), Err: err}
	}
	c := p.newComposer(src, lineage, p.fleet, p.journal, p.content.Spec)
	c.Mode, c.Past = render.Refit, &past{Synchronizer: p.Synchronizer, lineage: lineage, inventory: p.inventory}
	return c, nil
}

// refresh places the revision on the fleet as it is now. It asks no cluster, so
// that none can hold up another: a chart's place is left pending, for the run.
func (p *placer) refresh(ctx context.Context) error {
	c, err := p.load(ctx)
	if err != nil {
		return err
	}
	next, err := c.Compose(ctx)
	if err != nil {
		return err
	}
	p.late.forget()
	return p.job.Amend(ctx, p.content, next)
}

// render makes one attempt at a pending place. With a result it has the run
// stopped, and waits for that.
func (p *placer) render(ctx context.Context, path appcontext.Path, stop context.CancelCauseFunc) error {
	composer, err := p.lateComposer(ctx)
	if err != nil {
		stop(err)
		return err
	}
	place, err := composer.Target(ctx, path)
	if err != nil {
		return err
	}
	return p.arrive(ctx, stop, func() { p.arrived[path] = place })
}

// arrive notes what a cluster has answered, has the run stopped, and waits for that.
func (p *placer) arrive(ctx context.Context, stop context.CancelCauseFunc, note func()) error {
	p.mu.Lock()
	if ctx.Err() == nil {
		note()
	}
	p.mu.Unlock()
	window := arrivalWindow
	if s := p.content.Spec; s != nil {
		window += windowPerPlace * time.Duration(len(s.Targets))
	}
	_ = pause.For(ctx, window)
	stop(errPlaced)
	return ctx.Err()
}

// save writes what has arrived, once the run is stopped.
func (p *placer) save(ctx context.Context) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	var next *spec.Revision
	if p.content.Spec != nil {
		next = new(*p.content.Spec)
		next.Targets = maps.Clone(next.Targets)
		maps.Copy(next.Targets, p.arrived)
	}
	if len(p.moved) > 0 {
		return p.startAfresh(ctx, next)
	}
	return p.job.Amend(ctx, p.content, next)
}
