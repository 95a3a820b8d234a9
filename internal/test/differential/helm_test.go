package differential

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/internal/test/testenv"
	"github.com/mcsync/mcsync/rsync"
)

const helmSteps = 8

// verb is what a step does, in the words of Helm's hooks.
type verb string

const (
	install   verb = "install"
	upgrade   verb = "upgrade"
	rollback  verb = "rollback"
	uninstall verb = "delete"
)

func helmSuite() suite {
	s := suite{
		fixed:       []uint64{11, 177, 804, 1452, 2688, 2908},
		features:    []string{"an object comes", "an object goes", "install again", "a rollback after a failure", "an upgrade after a failure", "a password is kept", "a password is brought back"},
		differences: []difference{marks, unchangedChart, unfinishedInstall, earlierJob, stuckRollback},
	}
	for _, rule := range helmRules {
		s.differences = append(s.differences, rule.name)
	}
	for _, v := range []verb{install, upgrade, rollback, uninstall} {
		s.features = append(s.features, "pre-"+string(v), "post-"+string(v), "a failed "+string(v))
	}
	for _, policy := range hookPolicies {
		s.features = append(s.features, "the policy "+policy)
	}
	for _, kind := range hookKinds {
		s.features = append(s.features, "a hook of kind "+kind)
	}
	for _, p := range slices.Concat(optionalParts, []part{folderCRD, widgetPart}) {
		s.features = append(s.features, p.name)
	}
	s.features = append(s.features, "a test hook", "a hook with a keep mark")
	return s
}

func TestAgainstHelm(t *testing.T) {
	testenv.Tool(t, "helm")
	cluster := testenv.Cluster(t)
	helmSuite().run(t, func(tr *trial) {
		h := newHelmTrial(tr, cluster)
		for h.step < helmSteps {
			h.takeStep()
		}
	})
}

// revision is one that has succeeded, with the numbers that the two have given it.
type revision struct {
	chart        chart
	ours, theirs int64
}

// releaseState is how far a release has got.
type releaseState uint8

const (
	absent releaseState = iota
	// begun is a release whose pre-install hooks have failed.
	begun
	failed
	deployed
)

// helmTrial takes one chart through the same history with Helm and with mcsync.
type helmTrial struct {
	*trial
	helm         tool
	mcsync       *deployer
	ours, theirs *side
	// choices are the parts that come and go, and parts are all that can exist.
	choices, parts []part

	step  int
	state releaseState
	// chart is the one that was last asked for.
	chart chart
	// good has the revisions since the last uninstall that a rollback can name.
	good        []revision
	uninstalled bool
	// last is the outcome of the previous step.
	last stepOutcome
}

func newHelmTrial(tr *trial, cluster *sandbox.Cluster) *helmTrial {
	h := &helmTrial{trial: tr, ours: newSide(tr, cluster), theirs: newSide(tr, cluster)}
	h.helm = newTool(tr, "helm", h.theirs.relay.WriteKubeconfig(tr.TempDir(), "c1"))
	h.mcsync = newDeployer(tr, h.ours.relay, h.ours.namespace)
	withCRDs := tr.oneIn(3)
	h.choices = newParts(tr, withCRDs)
	h.parts = append(slices.Clone(h.choices), releasePart)
	h.chart.parts = map[string]part{releasePart.name: releasePart}
	if withCRDs {
		h.parts = append(h.parts, folderCRD)
		h.chart.parts[folderCRD.name] = folderCRD
	}
	for _, p := range h.choices {
		if p.isHook() {
			tr.note("%s is a %s for %v, with weight %d, policy %q and keep mark %t", p.name, p.kind, p.events, p.weight, p.policy, p.keep)
		}
	}
	return h
}

func (h *helmTrial) takeStep() {
	targets := slices.DeleteFunc(slices.Clone(h.good), func(r revision) bool { return r.chart.version == h.chart.version })
	switch n := h.random.IntN(10); {
	case h.state != absent && n < 2:
		h.uninstall()
	case len(targets) > 0 && n < 6:
		h.rollBack(pick(h.trial, targets))
	case h.state == deployed && n == 9:
		h.applyAgain()
	default:
		h.apply(h.chart.next(h.trial, h.step+1, h.choices))
	}
}

func (h *helmTrial) runHelm(args ...string) error {
	err := h.helm.run(h.theirs.namespace, append(args, "--timeout", giveUp.String())...)
	// Now and then Helm never learns the status of a hook that it has just created again, and waits until its time is up.
	if text := fmt.Sprint(err); h.mayRepeat && strings.Contains(text, "status: Unknown") && strings.Contains(text, "context deadline exceeded") {
		h.void = true
		h.Skipf("Helm has hung, so the seed begins again: %v", err)
	}
	return err
}

func (h *helmTrial) applyOurs() error {
	return h.mcsync.apply("helm: {chart: chart}", h.chart.files(h.ours.group()))
}

func (h *helmTrial) apply(c chart) {
	v, command := upgrade, []string{"upgrade"}
	if h.state == absent || h.state == begun {
		v, command = install, []string{"install", "--replace"}
	}
	h.begin("%d. %s %v", h.step+1, v, c)
	switch {
	case h.state == begun:
		h.meet(unfinishedInstall, "Helm installs with --replace")
	case h.state == failed:
		h.exercise("an upgrade after a failure")
	case h.state == absent && h.uninstalled:
		h.exercise("install again")
	}
	h.chart = c
	dir := c.withJobsReplaced().files(h.theirs.group()).write(h)
	command = append(command, "web", dir+"/chart", "--disable-openapi-validation")
	theirErr := h.runHelm(command...)
	if theirErr != nil && h.last.verb == rollback && h.last.failed && strings.Contains(theirErr.Error(), "another operation") {
		h.meet(stuckRollback, "Helm's record of the rollback is deleted")
		for _, record := range h.theirs.kube.List(secretKind, "owner=helm,status=pending-rollback") {
			h.theirs.kube.Delete(secretKind, record.GetName())
		}
		theirErr = h.runHelm(command...)
	}
	h.conclude(v, h.applyOurs(), theirErr)
	if v == install && c.failsAt("pre-install") {
		h.state = begun
	}
}

// applyAgain checks that mcsync does what not running Helm does.
func (h *helmTrial) applyAgain() {
	h.begin("%d. apply the same chart again", h.step+1)
	h.meet(unchangedChart, "Helm is not run")
	h.compare(h.last.verb, h.applyOurs(), nil)
}

func (h *helmTrial) rollBack(to revision) {
	h.begin("%d. rollback to %v", h.step+1, to.chart)
	if h.state == failed {
		h.exercise("a rollback after a failure")
	}
	h.chart = to.chart
	h.conclude(rollback, h.mcsync.rollBack(to.ours), h.runHelm("rollback", "web", fmt.Sprint(to.theirs)))
}

// conclude ends a step that has made a revision.
func (h *helmTrial) conclude(v verb, ourErr, theirErr error) {
	h.exerciseStep(v, h.compare(v, ourErr, theirErr))
	h.state = failed
	if ourErr == nil {
		h.state = deployed
		h.good = append(h.good, revision{chart: h.chart, ours: h.mcsync.revision, theirs: h.helmRevision()})
	}
}

// helmRevision reads the number of Helm's latest revision from its records.
func (h *helmTrial) helmRevision() (latest int64) {
	for _, record := range h.theirs.kube.List(secretKind, "owner=helm") {
		latest = max(latest, must(strconv.ParseInt(record.GetLabels()["version"], 10, 64))(h))
	}
	return latest
}

func (h *helmTrial) uninstall() {
	h.begin("%d. uninstall", h.step+1)
	ourErr := h.mcsync.uninstall(rsync.UninstallOptions{})
	h.exerciseStep(uninstall, h.compare(uninstall, ourErr, h.runHelm("uninstall", "web")))
	if ourErr != nil {
		h.begin("%d. uninstall without hooks", h.step+1)
		h.compare(uninstall, h.mcsync.uninstall(rsync.UninstallOptions{Force: true}), h.runHelm("uninstall", "web", "--no-hooks", "--ignore-not-found"))
	}
	h.state = absent
	h.good = nil
	h.uninstalled = true
}

// compare ends the test at a difference that no rule allows. It returns what mcsync has sent.
func (h *helmTrial) compare(v verb, ourErr, theirErr error) []string {
	h.step++
	if (ourErr == nil) != (theirErr == nil) {
		h.Fatalf("only one of the two fails.\nmcsync: %v\nHelm: %v", ourErr, theirErr)
	}
	if ourErr != nil {
		h.note("mcsync fails: %v", ourErr)
		h.note("Helm fails: %v", strings.ReplaceAll(theirErr.Error(), "\n", " "))
	}
	ourSent, theirSent := h.withoutRepeats(h.ours.sent()), h.withoutRepeats(h.theirs.sent())
	h.note("mcsync sends %v", ourSent)
	if !slices.Equal(ourSent, theirSent) {
		h.Errorf("mcsync sends %v, and Helm sends %v", ourSent, theirSent)
	}
	outcome := stepOutcome{verb: v, failed: ourErr != nil, chart: h.chart, ours: h.ours.objects(h.parts, h.step), theirs: h.theirs.objects(h.parts, h.step)}
	for _, p := range h.parts {
		h.compareObject(outcome, p)
	}
	if h.Failed() {
		h.FailNow()
	}
	h.last = outcome
	return ourSent
}

// exerciseStep counts only what has happened on the cluster, and not all that the chart has.
func (h *helmTrial) exerciseStep(v verb, sent []string) {
	if h.last.failed {
		h.exercise("a failed " + string(v))
	}
	for _, p := range h.chart.parts {
		if slices.Contains(p.events, "test") {
			h.exercise("a test hook")
		}
		if f := h.last.ours[p.name]; f != nil && !p.isHook() {
			h.exercise(p.name)
			if f[passwordPath] == kept {
				h.exercise("a password is kept")
			} else if strings.HasPrefix(f[passwordPath], "from") {
				h.exercise("a password is brought back")
			}
		}
		if h.last.failed || !slices.Contains(sent, fmt.Sprint(p.name, "@", h.chart.version)) || !p.isHook() {
			continue
		}
		h.exercise("the policy "+p.policy, "a hook of kind "+p.kind)
		if p.keep {
			h.exercise("a hook with a keep mark")
		}
		for _, event := range p.events {
			if strings.HasSuffix(event, string(v)) {
				h.exercise(event)
			}
		}
	}
}
