package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const diffHello = "mcsync diff -f testdata/manifests/hello.yaml --name hello --clusters c1"

func TestDiff(t *testing.T) {
	s := newStory(t)
	const other = ",c2 -f testdata/manifests/other.yaml"
	s.run(diffHello + other)
	s.expectGreeting("")
	s.inTurn(applyHello+other, "c1", "c2")
	s.run(diffHello + other)
	s.run(diffHello + other + " -o json")

	const next = "mcsync diff -f testdata/manifests/bonjour.yaml -f testdata/manifests/secret.yaml --name hello --clusters c1,c2,c3"
	s.run(next)
	s.run(next + " -o yaml")
	s.run(next + " -o markdown")
	s.expectGreeting("hello")

	s.comment("c2 is down.")
	s.relays["c2"].Down()
	s.run(diffHello + other)
	s.run(next)
}

func TestWarningsAreShownOnce(t *testing.T) {
	s := newStory(t)
	const flags = " -f testdata/manifests/warned.yaml --name hello --clusters c1,c2"
	s.run("mcsync diff" + flags)
	s.inTurn("mcsync apply"+flags, "c1", "c2")
	s.comment("An apply that sends nothing has nothing to warn of.")
	s.run("mcsync diff" + flags)
	aside := &transcript{t: t, env: s.env}
	if out := aside.run("mcsync apply" + flags); strings.Contains(out, "Warning") {
		t.Errorf("the second apply printed\n%s", out)
	}
}

func TestDiffErrors(t *testing.T) {
	s := newStory(t)
	s.comment("c2 is down.")
	s.relays["c2"].Down()
	s.run(diffHello + ",c2,paris -f testdata/manifests/rejected.yaml")
	s.run("mcsync diff -f testdata/manifests/rejected.yaml --name hello --clusters c1,paris -o json")

	s.comment("c1 does not answer.")
	defer s.hold("c1")()
	s.run(diffHello + " --timeout 1ms")
	diff := s.start(diffHello)
	s.comment("Ctrl-C.")
	diff.interrupt()
	diff.wait()
}

func TestLargeDiffArrivesWhole(t *testing.T) {
	s := newStory(t)
	const lines = 90_000 // Nearly all that a ConfigMap holds.
	var manifest strings.Builder
	manifest.WriteString("apiVersion: v1\nkind: ConfigMap\nmetadata: {name: large}\ndata:\n  text: |\n")
	for i := range lines {
		fmt.Fprintf(&manifest, "    line %05d\n", i)
	}
	path := filepath.Join(t.TempDir(), "large.yaml")
	s.must(os.WriteFile(path, []byte(manifest.String()), 0o600))

	aside := &transcript{t: t, env: s.env}
	out := aside.run("mcsync diff --name hello --clusters c1 -f - < " + path)
	if got := strings.Count(out, "+    line "); got != lines {
		t.Errorf("the patch has %d of %d lines, and ends in %q", got, lines, out[max(0, len(out)-200):])
	}
	s.run("mcsync list")
}
