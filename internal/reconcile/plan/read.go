package plan

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
)

// Read takes each of an app's resources for the name of an object, and fetches them all at once. It changes nothing.
func (p *Planner) Read(path appcontext.Path) *Plan {
	c := &compiler{Planner: p, Plan: &Plan{Cluster: path.Cluster}, items: map[appcontext.Path]int{}}
	head := c.add(Open, nil)
	ends := []graph.ID{head}
	for _, placed := range p.placements[path.Cluster] {
		for i := 0; placed.Name == path.App && i < len(placed.listed.Resources); i++ {
			resource := placed.listed.Resources[i]
			item := c.itemAt(appcontext.Path{App: path.App, Cluster: path.Cluster, Resource: resource.Name})
			c.Items[item].Wanted = true
			t := &Task{Placement: state.Placement{App: path.App, Resource: resource.Name}, Items: []int{item}}
			action := Read
			if t.Ref, t.Err = parseName(resource.Manifest, p.tree.Meta.Namespace); t.Err != nil {
				action = Reject
			}
			ends = append(ends, c.add(action, t, head))
		}
	}
	c.addStep(Step{Terms: &Terms{Path: path, Mark: TargetEnded}}, ends...)
	return c.finish()
}

// CheckRead refuses, with an [appcontext.MalformedError], a tree that has a resource which names no object.
func CheckRead(tree *appcontext.Tree) error {
	for path, resource := range tree.Resources() {
		if _, err := parseName(resource.Manifest, tree.Meta.Namespace); err != nil {
			return &appcontext.MalformedError{Key: path.Key(tree.ID), Err: err}
		}
	}
	return nil
}

func parseName(text, defaultNamespace string) (cluster.Ref, error) {
	var name struct {
		GVK             schema.GroupVersionKind
		Name, Namespace string
	}
	if json.Unmarshal([]byte(text), &name) != nil || name.GVK.Kind == "" || name.Name == "" {
		return cluster.Ref{}, errors.New(`it does not name an object as {"GVK":{"Group","Version","Kind"},"name","namespace"}`)
	}
	// Its parts go into a URL, so they get a manifest's checks.
	objects, err := manifest.Parse("", fmt.Appendf(nil, "{apiVersion: %q, kind: %q, metadata: {name: %q, namespace: %q}}",
		name.GVK.GroupVersion(), name.GVK.Kind, name.Name, cmp.Or(name.Namespace, defaultNamespace, "default")))
	if err != nil || len(objects) != 1 {
		return cluster.Ref{}, cmp.Or(err, errors.New("it names a list"))
	}
	return cluster.Ref{Identity: objects[0].Identity, Version: objects[0].Version}, nil
}
