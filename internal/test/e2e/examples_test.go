package e2e

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// example is a server for one folder of examples/. It reaches the shared clusters
// through relays, and the example gets a namespace of its own there.
type example struct {
	*testing.T
	*process
	file, namespace string
	flags           []string
	relays          map[string]*te.Relay
	kubes           map[string]te.Kube
	// read counts each relay's requests that sent has reported.
	read map[string]int
}

// newExample tells the server of the clusters that are named.
func newExample(t *testing.T, name string, known ...string) *example {
	dir := t.TempDir()
	e := &example{
		T: t, file: "../../../examples/" + name + "/app.yaml", namespace: te.Namespace(t, te.Clusters(t)...),
		flags:  append(embedded(t), "--kubeconfig-dir", dir, "--request-timeout", "5s"),
		relays: map[string]*te.Relay{}, kubes: map[string]te.Kube{}, read: map[string]int{},
	}
	for _, c := range te.Clusters(t) {
		e.relays[c.Name], e.kubes[c.Name] = te.NewRelay(t, c), te.NewKube(t, c, e.namespace)
		if slices.Contains(known, c.Name) {
			e.relays[c.Name].WriteKubeconfig(dir, c.Name)
		}
	}
	e.process = serve(t, e.flags...)
	return e
}

// with is the arguments of a command that reads the example's file.
func (e *example) with(command string, more ...string) []string {
	return append([]string{command, "-f", e.file, "-n", e.namespace}, more...)
}

func (e *example) apply(more ...string) {
	e.Helper()
	e.mcsync(e.with("apply", more...)...)
}

// exits runs a client command that must end with this status, and returns all that it printed.
func (e *example) exits(status int, args ...string) string {
	e.Helper()
	ctx, cancel := context.WithTimeout(e.Context(), giveUp)
	defer cancel()
	cmd := exec.CommandContext(ctx, te.Binary(e), append(args, "--server", e.addr)...)
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != status {
		e.Fatalf("mcsync %s should exit with %d: %v\n%s", strings.Join(args, " "), status, err, out)
	}
	return string(out)
}

func (e *example) says(text string, wants ...string) {
	e.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			e.Errorf("no %q in:\n%s", want, text)
		}
	}
}

// comesToSay repeats a command until it prints a text.
func (e *example) comesToSay(want string, args ...string) {
	e.Helper()
	te.Eventually(e, fmt.Sprintf("%q from mcsync %s", want, strings.Join(args, " ")), func() error {
		if out := e.mcsync(args...); !strings.Contains(out, want) {
			return errors.New(out)
		}
		return nil
	})
}

// sent is the writes in the namespace that a cluster has accepted since the last call, as "+name" and "-name".
func (e *example) sent(cluster string) string {
	requests := e.relays[cluster].Requests()
	var writes []string
	for _, r := range requests[e.read[cluster]:] {
		switch {
		case !r.IsWrite() || r.Code/100 != 2 || strings.Contains(r.Query, "dryRun") || !strings.Contains(r.Path, "/"+e.namespace+"/"):
		case r.Method == http.MethodDelete:
			writes = append(writes, "-"+path.Base(r.Path))
		default:
			writes = append(writes, "+"+path.Base(r.Path))
		}
	}
	e.read[cluster] = len(requests)
	return strings.Join(writes, " ")
}

func (e *example) wasSent(cluster, want string) {
	e.Helper()
	if got := e.sent(cluster); got != want {
		e.Errorf("%s was sent\n     %s\nwant %s", cluster, got, want)
	}
}

// has checks a field, such as "spec.replicas", by a part of its printed value.
func (e *example) has(cluster, kind, name, field, want string) {
	e.Helper()
	if err := e.compare(cluster, kind, name, field, want); err != nil {
		e.Error(err)
	}
}

func (e *example) comesToHave(cluster, kind, name, field, want string) {
	e.Helper()
	te.Eventually(e, want+" on "+cluster, func() error { return e.compare(cluster, kind, name, field, want) })
}

func (e *example) compare(cluster, kind, name, field, want string) error {
	object := e.kubes[cluster].Get(kind, name)
	if object == nil {
		return fmt.Errorf("%s has no %s %s", cluster, kind, name)
	}
	value, _, _ := unstructured.NestedFieldNoCopy(object.Object, strings.Split(field, ".")...)
	if !strings.Contains(fmt.Sprint(value), want) {
		return fmt.Errorf("%s %s on %s has %s %v, want %s", kind, name, cluster, field, value, want)
	}
	return nil
}

func (e *example) hasNone(cluster string, kinds ...string) {
	e.Helper()
	for _, kind := range kinds {
		for _, object := range e.kubes[cluster].List(kind, "") {
			e.Errorf("%s should not have %s %s", cluster, kind, object.GetName())
		}
	}
}
