package ownership

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/kubejson"
)

// release is the one that an existing object is to be marked with. A shared object keeps the one that
// it has, so that its owners do not take turns, and so does one that is applied without a chart.
// An object that we have adopted is not moved from another release. Adopting it would be a conflict.
func (u *Update) release() cluster.Release {
	has := cluster.ReleaseOf(u.live)
	switch {
	case u.req.Release.Name == "" && cluster.ReleaseOf(u.manifest).Name != "":
		return cluster.Release{}
	case u.req.Release.Name == "" || len(u.next.owners) > 1:
		return has
	case has.Name != "" && !u.next.created && u.found.ownedBy(u.req.Owner):
		return has
	default:
		return u.req.Release
	}
}

// inRelease reports whether the object needs no write for its release's sake. Marks
// that are missing are not worth one, since [cluster.ShowRelease] stands in for them.
func (u *Update) inRelease() bool {
	has, wanted := cluster.ReleaseOf(u.live), u.release()
	return has.Name == "" || wanted.Name == "" || has == wanted
}

func (u *Update) setRelease(body *unstructured.Unstructured) {
	wanted := u.release()
	if wanted.Name == "" {
		return
	}
	label, given := body.GetLabels()[cluster.ManagedByLabel]
	wanted.Mark(body)
	// The label is Helm's only on an object of our own chart. Elsewhere it may name someone else, or be absent.
	has := u.live.GetLabels()[cluster.ManagedByLabel]
	switch {
	case wanted == u.req.Release && (u.next.created || has == ""):
	case given && has != cluster.ManagedByHelm:
		kubejson.SetMetadata(body, "labels", cluster.ManagedByLabel, label)
	case has != cluster.ManagedByHelm:
		unstructured.RemoveNestedField(body.Object, "metadata", "labels", cluster.ManagedByLabel)
	}
}
