package dashboard_test

import (
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/sandbox"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	"github.com/mcsync/mcsync/internal/test/testenv/browser"
	"github.com/mcsync/mcsync/proto/installapp"
)

const focusedPlace = "document.activeElement.dataset.place"

func TestABrokenUpdateIsFoundAndItsRollbackSeen(t *testing.T) {
	f, cluster := prepare(t, 0), te.Cluster(t)
	f.addCluster("c1", cluster.Config)
	f.start()
	const password = "correct-horse-battery"
	app := "shop\nnamespace: " + te.Namespace(t, cluster) + "\napps: [{name: web, clusters: [c1], manifests: [web.yaml]}]"
	rest := "---\n" + te.Secret("login", password)
	good := te.Deployment("web", 1)
	crashing := strings.Replace(good, "metadata: {labels:", "metadata: {annotations: {"+sandbox.FailAnnotation+": x}, labels:", 1)

	page := browser.New(t)
	page.Go(f.URL())
	page.Shows("main", "Nothing here yet")
	f.apply(0, "blog\nnamespace: "+te.Namespace(t, cluster)+"\napps: [{name: web, clusters: [c1], manifests: [a.yaml]}]", map[string]string{"a.yaml": te.ConfigMap("a", "1")})
	f.apply(0, app, map[string]string{"web.yaml": good + rest})
	page.Shows("tbody", "blog Ready", "shop Ready 2 of 2 ready 1")
	f.apply(0, app, map[string]string{"web.yaml": crashing + rest})
	page.Shows("main", "1 of 2 needs attention", "shop Degraded 1 of 2 ready 2 CrashLoopBackOff", "blog Ready")

	page.Click("tbody a")
	page.Shows(".problems", "Degraded web on c1 CrashLoopBackOff")
	page.Click(".problems a")
	page.Shows(".panel", "web on c1", "web+Deployment Degraded CrashLoopBackOff", "login+Secret Ready")
	page.Click(".panel li a")
	details := []string{"Status Applied", "Health Degraded CrashLoopBackOff", `"unavailableReplicas": 1`}
	page.Shows(".details", details...)

	// The address is all that someone else needs.
	page.Go(page.Eval("location.href"))
	page.Shows(".details", details...)
	f.mcsync(0, "rollback", "shop")
	page.Shows("main", "shop Ready Revision 3", "a rollback to revision 1", "Health Ready")
	if text := page.Text(".problems"); text != "" {
		t.Errorf("after the rollback the page still says %q", text)
	}
	page.Click("[data-row='login+Secret'] a")
	page.Shows("[data-row='login+Secret']", "Status Applied")
	if strings.Contains(page.Eval("document.body.outerHTML"), password) {
		t.Error("the page holds a Secret's value")
	}

	page.Click(".tabs a[href$=revisions]")
	page.Shows(".revisions tbody", "Revision 3 Ready", "current, rollback to 1", "Revision 2", "Revision 1")
	page.Click(".revisions tbody tr:nth-child(2) a")
	page.Shows("main", "Revision 2 of shop", "Outcome Degraded", "What went wrong", "web on c1: web+Deployment")
	page.Click(".tabs a[href$=events]")
	page.Shows(".events tbody", "a rollback to revision 1", "Degraded 2 web on c1: web+Deployment", "Accepted 1")
	f.mcsync(0, "uninstall", "shop")
	page.Shows(".events tbody tr:first-child", "Terminated")
	f.mcsync(0, "delete", "shop")
	page.Shows("main", "shop has been deleted")
	f.apply(0, app, map[string]string{"web.yaml": good})
	page.Shows("main", "shop Ready Revision 1")

	if got := page.Eval("performance.getEntriesByType('resource').filter(r => !r.name.startsWith(location.origin) || r.responseStatus !== 200).map(r => r.name)"); got != "" {
		t.Errorf("these are missing, or not the server's own: %s", got)
	}
}

func TestThePlanIsDrawn(t *testing.T) {
	f := prepare(t, 2).start()
	f.apply(0, `tiers
apps:
  - {name: web, clusters: [site2], dependsOn: [db], manifests: [a.yaml]}
  - name: db
    clusters: [site1]
    plans:
      deploy:
        - {name: first, apply: [a.yaml], onError: [{name: mend, delete: [b.yaml]}]}
        - {name: both, parallel: true, steps: [{name: left, apply: [b.yaml]}, {name: right, apply: [c.yaml]}]}
      tidy: [{name: sweep, apply: [c.yaml]}]
`, map[string]string{"a.yaml": te.ConfigMap("a", "1"), "b.yaml": te.ConfigMap("b", "1"), "c.yaml": te.ConfigMap("c", "1")})
	page := browser.New(t)
	page.Go(f.URL() + "/#/tiers/plan")
	page.Shows(".graph", "db", "deploy on site1", "first", "Complete", "onError", "mend", "Skipped", "both", "left", "right", "web", "after db: Ready")

	page.Eval(`window.box = name => [...document.querySelectorAll(".caption b")].find(b => b.innerText === name).closest(".node").getBoundingClientRect()`)
	for _, claim := range []string{
		`box("first").bottom < box("both").top`, `box("first").right < box("onError").left`,
		`box("left").top === box("right").top && box("left").right < box("right").left`, `box("db").right < box("web").left`,
		// From each app to its plan, from the first step to the group, and four between the junctions.
		`document.querySelectorAll("[data-kind$=ORDER]").length === 7`,
		`document.querySelectorAll("[data-kind$=FAILURE], [data-kind$=DEPENDENCY]").length === 2`,
	} {
		if page.Eval(claim) != "true" {
			t.Errorf("it is not so that %s", claim)
		}
	}

	f.mcsync(0, "plan", "trigger", "tiers", "db/tidy")
	page.Shows(".executions", "db Complete tidy, by hand site1")
	page.Click(".executions a[href*=tidy]")
	page.Shows(".graph", "tidy on site1", "sweep", "Complete")
}

func TestStagesAndHoldsSayWhatTheyWaitFor(t *testing.T) {
	f := prepare(t, 3).start()
	f.settings("shop", "site1, site2, site3")
	f.mcsync(0, "hold", "shop", "--clusters", "site3", "--reason", "<b>an audit</b>")
	dir := f.TempDir()
	f.write(dir+"/a.yaml", te.ConfigMap("shop", "2"))
	f.write(dir+"/app.yaml", `{apiVersion: mcsync/v1, kind: CompositeApp, name: shop, apps: [{name: web, clusters: [site1, site2, site3], manifests: [a.yaml]}],
rollout: {stages: [{name: staging, clusters: [site2], approval: true, soak: 1h}]}}`)
	f.mcsync(0, "apply", "-f", dir+"/app.yaml", "--wait", "none")
	page := browser.New(t)
	page.Go(f.URL() + "/#/shop/plan")
	page.Shows(".stages", "staging", "Awaiting approval", "Approve…", "rest", "Pending", "1 held")
	f.mcsync(0, "approve", "shop", "--stage", "staging", "--revision", "2")
	page.Shows(".stages", "staging", "soaks for 1h0m0s", "Soaking", "1 of 1 became ready", "must stay Ready for 1h0m0s", "Approved")
	page.Shows("main", "site3", "held until further notice: <b>an audit</b>")
}

func TestWhatWentWrongEarlierStaysInSight(t *testing.T) {
	f := prepare(t, 0)
	f.addCluster("site1", te.Cluster(t).Config)
	f.start().settings("shop", "site1")
	first := regexp.MustCompile(`shop-\w{8}`).FindString(f.mcsync(0, "history", "shop"))
	earlier := browser.New(t)
	page := earlier.Another()

	f.apply(1, "shop\napps: [{name: web, clusters: [site1], manifests: [a.yaml], rollout: {steps: [1]}}]",
		map[string]string{"a.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: nowhere}}"})
	page.Go(f.URL() + "/#/shop/plan")
	page.Shows(".stages", "The rollout of web", "It has stopped:", "site1")

	earlier.Go(f.URL() + "/#/" + first)
	earlier.Shows("main", "Revision 1", "A later revision has replaced this one")
	earlier.Click(".tabs a[href$=plan]")
	earlier.Shows("main", "Only the current revision has a plan to show")
	earlier.Click(".tabs a[href$=revisions]")
	earlier.Shows(".revisions tbody tr:first-child", "Revision 2")
	f.settings("shop", "site1")
	earlier.Shows(".revisions tbody tr:first-child", "Revision 3", "current")

	must(0, os.Remove(filepath.Join(f.config.KubeconfigDir, "site1.yaml")))(t)
	f.mcsync(0, "uninstall", "shop", "--force")
	page.Go(f.URL())
	page.Shows("tbody", "shop Terminated", "Abandoned")
	page.Shows("main", "attention")
}

func TestALargeFleetByKeyboard(t *testing.T) {
	f := prepare(t, 60).start()
	apply := func(wantStatus int, broken string) {
		f.apply(wantStatus, `fleet
apps:
  - {name: api, clusterSelector: "*", manifests: [a.yaml]}
  - {name: web, clusters: [site1, site3, `+broken+`], manifests: [b.yaml]}
`, map[string]string{"a.yaml": te.ConfigMap("a", "1"), "b.yaml": te.ConfigMap("b", "1")})
	}
	apply(1, "void1")
	page := browser.New(t)
	page.Go(f.URL() + "/#/fleet")
	page.Shows(".grid", "2 apps on 61 clusters", "Failed 1 Ready 60", "void1 Failed UnknownCluster", "site1 Ready", "site2 Ready", "site10 Ready", "1 to 50 of 61")
	page.Until("document.querySelectorAll('.map i').length", "61")
	// Colour is not all that tells the tiles apart.
	page.Until("new Set([...document.querySelectorAll('.map i')].map(i => getComputedStyle(i, '::before').content)).size", "2")

	page.Press("/site6")
	page.Shows(".grid", "All 2")
	page.Until("document.activeElement.value + ' ' + location.hash", "site6 #/fleet/status?find=site6")
	page.Press(strings.Repeat(kb.Backspace, 5))
	page.Shows(".grid", "All 61")
	for _, step := range [][2]string{
		{kb.Tab, "web/void1"},
		{kb.ArrowDown, "web/site1"},
		{kb.ArrowDown, "web/site3"}, // It is not on site2.
		{kb.ArrowRight, "api/site3"},
		{kb.PageDown, "api/site49"},
	} {
		page.Press(step[0])
		page.Until(focusedPlace, step[1])
	}

	// The update would sort this row onto the next page.
	apply(1, "void1, void2, void3")
	page.Shows(".grid", "Failed 3 Ready 60")
	page.Shows(".problems", "web on void1 void2 void3")
	page.Until(focusedPlace, "api/site49")

	// It also comes back to a cell that was gone for a while, as all are when a revision begins.
	for _, step := range [][2]string{{"?find=void", "undefined"}, {"", "api/site49"}} {
		page.Eval("location.hash = '#/fleet/status" + step[0] + "'")
		page.Until(focusedPlace, step[1])
	}

	page.Press(kb.PageUp)
	page.Until(focusedPlace, "api/site1")
	page.Press(kb.Enter)
	page.Shows(".panel:focus", "api on site1", "a+ConfigMap Ready")
	page.Press(kb.Escape)
	page.Until(focusedPlace, "api/site1")
	page.Press(kb.Tab + kb.Enter)
	page.Shows(".grid", "site60 Ready", "51 to 63 of 63")
}

func TestUsersTextStaysText(t *testing.T) {
	f := prepare(t, 0).start()
	const id, app, cluster, resource = `<b id=x>?a#b%&"`, `<img id=x src=x>`, `__proto__`, `<svg id=x onload=x>'+"]`
	tree := &ac.Tree{ID: id, Apps: []ac.App{{Name: app, Clusters: []ac.Cluster{{Name: cluster, Resources: []ac.Resource{{Name: resource, Manifest: te.ConfigMap("a", "1")}}}}}}}
	must(ac.NewStore(f.etcd.Client).Create(t.Context(), tree))(t)
	f.install(id)

	page := browser.New(t)
	shows := func(selector string, parts ...string) {
		t.Helper()
		page.Shows(selector, parts...)
		if page.Eval("document.getElementById('x')") != "null" {
			t.Errorf("text became an element in %s", selector)
		}
	}
	page.Go(f.URL())
	shows("tbody", id, "Failed", app)
	page.Click("tbody a")
	shows("main", id, "What is wrong", app+" on "+cluster)
	page.Click(".cell")
	page.Click(".panel li a")
	shows(".panel", resource, "Status Failed")
	page.Press(kb.Escape)
	page.Until(focusedPlace, app+"/"+cluster)
	page.Click(".tabs a[href$=plan]")
	shows(".graph", app)
	page.Click(".tabs a[href$=events]")
	shows(".events", app, id)
	page.Go(f.URL() + "/#/" + url.PathEscape("<p id=x>"))
	shows("main", "<p id=x>", "This cannot be shown")
	page.Go(f.URL() + "/#/%/?page=-1")
	shows("main", "This cannot be shown")
}

// install does as an orchestrator would.
func (f *fixture) install(id string) {
	conn := must(grpc.NewClient(f.Addr(), grpc.WithTransportCredentials(insecure.NewCredentials())))(f)
	defer conn.Close()
	must(installapp.NewInstallappClient(conn).InstallApp(f.Context(), &installapp.InstallAppRequest{AppContext: id}))(f)
}
