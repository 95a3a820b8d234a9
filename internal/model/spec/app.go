package spec

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

// App is what holds for an app on all its clusters.
type App struct {
	Name string
	// Clusters are named in the app file, in its order. Selector finds more, unless it is empty.
	Clusters []string `json:",omitempty"`
	Selector string   `json:",omitempty"`
	// Namespace, if set, is created where it is missing.
	Namespace string       `json:",omitempty"`
	DependsOn []Dependency `json:",omitempty"`
	Rollout   *Rollout     `json:",omitempty"`
	Ignore    []Ignore     `json:",omitempty"`
	// Needs are its dependencies on other applications.
	Needs []Need `json:",omitempty"`
	// Outputs are what it gives, by name, and References all that it may read on any cluster.
	Outputs    []Output    `json:",omitempty"`
	References []Reference `json:",omitempty"`
}

// Ignore names fields that others may change. They are set when their object is
// created, and again only when the manifest's own value changes.
type Ignore struct {
	// Target selects objects, as a patch's does. If it is empty, it selects all.
	Target map[string]string `json:",omitempty"`
	// Fields are paths, as package field reads them.
	Fields []string
}

// Dependency holds an app back until another is applied.
type Dependency struct {
	App string
	// Ready also waits for its health.
	Ready bool `json:",omitempty"`
	// All waits for all its clusters, even where it is placed on the same one.
	All bool `json:",omitempty"`
	// Wait is a further delay.
	Wait time.Duration `json:",omitempty"`
	// Implied is set if only a reference to its outputs makes it one. The wait is then for those, which a cluster that is offline keeps.
	Implied bool `json:",omitempty"`
}

// Rendered is a rendering: one app as it was rendered for a cluster. Clusters share it, so it must not be changed.
type Rendered struct {
	// Resources are what is wanted, one object each. They are stored in the tree.
	Resources []appcontext.Resource `json:"-"`
	// Count is the number of Resources. A stored tree that has another number is only half written.
	Count int
	// Extras are what steps name besides, one object each. No name is in both lists.
	Extras []appcontext.Resource `json:",omitempty"`

	// Plan names what Steps carries out. Steps applies every one of Resources.
	Plan  string
	Steps []Step
	// Manual are the plans that can be triggered by hand.
	Manual map[string][]Step `json:",omitempty"`
	// BeforeDelete and AfterDelete go around the app's removal.
	BeforeDelete []Step `json:",omitempty"`
	AfterDelete  []Step `json:",omitempty"`

	Inputs
	// Basis is the digest of the last applied state that Steps were made for, or empty if they fit any.
	Basis string `json:",omitempty"`
	// Release is set for a chart. CRDs then names those of Resources that come from its crds/ folders.
	Release Release  `json:",omitzero"`
	CRDs    []string `json:",omitempty"`
	// Chart is its name and version, as in "podinfo-6.7.1". The first release did not record it.
	Chart string `json:",omitempty"`
	// Skipped are objects of the manifests that are not applied. One that an earlier revision applied is not pruned, either.
	Skipped []manifest.Identity `json:",omitempty"`
	// Adopts is set where a release that Helm installed is taken over, so that the first run is an upgrade.
	Adopts bool `json:",omitempty"`
	// Secrets are the values of the secret parameters and outputs, and those that a chart has copied out of Secrets.
	Secrets []string `json:",omitempty"`
	// Derived are the lines that templates and expressions have made of secret parameters and decrypted values. They are no part of the ID.
	Derived []string `json:",omitempty"`
	// Former are those of the renderings that it has replaced within a revision. The cluster may still hold them. They are no part of the ID.
	Former []string `json:",omitempty"`
	// Values are those of its Readings, by digest. A large map of clusters is left out.
	Values map[string]Value `json:",omitempty"`
	// Restarts is set if its pods carry a digest of the ConfigMaps and Secrets that they use.
	Restarts *Restarts `json:",omitempty"`
	// Late is nil unless its manifests read the outputs of its own steps.
	Late *Late `json:",omitempty"`
	// ID is a digest of all the rest. [Rendered.Identify] sets it.
	ID string
}

// Restarts has the namespace of those of a rendering's objects that name none.
type Restarts struct{ Namespace string }

// Release is what a chart is installed as. With a cluster's identity, it tells one installation from another.
type Release struct{ Namespace, Name string }

// Inputs are digests of what a rendering was rendered from.
type Inputs struct {
	// All covers everything but the cluster's own answers and what it last applied.
	All string `json:",omitempty"`
	// Source covers the app's files and its part of the app file.
	Source string `json:",omitempty"`
	// Params covers each parameter that the app uses, and each immutable one.
	Params map[string]string `json:",omitempty"`
	// Readings cover each output and stored secret that it reads.
	Readings []Reading `json:",omitempty"`
}

// Same reports whether two renderings, which may be nil, have the same steps and the same manifests.
func (r *Rendered) Same(other *Rendered) bool {
	return r == other || r != nil && other != nil && r.ID == other.ID && (r.Late == nil || r.Late.Bound == other.Late.Bound)
}

// Identify sets the ID of a rendering that is complete.
func (r *Rendered) Identify() {
	r.ID = ""
	r.Count = len(r.Resources)
	// These follow from the inputs. A rendering that was stored without them has the same ID.
	identified := *r
	identified.Release, identified.CRDs, identified.Chart, identified.Values, identified.Derived = Release{}, nil, "", nil, nil
	r.ID = Digest(struct {
		*Rendered
		Resources []appcontext.Resource
	}{&identified, r.Resources})
}

// Digest is a SHA-256 of a value's JSON, shortened to 40 hex digits.
func Digest[T any](v T) string {
	sum := sha256.New()
	if err := json.NewEncoder(sum).Encode(v); err != nil {
		panic(err) // no type here has a field that can fail
	}
	return hex.EncodeToString(sum.Sum(nil)[:20])
}
