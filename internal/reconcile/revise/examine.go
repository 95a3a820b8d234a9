package revise

import (
	"context"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/identity"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store"
)

// Asker is the lineage for which a cluster is examined.
type Asker struct {
	Lineage   state.Lineage
	Inventory *store.Inventory
	// Unasked is set if no request is behind the work, as with a repair.
	Unasked bool
}

// Examine finds out which cluster answers to a name, and whether that has taken the name over. It fails for one that is refused.
func (r *Reviser) Examine(ctx context.Context, a Asker, name string, conn cluster.Conn) (_ identity.Evidence, moved bool, _ error) {
	live, err := identity.Of(ctx, conn)
	known, holds := a.Inventory.Whereabouts(name)
	request := a.Lineage.Request
	evidence := identity.Evidence{
		Live: live, Pin: r.Registry.Pin(name), Holds: holds, Recorded: known.Cluster, Confirmed: known.Confirmed == request.Run, Acceptance: known.Acceptance,
		Rerouted:     known.Endpoint != "" && known.Endpoint != conn.Endpoint(),
		Orchestrated: a.Lineage.Name == "", Unasked: a.Unasked, Uninstalling: request.Operation == appcontext.Uninstall,
	}
	for fresh := false; err == nil; {
		switch verdict := evidence.Judge(); {
		case verdict == identity.AskWitnesses:
			witnesses, found := a.Inventory.Witnesses(appcontext.Path{Cluster: name}), false
			if found, err = (&identity.Hearing{Conn: conn, Owner: r.Store.Owner(a.Lineage.ID)}).HasAny(ctx, witnesses); found || len(witnesses) == 0 {
				return evidence, false, nil
			}
			evidence.Unwitnessed = true
		case verdict != identity.Refused:
			return evidence, verdict == identity.Moved, nil
		case !fresh:
			// It may have been accepted a moment ago, through another server.
			if evidence.Pin, err = r.Registry.PinNow(ctx, name); err != nil {
				err = storeTrouble(err)
			}
			fresh = true
		default:
			err = identity.Changed(name)
		}
	}
	return evidence, false, err
}
