package e2e

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/internal/sandbox"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

const prometheusObjects = 131

// BenchmarkKubePrometheus has mcsync and kubectl install kube-prometheus on three clusters.
// Its objects are cluster-wide, so each turn gets new API servers, and neither tool has
// a cache or a connection. No controllers run, as in [BenchmarkPeers].
func BenchmarkKubePrometheus(b *testing.B) {
	manifests := te.Corpus(b, "kube-prometheus")
	var ours, theirs, unwaited sample
	turns := []func(*sandbox.Sandbox){
		func(box *sandbox.Sandbox) { ours = append(ours, prometheusByMcsync(b, box, manifests)) },
		func(box *sandbox.Sandbox) {
			all, applying := prometheusByKubectl(b, box, manifests)
			theirs, unwaited = append(theirs, all), append(unwaited, applying)
		},
	}
	for first := 0; b.Loop(); first++ {
		for turn := range turns {
			onNewClusters(b, manifests, turns[(first+turn)%len(turns)])
		}
	}
	fmt.Printf("\nkube-prometheus on 3 clusters, seconds: median (range)\nmcsync                  %s\n", ours.spread())
	fmt.Printf("kubectl                 %s  %.2f× mcsync's\n", theirs.spread(), theirs.median()/ours.median())
	fmt.Printf("kubectl, less its wait  %s  %.2f× mcsync's\n", unwaited.spread(), unwaited.median()/ours.median())
	b.ReportMetric(ours.median(), "mcsync-s")
	b.ReportMetric(unwaited.median(), "kubectl-s")
	b.ReportMetric(0, "ns/op") // a round holds its set-up
}

// onNewClusters keeps a tool from winning by leaving work undone.
func onNewClusters(b *testing.B, manifests string, install func(*sandbox.Sandbox)) {
	box := must(sandbox.Start(b.Context(), sandbox.Options{Dir: b.TempDir(), Clusters: []string{"c1", "c2", "c3"}, NoControllers: true}))(b)
	defer func() { must(box, box.Close())(b) }()
	install(box)
	for _, c := range box.Clusters {
		found := kubectl(b, c.Kubeconfig, "get", "-R", "-f", manifests, "-o", "name")
		if got := strings.Count(found, "\n"); got != prometheusObjects {
			b.Fatalf("%s has %d objects, want %d:\n%s", c.Name, got, prometheusObjects, found)
		}
	}
}

// prometheusByMcsync is timed from the start of the command, so that it too reads and
// parses the files, until it has seen the final status in etcd.
func prometheusByMcsync(b *testing.B, box *sandbox.Sandbox, manifests string) float64 {
	p := serve(b, append(embedded(b), "--kubeconfig-dir", box.KubeconfigDir)...)
	defer p.kill()
	return timed(func() {
		p.mcsync("apply", "-f", manifests, "--name", "monitoring", "--clusters", "c1,c2,c3")
	})
}

// prometheusByKubectl follows the project's README on all clusters at once. The wait between
// its two runs is a third process, so the second figure counts only the slowest cluster's two runs.
func prometheusByKubectl(b *testing.B, box *sandbox.Sandbox, manifests string) (all, applying float64) {
	program, cache, setup := te.Tool(b, "kubectl"), b.TempDir(), filepath.Join(manifests, "setup")
	runs := make([]float64, len(box.Clusters))
	all = timed(func() {
		var group errgroup.Group
		for i, c := range box.Clusters {
			group.Go(func() (err error) {
				for _, args := range [][]string{
					{"apply", "--server-side", "-f", setup},
					{"wait", "--for", "condition=Established", "--all", "CustomResourceDefinition"},
					{"apply", "--server-side", "-f", manifests},
				} {
					var out []byte
					cmd := exec.CommandContext(b.Context(), program, append(args, "--kubeconfig", c.Kubeconfig, "--cache-dir", cache)...)
					seconds := timed(func() { out, err = cmd.CombinedOutput() })
					if err != nil {
						return fmt.Errorf("%v: %w\n%s", cmd, err, out)
					}
					if args[0] == "apply" {
						runs[i] += seconds
					}
				}
				return nil
			})
		}
		must(box, group.Wait())(b)
	})
	return all, slices.Max(runs)
}
