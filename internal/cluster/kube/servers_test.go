package kube

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/clustertest"
	"github.com/mcsync/mcsync/internal/cluster/ownership"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// These tests pin what the API server does, where this package leans on it.

func TestMain(m *testing.M) { te.Main(m) }

// server is a namespace on a real cluster.
type server struct {
	*testing.T
	direct *Direct
	ns     string
	kube   te.Kube
}

// Context allows writes.
func (s server) Context() context.Context { return clustertest.Permitted(s.T.Context()) }

func newServer(t *testing.T) server {
	t.Helper()
	t.Parallel()
	c := te.Cluster(t)
	direct, err := NewDirect(c.Config, time.Minute)
	if err != nil {
		t.Fatal(err)
	}
	ns := te.Namespace(t, c)
	return server{t, direct, ns, te.NewKube(t, c, ns)}
}

// parse returns a manifest, and its object's address.
func (s server) parse(manifest string) (*unstructured.Unstructured, object) {
	s.Helper()
	u := &unstructured.Unstructured{}
	if err := yaml.Unmarshal([]byte(manifest), &u.Object); err != nil {
		s.Fatal(err)
	}
	r, err := s.direct.discovery.find(s.Context(), u.GroupVersionKind())
	if err != nil {
		s.Fatal(err)
	}
	return u, s.direct.object(r, s.ns, u.GetName())
}

// apply is a bare server-side apply, with none of this package's care.
func (s server) apply(manifest string) *unstructured.Unstructured {
	s.Helper()
	u, o := s.parse(manifest)
	applied, err := o.serverSideApply(s.Context(), u, forced)
	if err != nil {
		s.Fatal(err)
	}
	return applied.object
}

func TestServerHonoursThePreconditionsOfAnApply(t *testing.T) {
	s := newServer(t)
	const created, changed, refused = "201", "200", "raced"
	for i, tt := range []struct {
		carries                            string
		absent, present, edited, madeAgain string
	}{
		{"version 1", created, refused, refused, refused},
		{"version", created, changed, refused, refused},
		{"uid", refused, changed, changed, refused},
		{"uid and version", refused, changed, refused, refused},
	} {
		for state, want := range map[string]string{"absent": tt.absent, "present": tt.present, "edited": tt.edited, "made-again": tt.madeAgain} {
			name := fmt.Sprint(state, i)
			read := s.kube.Create(te.ConfigMap(name, "theirs"))
			switch state {
			case "absent":
				s.kube.Delete("ConfigMap", name)
			case "edited":
				s.kube.Patch("ConfigMap", name, `{"data":{"more":"x"}}`)
			case "made-again":
				s.kube.Delete("ConfigMap", name)
				s.kube.Create(te.ConfigMap(name, "theirs"))
			}
			u, o := s.parse(te.ConfigMap(name, "ours"))
			if strings.HasPrefix(tt.carries, "uid") {
				u.SetUID(read.GetUID())
			}
			if strings.HasSuffix(tt.carries, "version") {
				u.SetResourceVersion(read.GetResourceVersion())
			} else if tt.carries == "version 1" {
				u.SetResourceVersion("1")
			}
			applied, err := o.serverSideApply(s.Context(), u, forced)
			got := map[bool]string{true: "201", false: "200"}[applied.created]
			if signOf(err) == raced {
				got = refused
			}
			live := s.kube.Get("ConfigMap", name)
			if written := live != nil && strings.Contains(fmt.Sprint(live.Object["data"]), "ours"); got != want || written == (want == refused) {
				t.Errorf("%s, with %s: got %s (%v), want %s; it is now %v", state, tt.carries, got, err, want, live)
			}
		}
	}
}

func TestServerLetsOneOfManyCreatorsWin(t *testing.T) {
	s := newServer(t)
	for _, manifest := range []string{
		te.ConfigMap("a", "1"), te.Secret("a", "1"), te.Service("a"), te.Deployment("a", 0), te.Job("a", "run"),
		te.Bare("ServiceAccount", "a"), te.Bare("Namespace", s.ns+"-a"), te.CRD(s.ns + ".example.com"),
	} {
		u, o := s.parse(manifest)
		u.SetResourceVersion("1")
		var winners atomic.Int32
		var creators sync.WaitGroup
		for range 6 {
			creators.Go(func() {
				if applied, err := o.serverSideApply(s.Context(), u, forced); applied.created {
					winners.Add(1)
				} else if signOf(err) != raced {
					t.Errorf("%s: got %v, and no conflict", u.GetKind(), err)
				}
			})
		}
		if creators.Wait(); winners.Load() != 1 {
			t.Errorf("%s was created %d times", u.GetKind(), winners.Load())
		}
	}
}

func TestServerRefusesAWriteThatRestsOnAnOldRead(t *testing.T) {
	s := newServer(t)
	read := s.apply(te.ConfigMap("a", "1"))
	_, o := s.parse(te.ConfigMap("a", "1"))
	rules, err := ownership.NewDelete(cluster.DeleteRequest{}, read)
	if err != nil {
		t.Fatal(err)
	}
	for _, since := range []struct {
		what string
		act  func()
	}{
		{"edited", func() { s.apply(te.ConfigMap("a", "2")) }},
		{"deleted", func() { s.kube.Delete("ConfigMap", "a") }},
		{"made again", func() { s.apply(te.ConfigMap("a", "1")) }},
	} {
		since.act()
		if _, err := o.remove(s.Context(), read, "Background"); signOf(err) != raced {
			t.Errorf("deleting it once %s gave %v", since.what, err)
		}
		if _, err := o.patchMetadata(s.Context(), read, rules.Disowned()); signOf(err) != raced {
			t.Errorf("leaving it once %s gave %v", since.what, err)
		}
	}
}

func TestServerErrorsAreClassified(t *testing.T) {
	s := newServer(t)
	s.apply(te.Job("job", "old"))
	s.apply(strings.Replace(te.Deployment("set", 0), "Deployment", "StatefulSet", 1))
	pod := te.Bare("Pod", "pod") + "spec: {containers: [{name: a, image: a, args: [old]}]}"
	s.apply(pod)
	const storage = "apiVersion: storage.k8s.io/v1\nkind: StorageClass\nprovisioner: example.com/a\nmetadata: {name: %s}\n"
	s.apply(fmt.Sprintf(storage, s.ns))
	for _, tt := range []struct {
		manifest string
		reason   ac.Reason
		says     string
	}{
		{te.ConfigMap("a", "1") + "dta: {}", ac.ReasonInvalid, "dta: field not declared"},
		{te.Bare("ConfigMap", "a") + "data: {key: 1}", ac.ReasonInvalid, "data.key: expected string"},
		{te.Bare("ConfigMap", "a") + "binaryData: {key: '!'}", ac.ReasonInvalid, "base64"},
		{te.Deployment("a", 0) + "      overhead: {cpu: lots}", ac.ReasonInvalid, "quantities must match"},
		{te.Deployment("a", 0) + "      volumes: [{name: a}, {name: a}]", ac.ReasonInvalid, "duplicate"},
		{te.Deployment("a", -1), ac.ReasonInvalid, "spec.replicas"},
		{te.ConfigMap("a", strings.Repeat("x", 1<<20+1)), ac.ReasonInvalid, "Too long"},
		{te.Job("job", "quoted"), ac.ReasonImmutable, "spec.template is immutable"},
		// A Job refuses even a new label on its pods.
		{strings.Replace(te.Job("job", "old"), "template:", "template:\n    metadata: {labels: {a: quoted}}", 1), ac.ReasonImmutable, "spec.template is immutable"},
		{strings.Replace(pod, "old", "quoted", 1), ac.ReasonImmutable, "spec is immutable, but for `spec.containers[*].image`"},
		{strings.Replace(te.Deployment("set", 0), "Deployment", "StatefulSet", 1) + "  serviceName: quoted", ac.ReasonImmutable, "is immutable"},
		{fmt.Sprintf(storage, s.ns) + "reclaimPolicy: Retain", ac.ReasonImmutable, "reclaimPolicy is immutable"},
	} {
		u, o := s.parse(tt.manifest)
		_, err := o.serverSideApply(s.Context(), u, forced)
		if err == nil {
			t.Errorf("%.200s was accepted", tt.manifest)
		} else if f := asFault(err); f.Reason != tt.reason || f.Transient || !strings.Contains(f.Message, tt.says) || strings.Contains(f.Message, "quoted") {
			t.Errorf("got %+v, want %s with %q", *f, tt.reason, tt.says)
		}
	}
}

func TestServerTellsAMissingObjectFromAMissingKind(t *testing.T) {
	s := newServer(t)
	_, o := s.parse(te.ConfigMap("a", "1"))
	if live, err := o.get(t.Context()); live != nil || err != nil {
		t.Errorf("a missing object gave %v, %v", live, err)
	}
	for _, group := range []string{"", "nothing.example.com"} {
		o.resource.version.Group, o.resource.Name = group, "nothings"
		if _, err := o.get(t.Context()); signOf(err) != noPath {
			t.Errorf("a missing kind in the group %q gave %v", group, err)
		}
	}
}

func TestServerValidatesADryCreateBeforeItFindsTheNameTaken(t *testing.T) {
	s := newServer(t)
	s.apply(te.Deployment("a", 0))
	for replicas, want := range map[int]ac.Reason{1: ac.ReasonConflict, -1: ac.ReasonInvalid} {
		u, o := s.parse(te.Deployment("a", replicas))
		o.dryRun = true
		if _, err := o.post(s.Context(), u); err == nil || asFault(err).Reason != want {
			t.Errorf("with %d replicas: got %v, want %s", replicas, err, want)
		}
	}
}

func TestServerAcceptsAnApplyToATerminatingObject(t *testing.T) {
	s := newServer(t)
	s.kube.Create(te.WithMetadata(te.ConfigMap("a", "1"), "finalizers: [example.com/hold]"))
	s.kube.Delete("ConfigMap", "a")
	if s.apply(te.ConfigMap("a", "2")).GetDeletionTimestamp() == nil {
		t.Error("it should still be terminating")
	}
}

func TestServerRemovesWhatAnApplyOmitsUnlessItWasPosted(t *testing.T) {
	s := newServer(t)
	s.apply(te.WithMetadata(te.ConfigMap("applied", "1"), "annotations: {a: b}"))
	u, o := s.parse(te.WithMetadata(te.ConfigMap("posted", "1"), "annotations: {a: b}"))
	if _, err := o.post(s.Context(), u); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"applied": "", "posted": "b"} {
		if got := s.apply(te.ConfigMap(name, "1")).GetAnnotations()["a"]; got != want {
			t.Errorf("%s: the annotation is %q, want %q", name, got, want)
		}
	}
}

func TestServerResetsReplicasThatAreSentOrOmitted(t *testing.T) {
	s := newServer(t)
	with := te.Deployment("a", 2) + "  paused: true"
	without := strings.Replace(with, "  replicas: 2\n", "", 1)
	check := func(what string, want int64) {
		t.Helper()
		if got, _, _ := unstructured.NestedInt64(s.kube.Get("Deployment.apps", "a").Object, "spec", "replicas"); got != want {
			t.Errorf("%s: there are %d replicas, want %d", what, got, want)
		}
	}
	s.apply(with)
	s.kube.Patch("Deployment.apps", "a", `{"spec":{"replicas":4}}`, "scale")
	s.apply(with)
	check("sent after a scale", 2)
	s.apply(without)
	check("omitted by its only owner", 1)
	s.apply(with)
	s.kube.Patch("Deployment.apps", "a", `{"spec":{"replicas":0}}`, "scale")
	s.apply(without)
	check("omitted after a scale to 0", 0)
}

func TestServerDeletesAJobsPodsInTheBackground(t *testing.T) {
	s := newServer(t)
	s.apply(te.Job("a", "run"))
	pods := func(want int) {
		t.Helper()
		te.Eventually(t, fmt.Sprint(want, " pods"), func() error {
			if got := len(s.kube.List("Pod", "")); got != want {
				return fmt.Errorf("there are %d", got)
			}
			return nil
		})
	}
	pods(1)
	_, o := s.parse(te.Job("a", "run"))
	te.Eventually(t, "a delete between two changes of its status", func() error {
		_, err := o.remove(s.Context(), s.kube.Get("Job.batch", "a"), "Background")
		return err
	})
	pods(0)
}
