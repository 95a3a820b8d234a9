package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/sandbox"
	te "github.com/mcsync/mcsync/internal/testenv"
)

// BenchmarkInstall installs [fleet] with mcsync, from the InstallApp call to
// Instantiated in etcd, and with one `kubectl apply --server-side` per cluster,
// all at once. The two take turns on the same API servers, in new namespaces,
// after one round each that warms their discovery caches and is not counted.
//
// No controllers run: their work on what one tool made would be timed as the other's.
func BenchmarkInstall(b *testing.B) {
	box := must(sandbox.Start(b.Context(), sandbox.Options{Dir: b.TempDir(), Clusters: []string{"c1", "c2", "c3"}, NoControllers: true}))(b)
	b.Cleanup(func() { must(box, box.Close())(b) })
	p := serve(b, append(embedded(b), "--kubeconfig-dir", box.KubeconfigDir)...)

	var manifests []string
	for path, resource := range fleet("", 1).Resources() {
		if path.Cluster == "c1" {
			manifests = append(manifests, resource.Manifest)
		}
	}
	dir := b.TempDir()
	file := filepath.Join(dir, "fleet.yaml")
	must(file, os.WriteFile(file, []byte(strings.Join(manifests, "---\n")), 0o600))(b)

	withMcsync := func() time.Duration {
		id := must(p.store.Create(b.Context(), fleet(te.Namespace(b, box.Clusters...), 1)))(b)
		began := time.Now()
		p.install(id)
		p.ends(id, ac.Instantiated)
		return time.Since(began)
	}
	withKubectl := func() time.Duration {
		namespace, program := te.Namespace(b, box.Clusters...), te.Tool(b, "kubectl")
		var group errgroup.Group
		began := time.Now()
		for _, c := range box.Clusters {
			group.Go(exec.CommandContext(b.Context(), program, "--kubeconfig", c.Kubeconfig, "--cache-dir", dir,
				"apply", "--server-side", "-n", namespace, "-f", file).Run)
		}
		must(file, group.Wait())(b)
		return time.Since(began)
	}

	withMcsync()
	withKubectl()
	var ours, theirs []time.Duration
	for b.Loop() {
		ours, theirs = append(ours, withMcsync()), append(theirs, withKubectl())
	}

	median := func(tool string, times []time.Duration) float64 {
		slices.Sort(times)
		middle := times[len(times)/2].Seconds()
		b.Logf("%-8s median %.2f s (%.2f to %.2f, %d rounds)", tool, middle, times[0].Seconds(), times[len(times)-1].Seconds(), len(times))
		b.ReportMetric(middle, tool+"-s")
		return middle
	}
	ratio := median("kubectl", theirs) / median("mcsync", ours)
	b.ReportMetric(ratio, "times-as-fast")
	b.ReportMetric(0, "ns/op") // a round holds both tools
}
