package wire

import (
	"maps"
	"slices"

	"github.com/mcsync/mcsync/internal/model/bundle"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

// MaxChunkBytes bounds the data of one chunk of an upload or a backup.
const MaxChunkBytes = 1 << 20

// FromBundle describes a bundle, with digests in place of its files' contents.
func FromBundle(b *bundle.Bundle) *mcsyncv1.Bundle {
	out := &mcsyncv1.Bundle{
		Name: b.Name, AppFile: b.AppFile, Params: b.Params, Namespace: b.Namespace,
		TakeOver: b.TakeOver, Recreate: b.Recreate, CorrectDrift: b.CorrectDrift,
		ExportedRevision: b.ExportedRevision, ExportedDigest: b.ExportedDigest,
	}
	for _, name := range slices.Sorted(maps.Keys(b.Files)) {
		out.Files = append(out.Files, &mcsyncv1.BundleFile{Name: name, Size: int64(len(b.Files[name])), Sha256: bundle.Digest(b.Files[name])})
	}
	return out
}

// ToBundle converts all of a bundle but its files.
func ToBundle(b *mcsyncv1.Bundle) bundle.Bundle {
	return bundle.Bundle{
		Name: b.GetName(), AppFile: b.GetAppFile(), Params: b.GetParams(), Namespace: b.GetNamespace(),
		TakeOver: b.GetTakeOver(), Recreate: b.GetRecreate(), CorrectDrift: b.CorrectDrift,
		ExportedRevision: b.GetExportedRevision(), ExportedDigest: b.GetExportedDigest(),
	}
}

var changes = map[rsync.Change]mcsyncv1.Change{
	rsync.ChangeCreate:   mcsyncv1.Change_CHANGE_CREATE,
	rsync.ChangeUpdate:   mcsyncv1.Change_CHANGE_UPDATE,
	rsync.ChangeRecreate: mcsyncv1.Change_CHANGE_RECREATE,
	rsync.ChangePrune:    mcsyncv1.Change_CHANGE_PRUNE,
	rsync.ChangeKeep:     mcsyncv1.Change_CHANGE_KEEP,
	rsync.ChangeRun:      mcsyncv1.Change_CHANGE_RUN,
	rsync.ChangeDelete:   mcsyncv1.Change_CHANGE_DELETE,
	rsync.ChangePlan:     mcsyncv1.Change_CHANGE_PLAN,
	rsync.ChangeUnknown:  mcsyncv1.Change_CHANGE_UNKNOWN,
	rsync.ChangeWarning:  mcsyncv1.Change_CHANGE_WARNING,
	rsync.ChangeOrder:    mcsyncv1.Change_CHANGE_ORDER,
	rsync.ChangeError:    mcsyncv1.Change_CHANGE_ERROR,
}

// FromDifference converts a difference for sending.
func FromDifference(d rsync.Difference) *mcsyncv1.Difference {
	return &mcsyncv1.Difference{
		Change: changes[d.Change], Clusters: d.Clusters, App: d.App, Object: d.Object,
		Patch: d.Patch, Reason: string(d.Reason), Message: d.Message, Step: d.Step, Restarts: d.Restarts, Offline: d.Offline,
	}
}

// ToChange gives "" for a change that it does not know.
func ToChange(c mcsyncv1.Change) rsync.Change { return keyOf(changes, c) }
