package e2e

import (
	"bufio"
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/client-go/rest"

	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/internal/store/etcd"
	"github.com/mcsync/mcsync/internal/test/testenv/simulated"
)

// simulatorVariable makes the test binary the simulated API servers.
const simulatorVariable = "MCSYNC_E2E_SIMULATOR"

// simulate prints its address and certificate, and then, for each line of input, how many requests it
// has had, when the first write since the line before arrived, and when a Deployment was last read before that.
func simulate() {
	var firstWrite, lastRead atomic.Int64
	clusters := simulated.New()
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet {
			firstWrite.CompareAndSwap(0, time.Now().UnixNano())
		} else if firstWrite.Load() == 0 && strings.Contains(r.URL.Path, "/deployments/") {
			lastRead.Store(time.Now().UnixNano())
		}
		clusters.ServeHTTP(w, r)
	}))
	server.EnableHTTP2, server.Config.ErrorLog = true, log.New(io.Discard, "", 0)
	server.StartTLS()
	ca := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})
	fmt.Println(server.URL, base64.StdEncoding.EncodeToString(ca))
	for input := bufio.NewScanner(os.Stdin); input.Scan(); {
		read := lastRead.Load()
		fmt.Println(clusters.Requests(), firstWrite.Swap(0), read)
	}
}

// rig is what a server needs, none of it in the server's process: an etcd that
// syncs to disk, simulated API servers, and a folder for their kubeconfigs.
type rig struct {
	b           *testing.B
	etcd        string
	kubeconfigs string
	// clusters are the names that have been added, in order.
	clusters []string

	url     string
	ca      []byte
	ask     io.Writer
	answers io.Reader
	// close ends all of it. It may be called before the benchmark ends.
	close func()
}

func newRig(b *testing.B) *rig {
	dir := b.TempDir()
	store := must(etcd.Embed(b.Context(), etcd.EmbedConfig{Dir: dir, Listen: "127.0.0.1:0"}))(b)
	cmd := exec.CommandContext(b.Context(), os.Args[0])
	cmd.Env, cmd.Stderr = append(os.Environ(), simulatorVariable+"=1"), os.Stderr
	r := &rig{b: b, etcd: store.Endpoint(), kubeconfigs: b.TempDir(), ask: must(cmd.StdinPipe())(b), answers: must(cmd.StdoutPipe())(b)}
	must(cmd, cmd.Start())(b)
	r.close = func() {
		store.Close()
		_, _, _ = cmd.Process.Kill(), cmd.Wait(), os.RemoveAll(dir) // They may have been done before.
	}
	b.Cleanup(r.close)
	var ca string
	must(fmt.Fscanln(r.answers, &r.url, &ca))(b)
	r.ca = must(base64.StdEncoding.DecodeString(ca))(b)
	return r
}

func (r *rig) add(config *rest.Config) {
	name := fmt.Sprintf("site%04d", len(r.clusters))
	// client-go shares a connection between equal TLS settings. Real clusters have one each.
	config = rest.CopyConfig(config)
	config.CAData = fmt.Appendf(nil, "%s%s\n", config.CAData, name)
	must(name, sandbox.WriteKubeconfig(filepath.Join(r.kubeconfigs, name+".yaml"), name, config))(r.b)
	r.clusters = append(r.clusters, name)
}

func (r *rig) addSimulated(n int) { r.addAt(r.url, "", n) }

func (r *rig) addAt(url, tokenSuffix string, n int) {
	for range n {
		r.add(&rest.Config{Host: url, BearerToken: fmt.Sprint(len(r.clusters), tokenSuffix), TLSClientConfig: rest.TLSClientConfig{CAData: r.ca}})
	}
}

// addDead adds clusters of which a third never answer, a third hang up at once, and the rest answer all but writes.
func (r *rig) addDead(n int) {
	r.addAt(r.url, simulated.Stuck, n-n/3*2)
	listen := func(n int) net.Listener {
		listener := must(new(net.ListenConfig).Listen(r.b.Context(), "tcp", "127.0.0.1:0"))(r.b)
		r.b.Cleanup(func() { _ = listener.Close() })
		r.addAt("https://"+listener.Addr().String(), "", n)
		return listener
	}
	listen(n / 3)
	rude := listen(n / 3)
	go func() {
		for conn, err := rude.Accept(); err == nil; conn, err = rude.Accept() {
			_ = conn.Close()
		}
	}()
}

func (r *rig) requests() int {
	n, _, _ := r.traffic()
	return n
}

// traffic is as [simulate] prints it. The times are in nanoseconds since 1970, or 0.
func (r *rig) traffic() (requests int, firstWrite, lastRead int64) {
	must(fmt.Fprintln(r.ask))(r.b)
	must(fmt.Fscanln(r.answers, &requests, &firstWrite, &lastRead))(r.b)
	return requests, firstWrite, lastRead
}

func (r *rig) serve() *process {
	return serve(r.b, "--etcd-endpoints", r.etcd, "--kubeconfig-dir", r.kubeconfigs)
}

// usage is the peak of the server's resident memory, and its processor time so far.
func (p *process) usage() (mebibytes, seconds float64) {
	var user, system float64
	stat := p.proc("stat", ") ")
	must(fmt.Sscan(stat[11]+" "+stat[12], &user, &system))(p.tb)
	return p.memory("VmHWM"), (user + system) / 100
}

func (p *process) memory(measure string) (mebibytes float64) {
	must(fmt.Sscan(p.proc("status", measure+":")[0], &mebibytes))(p.tb)
	return mebibytes / 1024
}

func (p *process) proc(file, after string) []string {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p.cmd.Process.Pid, file))
	if err != nil {
		p.tb.Skip("a process's usage is read from Linux's /proc: ", err)
	}
	_, rest, _ := strings.Cut(string(text), after)
	return strings.Fields(rest)
}
