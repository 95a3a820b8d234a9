package rsync

import (
	"flag"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/mcsync/mcsync/internal/test/testenv"
)

// connection is a kind of way from a synchronizer to its clusters.
type connection struct {
	name string
	// wire is called before the world has a synchronizer, and may change its Config.
	wire func(*world, *Config) wiring
}

// connections is the table. Every test runs under the first row, and [linkScenarios] under
// the second as well. With the flag -connection, every test runs under that row alone.
var connections = []connection{
	{"direct", wireFolder},
	{"agent", wireAgents},
}

// wiring is one world's connections. All its replicas share it.
type wiring interface {
	// add makes a cluster of a kubeconfig in the world's folder.
	add(w *world, name string)
	// ready is a synchronizer's [Config.OnReady].
	ready(s *Synchronizer, ready bool)
	// await returns once a synchronizer that was started can reach the clusters.
	await(w *world)
	// keeps reports whether a key in etcd is there for the connections' sake.
	keeps(key string) bool
}

// folderWiring gives the synchronizer the kubeconfigs, and that is all there is to do.
type folderWiring struct{}

func wireFolder(w *world, config *Config) wiring {
	config.KubeconfigDir = w.dir
	return folderWiring{}
}

func (folderWiring) add(*world, string)        {}
func (folderWiring) ready(*Synchronizer, bool) {}
func (folderWiring) await(*world)              {}
func (folderWiring) keeps(string) bool         { return false }

// directOnly is for a test of something that a pull cluster does not have.
func directOnly(t *testing.T, why string) {
	t.Helper()
	if pass.name != "direct" {
		t.Skipf("not by %s: %s", pass.name, why)
	}
}

// pass is the run of the tests that is under way.
var pass struct {
	connection
	mu sync.Mutex
	// again has the tests and subtests among linkScenarios that have run a synchronizer. The
	// next pass takes only these, and so keeps to what -run, -skip and -short have selected.
	again map[string]bool
}

func noteStarted(t *testing.T) {
	pass.mu.Lock()
	defer pass.mu.Unlock()
	if isLinkScenario(t) {
		pass.again[t.Name()] = true
	}
}

func TestMain(m *testing.M) {
	rows := connections
	flag.Func("connection", "run every test with this connection, and no other: direct or agent", func(name string) error {
		i := slices.IndexFunc(connections, func(c connection) bool { return c.name == name })
		if i < 0 {
			return fmt.Errorf("there is no connection %q", name)
		}
		rows = connections[i : i+1]
		return nil
	})
	flag.Parse()
	testenv.Main(passes{m, rows})
}

// passes runs the tests for each row, on the same API servers.
type passes struct {
	m    *testing.M
	rows []connection
}

func (p passes) Run() (code int) {
	pass.again = map[string]bool{}
	for i, row := range p.rows {
		if i > 0 {
			if len(pass.again) == 0 {
				break
			}
			// Benchmarks and fuzzing have had their turn.
			for name, value := range map[string]string{"test.run": exactly(pass.again), "test.bench": "", "test.fuzz": ""} {
				if err := flag.Set(name, value); err != nil {
					panic(err)
				}
			}
		}
		if pass.connection = row; flag.Lookup("test.list").Value.String() == "" {
			fmt.Println("-connection", row.name)
		}
		code = max(code, p.m.Run())
	}
	return code
}

// exactly is the -run pattern for some tests and subtests.
func exactly(tests map[string]bool) string {
	patterns := slices.Sorted(maps.Keys(tests))
	for i, name := range patterns {
		patterns[i] = "^" + strings.ReplaceAll(regexp.QuoteMeta(name), "/", "$/^") + "$"
	}
	return strings.Join(patterns, "|")
}
