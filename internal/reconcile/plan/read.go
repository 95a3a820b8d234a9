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

// reads reads every object at once, each after its cluster's head.
func (c *compiler) reads() error {
	tree, p, heads := c.in.Tree, c.Plan, map[string]graph.ID{}
	p.Redactor = manifest.NewRedactor(nil)
	for path, resource := range tree.Resources() {
		ref, err := parseName(resource.Manifest, tree.Meta.Namespace)
		if err != nil {
			return &appcontext.MalformedError{Key: path.Key(tree.ID), Err: err}
		}
		b := c.on(path.Cluster)
		if _, known := heads[path.Cluster]; !known {
			heads[path.Cluster] = b.add(Open, nil)
		}
		task := &Task{Ref: ref, Placement: state.Placement{App: path.App, Resource: path.Resource}, Items: []int{len(p.Items)}}
		p.Items = append(p.Items, Item{Path: path, Wanted: true})
		b.add(Read, task, heads[path.Cluster])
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
