package render

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/render/helm"
)

// fakeCluster has what a chart can see. Its objects are by name, whatever their kind.
type fakeCluster struct {
	cluster.Conn
	version string
	apis    []string
	objects map[string]string
	down    bool
}

func (c *fakeCluster) Capabilities(context.Context) (cluster.Capabilities, error) {
	if c.down {
		return cluster.Capabilities{}, &cluster.Fault{Reason: appcontext.ReasonUnreachable, Message: "it is down", Transient: true}
	}
	return cluster.Capabilities{Version: c.version, APIs: c.apis}, nil
}

func (c *fakeCluster) Get(_ context.Context, ref cluster.Ref) (json.RawMessage, error) {
	if object, ok := c.objects[ref.Name]; ok {
		return json.RawMessage(object), nil
	}
	return nil, nil
}

func (*fakeCluster) List(context.Context, cluster.ListRequest) (json.RawMessage, error) {
	return json.RawMessage(`{"items": []}`), nil
}

// fakeCharts renders every chart as one ConfigMap, which says what the chart has seen. The values say what it does.
type fakeCharts struct{ count atomic.Int32 }

func (f *fakeCharts) Render(ctx context.Context, job helm.Job) (*helm.Output, error) {
	n := f.count.Add(1)
	var values struct {
		Say, LookUp, API, FailOn string
		Draw, Fail               bool
	}
	if err := json.Unmarshal(job.Values, &values); len(job.Values) > 0 && err != nil {
		return nil, err
	}
	if values.Fail || job.Cluster != nil && values.FailOn != "" && values.FailOn == job.Cluster.Version {
		return nil, &helm.Error{Message: "the chart refuses"}
	}
	seen := []string{values.Say}
	if values.LookUp != "" && job.Lookup != nil {
		found, err := job.Lookup(ctx, helm.Query{APIVersion: "v1", Kind: "ConfigMap", Name: values.LookUp})
		if err != nil {
			return nil, err
		}
		seen = append(seen, fmt.Sprint("found=", found != nil))
	}
	if values.API != "" {
		seen = append(seen, fmt.Sprint("served=", slices.Contains(job.Cluster.APIs, values.API)))
	}
	if values.Draw {
		seen = append(seen, fmt.Sprint("drew=", n))
	}
	object := fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: %s}, data: {seen: %q}}", job.Release.Name, strings.Join(seen, " "))
	return &helm.Output{Manifests: []helm.File{{Name: "c/templates/a.yaml", Content: []byte(object)}}, Random: values.Draw, ReadsAPIs: values.API != ""}, nil
}

// fakePast knows which names are one cluster, and every rendering that has been applied.
type fakePast struct {
	aliases    map[string]string
	renderings map[string]*spec.Rendered
	// refuses is set if no object has reached its cluster.
	refuses bool
}

func (p fakePast) WasApplied(context.Context, string, manifest.Identity) (bool, error) {
	return !p.refuses, nil
}

func (fakePast) Vouch(context.Context, string) error { return nil }

func (p fakePast) SameCluster(_ context.Context, name string, others []string) (int, error) {
	return slices.Index(others, p.aliases[name]), nil
}

func (fakePast) Release(context.Context, appcontext.ID, string, appfile.Site) (spec.Release, error) {
	return spec.Release{}, nil
}

func (p fakePast) Rendered(_ context.Context, id string) (*spec.Rendered, error) {
	return p.renderings[id], nil
}

// application plays the controller's part, on the clusters c1, c2 and c3, which have the label tier=edge.
type application struct {
	*testing.T
	charts   Charts
	clusters map[string]*fakeCluster
	fleet    spec.Fleet
	// files go with each app file. Those of the chart "c" begin with "c/".
	files map[string]string
	past  fakePast

	definition *appfile.Definition
	current    *spec.Revision
	applied    map[appcontext.Path]state.LastApplied
}

func newApplication(t *testing.T, charts Charts) *application {
	a := &application{
		T: t, charts: charts, clusters: map[string]*fakeCluster{}, fleet: spec.Fleet{Labels: map[string]map[string]string{}},
		past: fakePast{aliases: map[string]string{}, renderings: map[string]*spec.Rendered{}}, applied: map[appcontext.Path]state.LastApplied{},
		files: map[string]string{
			"c/Chart.yaml": "{apiVersion: v2, name: c, version: 1.0.0}",
			"db.yaml":      "{apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {mode: primary, pw: first-password}}",
		},
	}
	for _, name := range []string{"c1", "c2", "c3"} {
		a.join(name)
	}
	return a
}

func (a *application) join(name string) {
	a.clusters[name] = &fakeCluster{version: "v1.34.0", objects: map[string]string{}}
	a.fleet.Labels[name] = map[string]string{"tier": "edge"}
}

// define takes the entries of an app file's apps.
func (a *application) define(apps ...string) *appfile.Definition {
	a.Helper()
	header := "apiVersion: mcsync/v1\nkind: CompositeApp\nname: shop\nnamespace: shop\napps:\n- "
	b := &bundle.Bundle{AppFile: "app.yaml", Files: map[string][]byte{"app.yaml": []byte(header + strings.Join(apps, "\n- "))}}
	err := appfile.Gather(b, "", func(need appfile.Need) []error {
		for name, content := range a.files {
			if inChart, ok := strings.CutPrefix(name, "c/"); ok && need.Use == appfile.HelmChart {
				b.Files[need.Path+"/"+inChart] = []byte(content)
			} else if name == need.Path {
				b.Files[name] = []byte(content)
			}
		}
		return nil
	})
	definition, parseErr := appfile.Parse(b, "")
	if err := errors.Join(err, parseErr); err != nil {
		a.Fatal(err)
	}
	return definition
}

func (a *application) composer(mode Mode, definition *appfile.Definition) *Composer {
	return &Composer{
		Mode:     mode,
		Request:  Request{Definition: definition, Fleet: a.fleet, Revision: 1, Run: 1},
		History:  History{LastApplied: maps.Clone(a.applied), Previous: a.current, Reuse: true, Past: a.past},
		Clusters: Clusters{Connect: func(name string) (cluster.Conn, error) { return a.clusters[name], nil }},
		Cache:    NewCache(a.charts, nil),
	}
}

// compose makes the composer's revision the current one, and returns what Check says of an apply.
func (a *application) compose(c *Composer) error {
	a.Helper()
	revision, err := c.Compose(a.Context())
	if err != nil {
		a.Fatal(err)
	}
	a.definition = c.Definition
	a.current = revision
	if c.Mode != Apply {
		return nil
	}
	return c.Check(a.Context())
}

func (a *application) accept(c *Composer) *Composer {
	a.Helper()
	if err := a.compose(c); err != nil {
		a.Fatalf("the revision was refused: %v", err)
	}
	return c
}

func (a *application) apply(apps ...string) *Composer {
	a.Helper()
	return a.accept(a.composer(Apply, a.define(apps...)))
}

func (a *application) refit() { a.Helper(); a.accept(a.composer(Refit, a.definition)) }

// takeTurn renders a target with a composer in the mode InTurn, and stores the result.
func (a *application) takeTurn(c *Composer, path appcontext.Path) {
	a.Helper()
	target, err := c.Target(a.Context(), path)
	if err != nil || target.Provisional {
		a.Fatalf("in its turn %v is %+v: %v", path, target, err)
	}
	a.current.Targets[path] = target
}

// run has every cluster complete the current revision.
func (a *application) run() {
	a.Helper()
	c := a.composer(InTurn, a.definition)
	for _, path := range a.current.Paths() {
		if target := a.current.Targets[path]; target.Pending() || target.Provisional {
			a.takeTurn(c, path)
		}
		if r := a.current.Targets[path].Rendered; r != nil {
			a.applied[path] = state.LastApplied{Inputs: r.Inputs, Held: "1", Rendered: r.ID, Settled: true, Release: r.Release}
			a.past.renderings[r.ID] = r
		}
	}
}

var dbOnC1 = appcontext.Path{App: "db", Cluster: "c1"}

func webOn(cluster string) appcontext.Path { return appcontext.Path{App: "web", Cluster: cluster} }

// describe gives a target's condition, and what its fake chart has seen.
func (a *application) describe(path appcontext.Path) string {
	target, known := a.current.Target(path)
	var words []string
	for word, holds := range map[string]bool{
		"absent": !known, "pending": known && target.Pending(), "provisional": target.Provisional,
		"stranded": target.Stranded, "leaving": target.Leaving, "failed": target.Error != "",
	} {
		if holds {
			words = append(words, word)
		}
	}
	slices.Sort(words)
	if target.Rendered != nil {
		var object struct{ Data struct{ Seen string } }
		if err := json.Unmarshal([]byte(target.Rendered.Resources[0].Manifest), &object); err != nil {
			a.Fatal(err)
		}
		words = append(words, strings.Fields(object.Data.Seen)...)
	}
	return strings.Join(words, " ")
}

func (a *application) expect(path appcontext.Path, want string) {
	a.Helper()
	if got := a.describe(path); got != want {
		a.Errorf("%s on %s is %q, want %q", path.App, path.Cluster, got, want)
	}
}

// web is the entry of an app with the chart "c". keys are its other keys.
func web(keys, values string) string {
	return "{name: web, " + keys + ", helm: {chart: c, releaseName: web, values: {" + values + "}}}"
}

const (
	onEdge  = "clusterSelector: tier=edge"
	onC1    = "clusters: [c1]"
	afterDB = ", dependsOn: [db]"
	db      = "{name: db, clusterSelector: tier=edge, manifests: [db.yaml]}"
)
