package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/sandbox"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// Each command after the first is one that the first has offered.
func TestOnCall(t *testing.T) {
	s, dir := newStory(t), t.TempDir()
	// Pods' names and ages differ from run to run, so what has them is checked off the record.
	aside := &transcript{t: t, env: s.env}
	expect := func(line string, parts ...string) string {
		t.Helper()
		out := aside.run(line)
		if !regexp.MustCompile("(?s)" + strings.Join(parts, ".*")).MatchString(out) {
			t.Fatalf("%s lacks %q:\n%s", line, parts, out)
		}
		return out
	}
	release := func(manifest, by string) {
		s.must(os.WriteFile(filepath.Join(dir, "web.yaml"), []byte(manifest), 0o600))
		s.must(os.WriteFile(filepath.Join(dir, "app.yaml"), []byte(
			"{apiVersion: mcsync/v1, kind: CompositeApp, name: shop, apps: [{name: web, clusters: [c1, c2, c3], manifests: [{path: web.yaml, expand: true}]}]}"), 0o600))
		expect(by+" mcsync apply -f "+dir+"/app.yaml", "Instantiated")
	}
	good := te.Deployment("web", 1)
	release(good, "USER=bob")
	s.settle("mcsync list", "Ready")
	release(strings.NewReplacer("app:1", "app:2", "metadata: {labels:", `metadata: {annotations: "${{ cluster.name != 'c2' ? {} : {'`+
		sandbox.FailAnnotation+`': 'x', '`+sandbox.LogAnnotation+`': 'no such table: orders'} }}", labels:`).Replace(good), "USER=ann MCSYNC_MESSAGE=Orders")
	s.settle("mcsync versions", "Degraded(CrashLoopBackOff)")
	s.settle("mcsync versions", "Ready                       example.com/app:2                    c1, c3")

	status := expect("mcsync status shop", `c2 +Instantiated +Degraded`, "Revision 2 was made at .*, by ann: Orders", "What you can do next")
	next := regexp.MustCompile(`(?m)^(?:! )?  (mcsync .*)$`).FindAllStringSubmatch(status, -1)
	if len(next) != 4 {
		t.Fatalf("the status offers %q", next)
	}
	expect(next[0][1], `web-\S+ .*CrashLoopBackOff`, "example.com/app:2")
	expect(next[1][1], `web-\S+ no such table: orders`, "fatal:")
	s.run("mcsync versions")
	s.run(next[2][1])
	s.run("mcsync get shop --revision 1 --cluster c2")
	expect("USER=sam "+next[3][1]+" -m Crashes", "Instantiated")
	s.settle("mcsync versions", "3         -      Ready   example.com/app:1  c1, c2, c3")
	s.run("mcsync versions shop --cluster c2 -o json")
	expect("mcsync history shop", "bob", "ann +Orders +LeftDegraded", "rollback to 1 +sam +Crashes")
	expect("mcsync cluster show c2", `shop +web +3 +- +Ready +example.com/app:1`)
	expect("mcsync list --cluster c2", "shop")

	export := filepath.Join(dir, "export")
	expect("mcsync get shop --files "+export, "wrote revision 3")
	expect("mcsync get shop --files "+export, "is not empty")
	expect("mcsync apply -f "+export, "revision 3")
	for _, line := range []string{
		"mcsync logs shop", "mcsync logs shop --cluster c1 --tail 0", "mcsync logs shop --cluster c1 -f -p", "mcsync logs shop --cluster c1 --app wbe",
		"mcsync logs shop --cluster c1 -c sidecar", "mcsync pods shop --cluster c9", "mcsync get shop --revision 9", "mcsync get shop --files x --cluster c1",
		"mcsync diff shop --from 1 -f x", "mcsync diff shop --from 1 --to 3", "mcsync versions absent",
	} {
		s.run(line)
	}
}
