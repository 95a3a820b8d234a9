package dashboard_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/internal/server/auth"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	"github.com/mcsync/mcsync/internal/test/testenv/browser"
)

const confirm = "dialog .primary:enabled"

// ask opens an action's dialog, which must show these parts.
func ask(page *browser.Page, action string, parts ...string) {
	page.Click("[data-action=" + action + "]")
	page.Shows("dialog", parts...)
}

// act also confirms it, which must succeed.
func act(page *browser.Page, action string, parts ...string) {
	ask(page, action, parts...)
	page.Click(confirm)
	page.Until("document.querySelector('dialog')", "null")
}

// Each step follows what the page before has offered, and nothing is looked up elsewhere.
func TestSomeoneOnCallFindsABadReleaseAndRollsItBack(t *testing.T) {
	f := prepare(t, 0)
	clusters := te.Clusters(t)[:2]
	for _, c := range clusters {
		f.addCluster(c.Name, c.Config)
	}
	tokens := f.guard(map[string]auth.Grant{"ann": {Role: auth.Deployer}, "sam": {Role: auth.Admin}}, "")
	f.start()
	const password = "correct-horse-battery"
	header := "\nnamespace: " + te.Namespace(t, clusters...) + "\napps: [{name: web, clusters: [c1, c2], manifests: [{path: web.yaml, expand: true}]}]"
	good := te.Deployment("web", 1) + "---\n" + te.Secret("login", password)
	bad := strings.NewReplacer("app:1", "app:2", "metadata: {labels:", `metadata: {annotations: "${{ cluster.name != 'c2' ? {} : {'`+
		sandbox.FailAnnotation+`': 'x', '`+sandbox.LogAnnotation+`': '<b id=x>db</b> refuses `+password+`'} }}", labels:`).Replace(good)
	f.apply(0, "blog"+header, map[string]string{"web.yaml": te.ConfigMap("blog", "1")})
	f.apply(0, "shop"+header, map[string]string{"web.yaml": good})
	f.env["MCSYNC_TOKEN"], f.env["MCSYNC_MESSAGE"] = tokens["ann"], "Use the new database"
	f.apply(0, "shop"+header, map[string]string{"web.yaml": bad})

	page := browser.New(t)
	page.Go(f.URL())
	signIn(page, tokens["sam"])
	page.Shows("tbody", "shop Degraded", "CrashLoopBackOff", "blog Ready")
	page.Click("tbody a")
	page.Shows(".problems", "Degraded web on c2 CrashLoopBackOff")
	page.Click(".problems .aside a")
	page.Shows(".pods", "Pods of web on c2", "CrashLoopBackOff", "example.com/app:2", "Running", "example.com/app:1")
	page.Shows(".events", "BackOff")
	page.Click(".pods tbody a")
	page.Shows(".log", "<b id=x>db</b> refuses [redacted]", "fatal:")

	page.Shows(".title", "Revision 2, by ann: Use the new database")
	page.Click(".title .facts a")
	page.Shows(".revision-facts", "Degraded", "Author ann", "Message Use the new database")
	page.Shows(".changes", "What differs from revision 1", "Deployment web", "c2", "- - image: example.com/app:1", "+ - image: example.com/app:2")
	if strings.Contains(page.Eval("document.body.outerHTML"), password) {
		t.Error("the page holds a Secret's value")
	}

	ask(page, "rollback", "Roll shop back from revision 2 to revision 1", "+ - image: example.com/app:1")
	page.Eval("document.querySelector('dialog input').focus()")
	page.Press("It crashes on c2" + kb.Enter)
	page.Shows(".title", "shop Ready Revision 3, by sam: It crashes on c2")
	page.Click(".tabs a[href$=versions]")
	page.Shows(".versions tbody", "web 3 Ready example.com/app:1 c1 c2")
	f.audited("GetLogs", `"subject":"sam"`)
	f.audited("Rollback", `"message":"It crashes on c2"`, `"revision":"3"`, `"subject":"sam"`)
}

func TestARolloutIsSteeredUnderEachUsersRole(t *testing.T) {
	f := prepare(t, 3)
	tokens := f.guard(map[string]auth.Grant{"vic": {Role: auth.Viewer}, "ann": {Role: auth.Approver}, "dan": {Role: auth.Deployer}}, "")
	f.start().settings("shop", "site1, site2, site3")
	f.env["MCSYNC_WAIT"] = "none"
	release := func(value string) {
		f.apply(0, "shop\napps: [{name: web, clusters: [site1, site2, site3], manifests: [a.yaml]}]\n"+
			"rollout: {stages: [{name: first, clusters: [site2], approval: true}]}", map[string]string{"a.yaml": te.ConfigMap("shop", value)})
	}
	release("2")
	page := browser.New(t)
	page.Go(f.URL())
	signIn(page, tokens["vic"])
	page.Shows("tbody", "Awaiting approval", "stage first")
	page.Click("tbody a")
	become := func(name string) {
		page.Click(".top button")
		signIn(page, tokens[name])
	}

	ask(page, "pause", "Pause the rollout of shop at revision 2")
	page.Click(confirm)
	page.Shows("dialog", "Refused: vic lacks the role deployer")
	f.audited("PauseRollout", `"decision":"denied"`, `"subject":"vic"`)
	page.Press(kb.Escape)

	become("dan")
	act(page, "pause", "revision 2")
	page.Shows(".notice", "Paused", "step 1")
	act(page, "resume", "Resume the rollout of shop at revision 2")
	page.Click("[data-place='web/site3']")
	page.Click(".panel [data-action=hold]")
	page.Shows("dialog", "Hold web on site3", "revision 2")
	page.Click(confirm)
	page.Shows(".panel", "Lift holds here")

	// What she has read is no longer what she would approve.
	become("ann")
	ask(page, "approve", "Approve revision 2 of shop for stage first", `+ key: "2"`)
	release("3")
	page.Shows(".title", "Revision 3")
	page.Click(confirm)
	page.Shows("dialog", "Refused:")
	page.Press(kb.Escape)
	act(page, "approve", "Approve revision 3 of shop for stage first", `+ key: "3"`)
	f.audited("ApproveStage", `"outcome":"OK"`, `"revision":"3"`, `"subject":"ann"`)
	page.Shows(".grid", "site3 Ready at revision 1", "site1 Ready", "site2 Ready")

	become("dan")
	act(page, "unhold", "revision 3")
	page.Shows(".title", "shop Ready Revision 3", "3 of 3 ready")
}

func TestAFailedRunIsRetried(t *testing.T) {
	f, cluster := prepare(t, 0).start(), te.Cluster(t)
	f.apply(1, "shop\nnamespace: "+te.Namespace(t, cluster)+"\napps: [{name: web, clusters: [c1], manifests: [a.yaml]}]", map[string]string{"a.yaml": te.ConfigMap("a", "1")})
	f.addCluster("c1", cluster.Config)
	page := browser.New(t)
	page.Go(f.URL() + "/#/shop")
	page.Shows(".problems", "UnknownCluster")
	act(page, "retry", "Retry revision 1 of shop")
	page.Shows(".title", "shop Ready")
}
