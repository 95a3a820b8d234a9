package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/mcsync/mcsync/appcontext"
)

const applyHello = "mcsync apply -f testdata/manifests/hello.yaml --name hello --clusters c1"

func TestShopExample(t *testing.T) {
	s := newStory(t)
	delete(s.env, "MCSYNC_NAMESPACE")
	s.run("mcsync list")
	s.inTurn("mcsync apply -f ../../examples/shop/app.yaml", "c1", "c2", "c3")
	for i, want := range []int{3, 2, 1} {
		services, err := s.core(i).Services("shop").List(t.Context(), metav1.ListOptions{})
		if s.must(err); len(services.Items) != want {
			t.Errorf("c%d has %d services, want %d", i+1, len(services.Items), want)
		}
	}
	s.settle("mcsync list", "Instantiated  Ready")
	s.run("mcsync status shop")
	s.run("mcsync status shop --app api --cluster c2")
	s.run("mcsync status shop --state failed")
	s.run("mcsync list")
	s.breakWeb()
	s.run("mcsync delete shop")
	s.run("mcsync cancel shop")

	s.inTurn("mcsync uninstall shop", "c1", "c2", "c3")
	for i := range 3 {
		if _, err := s.core(i).Namespaces().Get(t.Context(), "shop", metav1.GetOptions{}); !apierrors.IsNotFound(err) {
			t.Errorf("c%d: reading the namespace gives %v", i+1, err)
		}
	}
	s.run("mcsync delete shop")
	s.run("mcsync status shop")
}

func TestDocuments(t *testing.T) {
	s := newStory(t)
	s.run("mcsync list -o json")
	s.run("mcsync apply -f - --name hello --clusters c1 --wait ready -o json < testdata/manifests/hello.yaml")
	s.run("mcsync status hello --state Applied -o yaml")
	s.run("MCSYNC_OUTPUT=yaml mcsync list")
	s.run("MCSYNC_OUTPUT=yaml mcsync list -o json")
	s.run("mcsync uninstall hello -o yaml")
	s.run("mcsync __complete status he")
}

func TestFailedRun(t *testing.T) {
	s := newStory(t)
	s.inTurn(applyHello+",c2 -f testdata/manifests/rejected.yaml", "c1", "c2")
	s.settle("mcsync status hello -o yaml", "counts: {ready: 2, progressing: 0, degraded: 2,")
	s.run("mcsync status hello")
	s.run("mcsync status hello --state Failed --cluster c2")
	s.comment("The next revision leaves the Service out.")
	s.inTurn(applyHello+",c2", "c1", "c2")
}

func TestRetry(t *testing.T) {
	s := newStory(t)
	s.run("mcsync apply -f testdata/manifests/hello.yaml --name hello --clusters paris -o yaml")
	s.comment("The server gets a kubeconfig for paris.")
	s.stopServer()
	s.relays["c1"].WriteKubeconfig(s.config.KubeconfigDir, "paris")
	s.startServer()
	s.run("mcsync retry hello")
}

func TestKept(t *testing.T) {
	s := newStory(t)
	s.comment("The ConfigMap hello is on c1 already.")
	_, err := s.core(0).ConfigMaps(s.namespace).Create(t.Context(), &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: "hello"}}, metav1.CreateOptions{})
	s.must(err)
	s.run(applyHello + " -f testdata/manifests/other.yaml")
	s.run("mcsync uninstall hello")
}

func TestOrchestratorsContext(t *testing.T) {
	s := newStory(t)
	s.comment("An orchestrator has written the context 7, and asked for nothing.")
	_, err := appcontext.NewStore(s.etcd.Client).Create(t.Context(), &appcontext.Tree{ID: "7"})
	s.must(err)
	s.run("mcsync status 7")
	s.run("mcsync retry 7")
	s.run("mcsync history 7")
	s.run("mcsync rollback 7")
	s.run("mcsync delete 7")
}

func TestStatusFollowsEveryPage(t *testing.T) {
	s := newStory(t)
	const objects = 510 // A page holds 500 entries.
	var manifests strings.Builder
	for i := range objects {
		fmt.Fprintf(&manifests, "---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: m%d}}\n", i)
	}
	path := filepath.Join(t.TempDir(), "many.yaml")
	s.must(os.WriteFile(path, []byte(manifests.String()), 0o600))

	aside := &transcript{t: t, env: s.env}
	aside.run("mcsync apply --name many --clusters nowhere -f - < " + path)
	if got := strings.Count(aside.run("mcsync status many"), "+ConfigMap  "); got != objects {
		t.Errorf("the tree has %d resources, want %d", got, objects)
	}
	s.settle("mcsync list", "  Unknown  ")
	s.run("mcsync list")
}
