package rsync

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/compat/emco/emcotest"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// discovery writes the recorded parent, with its children as sds will have listed them. Any context but 1 is an update of that.
func (w *world) discovery(id ac.ID, children string, changes ...string) ac.ID {
	w.Helper()
	w.replay("discovery", parentContext, id, append(changes, `["`+string(childContext)+`"]`, children)...)
	if id != "1" {
		w.put(id.StatusIDKey(), strconv.Quote("1"))
	}
	return id
}

// publishes installs the recorded child, as sds does.
func (w *world) publishes(id ac.ID, changes ...string) {
	w.Helper()
	w.ends(w.install(w.replay("discovery", childContext, id, changes...)), ac.Instantiated)
}

// resolves waits until the service's name leads to an address on a cluster or, with "", nowhere.
func (w *world) resolves(cluster, address string) {
	w.Helper()
	te.Eventually(w, "r1-server on "+cluster, func() error {
		endpoints, service := w.kubes[cluster].Get("Endpoints", "r1-server"), w.kubes[cluster].Get("Service", "r1-server")
		if address == "" && endpoints == nil && service == nil || address != "" && service != nil && strings.Contains(fmt.Sprint(endpoints), "ip:"+address+"]") {
			return nil
		}
		return fmt.Errorf("it should lead to %q, but there are %v and %v", address, service, endpoints)
	})
}

func TestServiceDiscoveryThroughAnUpdateAndARollback(t *testing.T) {
	t.Parallel()
	w := newEMCO(t)
	w.ends(w.install(w.discovery("1", `["10","404"]`)), ac.Instantiated)
	w.kube.Patch("Service", "r1-server", `{"status":{"loadBalancer":{"ingress":[{"ip":"192.0.2.10"}]}}}`, "status")
	server := ac.Path{App: "server", Cluster: "lab+c1"}
	w.monitors(server.Key("1"), func(c emcotest.Collected, _ map[string]string) bool {
		return len(c.ServiceStatuses) == 1 && len(c.DeploymentStatuses) == 1 && len(c.DeploymentStatuses[0].Status.Conditions) > 0 &&
			c.ServiceStatuses[0].Spec.Type == "LoadBalancer" && c.ServiceStatuses[0].Spec.Ports[0].Port == 80 && len(c.ServiceStatuses[0].Status.LoadBalancer.Ingress) == 1
	})
	w.publishes("10")
	w.resolves("c2", "192.0.2.10")

	// sds reads the new context's collected status, which must not show the old port.
	apply := w.hold(w.relay, "PATCH", "r1-server")
	run := w.update("1", w.discovery("2", `["20"]`, "port: 80", "port: 81"))
	w.monitors(ac.Path{App: "client", Cluster: "lab+c2"}.Key("2"), func(emcotest.Collected, map[string]string) bool { return true })
	if early := w.keys(server.Key("2") + "status/"); len(early) > 0 {
		t.Errorf("before the Service is applied, sds can read %v", early)
	}
	apply.open()
	w.ends(run, ac.Instantiated)
	w.monitors(server.Key("2"), func(c emcotest.Collected, _ map[string]string) bool {
		return c.ServiceStatuses[0].Spec.Ports[0].Port == 81
	})
	w.publishes("20", "192.0.2.10", "192.0.2.20")
	w.resolves("c2", "192.0.2.20")

	w.ends(w.update("2", "1"), ac.Instantiated)
	w.resolves("c2", "192.0.2.10")

	w.uninstall("10")
	w.ends(w.uninstall("1"), ac.Terminated)
	w.reads("10", "Terminated")
	w.resolves("c2", "")
	w.leavesNothing()
}

func TestChildrenThatTheOrchestratorHasForgottenGoWithTheirParent(t *testing.T) {
	t.Parallel()
	w := newEMCO(t)
	w.ends(w.install(w.discovery("1", `["10","11"]`)), ac.Instantiated)
	// Two clients on two clusters. Their children have the same meta/, and neither replaces the other.
	w.publishes("10")
	w.publishes("11", "lab+c2", "lab+c3")
	w.resolves("c2", "192.0.2.10")
	w.resolves("c3", "192.0.2.10")

	w.ends(w.update("1", w.discovery("2", `["20"]`)), ac.Instantiated)
	w.ends(w.uninstall("2"), ac.Terminated)
	w.resolves("c2", "")
	w.resolves("c3", "")

	// sds is slow, and its child would never be uninstalled.
	refused(t, "has been uninstalled")(w.Install(t.Context(), w.replay("discovery", childContext, "20")))
}

// child installs one that holds ConfigMaps.
func (w *world) child(id ac.ID, clusters, contents string) {
	w.Helper()
	tree := w.deploymentTree(id, "dig", app("service-discovery", clusters, configMaps(contents)...))
	tree.Meta.CompositeApp = "service-discovery"
	w.ends(w.instantiate(tree), ac.Instantiated)
}

func TestChildrenThatShareAClusterCanChange(t *testing.T) {
	t.Parallel()
	w := newEMCO(t)
	w.kube.Create(te.ConfigMap("theirs", "0"))
	w.ends(w.install(w.discovery("1", `["10","11"]`)), ac.Instantiated)
	w.child("10", "c1", "address=1 theirs=1")
	w.child("11", "c1,c3", "address=1 theirs=1")
	w.ends(w.update("1", w.discovery("2", `["20","21"]`)), ac.Instantiated)
	w.child("20", "c1", "address=2 theirs=2")
	w.child("21", "c1,c3", "address=2 theirs=2")
	w.holds("c1", "address=2 theirs=2")

	w.ends(w.uninstall("2"), ac.Terminated)
	w.reads("20", "Terminated")
	w.reads("21", "Terminated")
	w.holds("c1", "theirs=2")
	w.holds("c3", "")
}

func TestAChildFollowsItsClientToOtherClusters(t *testing.T) {
	t.Parallel()
	w := newEMCO(t)
	w.ends(w.install(w.discovery("1", `["10"]`)), ac.Instantiated)
	w.child("10", "c1,c2", "address=1")
	w.ends(w.update("1", w.discovery("2", `["20"]`)), ac.Instantiated)
	w.child("20", "c2,c3", "address=2")
	w.holds("c1", "")
	w.holds("c2", "address=2")
	w.holds("c3", "address=2")
}

func TestAChildThatItsParentDoesNotListFollowsItToo(t *testing.T) {
	t.Parallel()
	w := newEMCO(t, func(c *Config) { c.KeepRevisions = 1 })
	// Other composite apps have groups of the same name, with children of their own.
	for _, id := range []ac.ID{"0", "9"} {
		other := w.deploymentTree(id, "dig", web("c3", "other"+string(id)+"=1"))
		other.Meta.CompositeApp, other.Meta.ChildContextIDs = "other"+string(id), []ac.ID{"404"}
		w.ends(w.instantiate(other), ac.Instantiated)
	}
	// sds wrote two children at once, and the list of one over that of the other.
	w.ends(w.install(w.discovery("1", `["10"]`)), ac.Instantiated)
	w.publishes("11")
	w.resolves("c2", "192.0.2.10")

	w.ends(w.update("1", w.discovery("2", `["20"]`)), ac.Instantiated)
	w.publishes("21", "192.0.2.10", "192.0.2.20")
	w.resolves("c2", "192.0.2.20")
	w.ends(w.update("2", "1"), ac.Instantiated)
	w.resolves("c2", "192.0.2.10")

	w.ends(w.uninstall("1"), ac.Terminated)
	w.resolves("c2", "")
	refused(t, "has been uninstalled")(w.Install(t.Context(), w.replay("discovery", childContext, "12")))
}

func TestARollbackStandsThoughAChildCannotBeRestored(t *testing.T) {
	t.Parallel()
	w := newEMCO(t)
	w.ends(w.install(w.discovery("1", `["10","11"]`)), ac.Instantiated)
	w.child("10", "c1", "broken=1")
	w.child("11", "c1", "sound=1")
	w.ends(w.update("1", w.discovery("2", `["21"]`)), ac.Instantiated)
	w.child("21", "c1", "sound=2")

	w.put(ac.ID("10").Key()+"app/instruction/order/", "{")
	w.ends(w.update("2", "1"), ac.Instantiated)
	w.comesTo("c1", "broken=1 sound=1")
}
