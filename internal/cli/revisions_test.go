package cli

import (
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const applyBonjour = "mcsync apply -f testdata/manifests/bonjour.yaml --name hello --clusters c1"

// expectGreeting checks the ConfigMap hello on c1. The greeting "" stands for no such object.
func (s *story) expectGreeting(want string) {
	s.t.Helper()
	got, err := s.core(0).ConfigMaps(s.namespace).Get(s.t.Context(), "hello", metav1.GetOptions{})
	if want == "" && apierrors.IsNotFound(err) {
		return
	}
	if s.must(err); want == "" || got.Data["greeting"] != want {
		s.t.Errorf("the cluster has %v, want the greeting %q", got.Data, want)
	}
}

func TestRollback(t *testing.T) {
	s := newStory(t)
	s.run(applyHello)
	s.run("mcsync rollback hello")
	s.run(applyBonjour + " -f testdata/manifests/rejected.yaml")
	s.run(applyBonjour + " -f testdata/manifests/other.yaml")
	s.comment("Revision 2 failed, and is passed over.")
	s.run("mcsync rollback hello")
	s.expectGreeting("hello")
	s.run("mcsync rollback hello --to 4")
	s.run("mcsync rollback hello --to 9")
	s.run("MCSYNC_TO=3 mcsync rollback hello")
	s.expectGreeting("bonjour")
	s.run("mcsync history hello")
	s.run("mcsync uninstall hello")
	s.run("mcsync rollback hello --to 1")
	s.run("mcsync history hello")
	s.run("mcsync history nothing")
}

func TestARevisionThatNeverWorkedIsMarked(t *testing.T) {
	s := newStory(t)
	const apply = "mcsync apply --name hello --clusters c1 -f testdata/manifests/"
	s.run(apply + "web.yaml")
	s.run(apply + "crashing.yaml")
	// The observer's run is one level deeper than the status's own.
	s.settle("mcsync list -o yaml", "\n      run: 2")
	s.settle("mcsync list", "CrashLoopBackOff")
	s.run(apply + "hello.yaml")
	s.settle("mcsync history hello", "update   LeftDegraded: CrashLoopBackOff: hello on c1")
	s.run("mcsync rollback hello")
	s.run("mcsync rollback hello 1")
}

func TestASlipDeletesNothing(t *testing.T) {
	s := newStory(t)
	s.run(applyHello)
	s.run("mcsync apply -f testdata/manifests/bonjour.yaml --name hello --clusters cl")
	delete(s.env, "MCSYNC_NAMESPACE")
	s.comment("With no namespace.")
	s.run(applyBonjour)
	s.expectGreeting("hello")
}

func TestHistoryDocuments(t *testing.T) {
	s := newStory(t)
	s.run(applyHello)
	s.run(applyBonjour)
	s.run("mcsync rollback hello -o yaml")
	s.run("mcsync history hello -o yaml")
	s.run("mcsync history hello -o json")
}

func TestIfRevision(t *testing.T) {
	s := newStory(t)
	s.run(applyHello + " --if-revision 1")
	s.run(applyHello + " --if-revision 0")
	s.run(applyBonjour + " --if-revision 0")
	s.expectGreeting("hello")
	s.run(applyBonjour + " --if-revision 1")
	s.run("mcsync rollback hello --if-revision 1")
	s.expectGreeting("bonjour")
	s.run("mcsync rollback hello --if-revision 2")
}
