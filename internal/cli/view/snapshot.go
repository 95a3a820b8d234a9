// Package view turns statuses into what the command line shows: bars, lines, a
// tree, a table and documents. It does no I/O and reads no clock.
//
// Names and messages come from the server, and so from manifests and clusters.
// Each one passes through [Clean] on its way out.
package view

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/rsync"
)

// Context names a tree and gives its overall status.
type Context struct {
	ID string
	// Name is empty for a context that an orchestrator wrote.
	Name     string
	Revision int64
	// RollbackTo is the revision that this one repeats, if that is known.
	RollbackTo int64
	// RollbackApp is set if it repeats only that app.
	RollbackApp string
	// Unchanged is set if the request made no revision.
	Unchanged bool
	// Paused is set in the answer to a request if one of the revision's rollouts is paused.
	Paused bool
	// Notice is set in the answer to a request that does something which its caller may not expect.
	Notice string
	// HasOutputs is set if its apps have any.
	HasOutputs bool
	Status     appcontext.Status
	// Observed is nil for a context that is not observed.
	Observed *appcontext.Observed
	// Remarks are not set by a watch.
	Remarks []rsync.Remark
}

// Title is what to call the context in a sentence.
func (c Context) Title() string { return Clean(cmp.Or(c.Name, "context "+c.ID)) }

// Detail is what [Context.Title] leaves out, if anything.
func (c Context) Detail() string {
	if c.Name == "" {
		return ""
	}
	return fmt.Sprintf("revision %d, context %s", c.Revision, Clean(c.ID))
}

// Snapshot is a context's statuses at one moment. The zero Snapshot is empty.
type Snapshot struct {
	Context
	Outputs []rsync.Output
	root    node
}

// node is an app, a cluster or a resource.
type node struct {
	// status is nil when a filter kept only what is below.
	status   *appcontext.Status
	observed *appcontext.Observed
	children map[string]*node
	// more stands for the children that folding has left out, and census says how they are.
	more, census string
}

// Put adds or replaces an entry. Its ancestors need not have been put.
func (s *Snapshot) Put(entry appcontext.Entry) {
	n := &s.root
	for _, name := range []string{entry.Path.App, entry.Path.Cluster, entry.Path.Resource} {
		if name == "" {
			break
		}
		if n.children == nil {
			n.children = map[string]*node{}
		}
		if n.children[name] == nil {
			n.children[name] = &node{}
		}
		n = n.children[name]
	}
	n.status, n.observed = &entry.Status, entry.Observed
}

// Empty reports whether there is nothing below the context's own status.
func (s *Snapshot) Empty() bool { return len(s.root.children) == 0 }

func (n *node) names() []string {
	return slices.SortedFunc(maps.Keys(n.children), compareNames)
}

// pattern matches a state, with any reason unless it names one.
type pattern struct {
	state  appcontext.State
	reason appcontext.Reason
}

func (p pattern) matches(status appcontext.Status) bool {
	return status.State == p.state && (p.reason == "" || status.Reason == p.reason)
}

// resources returns the resources that match, by app, cluster and name.
func (s *Snapshot) resources(p pattern) []appcontext.Entry {
	return slices.DeleteFunc(s.allResources(), func(e appcontext.Entry) bool { return !p.matches(e.Status) })
}

func (s *Snapshot) allResources() []appcontext.Entry {
	return slices.DeleteFunc(s.Entries(), func(e appcontext.Entry) bool { return e.Path.Resource == "" })
}

// Entries returns all that was put, by app, cluster and name.
func (s *Snapshot) Entries() []appcontext.Entry {
	var entries []appcontext.Entry
	add := func(path appcontext.Path, n *node) {
		if n.status != nil {
			entries = append(entries, appcontext.Entry{Path: path, Status: *n.status, Observed: n.observed})
		}
	}
	for _, appName := range s.root.names() {
		app := s.root.children[appName]
		add(appcontext.Path{App: appName}, app)
		for _, clusterName := range app.names() {
			cluster := app.children[clusterName]
			add(appcontext.Path{App: appName, Cluster: clusterName}, cluster)
			for _, name := range cluster.names() {
				add(appcontext.Path{App: appName, Cluster: clusterName, Resource: name}, cluster.children[name])
			}
		}
	}
	return entries
}

// Select returns a snapshot with only the entries that keep accepts.
func (s *Snapshot) Select(keep func(appcontext.Entry) bool) *Snapshot {
	selected := &Snapshot{Context: s.Context}
	for _, e := range s.Entries() {
		if keep(e) {
			selected.Put(e)
		}
	}
	return selected
}
