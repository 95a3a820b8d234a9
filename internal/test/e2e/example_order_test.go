package e2e

import (
	"net/http"
	"path"
	"sync"
	"testing"
	"time"

	"github.com/mcsync/mcsync/internal/sandbox"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// hold keeps a cluster's requests for one object back until open is called. await waits for the first.
func (e *example) hold(cluster, method, name string) (await, open func()) {
	reached, opened := make(chan struct{}), make(chan struct{})
	reach := sync.OnceFunc(func() { close(reached) })
	e.relays[cluster].Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method == method && path.Base(r.URL.Path) == name && !r.URL.Query().Has("dryRun") {
			reach()
			select {
			case <-opened:
			case <-r.Context().Done():
				return
			}
		}
		next.ServeHTTP(w, r)
	})
	return func() {
		e.Helper()
		select {
		case <-reached:
		case <-time.After(giveUp):
			e.Fatalf("%s never got %s %s", cluster, method, name)
		}
	}, func() { close(opened) }
}

func TestTheStoreExample(t *testing.T) {
	t.Parallel()
	e := newExample(t, "store", "c1")
	e.apply()
	e.wasSent("c1", "+store +store-0 +store-1 +store-2")

	// The server dies when the fourth member has joined, and before it is started.
	await, _ := e.hold("c1", http.MethodPatch, "store-3")
	e.apply("--set", "members=5", "--wait", "none")
	await()
	e.kill()
	e.wasSent("c1", "+join-3 -join-3")
	e.relays["c1"].Intercept(nil)
	e.process = serve(t, e.flags...)
	e.comesToSay("Instantiated", "list")
	e.wasSent("c1", "+store-3 +join-4 -join-4 +store-4")
	e.has("c1", "StatefulSet.apps", "store-4", "status.readyReplicas", "1")

	e.mcsync("plan", "trigger", "store", "store/backup")
	e.wasSent("c1", "+backup -backup")

	e.apply("--set", "members=2")
	got, want := e.sent("c1"), "+leave-4 -leave-4 +leave-3 -leave-3 +leave-2 -leave-2 "
	if len(got) < len(want) || got[:len(want)] != want {
		t.Errorf("c1 was sent %q, want the members to leave before anything else", got)
	}
	if members := e.kubes["c1"].List("StatefulSet.apps", ""); len(members) != 2 || members[1].GetName() != "store-1" {
		t.Errorf("only the first two members should be left: %v", members)
	}
	e.says(e.mcsync("plan", "history", "store"), "deploy", "backup")

	e.mcsync("uninstall", "store")
	e.hasNone("c1", "StatefulSet.apps", "Service", "Job.batch")
}

func TestTheTiersExample(t *testing.T) {
	t.Parallel()
	e := newExample(t, "tiers", "c1", "c2", "c3")
	// Whenever a front end is written, the database must be there and ready.
	for _, cluster := range []string{"c2", "c3"} {
		e.relays[cluster].Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
			if r.Method != http.MethodGet && path.Base(r.URL.Path) == "web" {
				if err := e.compare("c1", "StatefulSet.apps", "db", "status.readyReplicas", "1"); err != nil {
					t.Errorf("%s was sent %s web, but %v", cluster, r.Method, err)
				}
			}
			next.ServeHTTP(w, r)
		})
	}
	// The quota keeps the database's pod from being made, so it is applied and not Ready.
	e.kubes["c1"].Create("apiVersion: v1\nkind: ResourceQuota\nmetadata: {name: none}\nspec: {hard: {pods: '0'}}")
	e.kubes["c1"].Patch("ResourceQuota", "none", `{"status":{"hard":{"pods":"0"},"used":{"pods":"0"}}}`, "status")
	e.apply("--wait", "none")
	e.comesToHave("c1", "StatefulSet.apps", "db", "metadata.name", "db")
	e.comesToSay("db", "plan", "status", "tiers", "--app", "web")
	e.wasSent("c2", "")
	e.wasSent("c3", "")
	e.kubes["c1"].Delete("ResourceQuota", "none")
	e.comesToHave("c2", "Deployment.apps", "web", "status.readyReplicas", "2")
	e.comesToHave("c3", "Deployment.apps", "web", "status.readyReplicas", "2")
	e.wasSent("c1", "+db +db")

	// The database stays for as long as one front end does.
	await, open := e.hold("c3", http.MethodDelete, "web")
	e.mcsync("uninstall", "tiers", "--wait", "none")
	await()
	e.comesToSay("Terminated", "status", "tiers", "--cluster", "c2")
	e.wasSent("c1", "")
	open()
	e.comesToSay("Terminated", "list")
	e.wasSent("c1", "-db -db")
	e.wasSent("c2", "+web -web")
	e.wasSent("c3", "+web -web")
}

func TestTheCanaryExample(t *testing.T) {
	t.Parallel()
	e := newExample(t, "canary", "c1", "c2", "c3")
	runs := func(cluster, version string) {
		t.Helper()
		e.has(cluster, "Deployment.apps", "web", podSpec, "example.com/web:"+version)
	}
	e.apply()

	e.relays["c3"].Down()
	e.says(e.exits(3, e.with("apply", "--set", "version=v2")...), "c3 is offline")
	runs("c1", "v2")
	runs("c2", "v2")
	for cluster := range e.relays {
		e.sent(cluster)
	}

	e.says(e.exits(1, e.with("apply", "--set", "version=broken")...), "first c1: Deployment", "Rolling back canary to revision 2")
	e.wasSent("c1", "+web +web")
	runs("c1", "v2")
	runs("c3", "v1")
	e.says(e.mcsync("history", "canary"), "rollback to 2")

	e.relays["c3"].Up()
	e.comesToSay("Instantiated", "list")
	runs("c3", "v2")
	e.wasSent("c2", "")
	e.wasSent("c3", "+web")
}

func TestTheReleaseExample(t *testing.T) {
	t.Parallel()
	e := newExample(t, "release", "c1", "c2", "c3")
	e.mcsync("cluster", "label", "c3", "env=staging")
	e.mcsync("cluster", "label", "c2", "env=canary")
	e.mcsync("cluster", "label", "c1", "env=production", "region=eu")
	e.relays["c4"], e.kubes["c4"] = te.NewRelay(t, te.Cluster(t)), te.NewKube(t, te.Cluster(t), e.namespace)
	e.mcsync("cluster", "add", "c4", "--kubeconfig", e.relays["c4"].WriteKubeconfig(t.TempDir(), "c4"), "--label", "env=production", "--label", "region=asia")
	regionsWereSent := func(want string) {
		t.Helper()
		e.wasSent("c4", want)
		e.wasSent("c1", want)
	}
	soaksTheCanary := func(revision string) {
		t.Helper()
		e.comesToSay("AwaitingApproval", "plan", "status", "release")
		e.mcsync("approve", "release", "--stage", "canary", "--revision", revision)
		e.comesToSay("must stay Ready for 30s", "plan", "status", "release")
	}
	e.says(e.exits(1, e.with("diff")...), "c3: stage 1 of 4, staging; soaks for 5s; checks smoke", "c1: stage 4 of 4, regions (region=eu)")
	e.apply("--wait", "none")
	soaksTheCanary("1")
	e.wasSent("c3", "+api +web +smoke -smoke")
	regionsWereSent("")
	e.mcsync("promote", "release")
	regionsWereSent("+api +web")

	e.apply("--set", "version=v2", "--wait", "none")
	soaksTheCanary("2")
	e.kill()
	for _, pod := range e.kubes["c2"].List("Pod", "app=web") {
		e.kubes["c2"].Patch("Pod", pod.GetName(), `{"metadata":{"annotations":{"`+sandbox.FailAnnotation+`":"true"}}}`)
	}
	e.process = serve(t, e.flags...)
	e.comesToSay("rollback to 1", "history", "release")
	e.comesToSay("Instantiated", "list")
	e.says(e.mcsync("events", "release"), "SoakBroken", "failed in stage canary")
	for cluster := range e.relays {
		e.has(cluster, "Deployment.apps", "web", podSpec, "example.com/web:v1")
	}
	regionsWereSent("")
}
