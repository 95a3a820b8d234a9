package main

import (
	"log"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/sirupsen/logrus"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/mcsync/mcsync/internal/server"
	"github.com/mcsync/mcsync/internal/store/etcd"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func TestInstallAndUninstall(t *testing.T) {
	orchestrate := serve(t)
	configMaps := corev1client.NewForConfigOrDie(testenv.Cluster(t).Config).ConfigMaps("default")

	out, err := orchestrate("-clusters", "c1")
	id := regexp.MustCompile(`-uninstall (\d+)`).FindStringSubmatch(out)
	if err != nil || id == nil || !strings.Contains(out, "greeter on c1: greeting+ConfigMap: Applied") {
		t.Fatalf("install: %v\n%s", err, out)
	}
	object, err := configMaps.Get(t.Context(), "greeting", metav1.GetOptions{})
	if err != nil || object.Data["text"] != "Hello, c1" {
		t.Fatalf("after the install, the cluster has %v, %v", object, err)
	}

	if out, err := orchestrate("-uninstall", id[1]); err != nil {
		t.Fatalf("uninstall: %v\n%s", err, out)
	}
	if _, err := configMaps.Get(t.Context(), "greeting", metav1.GetOptions{}); !apierrors.IsNotFound(err) {
		t.Errorf("after the uninstall, reading the object gives %v", err)
	}
	if _, err := orchestrate("-uninstall", id[1]); err == nil || !strings.Contains(err.Error(), "NotFound") {
		t.Errorf("a second uninstall gives %v, want NotFound", err)
	}
}

func TestFailedRunIsAnError(t *testing.T) {
	out, err := serve(t)("-clusters", "nowhere")
	if err == nil || !strings.Contains(err.Error(), "UnknownCluster") {
		t.Errorf("got %v, want UnknownCluster\n%s", err, out)
	}
}

// serve starts a server, and returns a way to run the program against it.
func serve(t *testing.T) func(args ...string) (string, error) {
	t.Helper()
	endpoint := testenv.Etcd(t).Endpoint()
	logger := logrus.New()
	logger.SetOutput(t.Output())
	s, err := server.Start(t.Context(), server.Config{
		Listen:        "127.0.0.1:0",
		Etcd:          etcd.Config{Endpoints: []string{endpoint}},
		KubeconfigDir: filepath.Dir(testenv.Cluster(t).Kubeconfig),
		Log:           logger,
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := s.Wait(); err != nil {
			t.Error(err)
		}
	})
	return func(args ...string) (string, error) {
		var out strings.Builder
		err := run(append(args, "-server", s.Addr(), "-etcd", endpoint), log.New(&out, "", 0))
		return out.String(), err
	}
}
