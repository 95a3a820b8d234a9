package testenv

import (
	"context"
	"crypto/rand"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/mcsync/mcsync/internal/sandbox"
)

var (
	oneCluster    = lazySandbox("c1")
	threeClusters = lazySandbox("c1", "c2", "c3")
)

// Clusters returns the clusters c1, c2 and c3, which the tests of a binary
// share. Their kubeconfigs are alone in one folder.
func Clusters(tb testing.TB) []*sandbox.Cluster {
	tb.Helper()
	return slices.Clone(get(tb, "an API server", threeClusters).Clusters)
}

// Cluster returns one shared cluster, for packages that need no more. It is
// called c1, but is not the c1 of [Clusters].
func Cluster(tb testing.TB) *sandbox.Cluster {
	tb.Helper()
	return get(tb, "an API server", oneCluster).Clusters[0]
}

// OwnCluster starts an API server with no controllers, for a test that restarts it. It ends with the test.
func OwnCluster(tb testing.TB) *sandbox.Cluster {
	tb.Helper()
	SkipIfShort(tb, "an API server")
	s, err := sandbox.Start(tb.Context(), sandbox.Options{Dir: tb.TempDir(), Clusters: []string{"c1"}, NoControllers: true})
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		if err := s.Close(); err != nil {
			tb.Error(err)
		}
	})
	return s.Clusters[0]
}

func lazySandbox(names ...string) func() (*sandbox.Sandbox, error) {
	return sync.OnceValues(func() (*sandbox.Sandbox, error) {
		dir, err := os.MkdirTemp(shared.dir, "sandbox-")
		if err != nil {
			return nil, err
		}
		s, err := sandbox.Start(context.Background(), sandbox.Options{Dir: dir, Clusters: names})
		if err != nil {
			return nil, err
		}
		atExit(s.Close)
		return s, nil
	})
}

// Namespace returns a name that no other test has, and creates that namespace
// on each of the clusters. It is not deleted: that would keep the controllers
// busy during later tests, and the clusters are thrown away.
func Namespace(tb testing.TB, clusters ...*sandbox.Cluster) string {
	tb.Helper()
	name := "test-" + strings.ToLower(rand.Text()[:10])
	for _, c := range clusters {
		core, err := corev1client.NewForConfig(c.Config)
		if err != nil {
			tb.Fatalf("cluster %s: %v", c.Name, err)
		}
		namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}
		if _, err := core.Namespaces().Create(tb.Context(), namespace, metav1.CreateOptions{}); err != nil {
			tb.Fatalf("cluster %s: create namespace %s: %v", c.Name, name, err)
		}
		// Pods need this account. Making it here beats waiting for a controller
		// that may not run; whichever of us is second finds it there.
		account := &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Name: "default"}}
		_, err = core.ServiceAccounts(name).Create(tb.Context(), account, metav1.CreateOptions{})
		if err != nil && !apierrors.IsAlreadyExists(err) {
			tb.Fatalf("cluster %s: create ServiceAccount %s/default: %v", c.Name, name, err)
		}
	}
	return name
}
