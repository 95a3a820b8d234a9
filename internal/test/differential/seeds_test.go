package differential

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/mcsync/mcsync/internal/test/testenv"
)

var (
	firstSeed = flag.Uint64("differential.seed", 1, "the first seed, if -differential.seeds is set")
	seedCount = flag.Uint64("differential.seeds", 0, "how many seeds to try in place of the fixed ones")
)

func TestMain(m *testing.M) { testenv.Main(m) }

// difference names an intended difference, as the first column of docs/differences.md does.
type difference string

// suite is the histories that are tried against one tool.
type suite struct {
	// Between them, the fixed seeds must exercise each of the features and meet each of the differences.
	// They are picked for that from many, so that few are needed.
	fixed       []uint64
	features    []string
	differences []difference
}

// tally is what the trials of a suite have come across.
type tally struct {
	mu        sync.Mutex
	finished  int
	steps     int
	exercised map[string]int
	met       map[difference]int
}

// trial is the run of one seed.
type trial struct {
	*testing.T
	random  *rand.Rand
	history []string
	tally   *tally
	// void is set if the other tool has hung, so that there is nothing to compare with. The seed is then tried again, once.
	mayRepeat, void bool
}

func (s suite) run(t *testing.T, try func(*trial)) {
	seeds := s.fixed
	if *seedCount > 0 {
		seeds = nil
		for i := range *seedCount {
			seeds = append(seeds, *firstSeed+i)
		}
	}
	all := &tally{exercised: map[string]int{}, met: map[difference]int{}}
	t.Run("seed", func(t *testing.T) {
		for _, seed := range seeds {
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				t.Parallel()
				for _, name := range []string{"first", "again"} {
					tr := &trial{random: rand.New(rand.NewPCG(seed, 0)), tally: all, mayRepeat: name == "first"}
					t.Run(name, func(t *testing.T) {
						tr.T = t
						t.Cleanup(func() { tr.finish(seed) })
						try(tr)
					})
					if !tr.void {
						break
					}
				}
			})
		}
	})
	t.Logf("%d seeds agreed, in %d steps, and met these differences: %v", all.finished, all.steps, all.met)
	// A seed that has failed, or that -run has left out, says nothing about what the fixed ones cover.
	if *seedCount == 0 && all.finished == len(seeds) {
		s.checkCoverage(t, all)
	}
}

func (s suite) checkCoverage(t *testing.T, all *tally) {
	for _, feature := range s.features {
		if all.exercised[feature] == 0 {
			t.Errorf("no fixed seed exercises %q; add one that does", feature)
		}
	}
	for _, d := range s.differences {
		if all.met[d] == 0 {
			t.Errorf("no fixed seed meets the difference %q; add one that does, or remove the difference if it is gone", d)
		}
	}
	for d := range all.met {
		if !slices.Contains(s.differences, d) {
			t.Errorf("the difference %q is allowed, but the suite does not list it", d)
		}
	}
}

func (tr *trial) finish(seed uint64) {
	if tr.Failed() {
		tr.Logf("-differential.seed %d -differential.seeds 1 repeats this history:\n%s", seed, strings.Join(tr.history, "\n"))
		return
	}
	tr.tally.mu.Lock()
	defer tr.tally.mu.Unlock()
	if !tr.void {
		tr.tally.finished++
	}
}

// begin starts a step of the history.
func (tr *trial) begin(format string, args ...any) {
	tr.history = append(tr.history, fmt.Sprintf(format, args...))
	tr.tally.mu.Lock()
	defer tr.tally.mu.Unlock()
	tr.tally.steps++
}

// note adds a detail to the present step.
func (tr *trial) note(format string, args ...any) {
	tr.history = append(tr.history, "    "+fmt.Sprintf(format, args...))
}

func (tr *trial) exercise(features ...string) {
	tr.tally.mu.Lock()
	defer tr.tally.mu.Unlock()
	for _, feature := range features {
		tr.tally.exercised[feature]++
	}
}

// meet records an intended difference. Every object has mcsync's marks, so the history leaves those out.
func (tr *trial) meet(d difference, where string) {
	if d != marks {
		tr.note("intended difference %s: %s", d, where)
	}
	tr.tally.mu.Lock()
	defer tr.tally.mu.Unlock()
	tr.tally.met[d]++
}

// oneIn is true once in n times.
func (tr *trial) oneIn(n int) bool { return tr.random.IntN(n) == 0 }

func pick[T any](tr *trial, from []T) T { return from[tr.random.IntN(len(from))] }

func must[T any](v T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		return v
	}
}
