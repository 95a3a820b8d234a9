package sandbox_test

import (
	"errors"
	"net"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got error %v, want one with %q", err, part)
		}
	}
}

// fakeAPIServer returns options whose kube-apiserver is a shell script.
func fakeAPIServer(t *testing.T, script string) sandbox.Options {
	t.Helper()
	bin := t.TempDir()
	check(t, os.WriteFile(filepath.Join(bin, "kube-apiserver"), []byte("#!/bin/sh\n"+script+"\n"), 0o700))
	return sandbox.Options{Dir: t.TempDir(), Clusters: []string{"a"}, BinDir: bin, NoControllers: true}
}

func TestTwoClustersFromStartToClose(t *testing.T) {
	testenv.SkipIfShort(t, "an API server")
	ctx := t.Context()
	// One of the two servers loses the race for its port, and must try another.
	rival, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	check(t, err)
	defer rival.Close()
	opts := sandbox.Options{Dir: t.TempDir(), Clusters: []string{"edge", "edge+paris"}, NoControllers: true}
	s, err := sandbox.Start(ctx, opts.WithFirstPort(rival.Addr().(*net.TCPAddr).Port))
	check(t, err)
	defer s.Close()

	_, err = sandbox.Start(ctx, opts)
	wantError(t, err, "in use by another process")

	namespace := testenv.Namespace(t, s.Clusters[0])
	for i, name := range opts.Clusters {
		path := filepath.Join(s.KubeconfigDir, name+".yaml")
		info, err := os.Stat(path)
		check(t, err)
		if mode := info.Mode().Perm(); mode != 0o600 {
			t.Errorf("%s has mode %o, want 600", path, mode)
		}
		config, err := clientcmd.BuildConfigFromFlags("", path)
		check(t, err)
		_, err = corev1client.NewForConfigOrDie(config).Namespaces().Get(ctx, namespace, metav1.GetOptions{})
		if i == 0 && err != nil || i == 1 && !apierrors.IsNotFound(err) {
			t.Errorf("the first cluster's namespace, read from %s: %v", name, err)
		}
	}

	check(t, s.Close())
	for _, c := range s.Clusters {
		_, err := new(net.Dialer).DialContext(ctx, "tcp", strings.TrimPrefix(c.Config.Host, "https://"))
		if !errors.Is(err, syscall.ECONNREFUSED) {
			t.Errorf("dialling %s after Close: got %v, want a refusal", c.Name, err)
		}
		if _, err := os.Stat(c.Kubeconfig); !errors.Is(err, os.ErrNotExist) {
			t.Errorf("%s after Close: got %v, want it gone", c.Kubeconfig, err)
		}
	}
}

func TestADeadProcessIsReportedWithTheEndOfItsLog(t *testing.T) {
	_, err := sandbox.Start(t.Context(), fakeAPIServer(t, "echo first words; seq 100; echo last words >&2; exit 3"))
	wantError(t, err, "cluster a: kube-apiserver ended (exit status 3)", "kube-apiserver.log", "100\nlast words")
	if err != nil && strings.Contains(err.Error(), "first words") {
		t.Errorf("the error holds the whole log: %v", err)
	}
}

func TestStartRefuses(t *testing.T) {
	dir := t.TempDir()
	for want, opts := range map[string]sandbox.Options{
		"no folder":        {Clusters: []string{"a"}},
		"no clusters":      {Dir: dir},
		"is given twice":   {Dir: dir, Clusters: []string{"a", "b", "a"}},
		`"a/b" must start`: {Dir: dir, Clusters: []string{"a/b"}},
		"run `make kube`":  {Dir: dir, Clusters: []string{"a"}, BinDir: dir},
	} {
		_, err := sandbox.Start(t.Context(), opts)
		wantError(t, err, want)
	}
}

func TestFindProgramOrder(t *testing.T) {
	given, variable, path := t.TempDir(), t.TempDir(), t.TempDir()
	t.Setenv("MCSYNC_KUBE_BIN", variable)
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CACHE_HOME", "")
	t.Setenv("PATH", path)
	cache, err := os.UserCacheDir()
	check(t, err)
	cache = filepath.Join(cache, "mcsync", "bin")
	for _, dir := range []string{given, variable, cache, path} {
		check(t, os.MkdirAll(dir, 0o700))
		check(t, os.WriteFile(filepath.Join(dir, "kubectl"), nil, 0o700))
	}
	wantIn := func(dir, want string) {
		t.Helper()
		if got, err := sandbox.FindProgram(dir, "kubectl"); got != filepath.Join(want, "kubectl") {
			t.Errorf("got %q, %v; want it in %s", got, err, want)
		}
	}

	wantIn(given, given)
	wantIn("", variable)
	t.Setenv("MCSYNC_KUBE_BIN", "")
	wantIn("", cache)
	check(t, os.RemoveAll(cache))
	wantIn("", path)
	_, err = sandbox.FindProgram("", "kube-apiserver")
	wantError(t, err, "kube-apiserver is not installed", "make kube", "With no checkout")
}
