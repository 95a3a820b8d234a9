package dashboard_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	te "github.com/mcsync/mcsync/internal/test/testenv"
	"github.com/mcsync/mcsync/internal/test/testenv/browser"
)

// cutOff lists the elements whose text is clipped, or that reach past their card or the window. What can be scrolled to is left out.
const cutOff = `[...document.querySelectorAll("main *")].filter(e => {
	if (e.closest(".scroll, .graph, pre, .tabs, thead") || !e.checkVisibility()) return false;
	const clipped = getComputedStyle(e).overflowX === "hidden" && e.scrollWidth > e.clientWidth + 1;
	return clipped || e.getBoundingClientRect().right > Math.min(innerWidth, e.parentElement.closest(".card")?.getBoundingClientRect().right ?? Infinity) + 1;
}).map(e => e.tagName + " " + e.innerText).slice(0, 3)`

func TestLongNamesFitOnEveryScreen(t *testing.T) {
	f := prepare(t, 12).start()
	const long = "payments-reconciliation-europe-west-production-number-"
	for _, name := range []string{long + "one", long + "two"} {
		f.apply(1, fmt.Sprintf("%s\napps: [{name: %[1]s, clusters: [site1, %[1]s], manifests: [a.yaml]}, {name: web, clusterSelector: '*', manifests: [b.yaml]}]", name),
			map[string]string{"a.yaml": te.ConfigMap(name, "1"), "b.yaml": te.ConfigMap("web-"+name, "1")})
	}
	page := browser.New(t)
	for _, width := range []int64{1280, 375} {
		page.Resize(width)
		for view, text := range map[string]string{
			"": "UnknownCluster", "-/clusters": "site12", "-/versions": long + "two", "-/sources": "No application follows",
			long + "one/status?app=" + long + "one&cluster=site1": long + "one+ConfigMap", long + "one/plan": "On each cluster",
			long + "one/versions": "and 4 more", long + "one/revisions?revision=1": "Create", long + "one/events": "Accepted",
		} {
			page.Go(f.URL() + "/#/" + view)
			page.Shows("main", text)
			if got := page.Eval(cutOff); got != "" {
				t.Errorf("at %d px, %q cuts off %s", width, view, got)
			}
		}
	}
	page.Go(f.URL() + "/#/" + long + "one/plan")
	page.Click(".executions [aria-expanded=false]")
	page.Shows(".executions", "site12", "Show fewer")
}

func TestTheFocusIsKeptAndInSight(t *testing.T) {
	f := prepare(t, 60).start()
	var apps []string
	manifests := map[string]string{}
	for i := range 12 {
		name := fmt.Sprint("a-rather-long-name-", i)
		apps, manifests[name+".yaml"] = append(apps, fmt.Sprintf("{name: %s, clusterSelector: '*', manifests: [%[1]s.yaml]}", name)), te.ConfigMap(name, "1")
	}
	f.apply(0, "fleet\napps: ["+strings.Join(apps, ", ")+"]", manifests)
	f.settings("shop", "site1")
	page := browser.New(t)
	page.Go(f.URL())
	page.Shows("tbody", "fleet Ready", "shop Ready")
	page.Press("/shop ")
	page.Shows(".list", "All 1", "shop Ready")
	page.Press(strings.Repeat(kb.Backspace, 5))
	page.Click("[data-row=fleet] a")

	page.Shows(".grid", "1 to 50 of 60")
	page.Eval("document.querySelector('.cell').focus()")
	for _, key := range []string{kb.End, kb.PageDown, kb.ArrowLeft + kb.ArrowLeft, kb.Home, kb.PageUp} {
		page.Press(key)
		page.Until(`(({left, right, top, bottom}) => [[left + 4, top + 4], [right - 4, bottom - 4]]
			.every(at => document.activeElement.contains(document.elementFromPoint(...at))))(document.activeElement.getBoundingClientRect())`, "true")
	}
	page.Press(kb.Tab + kb.Enter)
	page.Shows(".pager", "51 to 60 of 60")
	page.Until("document.activeElement.innerText", "Next")

	page.Eval("history.go(-2)")
	page.Until("document.activeElement.closest('[data-row]')?.dataset.row", "fleet")
}

func TestClustersAndVersionsHavePages(t *testing.T) {
	f := prepare(t, 3).start()
	f.settings("shop", "site1, site2")
	f.mcsync(0, "cluster", "label", "site2", "tier=edge")
	f.mcsync(0, "cluster", "cordon", "site2", "--reason", "a new rack")
	f.env["MCSYNC_WAIT"] = "none"
	f.apply(0, "shop\napps: [{name: web, clusters: [site1, site2], manifests: [a.yaml]}]", map[string]string{"a.yaml": te.ConfigMap("shop", "2")})

	page := browser.New(t)
	page.Go(f.URL())
	page.Click(".tabs a[href$=versions]")
	page.Shows(".versions tbody", "shop web 2 Ready site1", "shop web 1 Ready", "a new rack", "site2")
	page.Click(".tabs a[href$=clusters]")
	page.Shows("[data-row=site3]", "No apps")
	page.Press("/tier=edge")
	page.Shows(".clusters", "All 1", "site2", "1 of 1 app ready", "a new rack")
	page.Click(".clusters tbody a")
	page.Shows(".versions tbody", "shop web 1 Ready")
}
