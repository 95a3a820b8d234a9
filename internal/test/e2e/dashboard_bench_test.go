package e2e

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/test/testenv/browser"
)

// drawn resolves, after the grid has been painted, to the milliseconds since the navigation began.
// If the grid was there before it was asked, the time is too long, never too short.
const drawn = `new Promise(resolve => {
	const painted = () => setTimeout(() => resolve(performance.now()));
	const look = () => document.querySelector(".grid .cell") ? painted() : requestAnimationFrame(look);
	requestAnimationFrame(look);
})`

// serveWideFleet installs five apps of five objects on each of 1,000 simulated clusters, as the context "fleet", and returns
// the server and its dashboard's address. A hundredth of the clusters are unknown to the server, and have failed.
func serveWideFleet(b *testing.B) (_ *process, url string) {
	r, n := newRig(b), *scaleClusters
	r.addSimulated(n)
	for i := 0; i < n; i += 100 {
		must(i, os.Remove(filepath.Join(r.kubeconfigs, r.clusters[i]+".yaml")))(b)
	}
	free := must(new(net.ListenConfig).Listen(b.Context(), "tcp", "127.0.0.1:0"))(b)
	must(free, free.Close())(b)
	p := serve(b, "--etcd-endpoints", r.etcd, "--kubeconfig-dir", r.kubeconfigs, "--http-listen", free.Addr().String())

	tree := &ac.Tree{ID: "fleet"}
	for _, name := range []string{"api", "cache", "db", "logs", "web"} {
		app, resources := ac.App{Name: name}, fiveKinds(name, 1, 1)
		for _, cluster := range r.clusters {
			app.Clusters = append(app.Clusters, ac.Cluster{Name: cluster, Resources: resources})
		}
		tree.Apps = append(tree.Apps, app)
	}
	id := must(p.store.Create(b.Context(), tree))(b)
	p.install(id)
	applied := p.ends(id, ac.Failed).Counts.Applied
	p.seen(id, func(seen *ac.Observed) bool { return seen.Counts.Ready+seen.Counts.Progressing == applied })
	return p, "http://" + free.Addr().String()
}

// BenchmarkVersions times the whole command, from the start of its process.
func BenchmarkVersions(b *testing.B) {
	const figure = "versions, ms"
	p, _ := serveWideFleet(b)
	f := figures{}
	for b.Loop() {
		began := time.Now()
		out := p.mcsync("versions")
		f.add(figure, float64(time.Since(began).Milliseconds()))
		if strings.Count(out, "\nfleet ") != 10 || strings.Count(out, "RunFailed") != 5 {
			b.Fatalf("each app should have one line for the clusters that have it, and one for the others:\n%s", out)
		}
	}
	f.print(b)
	if median := f[figure].median(); median > 200 {
		b.Errorf("versions took %.0f ms, and may take 200", median)
	}
}

// BenchmarkDashboard opens a link to the fleet in a new tab each time.
func BenchmarkDashboard(b *testing.B) {
	chromium := browser.New(b)
	_, url := serveWideFleet(b)
	f, n := figures{}, *scaleClusters
	const figure = "first view, ms"
	for b.Loop() {
		page := chromium.Another()
		page.Go(url + "/#/fleet")
		f.add(figure, must(strconv.ParseFloat(page.Eval(drawn), 64))(b))
		page.Shows("main", "api, cache, db, logs, web on site0000", "UnknownCluster", "5 apps on", "site0000 Failed", "1 to 50 of")
		page.Until("document.querySelectorAll('.map i').length", fmt.Sprint(n))
		page.Close()
	}
	f.print(b)
	if median := f[figure].median(); median > 1000 {
		b.Errorf("the first view took %.0f ms, and may take 1,000", median)
	}
}
