package rsync

import (
	"context"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sirupsen/logrus"
	logtest "github.com/sirupsen/logrus/hooks/test"
	clientv3 "go.etcd.io/etcd/client/v3"
	"sigs.k8s.io/yaml"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

// giveUp only ends a test that would hang; nothing is asserted by it.
const giveUp = 2 * time.Minute

// world is a synchronizer on an etcd of its own, with a namespace on each of the
// shared clusters c1 to c3, which it reaches through relays, by the connection of the pass.
// [newVirtualWorld] makes one whose clusters are simulated, and whose clock is virtual.
type world struct {
	*testing.T
	*Synchronizer
	etcd   *testenv.EtcdServer
	wiring wiring
	// patience is how long the test waits for a status before it gives up.
	patience time.Duration
	// virtual is set if the world is in a synctest bubble.
	virtual bool
	// onReady is the test's own [Config.OnReady].
	onReady func(bool)
	// dir has the clusters' kubeconfigs.
	dir    string
	ns     string
	relays map[string]*testenv.Relay
	kubes  map[string]testenv.Kube
	// read counts each relay's requests that sent has reported.
	read map[string]int
	logs *logtest.Hook
	// relay and kube are c1's.
	relay *testenv.Relay
	kube  testenv.Kube
	stop  func()
}

func newWorld(t *testing.T, options ...func(*Config)) *world {
	t.Helper()
	w := newIdleWorld(t, options...)
	w.start()
	return w
}

// newIdleWorld accepts requests, and carries out none until start.
func newIdleWorld(t *testing.T, options ...func(*Config)) *world {
	t.Helper()
	clusters := testenv.Clusters(t)
	return assembleWorld(t, testenv.Etcd(t), clusters, testenv.NewRelay, options)
}

// assembleWorld makes an idle world of an etcd and the clusters c1 to c3.
func assembleWorld(
	t *testing.T, etcd *testenv.EtcdServer, clusters []*sandbox.Cluster,
	newRelay func(testing.TB, *sandbox.Cluster) *testenv.Relay, options []func(*Config),
) *world {
	t.Helper()
	w := &world{
		T: t, etcd: etcd, patience: giveUp, dir: t.TempDir(), ns: testenv.Namespace(t, clusters...),
		relays: map[string]*testenv.Relay{}, kubes: map[string]testenv.Kube{}, read: map[string]int{},
	}
	for _, c := range clusters {
		w.relays[c.Name], w.kubes[c.Name] = newRelay(t, c), testenv.NewKube(t, c, w.ns)
	}
	w.relay, w.kube = w.relays["c1"], w.kubes["c1"]

	log, hook := logtest.NewNullLogger()
	log.SetLevel(logrus.DebugLevel)
	w.logs = hook
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("with -connection %s, the log was:\n%s", pass.name, w.logText())
		}
	})
	config := Config{Etcd: w.etcd.Client, Log: log}
	w.wiring = pass.wire(w, &config)
	for _, option := range options {
		option(&config)
	}
	w.Synchronizer = must(New(t.Context(), config))(t)
	w.reviser.Timeout = giveUp // On a busy machine a cluster that answers would pass for a dead one.
	w.onReady = w.config.OnReady
	for _, c := range clusters {
		w.addCluster(c.Name, w.relays[c.Name])
	}
	return w
}

// addCluster makes a name for the cluster behind a relay.
func (w *world) addCluster(name string, relay *testenv.Relay) {
	w.Helper()
	relay.WriteKubeconfig(w.dir, name)
	w.wiring.add(w, name)
}

// shortRequests shortens the wait for requests that are in doubt.
func shortRequests(c *Config) { c.RequestTimeout = 3 * time.Second }

// shortForce shortens a forced uninstall, but leaves it time to see a finalizer on a busy machine.
func shortForce(c *Config) { c.RequestTimeout = 10 * time.Second }

func (w *world) start() {
	w.Helper()
	noteStarted(w.T)
	s := w.Synchronizer
	s.replica.OnReady = func(ready bool) {
		w.wiring.ready(s, ready)
		w.onReady(ready)
	}
	ctx, cancel := context.WithCancel(w.Context())
	var running sync.WaitGroup
	running.Go(func() { s.Run(ctx) })
	w.stop = func() {
		cancel()
		running.Wait()
	}
	w.Cleanup(w.stop)
	w.wiring.await(w)
}

func must[T any](v T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		return v
	}
}

func (w *world) logText() string {
	var text strings.Builder
	for _, entry := range w.logs.AllEntries() {
		fmt.Fprintln(&text, entry.Time.Format("04:05.000"), entry.Message, entry.Data)
	}
	return text.String()
}

// app puts manifests, in this order, on clusters such as "c1,c2". A resource is
// named "<name>+<Kind>" after its first object.
func app(name, clusters string, manifests ...string) ac.App {
	var resources []ac.Resource
	for i, text := range manifests {
		var head struct {
			Kind     string
			Metadata struct{ Name string }
		}
		resource := ac.Resource{Name: fmt.Sprintf("unnamed%d", i), Manifest: text}
		if yaml.Unmarshal([]byte(text), &head) == nil && head.Metadata.Name != "" {
			resource.Name = head.Metadata.Name + "+" + head.Kind
		}
		resources = append(resources, resource)
	}
	a := ac.App{Name: name}
	for cluster := range strings.SplitSeq(clusters, ",") {
		a.Clusters = append(a.Clusters, ac.Cluster{Name: cluster, Resources: resources})
	}
	return a
}

func (w *world) tree(apps ...ac.App) *ac.Tree {
	return &ac.Tree{Meta: ac.Meta{Namespace: w.ns}, Apps: apps}
}

// write stores a tree as an orchestrator does.
func (w *world) write(apps ...ac.App) ac.ID {
	w.Helper()
	return must(w.contexts.Create(w.Context(), w.tree(apps...)))(w)
}

func (w *world) install(id ac.ID) Context {
	w.Helper()
	return must(w.Install(w.Context(), id))(w)
}

func (w *world) uninstall(id ac.ID) Context {
	w.Helper()
	return must(w.Uninstall(w.Context(), string(id), UninstallOptions{}))(w)
}

func (w *world) apply(name string, apps ...ac.App) Context {
	w.Helper()
	return must(w.ApplyTree(w.Context(), name, w.tree(apps...), ApplyOptions{}))(w)
}

// installed writes and installs a tree, which must succeed.
func (w *world) installed(apps ...ac.App) ac.ID {
	w.Helper()
	id := w.write(apps...)
	w.ends(w.install(id), ac.Instantiated)
	return id
}

// statuses is a context's, by "app", "app/cluster" or "app/cluster/resource", and its own by "".
type statuses map[string]ac.Status

func (s statuses) add(report ac.Report) {
	s[""] = report.Status
	for _, e := range report.Entries {
		s[strings.TrimRight(e.Path.App+"/"+e.Path.Cluster+"/"+e.Path.Resource, "/")] = e.Status
	}
}

func (s statuses) String() string {
	var lines []string
	for path, status := range s {
		lines = append(lines, fmt.Sprintf("  %s: %s", path, status.Encode(ac.DialectDefault)))
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

// until watches a context's statuses until they are as wanted.
func (w *world) until(id ac.ID, what string, done func(statuses) bool) statuses {
	w.Helper()
	ctx, cancel := context.WithTimeout(w.Context(), w.patience)
	defer cancel()
	seen := statuses{}
	for report, err := range w.contexts.Watch(ctx, id, ac.WatchOptions{}) {
		if err != nil {
			w.Fatalf("waiting for %s: %v\n%v", what, err, seen)
		}
		if seen.add(report); done(seen) {
			break
		}
	}
	return seen
}

// shows waits until a path has a state and a reason.
func (w *world) shows(id ac.ID, path string, state ac.State, reason ac.Reason) statuses {
	w.Helper()
	return w.until(id, fmt.Sprintf("%q to be %s %s", path, state, reason), func(s statuses) bool {
		return s[path].State == state && s[path].Reason == reason
	})
}

// ends waits for the end of a run, which must be in this state.
func (w *world) ends(run Context, want ac.State) statuses {
	w.Helper()
	s := w.until(run.ID, "the end of the run", func(s statuses) bool { return s[""].State.Final() })
	if s[""].State != want || s[""].Run != run.Status.Run {
		w.Fatalf("run %d should have ended %s:\n%v", run.Status.Run, want, s)
	}
	return s
}

// expect checks one status. Each of the texts must be in its message.
func (w *world) expect(s statuses, path string, state ac.State, reason ac.Reason, texts ...string) {
	w.Helper()
	got := s[path]
	missing := slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(got.Message, text) })
	if got.State != state || got.Reason != reason || missing {
		w.Errorf("%q should be %s %s %q:\n%v", path, state, reason, texts, s)
	}
}

func (w *world) present(kind string, names ...string) {
	w.Helper()
	for _, name := range names {
		if w.kube.Get(kind, name) == nil {
			w.Errorf("%s %s should be on c1", kind, name)
		}
	}
}

func (w *world) absent(kind string, names ...string) {
	w.Helper()
	for _, name := range names {
		if w.kube.Get(kind, name) != nil || w.letRequestsLand() && w.kube.Get(kind, name) != nil {
			w.Errorf("%s %s should not be on c1", kind, name)
		}
	}
}

// writes returns the write requests that c1 has had, as "METHOD name".
func (w *world) writes() []string {
	var writes []string
	for _, r := range w.relay.Requests() {
		if r.IsWrite() && !strings.Contains(r.Query, "dryRun") {
			writes = append(writes, r.Method+" "+r.Path[strings.LastIndex(r.Path, "/")+1:])
		}
	}
	return writes
}

// keys returns etcd's keys and values under a prefix.
func (w *world) keys(prefix string) map[string]string {
	w.Helper()
	keys := map[string]string{}
	for _, pair := range must(w.etcd.Client.Get(w.Context(), prefix, clientv3.WithPrefix()))(w).Kvs {
		keys[string(pair.Key)] = string(pair.Value)
	}
	return keys
}

// leavesNoKey checks that etcd has only the format, the check values, the digest key, which cluster
// each name means, the key of a server that runs, and those of its agents.
func (w *world) leavesNoKey() {
	w.Helper()
	lasting := regexp.MustCompile(`^/mcsync/(format$|digestkey/0001$|key/|cluster/identity/|replica/)`)
	for key := range w.keys("/") {
		if !lasting.MatchString(key) && !w.wiring.keeps(key) {
			w.Errorf("%s is left in etcd", key)
		}
	}
}

// records is all of etcd but what is observed and which servers and agents run, which change by themselves.
func (w *world) records() string {
	w.Helper()
	keys := w.keys("/")
	for key, value := range keys {
		if strings.Contains(key, "/observe") || strings.HasPrefix(key, "/mcsync/replica/") || strings.HasPrefix(key, "/mcsync/agent/") && w.wiring.keeps(key) {
			delete(keys, key)
		} else {
			keys[key] = driftField.ReplaceAllString(value, "")
		}
	}
	return fmt.Sprint(keys)
}

var driftField = regexp.MustCompile(`,"Drift":"\w+"`)

func (w *world) put(key, value string) {
	w.Helper()
	must(w.etcd.Client.Put(w.Context(), key, value))(w)
}

func is(r *http.Request, method, name string) bool {
	return r.Method == method && strings.HasSuffix(r.URL.Path, "/"+name)
}

// gate holds requests at a relay.
type gate struct {
	// reached is closed when the first has arrived.
	reached chan struct{}
	open    func()
}

// hold keeps a relay's requests for one object back until the gate is opened.
func (w *world) hold(relay *testenv.Relay, method, name string) gate {
	reached, opened := make(chan struct{}), make(chan struct{})
	arrive := sync.OnceFunc(func() { close(reached) })
	relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if is(r, method, name) {
			arrive()
			select {
			case <-opened:
			case <-r.Context().Done():
				return
			}
		}
		next.ServeHTTP(rw, r)
	})
	return gate{reached, sync.OnceFunc(func() { close(opened) })}
}

func (w *world) await(c <-chan struct{}, what string) {
	w.Helper()
	select {
	case <-c:
	case <-time.After(w.patience):
		w.Fatalf("gave up waiting for %s", what)
	}
}

// answer replies as an API server that refuses a request.
func answer(rw http.ResponseWriter, code int, message string) {
	rw.Header().Set("Content-Type", "application/json")
	rw.WriteHeader(code)
	_, _ = fmt.Fprintf(rw, `{"kind":"Status","apiVersion":"v1","status":"Failure","code":%d,"message":%q}`, code, message)
}
