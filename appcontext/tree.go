package appcontext

import (
	"iter"
	"time"
)

// Tree is what is wanted: a composite app, and where each of its parts goes.
type Tree struct {
	// ID is set by [Store.Load]. [Store.Create] picks one when it is empty.
	ID   ID
	Meta Meta
	// StatusID is EMCO's statusappctxid: an earlier context of this deployment.
	// The context is of that one's lineage, and resource statuses are written there too.
	StatusID ID
	// Kinds has at most one rule for each kind.
	Kinds []KindRule `json:",omitempty"`
	Apps  []App
}

// Meta describes a composite app. Every field is optional.
type Meta struct {
	Project               string
	CompositeApp          string
	Version               string
	Release               string
	DeploymentIntentGroup string

	// Namespace is for objects that name none. Empty means "default".
	Namespace string `json:",omitempty"`
	// Level is "1" for a tenant's context, which needs the tenant's own credentials.
	Level string `json:",omitempty"`
	// ChildContextIDs are contexts that EMCO's controllers have written for this one, and install themselves.
	ChildContextIDs []ID `json:",omitempty"`
	// LogicalCloud is the cloud that the composite app runs on or, with no CompositeApp, that the context sets up.
	LogicalCloud string `json:",omitempty"`
	// Services are the EMCO services that the deployment is part of. They become the labels emco/service-1 and so on.
	Services []string `json:"services,omitempty"`
}

// App is one application of a composite app.
type App struct {
	Name string
	// Namespace, unless it is empty, replaces [Meta.Namespace] for this app.
	Namespace string `json:",omitempty"`
	Policy    Policy
	DependsOn []Dependency
	Clusters  []Cluster
}

// Policy is what an app allows beyond the safe defaults.
type Policy struct {
	// TakeOver makes existing objects that are nobody's the app's own, so that
	// an uninstall deletes them.
	TakeOver bool `json:",omitempty"`
	// Recreate deletes and creates an object whose immutable fields must change.
	Recreate bool `json:",omitempty"`
	// CorrectDrift applies an object again when it drifts. By default drift is only reported.
	CorrectDrift bool `json:",omitempty"`
}

// Dependency holds an app back until another has got far enough on all its clusters.
type Dependency struct {
	App string
	// Until is "Deployed" or "Ready".
	Until string
	// Wait is a further delay, stored in whole seconds.
	Wait time.Duration
}

// Cluster is what one app puts on one cluster.
type Cluster struct {
	// Name is "<provider>+<cluster>" in an orchestrator's trees.
	Name string
	// Resources are applied in this order.
	Resources []Resource
	// Hooks are further resources by Helm hook, such as "pre-install".
	Hooks map[string][]Resource
}

// Resource is one manifest.
type Resource struct {
	// Name is "<name>+<Kind>" by convention, and unique within its cluster.
	Name string
	// Manifest is YAML or JSON, and may hold several objects. One that a server
	// has encrypted is loaded as it is stored, and begins with "!sealed:".
	Manifest string
	// ManifestKey is set when the manifest is stored once for many resources:
	// it is that etcd key, under [ManifestPrefix].
	// [Store.Create] writes the key unless Manifest is empty.
	ManifestKey string
	// WaitOn names a resource of the same app and cluster that must go first.
	WaitOn string
	// Approval asks for a CertificateSigningRequest to be approved once applied.
	Approval *Approval
}

// Approval is the condition to put on a CertificateSigningRequest.
type Approval struct {
	LastUpdateTime string `json:"lastUpdateTime"`
	Message        string `json:"message"`
	Reason         string `json:"reason"`
	Type           string `json:"type"`
}

// Resources walks the tree in order and yields each resource, hooks aside.
// Changes made through the pointer change the tree.
func (t *Tree) Resources() iter.Seq2[Path, *Resource] {
	return func(yield func(Path, *Resource) bool) {
		for _, app := range t.Apps {
			for _, cluster := range app.Clusters {
				for i := range cluster.Resources {
					resource := &cluster.Resources[i]
					if !yield(Path{app.Name, cluster.Name, resource.Name}, resource) {
						return
					}
				}
			}
		}
	}
}
