package cli

import (
	"fmt"
	"os"
	"path/filepath"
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
	s.settle("mcsync list", "Degraded  CrashLoopBackOff")
	s.run(apply + "hello.yaml")
	s.settle("mcsync history hello", "update   LeftDegraded: CrashLoopBackOff: hello on c1")
	s.run("mcsync rollback hello")
	s.run("mcsync rollback hello 1")
}

func TestASlipDeletesNothing(t *testing.T) {
	s := newStory(t)
	const hello, bonjour = "mcsync apply -f testdata/manifests/hello.yaml --name hello", "mcsync apply -f testdata/manifests/bonjour.yaml --name hello"
	s.run(hello + " --clusters c1")
	s.run(bonjour + " --clusters cl")
	s.run("mcsync cluster label c1 tier=edge")
	s.run("mcsync cluster label c2 tier=core")
	s.run(hello + " -l tier=edge")
	s.run(bonjour + " --clusters cl")
	s.run(bonjour + " --clusters cl -l tier=core --prune-clusters")

	dir, err := os.Getwd()
	s.must(err)
	appFile := func(namespace string) string {
		path := filepath.Join(t.TempDir(), "app.yaml")
		s.must(os.WriteFile(path, fmt.Appendf(nil, "{apiVersion: mcsync/v1, kind: CompositeApp, name: hello, %s apps: [{name: hello, clusters: [c1], manifests: [%q]}]}",
			namespace, filepath.Join(dir, "testdata/manifests/hello.yaml")), 0o600))
		return "mcsync apply -f " + path
	}
	delete(s.env, "MCSYNC_NAMESPACE")
	s.comment("With no namespace.")
	s.run(applyBonjour)
	s.settle(appFile("namespace: other,"), "was applied with -n "+s.namespace+"; give that again to keep its objects there, or -n other")
	s.settle(appFile("namespace: "+s.namespace+","), "1 resource applied")
	s.settle(appFile(""), "now names none; give that app `namespace: "+s.namespace)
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
