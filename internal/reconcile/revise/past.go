package revise

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/identity"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// past is a lineage's [render.Past]. It reads from etcd only what it is asked about, which is mostly nothing.
type past struct {
	*Reviser
	lineage state.Lineage

	mu        sync.Mutex
	inventory *store.Inventory
	witnesses map[string][]identity.Witness
	apps      map[appcontext.ID][]*appfile.App
	// renderings are those of the revisions that have been searched, and unsearched the rest, once history is read.
	renderings map[string]*spec.Rendered
	unsearched []state.RevisionInfo
}

func (p *past) connect(name string) (cluster.Conn, error) {
	return p.Clusters.Connect(cluster.Target{Name: name, Account: p.lineage.Account})
}

func (p *past) identify(ctx context.Context, name string) (cluster.Conn, identity.ID, error) {
	conn, err := p.connect(name)
	if err != nil {
		return nil, identity.Unknown, err
	}
	id, err := identity.Of(ctx, conn)
	return conn, id, err
}

// Vouch implements [render.Past].
func (p *past) Vouch(ctx context.Context, name string) error {
	if p.Registry.Pin(name).ID == identity.Unknown {
		return p.vouchByEndpoint(ctx, name)
	}
	_, live, err := p.identify(ctx, name)
	if err == nil && p.Registry.Pin(name).ID.Differs(live) {
		return identity.Changed(name)
	}
	return err
}

// vouchByEndpoint is for a cluster whose credentials cannot tell which it is.
func (p *past) vouchByEndpoint(ctx context.Context, name string) error {
	if p.lineage.Head.Context == "" {
		return nil
	}
	recorded, _, err := p.whereabouts(ctx, name)
	if err != nil || recorded.Endpoint == "" {
		return err
	}
	conn, err := p.connect(name)
	if err == nil && conn.Endpoint() != recorded.Endpoint {
		_, _, err = p.Examine(ctx, Asker{Lineage: state.Lineage{ID: p.lineage.ID, Name: p.lineage.Name}, Inventory: p.inventory}, name, conn)
	}
	return err
}

// SameCluster implements [render.Past].
func (p *past) SameCluster(ctx context.Context, name string, others []string) (int, error) {
	conn, live, err := p.identify(ctx, name)
	if err != nil {
		return -1, err
	}
	if p.Registry.Pin(name).ID.Differs(live) {
		return -1, identity.Changed(name)
	}
	hearing := identity.Hearing{Conn: conn, Owner: p.Store.Owner(p.lineage.ID)}
	for i, other := range others {
		recorded, witnesses, err := p.whereabouts(ctx, other)
		if err != nil {
			return -1, err
		}
		if recorded.Cluster.Differs(live) {
			continue
		}
		// Our mark on an object shows nothing where we have sent that object under this name too.
		witnesses = slices.DeleteFunc(slices.Clone(witnesses), func(w identity.Witness) bool {
			return w.UID == "" && p.inventory.Receipt(name, w.Identity).Hash != ""
		})
		if len(witnesses) == 0 && recorded.Cluster == live && live != identity.Unknown {
			return i, nil
		}
		if same, err := hearing.HasAny(ctx, witnesses); same || err != nil {
			return i, err
		}
	}
	return -1, nil
}

// WasApplied implements [render.Past].
func (p *past) WasApplied(ctx context.Context, name string, id manifest.Identity) (bool, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if err := p.loadInventory(ctx); err != nil {
		return false, err
	}
	return p.inventory.Receipt(name, id).Hash != "", nil
}

// loadInventory reads it unless that has been done. The caller holds mu.
func (p *past) loadInventory(ctx context.Context) (err error) {
	if p.inventory != nil {
		return nil
	}
	if p.inventory, err = p.Store.Inventory(ctx, p.lineage.ID, 0); err != nil {
		return storeTrouble(err)
	}
	return nil
}

func (p *past) whereabouts(ctx context.Context, name string) (store.Recognition, []identity.Witness, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if err := p.loadInventory(ctx); err != nil {
		return store.Recognition{}, nil, err
	}
	if p.witnesses == nil {
		p.witnesses = map[string][]identity.Witness{}
	}
	if _, known := p.witnesses[name]; !known {
		p.witnesses[name] = p.inventory.Witnesses(appcontext.Path{Cluster: name})
	}
	recorded, _ := p.inventory.Whereabouts(name)
	return recorded, p.witnesses[name], nil
}

// Release implements [render.Past].
func (p *past) Release(ctx context.Context, revision appcontext.ID, name string, site appfile.Site) (spec.Release, error) {
	apps, err := p.appsOf(ctx, revision)
	if i := slices.IndexFunc(apps, func(a *appfile.App) bool { return a.Name == name }); i >= 0 {
		if resolved, err := apps[i].Resolve(site); err == nil {
			return resolved.Release(), nil
		}
	}
	return spec.Release{}, err
}

// appsOf returns none for a revision that is no longer kept.
func (p *past) appsOf(ctx context.Context, revision appcontext.ID) ([]*appfile.App, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if apps, known := p.apps[revision]; known {
		return apps, nil
	}
	content, err := p.Store.Load(ctx, p.lineage, revision)
	var src Source
	if err == nil && content.Spec != nil {
		src, err = p.SourceOf(ctx, p.lineage.ID, content)
	}
	if _, fromEtcd := errors.AsType[*kv.Error](err); fromEtcd {
		return nil, storeTrouble(err)
	}
	if p.apps == nil {
		p.apps = map[appcontext.ID][]*appfile.App{}
	}
	p.apps[revision] = cmp.Or(src.Definition, &appfile.Definition{}).Apps
	return p.apps[revision], nil
}

// Rendered implements [render.Past].
func (p *past) Rendered(ctx context.Context, id string) (_ *spec.Rendered, err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.renderings == nil {
		if p.unsearched, err = p.Store.History(ctx, p.lineage); err != nil {
			return nil, storeTrouble(err)
		}
		p.renderings = map[string]*spec.Rendered{}
		slices.Reverse(p.unsearched)
	}
	for ; p.renderings[id] == nil && len(p.unsearched) > 0; p.unsearched = p.unsearched[1:] {
		content, err := p.Store.Load(ctx, p.lineage, p.unsearched[0].Context)
		if err != nil && !errors.Is(err, appcontext.ErrNotFound) && !IsMalformed(err) {
			return nil, storeTrouble(err)
		}
		for _, path := range content.Spec.Paths() {
			if b := content.Spec.Targets[path].Rendered; b != nil {
				p.renderings[b.ID] = b
			}
		}
	}
	return p.renderings[id], nil
}

// storeTrouble has a cluster's work tried again, when it is etcd that has failed.
func storeTrouble(err error) *cluster.Fault {
	return &cluster.Fault{Reason: appcontext.ReasonConflict, Message: err.Error(), Transient: true}
}
