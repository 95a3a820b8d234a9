package rsync

import (
	"context"
	"errors"
	"maps"
	"sync"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/ledger"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/script"
)

// arrivalWindow lets clusters that answer together be placed together.
const arrivalWindow = 200 * time.Millisecond

// errPlaced stops a run whose plan is out of date, since a pending place has been rendered.
var errPlaced = errors.New("a cluster has had its chart rendered")

// placer keeps the current revision's places right, for one pass of a run.
type placer struct {
	*Synchronizer
	job     *ledger.Job
	content ledger.Content
	journal *ledger.Journal
	fleet   script.Fleet

	loading  sync.Mutex
	composer *render.Composer

	mu      sync.Mutex
	arrived map[appcontext.Path]script.Place
}

// stale reports whether any place needs another look.
func (p *placer) stale() bool {
	snapshots := p.journal.Snapshots()
	for path, place := range p.content.Script.Places {
		retry := place.Error != "" && place.Run != p.job.Lineage.Request.Run
		if retry || place.Branch != nil && !place.Stranded && !place.Leaving && !place.Branch.Fits(snapshots[path]) {
			return true
		}
	}
	return p.content.Script.Fingerprint(p.fleet) != p.content.Script.Fleet
}

// load reads the bundle, which most runs never need.
func (p *placer) load(ctx context.Context) (*render.Composer, error) {
	lineage := p.job.Lineage
	b, err := p.ledger.Bundle(ctx, lineage.ID, p.content)
	if err != nil {
		return nil, err
	}
	src, err := parseBundle(b)
	if err != nil {
		return nil, &appcontext.MalformedError{Key: lineage.Head.Context.Key(), Err: err}
	}
	return &render.Composer{
		Definition: src.def, Fleet: p.fleet, Charts: p.charts, Revision: lineage.Head.Number, Run: lineage.Request.Run,
		Snapshots: p.journal.Snapshots(), Executions: p.journal.Executions(), Previous: p.content.Script, Reuse: []*script.Script{p.content.Script},
	}, nil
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
	return p.job.Amend(ctx, p.content, next)
}

// render makes one attempt at a pending place. With a result it has the run
// stopped, and waits for that.
func (p *placer) render(ctx context.Context, path appcontext.Path, stop context.CancelCauseFunc) error {
	p.loading.Lock()
	var err error
	if p.composer == nil {
		if p.composer, err = p.load(ctx); err == nil {
			p.composer.Connect = p.connect
		}
	}
	p.loading.Unlock()
	if err != nil {
		stop(err)
		return err
	}
	place, err := p.composer.Place(ctx, path)
	if err != nil {
		return err
	}
	p.mu.Lock()
	p.arrived[path] = place
	p.mu.Unlock()
	pause(ctx, arrivalWindow)
	stop(errPlaced)
	return ctx.Err()
}

// store adds the places that have been rendered.
func (p *placer) store(ctx context.Context) error {
	next := *p.content.Script
	next.Places = maps.Clone(next.Places)
	p.mu.Lock()
	maps.Copy(next.Places, p.arrived)
	p.mu.Unlock()
	return p.job.Amend(ctx, p.content, &next)
}
