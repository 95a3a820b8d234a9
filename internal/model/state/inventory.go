package state

import (
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

// Entry is an object that may have been sent to a cluster.
type Entry struct {
	manifest.Identity
	Placement
	cluster.Receipt
}

// Placement is what deleting an object needs, once no tree holds it any more.
type Placement struct {
	Version       string
	App, Resource string
	// Order is its place in its app.
	Order int
	// Defines is the kind that a CRD adds.
	Defines string `json:",omitempty"`
	// Lasting is set for what a hook or a plan made. It stays for as long as its app does.
	Lasting bool `json:",omitempty"`
	// InUse is set for a ConfigMap or a Secret that is to be pruned once no pod names it.
	InUse bool `json:",omitempty"`
	// Unconfirmed is for an object that holds data. It has the keyed hashes of the manifests that may have been
	// sent to it since its receipt, with spaces between them. An apply whose answer was lost has left no receipt.
	Unconfirmed string `json:",omitempty"`
	// Abandoned is set if it was sent to a cluster that no longer answers to the name.
	Abandoned bool `json:",omitempty"`
	// Reinstalls is the lineage's count when the object was last sent.
	Reinstalls int64 `json:",omitempty"`
	// Unresolved is set while the kind's scope is not known, so that the
	// identity may have a namespace that the object has not.
	Unresolved bool `json:",omitempty"`
}
