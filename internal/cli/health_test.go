package cli

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/mcsync/mcsync/internal/test/testenv"
)

func (s *story) greet(greeting string) {
	s.t.Helper()
	s.comment("Someone sets the greeting on c1 to " + greeting + ".")
	_, err := s.core(0).ConfigMaps(s.namespace).Patch(s.t.Context(), "hello", types.MergePatchType,
		fmt.Appendf(nil, `{"data":{"greeting":%q}}`, greeting), metav1.PatchOptions{})
	s.must(err)
}

func TestWaitReady(t *testing.T) {
	s := newStory(t)
	const apply = "mcsync apply --name hello --clusters c1 --wait ready -f testdata/manifests/"
	crashing := s.start(apply + "crashing.yaml --timeout 1m")
	crashing.await("Degraded")
	crashing.elapse(time.Minute)
	crashing.wait()
	s.run("mcsync status hello")
	s.run("mcsync list")
	s.run(apply + "web.yaml")
}

func TestDriftIsReported(t *testing.T) {
	s := newStory(t)
	s.run("mcsync apply -f testdata/greeter.yaml --wait ready")
	watch := s.start("mcsync status hello --watch")
	watch.await("revision 1")
	s.greet("go away")
	watch.await("1 drifted")
	s.greet("hello")
	watch.await("1/1 ready")
	s.comment("Ctrl-C.")
	watch.interrupt()
	watch.wait()

	s.greet("hi")
	s.settle("mcsync list", "1 drifted")
	s.run("mcsync status hello")
	s.run("mcsync status hello --health Progressing --resource hello+ConfigMap -o yaml")
	s.run("mcsync status hello --resource hello")
	s.run("mcsync events hello")
	s.run("mcsync events hello -o yaml")
}

func TestDriftIsCorrected(t *testing.T) {
	s := newStory(t)
	s.run(applyHello + " --drift correct --wait ready")
	s.greet("hi")
	testenv.Eventually(t, "the greeting to return", func() error {
		got, err := s.core(0).ConfigMaps(s.namespace).Get(t.Context(), "hello", metav1.GetOptions{})
		if err == nil && got.Data["greeting"] != "hello" {
			return fmt.Errorf("got %v", got.Data)
		}
		return err
	})
}

// Which states a watch sees on the way is a race, so only where it gets to is checked.
func TestWatchFollowsAName(t *testing.T) {
	s := newStory(t)
	aside := &transcript{t: t, env: s.env}
	aside.run(applyHello + " --wait ready")
	watch := aside.start("mcsync status hello --watch")
	watch.await("revision 1")
	aside.run(applyBonjour)
	watch.await("revision 2")
	watch.await("hello: Instantiated, Ready")

	s.stopServer()
	watch.await("reconnecting")
	s.startServer()
	watch.await("Reconnected")
	s.run("mcsync uninstall hello")
	watch.await("hello: Terminated")
	aside.run(applyHello)
	watch.await("revision 3")

	s.run("mcsync uninstall hello")
	s.run("mcsync delete hello")
	if out := watch.wait(); watch.status != exitSuccess || !strings.HasSuffix(out, "hello has been deleted\n") {
		t.Errorf("exit status %d:\n%s", watch.status, out)
	}
}

// breakWeb makes the shop's web crash on c2, and checks that status finds it.
func (s *story) breakWeb() {
	s.t.Helper()
	pods := s.core(1).Pods("shop")
	list, err := pods.List(s.t.Context(), metav1.ListOptions{LabelSelector: "app=web"})
	s.must(err)
	s.comment("The pods of web on c2 begin to crash.")
	for _, pod := range list.Items {
		_, err := pods.Patch(s.t.Context(), pod.Name, types.MergePatchType,
			[]byte(`{"metadata":{"annotations":{"sandbox.mcsync.io/fail":"yes"}}}`), metav1.PatchOptions{})
		s.must(err)
	}
	s.settle("mcsync status shop --resource web+Deployment", "Degraded 0%  CrashLoopBackOff")
	s.run("mcsync status shop")
	s.run("mcsync status shop --health Degraded")

	var document struct {
		Apps []struct {
			Clusters []struct {
				Resources []struct {
					Observed struct {
						Objects []struct{ Status struct{ ReadyReplicas int } }
					}
				}
			}
		}
	}
	aside := &transcript{t: s.t, env: s.env}
	s.must(json.Unmarshal([]byte(aside.run("mcsync status shop --app web --objects -o json")), &document))
	var ready []int
	for _, cluster := range document.Apps[0].Clusters {
		ready = append(ready, cluster.Resources[2].Observed.Objects[0].Status.ReadyReplicas)
	}
	if !slices.Equal(ready, []int{2, 0, 2}) {
		s.t.Errorf("the ready replicas by cluster are %v", ready)
	}
}
