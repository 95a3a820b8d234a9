package dashboard_test

import (
	"testing"

	te "github.com/mcsync/mcsync/internal/test/testenv"
	"github.com/mcsync/mcsync/internal/test/testenv/browser"
)

// The tests of this file are about states that a status and a health alone would not tell.

// judged is an app file with a rollout, whose ConfigMaps are Degraded if they hold "bad", and Progressing if they hold "slow".
func judged(clusters, manifests, rollout string) string {
	return "\nkinds: [{kind: ConfigMap, ready: self.data.key != 'slow', degraded: self.data.key == 'bad'}]\n" +
		"apps: [{name: web, clusters: [" + clusters + "], manifests: [" + manifests + "], rollout: " + rollout + "}]"
}

func holding(value string) map[string]string {
	return map[string]string{"a.yaml": te.ConfigMap("a", value)}
}

func TestARolloutThatHasUndoneItselfStaysInSight(t *testing.T) {
	f := prepare(t, 3).start()
	f.apply(0, "shop"+judged("site1, site2, site3", "a.yaml", "{steps: [1]}"), holding("good"))
	f.apply(1, "shop"+judged("site1, site2, site3", "a.yaml", "{steps: [1], timeout: 5s, onFailure: rollback}"), holding("bad"))

	page := browser.New(t)
	page.Go(f.URL())
	page.Shows("main", "1 of 1 needs attention", "shop Ready", "Rolled back revision 2 failed its rollout")
	page.Go(f.URL() + "/#/shop/plan")
	page.Shows(".notice", "This is a rollback to revision 1. Revision 2 failed")
	page.Until(`[...document.querySelectorAll(".executions tbody tr")].filter(row => row.innerText.includes("Fatal error"))
		.map(row => row.cells[2].innerText + " on " + row.cells[3].innerText).join().replace(/\s+/g, " ").trim()`, "deploy of revision 2 on site1")
	page.Click(".notice a")
	page.Shows("main", "Revision 2 of shop", "Outcome Failed", "What went wrong", "web on site1", "What differs from revision 1", "+ key: bad")
}

func TestAPausedRolloutSaysSoUntilItIsCancelled(t *testing.T) {
	f := prepare(t, 2)
	cluster := te.Cluster(t)
	relay := te.NewRelay(t, cluster)
	relay.WriteKubeconfig(f.config.KubeconfigDir, "site3")
	app := "shop\nnamespace: " + te.Namespace(t, cluster) + judged("site1, site2, site3", "a.yaml", "{steps: [2]}")
	f.start().apply(0, app, holding("good"))
	relay.Down()
	f.env["MCSYNC_WAIT"] = "none"
	f.apply(0, app, holding("slow"))
	f.mcsync(0, "pause", "shop")

	page := browser.New(t)
	for _, view := range []string{"", "shop"} {
		page.Go(f.URL() + "/#/" + view)
		page.Shows("main", "Paused the rollout of web is at step 1 of 2")
	}
	f.env["MCSYNC_WAIT"] = ""
	f.mcsync(0, "cancel", "shop")
	page.Click(".tabs a[href$=plan]")
	page.Shows(".title", "shop Cancelled")
	page.Shows(".stages", "Cancelled")
	page.Until("/In progress|Paused/.test(document.querySelector('main').innerText)", "false")
}

func TestEachDriftedObjectIsNamed(t *testing.T) {
	f, clusters := prepare(t, 0), te.Clusters(t)[:2]
	for _, c := range clusters {
		f.addCluster(c.Name, c.Config)
	}
	namespace := te.Namespace(t, clusters...)
	app, files := "shop\nnamespace: "+namespace+judged("c1, c2", "a.yaml, b.yaml, c.yaml", "{steps: [1]}"), holding("good")
	files["b.yaml"], files["c.yaml"] = te.ConfigMap("b", "1"), te.ConfigMap("c", "1")
	f.start().apply(0, app, files)
	f.env["MCSYNC_WAIT"], files["a.yaml"] = "none", te.ConfigMap("a", "slow")
	f.apply(0, app, files)
	page := browser.New(t)
	page.Go(f.URL() + "/#/shop")
	page.Shows(".grid", "c2 Ready at revision 1")

	waiting := te.NewKube(t, clusters[1], namespace)
	waiting.Delete("ConfigMap", "a")
	waiting.Patch("ConfigMap", "b", `{"data":{"key":"edited"}}`)
	waiting.Patch("ConfigMap", "c", `{"data":{"key":"edited"}}`)
	page.Shows(".problems", "a+ConfigMap of web on c2 Missing: someone has deleted it", "b+ConfigMap of web on c2 Changed", "c+ConfigMap of web on c2 Changed")
	page.Click(".grid .choices [data-tone=drifted]")
	page.Until("[...document.querySelectorAll('.grid tbody tr')].map(row => row.dataset.row)", "c2")
	page.Go(f.URL() + "/#/?show=drifted")
	page.Shows("tbody", "shop", "3 resources drifted")
}

func TestAFailedPlanIsOnTheFrontPage(t *testing.T) {
	f := prepare(t, 0)
	f.addCluster("c1", te.Cluster(t).Config)
	f.start().apply(0, "shop\nnamespace: "+te.Namespace(t, te.Cluster(t))+"\napps: [{name: db, clusters: [c1], plans: {deploy: [{apply: [a.yaml]}], backup: [{apply: [b.yaml]}]}}]",
		map[string]string{"a.yaml": te.ConfigMap("a", "1"), "b.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: b, namespace: nowhere}}"})
	page := browser.New(t)
	page.Go(f.URL())
	page.Shows("tbody", "shop Ready")
	f.mcsync(1, "plan", "trigger", "shop", "db/backup")
	page.Shows("main", "needs attention", "Plan failed plan backup of db has failed on c1")
}
