package cli

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

var progress = regexp.MustCompile(`^c\d: `)

// summed records a job's end without its progress, whose order is a race.
func (j *job) summed() {
	j.tr.t.Helper()
	tr := j.tr
	j.tr = &transcript{t: tr.t}
	j.wait()
	tr.text.WriteString(strings.Join(slices.DeleteFunc(slices.Collect(strings.Lines(j.tr.text.String())), progress.MatchString), ""))
}

func TestFailureWithNoFailedResource(t *testing.T) {
	s := newStory(t)
	s.start("mcsync apply -f testdata/apps/troubled.yaml").summed()
	s.settle("mcsync status hello --app hooked --cluster c1", "Applied  Ready")
	s.settle("mcsync status hello --app hooked --cluster c2", "Applied  Ready")
	s.settle("mcsync status hello", "hello: Failed, Degraded 99%")
	s.run("mcsync status hello")
}

func TestWaitingForADependency(t *testing.T) {
	s := newStory(t)
	s.comment("c1 does not answer.")
	defer s.hold("c1")()
	apply := s.start("mcsync apply -f testdata/apps/dependent.yaml --timeout 1m")
	apply.tickUntil("c3: Instantiating, 0/2 applied, Dependency")
	apply.elapse(time.Minute)
	apply.summed()
}

func TestUnselected(t *testing.T) {
	s := newStory(t)
	const flags = " -f testdata/manifests/hello.yaml -f testdata/manifests/other.yaml --name hello -l tier=edge"
	s.run("mcsync cluster label c1 tier=edge")
	s.run("mcsync cluster label c2 tier=edge")
	s.start("mcsync apply" + flags).summed()
	s.run("mcsync cluster label c2 tier-")
	s.settle("mcsync list", "Instantiated  Ready   Unselected")
	s.run("mcsync status hello")
	s.start("mcsync apply" + flags).summed()
	s.run("mcsync diff" + flags)
	s.start("mcsync apply" + flags + " --prune-clusters").summed()
}

func TestDeferred(t *testing.T) {
	s := newStory(t)
	s.comment("c2 is down.")
	s.relays["c2"].Down()
	s.start("mcsync apply -f testdata/apps/rollout.yaml").summed()

	// The chart is rendered for c2 only now, and so the tree grows under the watch.
	watch := (&transcript{t: t, env: s.env}).start("mcsync status hello --watch")
	watch.await("Deferred")
	s.comment("c2 is up again.")
	s.relays["c2"].Up()
	watch.await("web on c2: web+ConfigMap: Applied")
	watch.interrupt()
	s.settle("mcsync status hello", "Instantiated  Ready  2/2 applied")
	s.settle("mcsync list", "Instantiated  Ready")
	s.run("mcsync status hello")
}

func TestRolledBackByTheServer(t *testing.T) {
	s := newStory(t)
	s.start("mcsync apply -f testdata/apps/rollout.yaml").summed()
	s.start("mcsync apply -f testdata/apps/rollout.yaml --set-file greeting=testdata/apps/rude.txt").summed()
}

func TestRolledBackWithAClusterOffline(t *testing.T) {
	s := newStory(t)
	s.start("mcsync apply -f testdata/apps/rollout.yaml").summed()
	s.comment("c2 is down.")
	s.relays["c2"].Down()
	rude := "mcsync apply -f testdata/apps/rollout.yaml --set-file greeting=testdata/apps/rude.txt"
	s.start(rude).summed()
	s.comment("Now c2 has yet to get the revision that the server returns to.")
	s.start("mcsync apply -f testdata/apps/rollout.yaml --set greeting=howdy").summed()
	s.start(rude).summed()
}
