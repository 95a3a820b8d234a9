package dashboard_test

import (
	"strings"
	"testing"

	te "github.com/mcsync/mcsync/internal/test/testenv"
	"github.com/mcsync/mcsync/internal/test/testenv/browser"
)

func TestAClusterThatWaitsShowsTheRevisionThatItHas(t *testing.T) {
	f := prepare(t, 3).start()
	app := func(clusters string) string {
		return "shop\nkinds: [{kind: ConfigMap, degraded: self.data.key == 'bad'}]\n" +
			"apps: [{name: web, clusters: [" + clusters + "], manifests: [a.yaml], rollout: {steps: [1]}}]"
	}
	f.apply(0, app("site1, site2"), map[string]string{"a.yaml": te.ConfigMap("a", "good")})
	f.apply(1, strings.Replace(app("site1, site2, site3"), "[1]", "[1], timeout: 1s", 1), map[string]string{"a.yaml": te.ConfigMap("a", "bad")})

	page := browser.New(t)
	page.Go(f.URL() + "/#/shop/status?app=web&cluster=site2")
	page.Shows(".title", "Failed", "1 resource at an earlier revision", "0 of 3 ready")
	page.Shows(".grid", "Waiting 2", "site1 Failed", "site2 Ready at revision 1 RolloutStopped", "site3 No revision yet RolloutStopped")
	page.Shows(".panel", "a+ConfigMap Ready at revision 1")
}
