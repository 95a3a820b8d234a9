package appfile

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

var update = flag.Bool("update", false, "rewrite the transcripts in testdata")

func golden(t *testing.T, got string) {
	t.Helper()
	path := filepath.Join("testdata", strings.TrimPrefix(t.Name(), "Test")+".txt")
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(string(must(os.ReadFile(path))(t)), got); diff != "" {
		t.Errorf("%s differs; -update rewrites it:\n%s", path, diff)
	}
}

func namesOf(resources []appcontext.Resource) (names []string) {
	for _, resource := range resources {
		names = append(names, resource.Name)
	}
	return names
}

// describe also checks what holds for every rendering.
func describe(t *testing.T, b *spec.Rendered) string {
	t.Helper()
	all := namesOf(slices.Concat(b.Resources, b.Extras))
	if len(slices.Compact(slices.Sorted(slices.Values(all)))) != len(all) {
		t.Errorf("names are repeated: %v", all)
	}
	var applied []string
	visit(b.Steps, func(s spec.Step) { applied = append(applied, s.Apply...) })
	for _, name := range namesOf(b.Resources) {
		if !slices.Contains(applied, name) {
			t.Errorf("no step applies %s", name)
		}
	}
	return fmt.Sprintf("plan %s\nresources %v\nextras %v\n%s", b.Plan, namesOf(b.Resources), namesOf(b.Extras), outline(b.Steps, ""))
}

// visit goes in the order in which steps complete.
func visit(steps []spec.Step, f func(spec.Step)) {
	for _, s := range steps {
		visit(s.Steps, f)
		f(s)
	}
}

func outline(steps []spec.Step, indent string) string {
	var out strings.Builder
	for _, s := range steps {
		out.WriteString(indent + s.Name + ":")
		word := func(has bool, format string, args ...any) {
			if has {
				fmt.Fprintf(&out, " "+format, args...)
			}
		}
		word(s.Apply != nil, "apply %v", s.Apply)
		word(s.Delete != nil, "delete %v", s.Delete)
		for _, l := range s.Run {
			word(true, "run %s", l.Name)
			word(l.Reuse, "(reuse)")
			word(l.CleanOnSuccess, "(clean)")
			word(l.CleanOnFailure, "(clean on failure)")
		}
		word(s.Skipped, "skipped")
		word(s.On != "", "on=%s", s.On)
		word(s.Parallel != 0, "parallel=%d", s.Parallel)
		word(s.Ready, "ready")
		word(s.Need != 0, "need=%d", s.Need)
		word(s.Timeout != 0, "timeout=%s", s.Timeout)
		word(s.Attempts != 0, "attempts=%d", s.Attempts)
		word(s.Ignore, "ignore")
		if s.Item != nil {
			word(!s.Item.Removed, "notes %s", s.Item.Key())
			word(s.Item.Removed, "forgets %s", s.Item.Key())
		}
		out.WriteString("\n" + outline(s.Steps, indent+"  ") + outline(s.OnError, indent+"  on error, "))
	}
	return out.String()
}

// complete returns the snapshot of a cluster that has run a rendering.
func complete(last state.LastApplied, b *spec.Rendered) state.LastApplied {
	visit(b.Steps, func(s spec.Step) {
		if s.Item != nil {
			last = last.With(*s.Item)
		}
	})
	last.Inputs, last.Held = b.Inputs, "1"
	return last
}
