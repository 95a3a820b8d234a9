// Package spec holds what is wanted, as plain values. Package render writes them, the store keeps
// them in etcd, and the controller carries them out. Package state holds what has happened.
//
// Start at [Revision], which is one apply of an app file:
//
//	Revision
//	├── Apps     what holds for an app on all its clusters: selector, dependencies, rollout
//	└── Targets  one for each app on each cluster
//	    └── Rendered   the target's rendering, which equal targets share
//	        ├── Resources, Extras   the objects
//	        └── Steps               the order in which they are applied, run and deleted
//
// A [Target] that is wanted is in one of four conditions. It is pending while it has no rendering,
// provisional while its rendering must be made again before it runs, failed if it has an error, and otherwise
// ready to run. A target that is no longer wanted is stranded if its objects stay, and leaving if they go.
//
// [App.Select] gives an app's clusters in a [Fleet], and [Revision.Fingerprint] tells whether a
// change of the fleet matters to a revision.
//
// The JSON of these types is a stored format, and a rendering's ID is a digest of its JSON. So a
// field must keep its name, and a new one must be left out while it is empty. Otherwise renderings
// that have not changed would get new IDs, and clusters would run their hooks again.
package spec
