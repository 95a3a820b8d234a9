package rsync

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/render/helm"
	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/internal/source"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// This file has what the tests of app files share. Their application is called shop.

// folder is a user's files. "app.yaml" gets its header added.
type folder map[string]string

func (f folder) with(name, content string) folder {
	f = maps.Clone(f)
	f[name] = content
	return f
}

// replacing edits the app file.
func (f folder) replacing(old, text string) folder {
	const name = "app.yaml"
	if !strings.Contains(f[name], old) {
		panic(name + " has no " + old)
	}
	return f.with(name, strings.Replace(f[name], old, text, 1))
}

func withKey(c *Config) { c.Keys = [][]byte{bytes.Repeat([]byte{7}, 32)} }

// pack takes parameters as "name=value".
func (w *world) pack(files folder, params ...string) Bundle {
	w.Helper()
	dir, flags := w.TempDir(), source.Flags{Params: map[string]string{}}
	if !strings.Contains("\n"+files["app.yaml"], "\nnamespace:") {
		flags.Namespace = w.ns
	}
	for name, content := range files.with("app.yaml", "apiVersion: mcsync/v1\nkind: CompositeApp\nname: shop\n"+files["app.yaml"]) {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600)); err != nil {
			w.Fatal(err)
		}
	}
	for _, param := range params {
		name, value, _ := strings.Cut(param, "=")
		flags.Params[name] = value
	}
	b, _, err := source.Load(w.Context(), []string{filepath.Join(dir, "app.yaml")}, nil, flags)
	if err != nil {
		w.Fatal(err)
	}
	return Bundle(*b)
}

func (w *world) deploy(files folder, params ...string) Context {
	w.Helper()
	return must(w.ApplyBundle(w.Context(), w.pack(files, params...), ApplyOptions{}))(w)
}

func (w *world) deployed(files folder, params ...string) Context {
	w.Helper()
	run := w.deploy(files, params...)
	w.ends(run, ac.Instantiated)
	return run
}

// refuses checks that a bundle is refused as invalid, with these texts, and that nothing is stored.
func (w *world) refuses(b Bundle, texts ...string) {
	w.Helper()
	before := w.keys("/mcsync/lineage/")
	_, err := w.ApplyBundle(w.Context(), b, ApplyOptions{})
	if !errors.Is(err, ErrInvalid) || slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(err.Error(), text) }) {
		w.Errorf("got %v, want it invalid for %q", err, texts)
	}
	if !maps.Equal(before, w.keys("/mcsync/lineage/")) {
		w.Error("a refused bundle changed its lineage")
	}
}

// label takes "key=value", or "key" to remove one.
func (w *world) label(cluster string, labels ...string) {
	w.Helper()
	set, remove := map[string]string{}, []string(nil)
	for _, label := range labels {
		if key, value, ok := strings.Cut(label, "="); ok {
			set[key] = value
		} else {
			remove = append(remove, key)
		}
	}
	must(w.LabelCluster(w.Context(), cluster, set, remove))(w)
}

// sent is the writes that a cluster has had since the last call, as "+name" and "-name".
// A repeated one counts once.
func (w *world) sent(cluster string) string {
	requests := w.relays[cluster].Requests()
	var writes []string
	for _, r := range requests[w.read[cluster]:] {
		if name := r.Path[strings.LastIndex(r.Path, "/")+1:]; r.Method == "DELETE" {
			writes = append(writes, "-"+name)
		} else if r.IsWrite() && !strings.Contains(r.Query, "dryRun") {
			writes = append(writes, "+"+name)
		}
	}
	w.read[cluster] = len(requests)
	return strings.Join(slices.Compact(writes), " ")
}

func (w *world) wasSent(cluster, want string) {
	w.Helper()
	if got := w.sent(cluster); got != want {
		w.Errorf("%s was sent %q, want %q", cluster, got, want)
	} else if w.letRequestsLand() {
		if more := w.sent(cluster); more != "" {
			w.Errorf("%s was sent %q, and a moment later %q", cluster, want, more)
		}
	}
}

// comesTo waits for a cluster's ConfigMaps to be as [world.holds] takes them.
func (w *world) comesTo(cluster, want string) {
	w.Helper()
	te.Eventually(w, cluster+" to hold "+want, func() error {
		if got := w.contents(cluster); got != want {
			return errors.New("it holds " + got)
		}
		return nil
	})
}

type countingCharts struct {
	render.Charts
	count *atomic.Int32
}

func (c countingCharts) Render(ctx context.Context, job helm.Job) (*helm.Output, error) {
	c.count.Add(1)
	return c.Charts.Render(ctx, job)
}

// newCountingWorld also counts how often a chart is rendered.
func newCountingWorld(w *world) (*world, *atomic.Int32) {
	count := &atomic.Int32{}
	w.reviser.Charts = countingCharts{w.reviser.Charts, count}
	w.start()
	return w, count
}

const chartYAML = "{apiVersion: v2, name: web, version: 1.0.0}"

// job is a Job that does not try again. spec has more of its fields, each with a comma.
func job(name, metadata, spec string, fails bool) string {
	annotations := ""
	if fails {
		annotations = sandbox.FailAnnotation + ": x"
	}
	return fmt.Sprintf(`{apiVersion: batch/v1, kind: Job, metadata: {name: %q, %s}, spec: {%s backoffLimit: 0, template: {metadata: {annotations: {%s}},
  spec: {restartPolicy: Never, containers: [{name: main, image: "example.com/job:1"}]}}}}
`, name, metadata, spec, annotations)
}

// heldJobAppears waits for the Job "held".
func (w *world) heldJobAppears() {
	w.Helper()
	te.Eventually(w, "Job held", func() error {
		if w.kube.Get("Job.batch", "held") == nil {
			return errors.New("it is not there")
		}
		return nil
	})
}

// release lets the suspended Job "held" run, once it is there.
func (w *world) release() {
	w.Helper()
	w.heldJobAppears()
	w.kube.Patch("Job.batch", "held", `{"spec":{"suspend":false}}`)
}

// lastPlan is the last that an app has on a cluster.
func (w *world) lastPlan(app, cluster string) state.Execution {
	w.Helper()
	st := must(w.store.FindName(w.Context(), "shop"))(w)
	all := must(w.store.Journal(w.Context(), st.Lineage, nil))(w).Executions()[ac.Path{App: app, Cluster: cluster}]
	if len(all) == 0 {
		w.Fatalf("%s has run no plan on %s", app, cluster)
	}
	return all[len(all)-1]
}

// ran checks an execution's plan and state, and then "name:State" for each of its steps that acts.
func (w *world) ran(app, want string) {
	w.Helper()
	const cluster = "c1"
	e := w.lastPlan(app, cluster)
	got := fmt.Sprint(e.Plan, ":", e.State)
	for _, step := range e.Steps {
		if step.Verb != "steps" && step.Verb != "onError" {
			got += fmt.Sprint(" ", step.Name, ":", step.State)
		}
	}
	if got != want {
		w.Errorf("%s on %s ran\n     %s\nwant %s", app, cluster, got, want)
	}
}

var errNotYet = errors.New("not yet")
