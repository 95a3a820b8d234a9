// Package layout names the keys of a context that only servers write. Package appcontext
// reads them, and keeps them out of its API.
package layout

// A context is an appcontext.ID, and a path an appcontext.Path.
type (
	context interface{ Key() string }
	path    = struct{ App, Cluster, Resource string }
)

// The index, below a context's root. etcd visits every key of a range to count it, whatever
// the limit, so apps and clusters cannot be found cheaply among their resources' keys.
const (
	AppIndex     = "appindex/"
	ClusterIndex = "clusterindex/"
)

// Index lists an app, or an app on a cluster, as a path that may have statuses at or
// below it. It is written no later than the first, and deleted no sooner than the last.
func Index(id context, p path) string {
	if p.Cluster == "" {
		return id.Key() + AppIndex + p.App + "/"
	}
	return id.Key() + ClusterIndex + p.App + "/cluster/" + p.Cluster + "/"
}

// Indexed says that the index lacks no path. Only then do readers rely on it.
func Indexed(id context) string { return id.Key() + "indexed/" }

// Observer is there only while a server keeps the context's observed values current:
// it is bound to that server's lease. Without it they are out of date.
func Observer(id context) string { return id.Key() + "observer/" }
