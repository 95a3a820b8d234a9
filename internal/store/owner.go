package store

import (
	"context"
	"net/url"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// Owner is what a lineage writes on its objects. An id may hold a comma, which separates owners.
func (l *Store) Owner(lineage appcontext.ID) string {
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

// OtherOwner is an owner that an object names, as another lineage sees it.
type OtherOwner struct {
	State OwnerState
	// Title is what to call it in a message.
	Title string
}

// OwnerState looks an owner up, for another lineage.
func (l *Store) OwnerState(ctx context.Context, asker state.Lineage, owner string) (OtherOwner, error) {
	escaped, ours := strings.CutPrefix(owner, l.store+"/")
	id, malformed := url.PathUnescape(escaped)
	if ours = ours && malformed == nil; !ours {
		return OtherOwner{OwnerPresent, "an application of another mcsync installation (owner " + owner + ")"}, nil
	}
	snapshot := kv.At(l.etcd, 0)
	var s LineageSnapshot
	if err := s.readLineage(ctx, snapshot, appcontext.ID(id)); err != nil {
		return OtherOwner{}, err
	}
	root := s.Lineage.Head.Context.Key()
	values, err := snapshot.Get(ctx, root)
	if err != nil {
		return OtherOwner{}, err
	}
	other := OtherOwner{OwnerGone, s.Lineage.Title()}
	switch holds, err := l.HoldsObjects(ctx, s.Lineage); {
	case err != nil:
		return OtherOwner{}, err
	case holds && asker.Deployment.Child && asker.Deployment.Key == s.Lineage.Deployment.Key:
		other.State = OwnerSibling
	case holds && s.Running && s.Lineage.Request.Operation == appcontext.Uninstall:
		other.State = OwnerLeaving
	case holds && values[root] != nil:
		other.State = OwnerPresent
	}
	return other, nil
}
