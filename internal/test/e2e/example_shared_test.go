package e2e

import (
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func (e *example) setSecret(name, value, application string) {
	e.Helper()
	file := filepath.Join(e.TempDir(), "value")
	must(0, os.WriteFile(file, []byte(value+"\n"), 0o600))(e)
	e.mcsync("secret", "set", name, "--from-file", file, "--for", application)
}

// c1 is the core. Of the edges, c3 is behind an agent, and c4 joins while the core is offline.
func TestTheSharedExample(t *testing.T) {
	t.Parallel()
	e := newExample(t, "shared", "c1", "c2")
	e.agent(e.addr, te.Clusters(t)[2])
	e.awaitAgents(1)
	e.mcsync("cluster", "label", "c1", "tier=core")
	e.mcsync("cluster", "label", "c2", "tier=edge")
	e.mcsync("cluster", "label", "c3", "tier=edge")
	// The test plays each cluster's load balancer.
	move := func(cluster, service, address string) {
		t.Helper()
		e.comesToHave(cluster, "Service", service, "spec.type", "LoadBalancer")
		e.kubes[cluster].Patch("Service", service, fmt.Sprintf(`{"status":{"loadBalancer":{"ingress":[{"ip":%q}]}}}`, address), "status")
	}
	listed := func(lines ...string) {
		t.Helper()
		e.comesToHave("c1", "ConfigMap", "edges", "data", "map[addresses:"+strings.Join(lines, "\n")+"]")
	}
	connects := func(cluster, host, password string) {
		t.Helper()
		e.comesToHave(cluster, "ConfigMap", "connection", "data", "map[DB_HOST:"+host+"]")
		e.comesToHave(cluster, "Secret", "connection", "data.DB_PASSWORD", base64.StdEncoding.EncodeToString([]byte(password)))
	}
	authority := func() string {
		return e.kubes["c1"].Get("Secret", "db-tls").Object["data"].(map[string]any)["ca.crt"].(string)
	}

	e.says(e.exits(2, e.with("apply")...), "app.yaml:9", "mcsync secret set db-password")
	e.setSecret("db-password", "first-horse-battery", "shared")
	e.says(e.exits(1, e.with("diff")...), "Unknown web on c2, c3: what it gets is known after apply")
	e.apply("--wait", "none")
	e.comesToSay("no load balancer has given it an address yet", "status", "shared", "--app", "web")
	e.wasSent("c2", "")
	move("c1", "db", "192.0.2.1")
	move("c2", "web", "192.0.2.2")
	move("c3", "web", "192.0.2.3")
	e.apply("--wait", "ready")
	ca := authority()
	for _, edge := range []string{"c2", "c3"} {
		connects(edge, "192.0.2.1", "first-horse-battery")
		e.has(edge, "Secret", "connection", "data.DB_CA", ca)
	}
	listed("c2 192.0.2.2", "c3 192.0.2.3")
	e.says(strings.Join(strings.Fields(e.mcsync("status", "shared")), " "), "db.ca c1 (secret)", "db.host c1 192.0.2.1", "web.address c3 192.0.2.3")
	e.mcsync(e.with("diff")...)

	e.sent("c2")
	move("c1", "db", "192.0.2.77")
	move("c3", "web", "192.0.2.13")
	for _, edge := range []string{"c2", "c3"} {
		connects(edge, "192.0.2.77", "first-horse-battery")
		e.comesToHave(edge, "Deployment.apps", "web", "status.observedGeneration", "2")
	}
	listed("c2 192.0.2.2", "c3 192.0.2.13")
	e.wasSent("c2", "+connection +web")

	e.relays["c1"].Down()
	e.comesToSay("Lost", "events", "shared")
	e.relays["c4"], e.kubes["c4"] = te.NewRelay(t, te.Cluster(t)), te.NewKube(t, te.Cluster(t), e.namespace)
	e.mcsync("cluster", "add", "c4", "--kubeconfig", e.relays["c4"].WriteKubeconfig(t.TempDir(), "c4"), "--label", "tier=edge")
	connects("c4", "192.0.2.77", "first-horse-battery")
	e.has("c4", "Secret", "connection", "data.DB_CA", ca)
	move("c4", "web", "192.0.2.4")
	e.relays["c1"].Up()
	listed("c2 192.0.2.2", "c3 192.0.2.13", "c4 192.0.2.4")
	e.wasSent("c2", "")

	// The chart is rendered again for the new password, and must not draw another authority.
	e.setSecret("db-password", "second-horse-staple", "shared")
	for _, edge := range []string{"c2", "c3", "c4"} {
		connects(edge, "192.0.2.77", "second-horse-staple")
	}
	e.has("c1", "Secret", "db", "data.password", base64.StdEncoding.EncodeToString([]byte("second-horse-staple")))
	if authority() != ca {
		t.Error("the rotation has replaced the database's authority")
	}
	if history := e.mcsync("history", "shared"); strings.Count(history, "shared-") != 1 {
		t.Errorf("there should be one revision:\n%s", history)
	}

	e.says(e.exits(2, "secret", "remove", "db-password"), "in use by shared")
	e.mcsync("uninstall", "shared")
	e.mcsync("secret", "remove", "db-password")
	for cluster := range e.kubes {
		e.hasNone(cluster, "Deployment.apps", "StatefulSet.apps", "Service")
	}
}
