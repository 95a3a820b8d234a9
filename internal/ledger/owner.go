package ledger

import (
	"context"
	"net/url"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/kv"
)

// Owner is what a lineage writes on its objects. An id may hold a comma, which separates owners.
func (l *Ledger) Owner(lineage appcontext.ID) string {
	return l.store + "/" + url.PathEscape(string(lineage))
}

// OwnerState is what has become of an owner that an object names.
type OwnerState uint8

const (
	// OwnerPresent may still want its objects. An owner of another store always may.
	OwnerPresent OwnerState = iota
	// OwnerLeaving is being uninstalled now.
	OwnerLeaving
	// OwnerSibling is a child context of the same parent as the one that asks.
	OwnerSibling
	// OwnerGone has been deleted, or has let go of everything, by force if need be.
	OwnerGone
)

// OwnerState looks an owner up, for another lineage.
func (l *Ledger) OwnerState(ctx context.Context, asker Lineage, owner string) (OwnerState, error) {
	escaped, ours := strings.CutPrefix(owner, l.store+"/")
	id, malformed := url.PathUnescape(escaped)
	if ours = ours && malformed == nil; !ours {
		return OwnerPresent, nil
	}
	snapshot := kv.At(l.etcd, 0)
	var s Standing
	if err := s.readLineage(ctx, snapshot, appcontext.ID(id)); err != nil {
		return OwnerPresent, err
	}
	root := s.Lineage.Head.Context.Key()
	values, err := snapshot.Get(ctx, root)
	if err != nil {
		return OwnerPresent, err
	}
	switch holds, err := l.HoldsObjects(ctx, s.Lineage); {
	case err != nil:
		return OwnerPresent, err
	case holds && asker.Deployment.Child && asker.Deployment.Key == s.Lineage.Deployment.Key:
		return OwnerSibling, nil
	case holds && s.Running && s.Lineage.Request.Operation == appcontext.Uninstall:
		return OwnerLeaving, nil
	case holds && values[root] != nil:
		return OwnerPresent, nil
	default:
		return OwnerGone, nil
	}
}
