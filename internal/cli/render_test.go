package cli

import (
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/model/manifest"
)

const fleetFile = " -f testdata/apps/fleet.yaml"

func TestRenderOffline(t *testing.T) {
	tr := newTranscript(t)
	const edge = "mcsync render" + fleetFile + " --offline --cluster paris --cluster lyon --label tier=edge"
	tr.run(edge + " --label speaks=french --set password=swordfish --set hook=true")
	tr.run(edge + " --set password=swordfish --show-secrets -o json")
	tr.run("mcsync render -f testdata/apps/chart --offline")
	tr.run("mcsync render -f testdata/apps/troubled.yaml --offline --app picky")
	tr.run(edge)
	tr.run(edge + " --app db")
	tr.run("mcsync render" + fleetFile + " --offline")
	tr.run("mcsync render" + fleetFile + " --offline --cluster paris")
	tr.run("mcsync render" + fleetFile + " --label tier=edge")
	tr.run("mcsync render -f testdata/apps/broken --offline")
	tr.run("mcsync render" + fleetFile + " --server 127.0.0.1:1")
}

func TestWhatIsRenderedCanBeReadBack(t *testing.T) {
	for _, format := range []string{"yaml", "json"} {
		out := (&transcript{t: t}).run("mcsync render -f testdata/apps/troubled.yaml --offline -o " + format)
		if objects, err := manifest.Parse(format, []byte(out)); err != nil || len(objects) != 3 {
			t.Errorf("got %d objects and %v from:\n%s", len(objects), err, out)
		}
	}
}

func TestRender(t *testing.T) {
	s := newStory(t)
	const line = "mcsync render" + fleetFile + " --set password=swordfish"
	s.run(line)
	s.run("mcsync cluster label c1 tier=edge")
	s.run("mcsync cluster label c2 tier=edge speaks=french")
	s.run("mcsync cluster label c3 tier=edge")
	s.run(line)
	s.run(line + " --cluster c3 --show-secrets")
	s.run("mcsync render -f testdata/apps/troubled.yaml --app hooked")
	s.run("mcsync render -f testdata/apps/troubled.yaml")
}

func TestSet(t *testing.T) {
	tr := newTranscript(t)
	const render = "mcsync render -f testdata/apps/rollout.yaml --offline"
	tr.run(render + " --set greeting=hi --set-file greeting=testdata/apps/rude.txt")
	tr.run(render + " --set-file greeting=testdata/apps/rude.txt --set greeting=a=b,c")
	tr.run("MCSYNC_SET_FILE=greeting=testdata/apps/rude.txt " + render + " --set greeting=hi")
	for _, flags := range []string{
		"--set swordfish", "--set password swordfish", "--set pasword=swordfish", "--set hook=swordfish",
		"--set-file swordfish", "--set-file password=swordfish", "--set-file password=testdata",
	} {
		if out := tr.run("mcsync apply" + fleetFile + " " + flags); strings.Contains(out, "swordfish") {
			t.Errorf("%s shows the value", flags)
		}
	}
	tr.run("mcsync apply" + fleetFile + " -l tier=edge")
	tr.run("mcsync apply -f testdata/manifests/hello.yaml --name hello -l tier=(")
}

func TestAChartAloneTakesValues(t *testing.T) {
	s := newStory(t)
	const chart, swedish = " -f testdata/apps/chart --name hello --clusters c1", " --values testdata/apps/swedish.yaml"
	s.run("mcsync render -f testdata/apps/chart --offline --values testdata/apps/finnish.yaml" + swedish)
	s.run("mcsync apply" + chart + swedish)
	s.expectGreeting("hej")
	s.run("mcsync apply" + chart + swedish)
	s.run("mcsync apply" + chart)
	s.expectGreeting("hello")
	s.run("mcsync rollback hello")
	s.expectGreeting("hej")
	s.run("mcsync apply" + chart + " --set greeting=hej")
	s.run("mcsync apply" + chart + " --values testdata/apps/absent.yaml")
	s.run("mcsync validate -f testdata/apps/chart --values testdata/apps/rude.txt")
	s.run("mcsync apply" + fleetFile + swedish)
	s.run("mcsync apply -f testdata/apps/chart --name hello --clusters *")
}

func TestValidateCharts(t *testing.T) {
	tr := newTranscript(t)
	tr.run("mcsync validate" + fleetFile)
	tr.run("mcsync validate" + fleetFile + " --set password=swordfish")
	tr.run("mcsync validate -f testdata/apps/troubled.yaml")
	tr.run("mcsync validate -f testdata/apps/broken")
}
