package rsync

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"path"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
)

var releaseSeeds = flag.Uint64("releases.seeds", 12, "how many random histories TestSeededReleases tries")

const releaseSoak = 10 * time.Second

// The stages are not in the order of the clusters' names.
var (
	releaseStages = []string{"staging", "canary", "production"}
	stageOf       = map[string]int{"c1": 2, "c2": 1, "c3": 2, "c4": 0, "c5": 1, "c6": 2}
)

// TestSeededReleases ships two apps through three stages while people and faults get in the way. The judge stands
// at the clusters' doors, and knows nothing of the coordinator. In the end all is mended, and the release must finish.
func TestSeededReleases(t *testing.T) {
	t.Parallel()
	if !timeIsVirtual() {
		t.Skipf("not by %s: it would take hours of real time", pass.name)
	}
	for seed := range *releaseSeeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			inVirtualTime(t, func(t *testing.T) {
				h := newReleaseHistory(t, seed)
				for range 60 {
					h.happen()
					time.Sleep(oneOf(h, 0, 20*time.Millisecond, time.Second, 6*time.Second, 15*time.Second))
					h.saysWhatItWaitsFor()
				}
				h.finish()
			})
		})
	}
}

type releaseHistory struct {
	*world
	rand  *rand.Rand
	files folder
	// values are what the last apply gave each app's ConfigMap. Each is used once.
	values map[string]string
	serial int

	mu    sync.Mutex
	sites map[string]*judgedSite
	// proven has "stage value" once a cluster of the stage has had the value, Ready and in sight, for a whole soak.
	// approved has the same once the stage has been approved for a revision with the value.
	proven, approved map[string]bool
	// goingBack is set once there may be a rollback, which a window lets pass if the cluster has moved.
	goingBack bool
	log       []string
}

// judgedSite is the truth about one cluster.
type judgedSite struct {
	// holds and since are by ConfigMap: its value, and when that was written or the site last had trouble.
	holds         map[string]string
	since         map[string]time.Time
	sick, offline bool
	// had has all the values that it has ever held.
	had map[string]bool
	// barred says when each hold, cordon or freeze began. returned is when it last came back online.
	barred   map[string]time.Time
	returned time.Time
}

func oneOf[T any](h *releaseHistory, from ...T) T { return from[h.rand.IntN(len(from))] }

func newReleaseHistory(t *testing.T, seed uint64) *releaseHistory {
	h := &releaseHistory{
		world: newIdleSimulatedWorld(t, len(stageOf), nil), rand: rand.New(rand.NewPCG(seed, 2)), values: map[string]string{"a": "v0", "b": "v0"},
		sites: map[string]*judgedSite{}, proven: map[string]bool{}, approved: map[string]bool{},
	}
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(strings.Join(h.log, "\n"))
		}
	})
	h.start()
	for name := range stageOf {
		h.sites[name] = &judgedSite{holds: map[string]string{}, since: map[string]time.Time{}, barred: map[string]time.Time{}, had: map[string]bool{}}
		h.enrol(name)
		h.relays[name].Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
			h.judge(name, r)
			next.ServeHTTP(rw, r)
		})
	}
	with := func(rollout string) folder {
		return staged(rollout).replacing("params: {", "params: {u: {default: v0}, ").replacing("default: v1", "default: v0").
			beside("db", "clusterSelector: env", "b", "${{ params.u }}").replacing("drift: correct", oneOf(h, "drift: correct", "dependsOn: [db]"))
	}
	h.deployed(with("{}"))
	h.files = with(fmt.Sprintf(`{timeout: 30s, onFailure: %s, offline: %s, stages: [
  {name: staging, clusterSelector: env=staging, soak: %v},
  {name: canary, clusterSelector: env=canary, soak: %[3]v, steps: [1], need: %s, approval: %t},
  {name: production, by: region, steps: [1], approval: true}]}`,
		oneOf(h, "stop", "rollback"), oneOf(h, "defer", "defer", "wait"), releaseSoak, oneOf(h, "50%", "100%"), oneOf(h, true, false)))
	h.goingBack = strings.Contains(h.files["app.yaml"], "rollback")
	h.note("%s", h.files["app.yaml"])
	h.apply()
	return h
}

func (h *releaseHistory) enrol(cluster string) {
	h.label(cluster, "env="+releaseStages[stageOf[cluster]], "site="+cluster, fmt.Sprint("region=", cluster > "c3"))
}

// note also credits the time up to now, so it comes before whatever disturbs a site.
func (h *releaseHistory) note(format string, args ...any) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.log = append(h.log, time.Now().Format("04:05.000 ")+fmt.Sprintf(format, args...))
	for name, s := range h.sites {
		for object, value := range s.holds {
			// The server hears of trouble a moment after it begins.
			if !s.sick && !s.offline && time.Since(s.since[object]) >= releaseSoak-time.Second {
				h.proven[fmt.Sprint(releaseStages[stageOf[name]], " ", value)] = true
			}
		}
	}
}

var writtenValue = regexp.MustCompile(`"key":"(\w+)"`)

// judge sees each request on its way to a cluster.
func (h *releaseHistory) judge(cluster string, r *http.Request) {
	if r.Method == http.MethodGet || r.URL.Query().Has("dryRun") || !strings.Contains(r.URL.Path, "/configmaps/") {
		return
	}
	body, _ := io.ReadAll(r.Body) // One that is cut short has no value in it.
	r.Body = io.NopCloser(bytes.NewReader(body))
	object, match := path.Base(r.URL.Path), writtenValue.FindSubmatch(body)
	h.note("%s is sent %s %s %s", cluster, r.Method, object, writtenValue.Find(body))
	h.mu.Lock()
	defer h.mu.Unlock()
	s := h.sites[cluster]
	if r.Method == http.MethodDelete {
		delete(s.holds, object)
		s.sick = s.sick && object != "a"
	}
	if match == nil || string(match[1]) == s.holds[object] {
		return
	}
	value := string(match[1])
	for i, stage := range releaseStages[:stageOf[cluster]+1] {
		asks := i == 2 || i == 1 && strings.Contains(h.files["app.yaml"], "%, approval: true")
		if key := stage + " " + value; value != "v0" && (i < stageOf[cluster] && !h.proven[key] || asks && !h.approved[key]) {
			h.Errorf("%s gets %s at %s, which has not passed the gates of %s", cluster, value, time.Now().Format("04:05.000"), stage)
		}
	}
	for bar, since := range s.barred {
		// A request may be on its way. And a freeze lets finish what an outage has cut short, and lets a cluster go back.
		passes := bar == "freeze" && (s.returned.After(since.Add(-time.Minute)) || h.goingBack && (s.had[value] || serialOf(value) < serialOf(s.holds[object])))
		if time.Since(since) > time.Second && !passes && bar != "hold "+map[string]string{"a": "db", "b": "web"}[object] {
			h.Errorf("%s gets %s at %s, during its %s", cluster, value, time.Now().Format("04:05.000"), bar)
		}
	}
	s.holds[object], s.since[object], s.had[value] = value, time.Now(), true
}

func serialOf(value string) (n int) {
	_, _ = fmt.Sscanf(value, "v%d", &n) // No value counts as the oldest.
	return n
}

// edit changes the truth about a site.
func (h *releaseHistory) edit(cluster, what string, change func(*judgedSite)) {
	h.note("%s %s", cluster, what)
	h.mu.Lock()
	defer h.mu.Unlock()
	change(h.sites[cluster])
}

func (s *judgedSite) disturb() {
	for object := range s.since {
		s.since[object] = time.Now()
	}
}

// tried reports whether a call has been carried out. One may be refused, since nobody here looks before they ask.
func (h *releaseHistory) tried(what string, err error) bool {
	h.note("%s: %v", what, err)
	if err != nil && !errors.Is(err, ErrRefused) && !errors.Is(err, ErrInvalid) {
		h.Fatal(err)
	}
	return err == nil
}

func errorOf[T any](_ T, err error) error { return err }

func (h *releaseHistory) apply() {
	for _, object := range oneOf(h, []string{"a"}, []string{"b"}, []string{"a", "b"}, []string{"a", "b"}, nil) {
		h.serial++
		h.values[object] = fmt.Sprint("v", h.serial)
	}
	h.tried(fmt.Sprint("apply ", h.values), errorOf(h.ApplyBundle(h.Context(), h.pack(h.files, "v="+h.values["a"], "u="+h.values["b"]), ApplyOptions{})))
}

// current returns the revision, and the values that it has for a cluster.
func (h *releaseHistory) current() (Context, []string) {
	now := must(h.Get(h.Context(), "shop"))(h)
	var values []string
	for _, a := range must(h.contexts.Load(h.Context(), now.ID))(h).Apps {
		for _, c := range a.Clusters {
			for _, r := range c.Resources {
				values = append(values, writtenValue.FindStringSubmatch(r.Manifest)[1])
			}
		}
	}
	return now, values
}

func (h *releaseHistory) approveNow(stage string) {
	now, values := h.current()
	h.mu.Lock()
	for _, value := range values {
		h.approved[stage+" "+value] = true
	}
	h.mu.Unlock()
	h.tried(fmt.Sprint("approve ", stage, " for ", now.Revision), errorOf(h.ApproveStage(h.Context(), "shop", ApproveOptions{Stage: stage, Revision: now.Revision})))
}

func (h *releaseHistory) bar(cluster, bar string, err error) {
	if h.tried(bar+" of "+cluster, err) {
		h.edit(cluster, "is barred", func(s *judgedSite) {
			if s.barred[bar].IsZero() {
				s.barred[bar] = time.Now()
			}
		})
	}
}

// mend undoes all that is wrong with a cluster.
func (h *releaseHistory) mend(cluster string) {
	ctx, wasOffline := h.Context(), false
	if h.kubes[cluster].Get("ConfigMap", "a") != nil {
		h.heal(cluster)
	}
	h.edit(cluster, "is mended", func(s *judgedSite) {
		if wasOffline = s.offline; s.sick || s.offline {
			s.disturb()
		}
		if s.offline {
			s.returned = time.Now()
		}
		s.sick, s.offline = false, false
		clear(s.barred)
	})
	if wasOffline {
		h.relays[cluster].Up()
	}
	h.enrol(cluster)
	must(h.UncordonCluster(ctx, cluster))(h)
	h.tried("unhold", errorOf(h.UnholdClusters(ctx, "shop", UnholdOptions{HoldScope: HoldScope{Clusters: []string{cluster}}})))
	if err := h.RemoveWindow(ctx, cluster); err != nil && !errors.Is(err, ac.ErrNotFound) {
		h.Fatal(err)
	}
}

func (h *releaseHistory) happen() {
	ctx, cluster := h.Context(), fmt.Sprint("c", 1+h.rand.IntN(len(stageOf)))
	switch event := h.rand.IntN(42); {
	case event < 4:
		h.apply()
	case event < 12:
		h.approveNow(oneOf(h, "canary", "production"))
	case event < 14:
		h.edit(cluster, "may go back", func(*judgedSite) { h.goingBack = true })
		options := RollbackOptions{To: oneOf(h, 0, 1+h.rand.Int64N(6)), App: oneOf(h, "", "", "web", "db")}
		h.tried(fmt.Sprint("rollback ", options), errorOf(h.Rollback(ctx, "shop", options)))
	case event == 14:
		h.tried("retry", errorOf(h.Retry(ctx, "shop")))
	case event == 15:
		h.note("the server restarts")
		h.stop()
		time.Sleep(oneOf(h, 0, 20*time.Second))
		h.mu.Lock()
		for _, s := range h.sites {
			s.disturb()
		}
		h.mu.Unlock()
		h.start()
	case event == 16:
		app := oneOf(h, "", "web", "db")
		h.bar(cluster, "hold "+app, errorOf(h.HoldClusters(ctx, "shop", HoldOptions{HoldScope: HoldScope{App: app, Clusters: []string{cluster}}})))
	case event == 17:
		h.bar(cluster, "cordon", errorOf(h.CordonCluster(ctx, cluster, CordonOptions{Drain: oneOf(h, true, false)})))
	case event == 18, event >= 40:
		h.bar(cluster, "freeze", errorOf(h.AddWindow(ctx, Window{Name: cluster, Selector: "site=" + cluster, Deny: []string{"Mon-Sun"}}, true)))
	case event == 19:
		h.note("%s leaves", cluster)
		h.label(cluster, "env")
	case event == 20 && !h.sites[cluster].offline:
		h.edit(cluster, "goes offline", func(s *judgedSite) { s.offline = true })
		h.relays[cluster].Down()
	case event == 21 && h.kubes[cluster].Get("ConfigMap", "a") != nil:
		h.edit(cluster, "is sick", func(s *judgedSite) { s.sick = true })
		h.sicken(cluster)
	case event == 22:
		h.tried("pause", errorOf(h.PauseRollout(ctx, "shop", "")))
	case event < 26:
		h.tried("resume", errorOf(h.ResumeRollout(ctx, "shop", "")))
	default:
		h.mend(cluster)
	}
}

// saysWhatItWaitsFor allows a run that is at work a moment to get on.
func (h *releaseHistory) saysWhatItWaitsFor() {
	for tries := 0; ; tries++ {
		s := must(h.Get(h.Context(), "shop"))(h).Status
		if s.State.Final() || s.Reason != "" && s.Message != "" {
			return
		}
		if time.Sleep(time.Second); tries == 20 {
			h.Fatalf("the run neither ends nor says what it waits for: %+v", s)
		}
	}
}

func (h *releaseHistory) finish() {
	for i := range len(stageOf) {
		h.mend(fmt.Sprint("c", i+1))
	}
	time.Sleep(time.Minute)
	for tries := 0; ; tries++ {
		h.tried("retry", errorOf(h.Retry(h.Context(), "shop")))
		h.tried("resume", errorOf(h.ResumeRollout(h.Context(), "shop", "")))
		h.approveNow("canary")
		h.approveNow("production")
		time.Sleep(2 * time.Minute)
		now, values := h.current()
		if now.Status.State == ac.Instantiated {
			for cluster := range stageOf {
				h.holds(cluster, "a="+values[len(values)-1]+" b="+values[0])
			}
			return
		}
		if tries == 1 {
			h.Fatalf("with nothing in its way the run is %+v\n%+v", now.Status, must(h.Plans(h.Context(), "shop", PlanQuery{}))(h).Stages)
		}
	}
}
