package testenv

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"sync"
	"testing"

	"github.com/mcsync/mcsync/internal/sandbox"
)

// Binary returns the path of mcsync, built once for all tests of a binary.
func Binary(tb testing.TB) string {
	tb.Helper()
	return get(tb, "the built binary", binary)
}

var binary = sync.OnceValues(func() (string, error) {
	path := filepath.Join(shared.dir, "mcsync")
	// Building as the test was built finds races in the server too, and reuses
	// the packages that were just compiled. Debug information would be a third of the link's time.
	cmd := exec.CommandContext(context.Background(), "go", "build",
		fmt.Sprintf("-race=%t", raceEnabled()), "-ldflags=-w", "-o", path, "github.com/mcsync/mcsync/cmd/mcsync")
	cmd.Dir = shared.workDir
	if out, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("build mcsync: %w\n%s", err, out)
	}
	return path, nil
})

func raceEnabled() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

// Tool returns the path of a program such as kubectl, etcdctl or grpcurl. If
// there is none it skips the test, or fails it when $CI is set.
func Tool(tb testing.TB, name string) string {
	tb.Helper()
	SkipIfShort(tb, name)
	path, err := sandbox.FindProgram("", name)
	if err == nil {
		return path
	}
	// $MCSYNC_KUBE_BIN may hold the servers alone.
	if path, err := exec.LookPath(name); err == nil {
		return path
	}
	if os.Getenv("CI") != "" {
		tb.Fatal(err)
	}
	tb.Skip(err)
	return ""
}

// fromConda returns the path of a program that a variable names, or that a make target installs.
// If there is none it skips the test, or fails it when $CI is set.
func fromConda(tb testing.TB, program, variable, target string) string {
	tb.Helper()
	SkipIfShort(tb, program)
	if path := os.Getenv(variable); path != "" {
		return path
	}
	cache, _ := os.UserCacheDir() // without one, there is still the PATH
	for _, name := range []string{filepath.Join(cache, "mcsync", "bin", program), program} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	lacks(tb, fmt.Sprintf("%s is not installed; run `%s`, which may need micromamba, or put it on the PATH", program, target))
	return ""
}

// fromSystem is fromConda for a program that a Debian package has.
func fromSystem(tb testing.TB, program, debianPackage string) string {
	tb.Helper()
	SkipIfShort(tb, program)
	for _, name := range []string{program, "/usr/sbin/" + program} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	lacks(tb, fmt.Sprintf("%s is not installed; Debian's package %s has it", program, debianPackage))
	return ""
}

func lacks(tb testing.TB, missing string) {
	tb.Helper()
	if os.Getenv("CI") != "" {
		tb.Fatal(missing)
	}
	tb.Skip(missing)
}

// Corpus returns the path of sub in $MCSYNC_CORPUS, a folder of other
// projects' manifests. It skips the test when the variable is unset.
func Corpus(tb testing.TB, sub string) string {
	tb.Helper()
	root := os.Getenv("MCSYNC_CORPUS")
	if root == "" {
		tb.Skipf("MCSYNC_CORPUS is not set; this test needs the folder that holds %s", sub)
	}
	path := filepath.Join(root, sub)
	if _, err := os.Stat(path); err != nil {
		tb.Fatalf("MCSYNC_CORPUS: %v", err)
	}
	return path
}
