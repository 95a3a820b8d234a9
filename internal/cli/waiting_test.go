package cli

import (
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// stuck starts an install that cannot finish until c1 is up again.
func (s *story) stuck(flags string) *job {
	s.t.Helper()
	s.comment("c1 is down.")
	s.relays["c1"].Down()
	j := s.start(applyHello + flags)
	j.await("Retrying")
	return j
}

func (s *story) unstick() {
	s.t.Helper()
	s.comment("c1 is up again.")
	s.relays["c1"].Up()
}

func TestTimeout(t *testing.T) {
	s := newStory(t)
	apply := s.stuck(" --timeout 1m")
	apply.elapse(time.Minute)
	apply.wait()

	s.unstick()
	s.settle("mcsync list", "Instantiated  Ready")
	s.run("mcsync status hello")
}

func TestInterrupt(t *testing.T) {
	s := newStory(t)
	apply := s.stuck("")
	s.comment("Ctrl-C.")
	apply.interrupt()
	apply.wait()

	s.settle("mcsync status hello -o yaml", "    reason: Unreachable\n              message")
	watch := s.start("mcsync status hello --watch -o yaml --state Retrying")
	watch.await("              changeTime:") // the last line of the document
	s.comment("Ctrl-C.")
	watch.interrupt()
	watch.wait()
}

func TestCancel(t *testing.T) {
	s := newStory(t)
	apply := s.stuck("")
	// Whether cancel sees the run before its end is a race, and shows in its progress.
	s.comment("In another terminal: mcsync cancel hello")
	s.settle("mcsync cancel hello", "Cancelled hello; what was done stays, and `mcsync retry hello` carries on\n")
	apply.wait()
	s.settle("mcsync status hello -o yaml", "\n  run: 1\n")
	s.run("mcsync status hello")
	s.unstick()
	s.run("mcsync retry hello")
}

func TestSuperseded(t *testing.T) {
	s := newStory(t)
	apply := s.stuck("")
	s.comment("In another terminal:")
	s.run(applyHello + " -f testdata/manifests/other.yaml --wait none")
	s.comment("In the first:")
	apply.wait()
}

func TestServerRestart(t *testing.T) {
	s := newStory(t)
	apply := s.stuck("")
	s.comment("The server stops.")
	s.stopServer()
	apply.await("reconnecting")
	s.comment("The server starts again, and c1 is back but slow.")
	release := s.hold("c1")
	s.relays["c1"].Up()
	s.startServer()
	apply.await("Reconnected")
	release()
	apply.wait()
}

func TestLongWait(t *testing.T) {
	s := newStory(t)
	s.run("mcsync apply -f testdata/manifests/finalizer.yaml --name stubborn --clusters c1")
	uninstall := s.start("mcsync uninstall stubborn")
	uninstall.tickUntil("Waiting")
	uninstall.elapse(10 * time.Second)
	s.comment("The finalizer is removed.")
	_, err := s.core(0).ConfigMaps(s.namespace).Patch(t.Context(), "stubborn", types.MergePatchType,
		[]byte(`{"metadata":{"finalizers":null}}`), metav1.PatchOptions{})
	s.must(err)
	uninstall.wait()
}

func TestNoServer(t *testing.T) {
	s := newStory(t)
	s.stopServer()
	s.run("mcsync list")
	s.run(applyHello)
	s.run(diffHello)
}

func TestNoEtcd(t *testing.T) {
	s := newStory(t)
	s.etcd.Stop()
	s.run("mcsync list")
	s.etcd.Start()
}
