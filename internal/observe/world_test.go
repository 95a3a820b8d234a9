package observe

import (
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/identity"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/store"
)

const testOwner = "store/shop"

// world is a tree over clusters and an etcd that are both maps. It runs in a synctest bubble.
type world struct {
	*testing.T
	*observedTree
	revisions []store.Content
	// loads counts the reads of earlier revisions, and writes the keys that were put or deleted.
	loads, writes int
	inventory     map[placed]store.Delivery
	lastApplied   map[ac.Path]state.LastApplied
	live          map[placed]*unstructured.Unstructured
	offline       map[string]bool
	etcd          map[string]string
	events        []store.Event
	repairs       []ac.Path
	// placements counts those that were asked for. While refusal is set, no task is stored.
	placements int
	refusal    error
}

type placed struct {
	cluster string
	id      manifest.Identity
}

func newWorld(t *testing.T) *world {
	return &world{
		T: t, inventory: map[placed]store.Delivery{}, lastApplied: map[ac.Path]state.LastApplied{},
		live: map[placed]*unstructured.Unstructured{}, offline: map[string]bool{}, etcd: map[string]string{},
	}
}

// revise adds a revision. Each line is an app, its clusters and its ConfigMaps, as in "web c1,c2 a=1 b=2". A ConfigMap is
// Degraded while it holds "bad". A word without "=" stands for a hook, which changes the rendering and no resource.
func (w *world) revise(lines ...string) store.Content {
	c := store.Content{
		Tree: &ac.Tree{ID: ac.ID(fmt.Sprint("shop-", len(w.revisions)+1)), Kinds: []ac.KindRule{{Kind: "ConfigMap", Degraded: "self.data.key == 'bad'"}}},
		Spec: &spec.Revision{Targets: map[ac.Path]spec.Target{}},
	}
	for _, line := range lines {
		words := strings.Fields(line)
		app := ac.App{Name: words[0], Policy: ac.Policy{CorrectDrift: true}}
		var resources []ac.Resource
		for _, word := range words[2:] {
			if name, value, ok := strings.Cut(word, "="); ok {
				resources = append(resources, ac.Resource{Name: name, Manifest: fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: %s}, data: {key: %q}}", name, value)})
			}
		}
		for name := range strings.SplitSeq(words[1], ",") {
			app.Clusters = append(app.Clusters, ac.Cluster{Name: name, Resources: resources})
			c.Spec.Targets[ac.Path{App: app.Name, Cluster: name}] = spec.Target{Rendered: &spec.Rendered{ID: fmt.Sprint(words[2:])}}
		}
		c.Tree.Apps = append(c.Tree.Apps, app)
		c.Spec.Apps = append(c.Spec.Apps, spec.App{Name: app.Name, Rollout: &spec.Rollout{}})
	}
	w.revisions = append(w.revisions, c)
	return c
}

func (w *world) head() store.Content { return w.revisions[len(w.revisions)-1] }

// apply does what a run does to give a cluster the latest revision. With names, it stops after those resources.
func (w *world) apply(name string, only ...string) {
	head := w.head()
	tasks, _ := plan.Listed(head.Tree)
	wanted := map[placed]bool{}
	for _, t := range tasks[name] {
		at := placed{name, t.Ref.Identity}
		if wanted[at] = true; only != nil && !slices.Contains(only, t.Ref.Name) {
			continue
		}
		w.live[at] = decode(t.Object.JSON)
		w.live[at].SetAnnotations(map[string]string{"mcsync.io/owners": testOwner, "mcsync.io/hash": t.Object.Hash})
		w.live[at].SetResourceVersion("1")
		// A receipt that watches no field has the digest of "null".
		receipt := cluster.Receipt{Hash: t.Object.Hash, ResourceVersion: "1", Fields: "{}", Values: "74234e98afe7498fb5daf1f36ac2d78a"}
		w.record(store.Delivery{Cluster: name, Object: at.id, App: t.Placement.App, Receipt: receipt})
	}
	for path, target := range head.Spec.Targets {
		lastApplied := w.lastApplied[path]
		switch {
		case path.Cluster != name:
			continue
		case target.Leaving:
			lastApplied = state.LastApplied{}
		case only != nil:
			lastApplied.Rendered, lastApplied.Settled = target.Rendered.ID, false
		case !lastApplied.Holds(target.Rendered):
			lastApplied = state.LastApplied{Rendered: target.Rendered.ID, Settled: true, Held: head.Tree.ID}
		}
		w.lastApplied[path] = lastApplied
		w.tell([]store.Delivery{{App: path.App, Cluster: name, LastApplied: &lastApplied}})
	}
	for at := range w.inventory {
		if at.cluster == name && !wanted[at] && only == nil {
			delete(w.live, at)
			w.record(store.Delivery{Cluster: name, Object: at.id})
			delete(w.inventory, at)
		}
	}
}

// tell passes on what the worker has recorded, if anyone observes.
func (w *world) tell(deliveries []store.Delivery) {
	if w.observedTree != nil {
		w.deliver(deliveries)
	}
}

func (w *world) record(d store.Delivery) {
	w.inventory[placed{d.Cluster, d.Object}] = d
	w.tell([]store.Delivery{d})
}

// installed adds a revision, and gives it to all its clusters.
func (w *world) installed(lines ...string) store.Content {
	c := w.revise(lines...)
	for path := range c.Spec.Targets {
		w.apply(path.Cluster)
	}
	return c
}

func configMap(cluster, name string) placed {
	return placed{cluster, manifest.Identity{Kind: "ConfigMap", Namespace: "default", Name: name}}
}

// observe begins a tree for the latest revision, whose run is under way.
func (w *world) observe() {
	head := w.head()
	lineage := state.Lineage{ID: "shop-1", Name: "shop", Head: state.RevisionInfo{Number: int64(len(w.revisions)), Context: head.Tree.ID}}
	o := &observer{Config: Config{Clusters: connector{world: w}}, claim: &store.ObserveClaim{Lineage: lineage, Requested: true, Running: true}, keys: newKeys(), inbox: make(chan func())}
	o.life, o.fail = context.WithCancelCause(w.Context())
	o.Fleet = func() (fleet spec.Fleet, _ <-chan struct{}) { return fleet, make(chan struct{}) }
	var err error
	o.tree, err = o.buildTree(head, testOwner, w)
	w.check(err)
	w.observedTree = o.tree
	o.identified = map[string]identity.ID{}
	for name := range w.clusters {
		o.identified[name] = identity.Unknown // so that no cluster is asked who it is
	}
	w.redeliverAll()
}

// endRun is the claim that follows the end of the run.
func (w *world) endRun(state ac.State) {
	w.claim.Requested, w.claim.Running = false, false
	w.claim.Lineage.Head.Outcome.State = state
	w.redeliverAll()
}

func (w *world) redeliverAll() {
	all := slices.Collect(maps.Values(w.inventory))
	for path, lastApplied := range w.lastApplied {
		all = append(all, store.Delivery{App: path.App, Cluster: path.Cluster, LastApplied: &lastApplied})
	}
	w.redeliver(all)
}

// settle shows the clusters to the observer, gives it a minute to ask its questions, and stores what a flush would.
func (w *world) settle() {
	w.look()
	w.wait(time.Minute)
	w.flush()
}

// look does what the watches on the clusters would.
func (w *world) look() {
	w.check(w.findRevisions(w.Context()))
	for name, watched := range w.clusters {
		var sightings []cluster.Sighting
		for i, o := range watched.objects {
			seen := cluster.Sighting{Subject: i, Objects: map[string]json.RawMessage{o.ref.Name: w.read(name, o.ref)}}
			if w.offline[name] {
				seen = cluster.Sighting{Subject: i, Fault: &cluster.Fault{Reason: ac.ReasonUnreachable}}
			}
			sightings = append(sightings, seen)
		}
		watched.see(nil, sightings)
	}
}

// wait lets time pass, in which the observer does the work that it is sent.
func (w *world) wait(d time.Duration) {
	for over := time.After(d); ; {
		select {
		case work := <-w.inbox:
			work()
		case <-over:
			return
		}
	}
}

// flush stores what has changed, and notes the events and the repairs that go with it.
func (w *world) flush() {
	w.check(w.findRevisions(w.Context()))
	b := &batch{keys: w.keys, tree: w.observedTree, now: time.Now(), pods: podCache{}, podsBefore: map[*watchedCluster]map[cluster.Subject]bool{}}
	w.check(b.group(w.Context(), w.root))
	b.dropObsolete()
	w.repairs = nil
	tasks := b.tasks()
	for _, op := range b.ops {
		if key := string(op.KeyBytes()); op.IsPut() {
			w.etcd[key] = string(op.ValueBytes())
			w.writes++
		} else if op.IsDelete() {
			delete(w.etcd, key)
			w.writes++
		}
	}
	for _, commit := range b.commits {
		commit()
	}
	w.events = append(w.events, b.events...)
	if err := b.ask(w.Context(), w, tasks); w.refusal == nil {
		w.check(err)
	}
}

func (w *world) Ask(_ context.Context, tasks []store.Task) error {
	if w.refusal != nil {
		return w.refusal
	}
	for _, task := range tasks {
		if task.Kind == store.TaskPlace {
			w.placements++
		} else {
			w.repairs = append(w.repairs, task.Path)
		}
	}
	return nil
}

func (w *world) stored(path string) (o ac.Observed) {
	parts := append(strings.Split(path, "/"), "", "")
	if value, ok := w.etcd[ac.Path{App: parts[0], Cluster: parts[1], Resource: parts[2]}.ObservedKey(w.id)]; ok {
		w.check(json.Unmarshal([]byte(value), &o))
	}
	return o
}

// shows settles, and compares records with lines such as "web/c2: Ready at 1". "-" stands for no record.
func (w *world) shows(lines ...string) {
	w.Helper()
	w.settle()
	w.has(lines...)
}

// has is shows for what is stored already.
func (w *world) has(lines ...string) {
	w.Helper()
	for _, line := range lines {
		path, want, _ := strings.Cut(line, ": ")
		o := w.stored(path)
		got := strings.Join(strings.Fields(fmt.Sprint(o.Health, " ", o.Reason, " ", o.Drift)), " ")
		switch {
		case got == "":
			got = "-"
		case o.Partial:
			got += fmt.Sprint(" partly at ", o.Revision)
		case o.Behind:
			got += fmt.Sprint(" at ", o.Revision)
		}
		if got != want {
			w.Errorf("%q is %q, want %q: %s", path, got, want, o.Encode())
		}
	}
}

// asksToRepair checks the repairs of the last flush.
func (w *world) asksToRepair(want ...string) {
	w.Helper()
	var got []string
	for _, path := range w.repairs {
		got = append(got, path.App+"/"+path.Cluster+"/"+path.Resource)
	}
	if !slices.Equal(got, want) {
		w.Errorf("the repairs are %v, want %v", got, want)
	}
}

// hasTold checks the reasons of the events since it was last called, in any order.
func (w *world) hasTold(want ...ac.Reason) {
	w.Helper()
	var got []ac.Reason
	for _, e := range w.events {
		got = append(got, e.Reason)
	}
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		w.Errorf("the events are %v, want %v", got, want)
	}
	w.events = nil
}

// running observes an application whose run has succeeded.
func (w *world) running(lines ...string) {
	w.Helper()
	w.installed(lines...)
	w.observe()
	w.endRun(ac.Instantiated)
	w.shows(": Ready")
	w.writes = 0
}

// edit changes what a ConfigMap holds, in a way that is no drift.
func (w *world) edit(cluster, name, value string) {
	w.live[configMap(cluster, name)].Object["data"] = map[string]any{"key": value}
}

// enter is the worker's record of the phase of web on a cluster.
func (w *world) enter(cluster string, phase state.Phase) {
	w.tell([]store.Delivery{{App: "web", Cluster: cluster, Phase: &phase}})
}

// replace does what a worker does to render one target again, or to add it. The line is as for
// [world.revise], with one cluster. If it has no ConfigMaps, the target is dropped.
func (w *world) replace(line string) {
	part := w.revise(line)
	w.revisions = w.revisions[:len(w.revisions)-1]
	path, listed := part.Spec.Paths()[0], part.Tree.Apps[0].Clusters[0]
	apps := w.head().Tree.Apps
	app := &apps[slices.IndexFunc(apps, func(a ac.App) bool { return a.Name == path.App })]
	app.Clusters = slices.DeleteFunc(app.Clusters, func(c ac.Cluster) bool { return c.Name == path.Cluster })
	if listed.Resources == nil {
		clear(part.Spec.Targets)
		part.Tree.Apps[0].Clusters = nil
	} else {
		app.Clusters = append(app.Clusters, listed)
	}
	maps.DeleteFunc(w.etcd, func(key, _ string) bool { return strings.HasPrefix(key, path.Key(w.id)) })
	w.identified[path.Cluster] = identity.Unknown
	w.place(store.Placed{Paths: []ac.Path{path}, Content: part})
}

func (w *world) check(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w *world) read(name string, ref cluster.Ref) json.RawMessage {
	live := w.live[placed{name, ref.Identity}]
	if live == nil {
		return nil
	}
	raw, err := live.MarshalJSON()
	w.check(err)
	return raw
}

func (w *world) History(context.Context, state.Lineage) (history []state.RevisionInfo, _ error) {
	for i, c := range w.revisions {
		history = append(history, state.RevisionInfo{Number: int64(i + 1), Context: c.Tree.ID})
	}
	return history, nil
}

func (w *world) Load(_ context.Context, _ state.Lineage, id ac.ID) (store.Content, error) {
	w.loads++
	return w.revisions[slices.IndexFunc(w.revisions, func(c store.Content) bool { return c.Tree.ID == id })], nil
}

type connector struct {
	cluster.Connector
	world *world
}

func (c connector) Connect(target cluster.Target) (cluster.Conn, error) {
	return conn{world: c.world, name: target.Name}, nil
}

type conn struct {
	cluster.Conn
	world *world
	name  string
}

func (c conn) Get(_ context.Context, ref cluster.Ref) (json.RawMessage, error) {
	return c.world.read(c.name, ref), nil
}

// Watch tells nothing: [world.settle] does that.
func (conn) Watch(ctx context.Context, _ []cluster.Subject) iter.Seq2[[]cluster.Sighting, error] {
	return func(yield func([]cluster.Sighting, error) bool) {
		<-ctx.Done()
		yield(nil, ctx.Err())
	}
}
