package e2e

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"syscall"
	"testing"
	"text/tabwriter"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"
	"golang.org/x/sync/errgroup"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/internal/store/etcd"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	"github.com/mcsync/mcsync/proto/installapp"
	v1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

var (
	scaleClusters = flag.Int("scale.clusters", 1000, "simulated clusters in the large fleet")
	scaleLineages = flag.Int("scale.lineages", 10000, "small lineages on simulated clusters")
	scaleReal     = flag.Int("scale.real", 30, "real API servers to compare the simulated ones with")
)

const objectsPerCluster = 100

// figures are samples by name.
type figures map[string]sample

func (f figures) add(name string, value float64) { f[name] = append(f[name], value) }

func (f figures) print(b *testing.B) {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "\n%s\tMedian (range)\n", b.Name())
	for _, name := range slices.Sorted(maps.Keys(f)) {
		fmt.Fprintf(table, "%s\t%s\n", name, f[name].spread())
	}
	must(table, table.Flush())(b)
	b.ReportMetric(0, "ns/op") // a round holds its set-up
}

// installOn puts 100 objects on each of the rig's clusters with a new server, and ends
// both. It returns the seconds until the live ones had all of theirs.
func installOn(r *rig, live int, namespace string, note func(string, float64), then func(*process, ac.ID)) float64 {
	defer r.close()
	b, p, app := r.b, r.serve(), ac.App{Name: "app"}
	defer p.kill()
	resources := fiveKinds(app.Name, objectsPerCluster/5, 1)
	for _, name := range r.clusters {
		app.Clusters = append(app.Clusters, ac.Cluster{Name: name, Resources: resources})
	}
	id := must(p.store.Create(b.Context(), &ac.Tree{Meta: ac.Meta{Namespace: namespace}, Apps: []ac.App{app}}))(b)

	objects, began := live*objectsPerCluster, time.Now()
	seconds := timed(func() {
		p.install(id)
		if live == len(r.clusters) {
			p.ends(id, ac.Instantiated)
		} else {
			p.until(id, func(s ac.Status) bool { return s.Counts != nil && s.Counts.Applied == objects })
		}
	})
	note("install, s", seconds)
	note("install, µs per object", 1e6*seconds/float64(objects))
	if live < len(r.clusters) {
		return seconds // The run never ends, so its costs have no total.
	}
	p.observed(id)
	note("install and live status, s", time.Since(began).Seconds())
	client := r.client()
	defer client.Close()
	note("etcd's database, KB per object", float64(must(client.Status(b.Context(), r.etcd))(b).DbSizeInUse)/1e3/float64(objects))
	memory, cpu := p.usage()
	note("server's peak memory, MiB", memory)
	note("server's processor time, µs per object", 1e6*cpu/float64(objects))
	if then != nil {
		then(p, id)
	}
	return seconds
}

func (r *rig) client() *clientv3.Client {
	return must(etcd.Dial(r.b.Context(), etcd.Config{Endpoints: []string{r.etcd}}))(r.b)
}

// under names the figures of one set-up.
func (f figures) under(format string, args ...any) func(string, float64) {
	return func(name string, value float64) { f.add(fmt.Sprintf(format, args...)+": "+name, value) }
}

// BenchmarkSimulatedFleet installs on a large fleet and on a tenth of it, and reads the large one's status.
func BenchmarkSimulatedFleet(b *testing.B) {
	f, n := figures{}, *scaleClusters
	on := func(clusters int, then func(*process, ac.ID)) float64 {
		r := newRig(b)
		r.addSimulated(clusters)
		return installOn(r, clusters, "default", f.under("%d clusters", clusters), then) / float64(clusters)
	}
	summarise := func(p *process, id ac.ID) {
		service := v1.NewContextServiceClient(p.conn)
		for depth, entries := range map[v1.Level]int{v1.Level_LEVEL_CONTEXT: 0, v1.Level_LEVEL_APP: 1, v1.Level_LEVEL_CLUSTER: 1 + n} {
			for range 5 {
				request, got := &v1.GetStatusRequest{Context: string(id), Depth: depth}, 0
				f.add(fmt.Sprintf("status of %d resources to %v, ms", n*objectsPerCluster, depth), 1e3*timed(func() {
					for more := true; more; more = request.PageToken != "" {
						page := must(service.GetStatus(b.Context(), request))(b)
						request.PageToken, got = page.GetNextPageToken(), got+len(page.GetEntries())
					}
				}))
				if got != entries {
					b.Fatalf("the status to %v has %d entries, want %d", depth, got, entries)
				}
			}
		}
	}
	for b.Loop() {
		f.add("time per object, large fleet to small", on(n, summarise)/on(n/10, nil))
	}
	f.print(b)
}

// BenchmarkSimulatedDeadClusters installs on nine tenths of a large fleet, alone and beside a tenth that is dead.
func BenchmarkSimulatedDeadClusters(b *testing.B) {
	f, dead := figures{}, *scaleClusters/10
	live := *scaleClusters - dead
	beside := func(dead int) float64 {
		r := newRig(b)
		r.addDead(dead) // first, where they are most in the way
		r.addSimulated(live)
		return installOn(r, live, "default", f.under("%d live and %d dead", live, dead), nil)
	}
	for b.Loop() {
		f.add("time beside the dead to time alone", beside(dead)/beside(0))
	}
	f.print(b)
}

// BenchmarkSimulatedAgainstReal installs on as many real API servers as simulated ones.
// What that costs the server and etcd should be alike. The time is not, since the real ones do work.
func BenchmarkSimulatedAgainstReal(b *testing.B) {
	f, n := figures{}, *scaleReal
	var names []string
	for i := range n {
		names = append(names, fmt.Sprint("c", i))
	}
	for b.Loop() {
		box := must(sandbox.Start(b.Context(), sandbox.Options{Dir: b.TempDir(), Clusters: names, NoControllers: true}))(b)
		b.Cleanup(func() { must(box, box.Close())(b) })
		r := newRig(b)
		for _, c := range box.Clusters {
			r.add(c.Config)
		}
		installOn(r, n, te.Namespace(b, box.Clusters...), f.under("%d real", n), nil)
		must(box, box.Close())(b)

		r = newRig(b)
		r.addSimulated(n)
		installOn(r, n, "default", f.under("%d simulated", n), nil)
	}
	f.print(b)
}

// BenchmarkSimulatedLineages installs many lineages of five objects on 100 clusters.
// A round stops the server, starts another, and then lets that rest.
func BenchmarkSimulatedLineages(b *testing.B) {
	f, r := figures{}, newRig(b)
	r.addSimulated(100)
	p, client := r.serve(), r.client()
	defer client.Close()
	ids := make([]ac.ID, *scaleLineages)
	install := func(i int) (ac.ID, error) {
		app := ac.App{Name: fmt.Sprint("app", i)}
		app.Clusters = []ac.Cluster{{Name: r.clusters[i%len(r.clusters)], Resources: fiveKinds(app.Name, 1, 1)}}
		id, err := p.store.Create(b.Context(), &ac.Tree{Apps: []ac.App{app}})
		if err == nil {
			_, err = p.rpc.InstallApp(b.Context(), &installapp.InstallAppRequest{AppContext: string(id)})
		}
		return id, err
	}
	// A lineage reads as Ready only while a server observes it.
	allReady := func() {
		for some := range slices.Chunk(ids, 32) {
			reports := must(p.store.Summaries(b.Context(), some))(b)
			for _, id := range some {
				if seen := reports[id].Observed; seen == nil || seen.Health != ac.Ready {
					p.ready(id)
				}
			}
		}
	}
	f.add("install of all, s", timed(func() {
		var group errgroup.Group
		group.SetLimit(32)
		for i := range ids {
			group.Go(func() (err error) { ids[i], err = install(i); return err })
		}
		must(ids, group.Wait())(b)
		allReady()
	}))
	revision := func() int64 { return must(client.Get(b.Context(), "/"))(b).Header.Revision }

	for b.Loop() {
		must(p, p.cmd.Process.Signal(syscall.SIGTERM))(b)
		must(p, p.cmd.Wait())(b)
		te.Eventually(b, "the old server's lease to end", func() error {
			if leases := must(client.Leases(b.Context()))(b).Leases; len(leases) > 0 {
				return fmt.Errorf("there are %d leases", len(leases))
			}
			return nil
		})

		began := time.Now()
		p = r.serve()
		must(v1.NewContextServiceClient(p.conn).GetStatus(b.Context(), &v1.GetStatusRequest{Context: string(ids[0])}))(b)
		f.add("restart to an answer, s", time.Since(began).Seconds())
		ids = append(ids, must(install(len(ids)))(b))
		p.ends(ids[len(ids)-1], ac.Instantiated)
		f.add("restart to the end of a new install, s", time.Since(began).Seconds())
		allReady()
		f.add("restart to all observed again, s", time.Since(began).Seconds())

		time.Sleep(5 * time.Second) // past the longest that a last change is held back
		memory, cpu := p.usage()
		before, requests := revision(), r.requests()
		time.Sleep(10 * time.Second)
		_, cpuAfter := p.usage()
		f.add("server's peak memory, MiB", memory)
		f.add("ten idle seconds: etcd writes", float64(revision()-before))
		f.add("ten idle seconds: API requests", float64(r.requests()-requests))
		f.add("ten idle seconds: server's processor time, s", cpuAfter-cpu)
	}
	f.print(b)
}
