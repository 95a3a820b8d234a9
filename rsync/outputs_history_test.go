package rsync

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	te "github.com/mcsync/mcsync/internal/test/testenv"
)

var valueSeeds = flag.Uint64("values.seeds", 12, "how many random histories TestSeededValues tries")

// TestSeededValues rotates a password and moves an address while people release, roll back and hold, and the server restarts. The judge
// stands at the clusters' doors: db has a password before web does, none comes back, and production gets none that staging has not soaked.
func TestSeededValues(t *testing.T) {
	t.Parallel()
	if !timeIsVirtual() {
		t.Skipf("not by %s: it would take hours of real time", pass.name)
	}
	for seed := range *valueSeeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			inSharingWorld(t, func(w *world) {
				h := newValueHistory(w, seed)
				for range 40 {
					h.happen()
					time.Sleep([]time.Duration{0, 20 * time.Millisecond, time.Second, 3 * time.Second, 8 * time.Second}[h.rand.IntN(5)])
				}
				h.finish()
			})
		})
	}
}

type valueHistory struct {
	*world
	rand  *rand.Rand
	files folder
	// password and address count up from 0.
	password, address, serial int

	mu sync.Mutex
	// has is each cluster's password, and since says when it got that. soaked are those that staging has had for long enough.
	has    map[string]int
	since  map[string]time.Time
	soaked map[int]bool
	log    []string
}

func newValueHistory(w *world, seed uint64) *valueHistory {
	h := &valueHistory{world: w, rand: rand.New(rand.NewPCG(seed, 3)), has: map[string]int{}, since: map[string]time.Time{}, soaked: map[int]bool{0: true}}
	h.files = withStoredSecret(withSoak).with("db.yaml", te.ConfigMap("db", "${{ params.password }}-${{ params.v }}")).
		with("a.yaml", te.ConfigMap("a", "${{ params.password }}-${{ apps.db.outputs.host }}-${{ params.suffix }}"))
	w.Cleanup(func() {
		if w.Failed() {
			w.Log(strings.Join(h.log, "\n"))
		}
	})
	for name, relay := range w.relays {
		relay.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
			h.judge(name, r)
			next.ServeHTTP(rw, r)
		})
	}
	w.setSecret("password0", "")
	w.moveAddress("address0")
	w.deployed(h.files)
	return h
}

func (h *valueHistory) note(format string, args ...any) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.log = append(h.log, time.Now().Format("04:05.000 ")+fmt.Sprintf(format, args...))
}

var writtenPassword = regexp.MustCompile(`"key":"password(\d+)[^"]*`)

func (h *valueHistory) judge(cluster string, r *http.Request) {
	if r.Method != http.MethodPatch || r.URL.Query().Has("dryRun") {
		return
	}
	body, _ := io.ReadAll(r.Body) // One that is cut short has no value in it.
	r.Body = io.NopCloser(bytes.NewReader(body))
	match := writtenPassword.FindSubmatch(body)
	if match == nil {
		return
	}
	h.note("%s is sent %s", cluster, match[0])
	h.mu.Lock()
	defer h.mu.Unlock()
	password, at := serialOf("v"+string(match[1])), time.Now().Format("04:05.000")
	if time.Since(h.since["c2"]) >= 5*time.Second {
		h.soaked[h.has["c2"]] = true
	}
	switch {
	case password == h.has[cluster]:
		return
	case password < h.has[cluster]:
		// A rollback goes by the journal, which may not have a write that is under way.
		if time.Since(h.since[cluster]) > time.Second {
			h.Errorf("%s goes back to password%d at %s", cluster, password, at)
		}
	case cluster != "c1" && password > h.has["c1"]:
		h.Errorf("%s gets password%d at %s, before the database", cluster, password, at)
	case cluster == "c3" && !h.soaked[password]:
		h.Errorf("production gets password%d at %s, which staging has not soaked", password, at)
	}
	h.has[cluster], h.since[cluster] = password, time.Now()
}

// try makes a call that may be refused, since nobody here looks before they ask.
func (h *valueHistory) try(what string, err error) {
	h.note("%s: %v", what, err)
	if err != nil && !errors.Is(err, ErrRefused) && !errors.Is(err, ErrInvalid) {
		h.Fatal(err)
	}
}

func (h *valueHistory) happen() {
	ctx := h.Context()
	switch event := h.rand.IntN(20); {
	case event < 4:
		h.password++
		h.note("password%d", h.password)
		h.setSecret(fmt.Sprint("password", h.password), "")
	case event < 6:
		h.address++
		h.note("address%d", h.address)
		h.moveAddress(fmt.Sprint("address", h.address))
	case event < 9:
		h.serial++
		param := fmt.Sprint([]string{"v=v", "suffix=s"}[h.rand.IntN(2)], h.serial)
		h.try("apply "+param, errorOf(h.ApplyBundle(ctx, h.pack(h.files, param), ApplyOptions{})))
	case event < 11:
		options := RollbackOptions{To: h.rand.Int64N(3), App: []string{"", "", "web", "db"}[h.rand.IntN(4)]}
		h.try(fmt.Sprint("rollback ", options), errorOf(h.Rollback(ctx, "shop", options)))
	case event == 11:
		h.try("retry", errorOf(h.Retry(ctx, "shop")))
	case event == 12:
		h.note("the server restarts")
		h.stop()
		h.start()
	case event < 15:
		cluster := []string{"c1", "c3"}[h.rand.IntN(2)]
		h.try("hold "+cluster, errorOf(h.HoldClusters(ctx, "shop", HoldOptions{HoldScope: HoldScope{Clusters: []string{cluster}}})))
	case event < 18:
		h.try("unhold", errorOf(h.UnholdClusters(ctx, "shop", UnholdOptions{})))
	}
}

// finish lifts all holds. The last values must then arrive unasked.
func (h *valueHistory) finish() {
	h.try("unhold", errorOf(h.UnholdClusters(h.Context(), "shop", UnholdOptions{})))
	time.Sleep(3 * time.Minute)
	for _, edge := range []string{"c2", "c3"} {
		if got, want := h.contents(edge), fmt.Sprintf("a=password%d-address%d-", h.password, h.address); !strings.HasPrefix(got, want) {
			h.Errorf("%s holds %s, want %s; the application is %+v", edge, got, want, must(h.Get(h.Context(), "shop"))(h).Status)
		}
	}
}
