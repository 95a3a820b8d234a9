package rsync

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/sandbox"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// logging is a Deployment whose pod writes a line when it starts, and has these annotations besides.
func logging(name, line, annotations string) string {
	return strings.Replace(te.Deployment(name, 1), "metadata: {labels:", fmt.Sprintf("metadata: {annotations: {%s: %q, %s}, labels:", sandbox.LogAnnotation, line, annotations), 1)
}

func (w *world) logOf(scope PodScope, options LogOptions) (text string, _ error) {
	scope.Cluster = "c1"
	err := w.Logs(w.Context(), "shop", scope, options, func(part LogPart) error {
		text += strings.Join(append(part.Lines, part.Problem), "\n")
		return nil
	})
	return text, err
}

func (w *world) podsAre(want ...string) {
	w.Helper()
	w.comesToLines(func() (lines []string) {
		for _, p := range must(w.Pods(w.Context(), "shop", PodScope{Cluster: "c1"}))(w).Pods {
			lines = append(lines, fmt.Sprint(p.Resource, " ", p.Reason))
		}
		return lines
	}, want...)
}

func TestPodsAndLogsAreOnlyTheApplicationsOwn(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.ready(w.apply("blog", app("blog", "c1", logging("blog", "the blog's line", ""))))
	run := w.apply("shop", app("shop", "c1",
		te.WithMetadata(logging("api", "the line of api", ""), "annotations: {kustomize.toolkit.fluxcd.io/ssa: IfNotPresent}"),
		logging("web", "cannot log in with "+password, sandbox.FailAnnotation+": x"), te.Secret("login", password)))
	w.becomes(run.ID, "shop/c1/web+Deployment", ac.Degraded, "CrashLoopBackOff")
	// This one has the labels of the shop's pods, and another owner.
	w.kube.Create(strings.Replace(logging("web", "the stranger's line", ""), `name: "web"`, `name: "stranger"`, 1))
	te.Eventually(t, "the stranger's pod", func() error {
		if len(w.kube.List("Pod", "app=web")) < 2 {
			return errNotYet
		}
		return nil
	})

	// This one only has to exist, and is the blog's.
	w.applied("guest", te.WithMetadata(te.Deployment("blog", 0), "annotations: {kustomize.toolkit.fluxcd.io/ssa: IfNotPresent}"))
	if got := must(w.Pods(t.Context(), "guest", PodScope{Cluster: "c1"}))(t); len(got.Pods)+len(got.Events) > 0 {
		t.Errorf("the guest sees %+v", got)
	}

	w.podsAre("web+Deployment CrashLoopBackOff", "api+Deployment Running")
	w.comesToLines(func() (warnings []string) {
		for _, e := range must(w.Pods(t.Context(), "shop", PodScope{Cluster: "c1"}))(t).Events {
			if e.Warning || strings.Contains(e.Object, "/blog") || strings.Contains(e.Object, "/stranger") {
				warnings = append(warnings, e.Reason)
			}
		}
		return warnings
	}, "BackOff")

	text := must(w.logOf(PodScope{}, LogOptions{}))(t)
	if !strings.Contains(text, "cannot log in with [redacted]\nfatal:") || !strings.Contains(text, "the line of api") || strings.Contains(text, "'s line") {
		t.Errorf("the logs are:\n%s", text)
	}
	if text := must(w.logOf(PodScope{Resource: "web"}, LogOptions{Previous: true, Tail: 1}))(t); !strings.HasPrefix(text, "fatal:") || strings.Count(text, "\n") != 1 {
		t.Errorf("the last line of web is %q", text)
	}
	for _, pod := range w.kube.List("Pod", "") {
		if name := pod.GetName(); strings.HasPrefix(name, "blog") || strings.HasPrefix(name, "stranger") {
			rejected(w.logOf(PodScope{Pod: name}, LogOptions{}))(t, ErrRefused, "has no pod")
		}
	}
	rejected(w.logOf(PodScope{Resource: "blog+Deployment"}, LogOptions{}))(t, ErrRefused, "has no resource")
	rejected(w.logOf(PodScope{}, LogOptions{Tail: 10001}))(t, ErrInvalid, "the tail must be")
	rejected(w.Pods(t.Context(), "shop", PodScope{Cluster: "c2"}))(t, ErrRefused, "has no objects on cluster")
	if kept := fmt.Sprint(w.keys("/")) + w.logText(); strings.Contains(kept, "simulated log of") {
		t.Error("a line of a log is in etcd, or in the server's log")
	}
	w.relay.Down()
	rejected(w.logOf(PodScope{}, LogOptions{}))(t, ErrRefused, "cluster c1: Unreachable")
}

func TestAFollowedLogGoesOnToNewPodsAndRepeatsNoLine(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.ready(w.apply("shop", app("shop", "c1", logging("web", "first", ""))))
	ctx, cancel := context.WithTimeout(t.Context(), giveUp)
	defer cancel()
	var lines []string
	errEnough := errors.New("enough")
	err := w.Logs(ctx, "shop", PodScope{Cluster: "c1"}, LogOptions{Follow: true}, func(part LogPart) error {
		for _, line := range part.Lines {
			if slices.Contains(lines, part.Pod+line) {
				t.Errorf("%s repeats %q", part.Pod, line)
			}
			switch lines = append(lines, part.Pod+line); {
			case line == "first":
				w.apply("shop", app("shop", "c1", logging("web", "now "+password, ""), te.Secret("login", password)))
			case strings.HasPrefix(line, "now "):
				if line != "now [redacted]" {
					t.Errorf("the new revision's secret shows in %q", line)
				}
				return errEnough
			}
		}
		return nil
	})
	if !errors.Is(err, errEnough) {
		t.Errorf("got %v after %q", err, lines)
	}
}

func TestAFailedHookSaysHowToGetItsLog(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	failure := w.ends(w.deploy(chart(job("migrate", hook("pre-install", 0, ""), "", true))), ac.Failed)
	w.expect(failure, "web/c1", ac.Failed, failure["web/c1"].Reason, "`mcsync logs shop --cluster c1 --app web --resource migrate+Job`")
	if text := must(w.logOf(PodScope{App: "web", Resource: "migrate+Job"}, LogOptions{}))(t); !strings.Contains(text, "example.com/job:1\nfatal:") {
		t.Errorf("the hook's log is %q", text)
	}

	failure = w.ends(w.deploy(chart(job("seed", hook("pre-install,pre-upgrade", 0, "hook-failed"), "", true))), ac.Failed)
	w.expect(failure, "web/c1", ac.Failed, failure["web/c1"].Reason, "its delete policy removes it")
}

func TestManyPodsTakeFewRequests(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	run := w.apply("shop", app("shop", "c1", te.Deployment("api", 25), logging("web", "last by name", sandbox.FailAnnotation+": x")))
	w.ends(run, ac.Instantiated)
	w.podsAre(append([]string{"web+Deployment CrashLoopBackOff"}, slices.Repeat([]string{"api+Deployment Running"}, 25)...)...)
	if text := must(w.logOf(PodScope{}, LogOptions{}))(t); !strings.Contains(text, "last by name") || !strings.Contains(text, "only 20 of 26 containers") {
		t.Errorf("the logs are:\n%s", text)
	}
	before := len(w.relay.Requests())
	must(w.Pods(t.Context(), "shop", PodScope{Cluster: "c1"}))(t)
	if single := slices.IndexFunc(w.relay.Requests()[before:], func(r te.Request) bool { return strings.Contains(r.Path, "/pods/") }); single >= 0 {
		t.Errorf("it has asked for %v", w.relay.Requests()[before+single])
	}
}
