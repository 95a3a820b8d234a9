package cli

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestTakeOver(t *testing.T) {
	s := newStory(t)
	s.comment("The ConfigMap hello is on c1 already.")
	_, err := s.core(0).ConfigMaps(s.namespace).Create(t.Context(), &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: "hello"}}, metav1.CreateOptions{})
	s.must(err)
	s.run(diffHello + " --take-over")
	s.run(applyHello + " --take-over")
	s.run("mcsync uninstall hello")
	s.expectGreeting("")
}

func TestRecreate(t *testing.T) {
	s := newStory(t)
	s.run("mcsync apply -f testdata/manifests/frozen.yaml --name hello --clusters c1")
	s.run(applyHello)
	s.run(diffHello + " --recreate")
	s.expectGreeting("bonjour")
	s.run("MCSYNC_RECREATE=1 " + applyHello)
	s.expectGreeting("hello")
}

func TestForceWithClusterDown(t *testing.T) {
	s := newStory(t)
	s.run(applyHello)
	s.comment("c1 is down.")
	s.stopServer() // How an open connection breaks would vary.
	s.relays["c1"].Down()
	s.startServer()
	uninstall := s.start("mcsync uninstall hello --timeout 1m")
	uninstall.await("Retrying")
	uninstall.elapse(time.Minute)
	uninstall.wait()
	s.run("mcsync uninstall hello --force")
	s.expectGreeting("hello")
	s.run("mcsync delete hello")
}

func TestForceWithFinalizer(t *testing.T) {
	s := newStory(t)
	s.run("mcsync apply -f testdata/manifests/finalizer.yaml --name stubborn --clusters c1")
	uninstall := s.start("mcsync uninstall stubborn --timeout 1m")
	uninstall.tickUntil("Waiting")
	uninstall.elapse(time.Minute)
	uninstall.wait()
	s.stopServer()
	s.config.RequestTimeout = 5 * time.Second // It is also how long --force waits for a finalizer.
	s.startServer()
	s.run("MCSYNC_FORCE=true mcsync uninstall stubborn")
}
