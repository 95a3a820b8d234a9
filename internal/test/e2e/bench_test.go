package e2e

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"text/tabwriter"
	"time"

	"k8s.io/client-go/rest"

	"github.com/mcsync/mcsync/internal/sandbox"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

var chartFile = flag.String("chart", "", "`file` in which BenchmarkPeers draws its results, as SVG")

var (
	operations = []string{"Install", "Update of one object", "Uninstall"}
	toolNames  = []string{"mcsync", "kubectl", "Helm", "Floor"}
)

// contest is one operation on one network. It has the times of each of [toolNames].
type contest struct {
	title string
	times [4]sample
}

// sample is one figure from each round.
type sample []float64

func (s sample) median() float64 {
	sorted := slices.Sorted(slices.Values(s))
	return (sorted[len(s)/2] + sorted[(len(s)-1)/2]) / 2
}

// spread is the median and the range.
func (s sample) spread() string {
	return fmt.Sprintf("%.2f (%.2f to %.2f)", s.median(), slices.Min(s), slices.Max(s))
}

func timed(f func()) float64 {
	began := time.Now()
	f()
	return time.Since(began).Seconds()
}

// BenchmarkPeers has four tools install, update and uninstall [fleet], on loopback and
// 50 ms away. They take turns on the same API servers, in new namespaces, after one
// round that warms their discovery caches and is not counted.
//
// No controllers run: their work on what one tool made would be timed as the next one's.
func BenchmarkPeers(b *testing.B) {
	box := must(sandbox.Start(b.Context(), sandbox.Options{Dir: b.TempDir(), Clusters: []string{"c1", "c2", "c3"}, NoControllers: true}))(b)
	b.Cleanup(func() { must(box, box.Close())(b) })
	var all []contest
	for _, rtt := range []time.Duration{0, 50 * time.Millisecond} {
		b.Run(fmt.Sprint("rtt=", rtt), func(b *testing.B) {
			contests := compete(b, box.Clusters, rtt)
			all = append(all, contests...)
			for i, name := range toolNames {
				b.ReportMetric(contests[0].times[i].median(), name+"-install-s")
			}
			b.ReportMetric(0, "ns/op") // a round holds all tools
		})
	}

	// The log of a benchmark is cut off after ten lines.
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\n\tTool\tSeconds: median (range)\tTo mcsync\tTo the floor")
	for _, c := range all {
		for i, times := range c.times {
			fmt.Fprintf(table, "%s\t%s\t%s\t%.2f×\t%.2f×\n", c.title, toolNames[i], times.spread(),
				times.median()/c.times[0].median(), times.median()/c.times[len(c.times)-1].median())
			c.title = ""
		}
	}
	must(table, table.Flush())(b)
	if *chartFile != "" {
		must(all, os.WriteFile(*chartFile, drawChart(all), 0o644))(b)
	}
}

func compete(b *testing.B, clusters []*sandbox.Cluster, rtt time.Duration) []contest {
	dir, network := b.TempDir(), "loopback"
	for _, c := range clusters {
		config := rest.CopyConfig(c.Config)
		if rtt > 0 {
			config.Host = "https://" + te.Delay(b, strings.TrimPrefix(config.Host, "https://"), rtt)
			network = fmt.Sprintf("%d ms away", rtt.Milliseconds())
		}
		must(dir, sandbox.WriteKubeconfig(filepath.Join(dir, c.Name+".yaml"), c.Name, config))(b)
	}
	tools := []tool{withMcsync(b, dir), withKubectl(b, dir), withHelm(b, dir), withFloor(b, dir)}

	round := func(contests []contest, first int) {
		for turn := range tools {
			i := (first + turn) % len(tools)
			w := newWork(te.Namespace(b, clusters...))
			for op, prepare := range tools[i](w) {
				contests[op].times[i] = append(contests[op].times[i], timed(prepare()))
				w.check(b, clusters, toolNames[i], op)
			}
		}
	}
	contests := make([]contest, len(operations))
	round(slices.Clone(contests), 0)
	for first := 0; b.Loop(); first++ {
		round(contests, first)
	}
	for op, name := range operations {
		contests[op].title = name + ", " + network
	}
	return contests
}

// check keeps a tool from winning by leaving work undone.
func (w work) check(b *testing.B, clusters []*sandbox.Cluster, tool string, op int) {
	objects, changed := 0, 0
	for _, c := range clusters {
		kube := te.NewKube(b, c, w.namespace)
		for _, kind := range []string{"ServiceAccount", "Secret", "ConfigMap", "Service", "Deployment.apps"} {
			for _, u := range kube.List(kind, "") {
				if strings.HasPrefix(u.GetName(), "app") {
					objects++
				}
				if strings.Contains(fmt.Sprint(u.Object["spec"]), nextImage) {
					changed++
				}
			}
		}
	}
	if got, want := [2]int{objects, changed}, [][2]int{{600, 0}, {600, 1}, {0, 0}}[op]; got != want {
		b.Fatalf("%s, %s: the objects and the changed ones number %v, want %v", operations[op], tool, got, want)
	}
}
