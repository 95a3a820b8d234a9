package faults

import (
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/test/faults/history"
)

var runMutants = flag.Bool("faults.mutants", false, "build servers that lack a safeguard, and expect the checker to notice")

// mutant is mcsync with one line changed, the fault that exposes it, and the rule that it must break.
type mutant struct {
	file, old, new string
	workload       workload
	fault          string
	rule           history.Rule
}

var mutants = map[string]mutant{
	"transactions compare nothing": {
		"../../store/work.go", "kv.WriteSeq(ctx, wc.store.etcd, wc.fence, ", "kv.WriteSeq(ctx, wc.store.etcd, nil, ",
		manifests, "cut-at-txn", history.EtcdFenced,
	},
	"the lease is never in doubt": {
		"../../store/session.go", "if time.Now().Before(term.until) {", "if true {",
		manifests, "cut-at-write", history.ClusterFenced,
	},
	"an agent does not check its grant": {
		"../../cluster/tunnel/link/execute.go", "e.permit(j))", "func(context.Context) (cluster.Grant, error) { return cluster.Grant{}, nil })",
		manifests, "link-late", history.AgentFenced,
	},
	"deletes have no preconditions": {
		"../../cluster/kube/object.go", `"preconditions": map[string]any{"uid": live.GetUID(), "resourceVersion": live.GetResourceVersion()},`, "",
		manifests, "swap", history.OnlyOurs,
	},
	"what a hook made is deleted like anything else": {
		"../../cluster/ownership/objection.go", "hook: claim.Lineage == \"\" && cluster.IsHook(live),", "",
		charts, "kill", history.DataKept,
	},
	"a renamed release has no past": {
		"../../render/predecessor.go", "return c.Past != nil && !state.Present(c.LastApplied[path], c.Executions[path])", "return false",
		charts, "kill", history.HooksInTurn,
	},
}

func TestTheCheckerCatchesAServerWhere(t *testing.T) {
	for name, m := range mutants {
		t.Run(name, func(t *testing.T) {
			source := string(must(os.ReadFile(m.file))(t))
			if n := strings.Count(source, m.old); n != 1 {
				t.Fatalf("%s has %q %d times, want once; aim the mutant at where that safeguard is now", m.file, m.old, n)
			}
			if !*runMutants {
				t.Skip("make faults-selftest runs it")
			}
			// Every fault is to strike where the safeguard is missing. An agent's own check would hide a server's lack of one.
			direct := 3
			if m.rule == history.AgentFenced {
				direct = 0
			}
			w := newWorld(t, buildWith(t, m.file, strings.Replace(source, m.old, m.new, 1)), m.workload, direct)
			w.torment(*faultSeed, 4, kindsOf(t, m.fault))
			violations := history.Check(w.conclude())
			i := slices.IndexFunc(violations, func(v history.Violation) bool { return v.Rule == m.rule })
			if i < 0 {
				t.Fatalf("the checker found nothing against %q", m.rule)
			}
			t.Logf("caught: %v", violations[i])
		})
	}
}

// buildWith builds the server with another text in place of one file.
func buildWith(t *testing.T, file, source string) string {
	dir := t.TempDir()
	changed, overlay, binary := filepath.Join(dir, "changed.go"), filepath.Join(dir, "overlay.json"), filepath.Join(dir, "mcsync")
	replace := must(json.Marshal(map[string]map[string]string{"Replace": {must(filepath.Abs(file))(t): changed}}))(t)
	must(changed, os.WriteFile(changed, []byte(source), 0o600))(t)
	must(overlay, os.WriteFile(overlay, replace, 0o600))(t)
	if out, err := exec.CommandContext(t.Context(), "go", "build", "-overlay", overlay, "-o", binary, "../../../cmd/mcsync").CombinedOutput(); err != nil {
		t.Fatalf("build the mutant: %v\n%s", err, out)
	}
	return binary
}
