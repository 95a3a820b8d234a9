package faults

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/test/faults/history"
	"github.com/mcsync/mcsync/internal/test/testenv"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// content is one revision: the same objects on each of some clusters.
type content struct {
	name     string
	clusters []string
	objects  []item
	// job, unless it is empty, is run by a second app on the first cluster, before it applies after.
	job   string
	after item
}

type item struct{ kind, name, value string }

func (i item) manifest() string {
	if i.kind == "Secret" {
		return testenv.Secret(i.name, i.value)
	}
	return testenv.ConfigMap(i.name, i.value)
}

func pick[T any](rng *rand.Rand, from ...T) T { return from[rng.IntN(len(from))] }

// newContent has objects of its lineage's own, some that others want too, and one that was there before.
func (w *world) newContent(rng *rand.Rand, lineage, name string, withJob bool) content {
	c := content{name: name, objects: []item{{"ConfigMap", name, "1"}}}
	for _, i := range rng.Perm(len(w.sites))[:1+rng.IntN(2)] {
		c.clusters = append(c.clusters, w.sites[i].name)
	}
	for _, i := range []item{
		{"Secret", lineage + "-secret", canary + name},
		{"ConfigMap", lineage + "-a", name},
		{"ConfigMap", lineage + "-b", pick(rng, "1", "2")},
		{"ConfigMap", "shared-a", "1"},
		{"Secret", "shared-b", canary + "shared"},
		{"ConfigMap", "theirs", "1"},
	} {
		if rng.IntN(5) < 3 {
			c.objects = append(c.objects, i)
		}
	}
	spec := history.Spec{Name: name}
	want := func(cluster string, i item) {
		spec.Objects = append(spec.Objects, history.Wanted{Object: history.Object{Cluster: cluster, Kind: i.kind, Name: i.name}, Value: i.value})
	}
	for _, cluster := range c.clusters {
		for _, i := range c.objects {
			want(cluster, i)
		}
	}
	if withJob {
		c.job, c.after = name+"-job", item{"ConfigMap", lineage + "-after", name}
		spec.Jobs = []history.Object{{Cluster: c.clusters[0], Kind: "Job", Name: c.job}}
		want(c.clusters[0], c.after)
	}
	w.edit(func(h *history.History) { h.Specs = append(h.Specs, spec) })
	return c
}

func (c content) tree(namespace string) *ac.Tree {
	app := ac.App{Name: "web"}
	for _, name := range c.clusters {
		cluster := ac.Cluster{Name: name}
		for _, i := range c.objects {
			cluster.Resources = append(cluster.Resources, ac.Resource{Name: i.name + "+" + i.kind, Manifest: i.manifest()})
		}
		app.Clusters = append(app.Clusters, cluster)
	}
	return &ac.Tree{ID: ac.ID(c.name), Meta: ac.Meta{Namespace: namespace}, Apps: []ac.App{app}}
}

func (c content) file() []byte {
	var manifests []string
	for _, i := range c.objects {
		manifests = append(manifests, i.manifest())
	}
	return []byte(strings.Join(manifests, "---\n"))
}

func (c content) request(name, namespace string) *mcsyncv1.ApplyRequest {
	return &mcsyncv1.ApplyRequest{Name: name, Namespace: namespace, Apps: []*mcsyncv1.App{{
		Name: "web", Clusters: slices.Clone(c.clusters), Files: []*mcsyncv1.File{{Name: "web.yaml", Content: c.file()}},
	}}}
}

func (c content) bundle(name, namespace string) *bundle.Bundle {
	app := fmt.Sprintf(`apiVersion: mcsync/v1
kind: CompositeApp
name: %s
namespace: %s
apps:
  - {name: web, clusters: [%s], manifests: [web.yaml]}
  - {name: db, clusters: [%s], plans: {deploy: [{run: [job.yaml]}, {apply: [after.yaml]}]}}
`, name, namespace, strings.Join(c.clusters, ", "), c.clusters[0])
	return &bundle.Bundle{AppFile: "app.yaml", Name: name, Files: map[string][]byte{
		"app.yaml": []byte(app), "web.yaml": c.file(), "job.yaml": []byte(testenv.Job(c.job, "migrate")), "after.yaml": []byte(c.after.manifest()),
	}}
}
