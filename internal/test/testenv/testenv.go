// Package testenv gives tests real servers to run against: etcd, Kubernetes
// API servers, the mcsync binary, and a relay that injects faults.
//
// A package that uses [Cluster], [Clusters] or [Binary] needs:
//
//	func TestMain(m *testing.M) { testenv.Main(m) }
//
// Under -short, which is how `make check` runs, a test is skipped as soon as it asks
// for an API server, a browser, MongoDB, a tool or the built binary. What is left
// runs on any machine, and Go's test cache sees everything that it depends on.
package testenv

import (
	"errors"
	"fmt"
	"os"
	"sync"
	"testing"
	"time"
)

// shared is what outlives a single test. Main sets dir and workDir before any test runs.
var shared struct {
	dir     string // a temporary folder
	workDir string // the package's folder, in case a test changes directory

	mu       sync.Mutex
	teardown []func() error
}

// Tests is a [*testing.M], or something that runs one more than once.
type Tests interface{ Run() (code int) }

// Main runs the tests, ends whatever they started lazily, and exits.
func Main(m Tests) {
	code, err := run(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, "testenv:", err)
		code = max(code, 1)
	}
	os.Exit(code)
}

func run(m Tests) (code int, err error) {
	if shared.workDir, err = os.Getwd(); err != nil {
		return 0, err
	}
	if shared.dir, err = os.MkdirTemp("", "mcsync-test-"); err != nil {
		return 0, err
	}
	code = m.Run()

	shared.mu.Lock()
	defer shared.mu.Unlock()
	for _, f := range shared.teardown {
		err = errors.Join(err, f())
	}
	return code, errors.Join(err, os.RemoveAll(shared.dir))
}

func atExit(f func() error) {
	shared.mu.Lock()
	defer shared.mu.Unlock()
	shared.teardown = append(shared.teardown, f)
}

// SkipIfShort skips the test under -short, because it needs a program other than the
// test binary. This package calls it before it hands out any such program, so only a
// test that starts one by itself has to.
func SkipIfShort(tb testing.TB, needs string) {
	tb.Helper()
	if testing.Short() {
		tb.Skipf("-short leaves out tests that need %s", needs)
	}
}

// get returns a value that the tests of a binary share.
func get[T any](tb testing.TB, what string, once func() (T, error)) T {
	tb.Helper()
	SkipIfShort(tb, what)
	if shared.dir == "" {
		tb.Fatal("testenv: this package's TestMain must call testenv.Main")
	}
	v, err := once()
	if err != nil {
		tb.Fatal(err)
	}
	return v
}

// timeout only decides how soon a broken test fails, so it suits the slowest machine.
const timeout = 90 * time.Second

// Eventually calls check until it returns nil. If that takes too long, it
// fails the test with what was awaited and check's last error.
func Eventually(tb testing.TB, what string, check func() error) {
	tb.Helper()
	deadline := time.Now().Add(timeout)
	for pause := 5 * time.Millisecond; ; pause = min(2*pause, 200*time.Millisecond) {
		err := check()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			tb.Fatalf("waited %v for %s: %v", timeout, what, err)
		}
		time.Sleep(pause)
	}
}
