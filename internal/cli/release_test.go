package cli

import (
	"fmt"
	"testing"
)

const applyStages = "mcsync apply -f testdata/stages/app.yaml"

// ends runs a command whose progress depends on how changes are gathered, and records only its last line.
func (s *story) ends(line string) {
	s.t.Helper()
	j := (&transcript{t: s.t, env: s.env}).start(line)
	j.wait()
	lines := j.output()
	fmt.Fprintf(&s.text, "$ %s\n…\n%s[exit %d]\n\n", line, lines[len(lines)-1], j.status)
}

func TestApprovals(t *testing.T) {
	s := newStory(t)
	s.run(applyStages + " --wait none")
	s.settle("mcsync plan status shop --app api", "AwaitingApproval")
	s.settle("mcsync plan status shop --app api", "c2: deploy  Complete")
	s.run("mcsync plan status shop --app api")
	s.run("mcsync promote shop")
	s.run("mcsync approve shop --stage production")
	s.run("mcsync approve shop --stage prod --revision 1")
	s.run("mcsync approve shop --stage production --revision 2")
	s.run("mcsync approve shop --stage production --revision 1")
	s.run("mcsync approve shop --stage production --revision 1")
	s.settle("mcsync list", "Instantiated")

	s.run(applyStages + " --set greeting=howdy --wait none")
	s.run("mcsync approve shop --stage production --revision 2")
	s.settle("mcsync list", "Instantiated")
	s.run("mcsync rollback shop --app api --dry-run")
	s.ends("mcsync rollback shop --app api")
	s.run("mcsync history shop")
}

func TestHoldsAndWindows(t *testing.T) {
	s := newStory(t)
	const apply = "mcsync apply -f testdata/rollouts/app.yaml"
	s.settle(apply, "Installed")
	s.run("mcsync hold shop --clusters c4")
	s.run("mcsync hold shop --clusters c3 --reason audit")
	s.run("mcsync cluster cordon c2 --reason disks")
	s.ends(apply + " --set greeting=goodbye")
	s.settle("mcsync status shop --app web", "Ready at revision 1")
	s.run("mcsync uninstall shop")
	s.run("mcsync cluster drain c3")
	s.run("mcsync cluster uncordon c2")
	s.run("mcsync cluster uncordon c2")

	s.run("mcsync cluster label c3 tier=edge")
	s.run("mcsync window add freeze -l tier=edge --deny Mon-Sun --zone Oslo")
	s.run("mcsync window add freeze -l tier=edge --deny 2020-01-01")
	s.run("mcsync window add freeze -l tier=edge --deny Mon-Sun --zone Europe/Oslo")
	s.run("mcsync window list")
	s.run("mcsync window list -o yaml")
	s.run("mcsync unhold shop")
	s.ends(apply + " --set greeting=good")
	for _, app := range []string{"api", "web"} {
		s.settle("mcsync cluster show c3", app+"  1         -      Ready,Behind  ")
	}
	s.run("mcsync cluster show c3")
	s.run("mcsync cluster drain c3")
	s.run("mcsync window remove freeze")
	s.run("mcsync window remove freeze")
}
