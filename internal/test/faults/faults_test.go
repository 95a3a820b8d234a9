package faults

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/test/faults/history"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

// The short run is the one that every test of the package includes.
const shortCount, shortSeed = 16, 60

var (
	faultCount = flag.Int("faults", shortCount, "how many faults to inject")
	faultSeed  = flag.Uint64("faults.seed", shortSeed, "what chooses the operations and the faults; 0 for a new one")
	faultKinds = flag.String("faults.kinds", "", "the kinds of fault, with commas (default all)")
)

func TestSeededFaults(t *testing.T) {
	seed := *faultSeed
	if seed == 0 {
		seed = 1 + rand.Uint64N(1e9)
	}
	for _, load := range []workload{manifests, charts} {
		t.Run(string(load), func(t *testing.T) { runFaults(t, load, seed) })
	}
}

func runFaults(t *testing.T, load workload, seed uint64) {
	again := fmt.Sprintf("make faults SEED=%d FAULTS=%d", seed, *faultCount)
	if *faultKinds != "" {
		again += " KINDS=" + *faultKinds
	}
	t.Logf("seed %d", seed)
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("seed %d failed; repeat it with: %s", seed, again)
		}
	})
	w := newWorld(t, testenv.Binary(t), load, 1)
	written := w.torment(seed, *faultCount, kindsOf(t, *faultKinds))
	if w.check(w.settle()); !t.Failed() {
		w.check(w.clear(written))
	}
	h := w.conclude()
	shown := map[history.Rule]int{}
	for _, v := range history.Check(h) {
		if shown[v.Rule]++; shown[v.Rule] <= 10 {
			t.Error(v)
		}
	}
	f := history.Measure(h)
	t.Logf("%d faults in %v; violations: %v", len(h.Faults), w.now().Round(time.Second), shown)
	t.Logf("%d calls, %d accepted; runs ended %v", f.Calls, f.Accepted, f.Outcomes)
	t.Logf("%d writes to clusters, %d deletions, %d Jobs; %d revisions of etcd, %d traced to a replica", f.Writes, f.Deletes, f.Jobs, f.Revisions, f.Attributed)
	t.Logf("agents made %d writes for the replica that had their link, and %d for another", f.Linked, f.Relayed)
	t.Logf("a killed replica's work moved in %v; with etcd in trouble too, in %v", spread(f.Takeovers), spread(f.Troubled))
	if load == charts {
		t.Logf("%d renames; %d install hooks and %d delete hooks ran", f.Renames, f.Installs, f.Farewells)
	}
	if f.Outcomes["Instantiated"] == 0 || f.Outcomes["Terminated"] == 0 || f.Attributed == 0 || load == charts && min(f.Renames, f.Installs, f.Farewells) == 0 {
		t.Error("too little happened for the history to show anything")
	}
	if load == manifests && f.Relayed == 0 {
		t.Error("no agent wrote for one replica while its link was on another")
	}
}

func TestTheShortRunStrikesAgentsAsWellAsTheRest(t *testing.T) {
	short := schedule(shortSeed, shortCount, faults)
	for _, name := range []string{"kill", "freeze", "etcd-leader", "late-writes", "agent-kill", "link-reset", "link-black-hole", "link-late"} {
		if !slices.ContainsFunc(short, func(f fault) bool { return f.name == name }) {
			t.Errorf("it has no %s; choose another shortSeed", name)
		}
	}
}

// schedule has every kind once in each round.
func schedule(seed uint64, count int, kinds []fault) (order []fault) {
	for rng := rand.New(rand.NewPCG(seed, 0)); len(order) < count; {
		for _, n := range rng.Perm(len(kinds)) {
			order = append(order, kinds[n])
		}
	}
	return order[:count]
}

func spread(sorted []time.Duration) string {
	if len(sorted) == 0 {
		return "(no such kill)"
	}
	return fmt.Sprintf("%.1f s at the median and %.1f s at most (%d kills)", sorted[len(sorted)/2].Seconds(), sorted[len(sorted)-1].Seconds(), len(sorted))
}

func kindsOf(t *testing.T, names string) (kinds []fault) {
	if names == "" {
		return faults
	}
	for name := range strings.SplitSeq(names, ",") {
		i := slices.IndexFunc(faults, func(f fault) bool { return f.name == name })
		if i < 0 {
			t.Fatalf("no fault is called %q; docs/faults.md lists them", name)
		}
		kinds = append(kinds, faults[i])
	}
	return kinds
}

// torment runs the clients while it injects faults. It returns the contexts that orchestrators wrote.
func (w *world) torment(seed uint64, count int, kinds []fault) []ac.ID {
	var streams uint64
	stream := func() *rand.Rand {
		streams++
		return rand.New(rand.NewPCG(seed, streams))
	}
	ctx, stop := context.WithCancel(w.Context())
	var clients, injections sync.WaitGroup
	client := func(f func(*rand.Rand)) {
		rng := stream()
		clients.Go(func() { f(rng) })
	}
	written := make([][]ac.ID, 3)
	for n := range written {
		if w.workload == charts {
			client(func(rng *rand.Rand) { w.keeper(ctx, rng, fmt.Sprint("vault", 2*n), false) })
			client(func(rng *rand.Rand) { w.keeper(ctx, rng, fmt.Sprint("vault", 2*n+1), true) })
			continue
		}
		client(func(rng *rand.Rand) { written[n] = w.orchestrator(ctx, rng, fmt.Sprint("orch", n)) })
		client(func(rng *rand.Rand) { w.user(ctx, rng, fmt.Sprint("user", n), fmt.Sprint("shop", n/2), false) })
		client(func(rng *rand.Rand) { w.user(ctx, rng, fmt.Sprint("planner", n), fmt.Sprint("store", n), true) })
	}
	client(func(rng *rand.Rand) { w.meddler(ctx, rng) })

	// A fault starts as soon as its lane is free.
	gaps := stream()
	var busy [lanes]sync.Mutex
	for n, f := range schedule(seed, count, kinds) {
		if w.Failed() || pause.For(ctx, time.Duration(500+gaps.IntN(1000))*time.Millisecond) != nil {
			break
		}
		busy[f.lane].Lock()
		i := &injection{world: w, lane: f.lane, rng: stream(), record: history.Fault{Kind: f.name, Start: w.now(), Etcd: f.lane == atEtcd}}
		w.Logf("%7.1fs  fault %d: %s", w.now().Seconds(), n+1, f.name)
		injections.Go(func() {
			defer busy[f.lane].Unlock()
			w.check(f.inject(i))
			i.record.End = w.now()
			w.edit(func(h *history.History) { h.Faults = append(h.Faults, i.record) })
			// What the fault left behind gets time to show.
			_ = pause.For(ctx, time.Second)
		})
	}
	injections.Wait()
	stop()
	clients.Wait()
	return slices.Concat(written...)
}
