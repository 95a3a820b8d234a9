package e2e

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/store/etcd"
	"github.com/mcsync/mcsync/internal/test/testenv"
	"github.com/mcsync/mcsync/proto/installapp"
	"github.com/mcsync/mcsync/proto/updateapp"
)

func TestMain(m *testing.M) {
	if os.Getenv(weighedVariable) != "" {
		serveAndWeigh(os.Args[1], os.Args[2])
		return
	}
	if os.Getenv(simulatorVariable) != "" {
		simulate()
		return
	}
	if os.Getenv(agentsVariable) != "" {
		runAgents(os.Args[1], os.Args[2])
		return
	}
	testenv.Main(m)
}

// giveUp only ends a test that would hang; nothing is asserted by it.
const giveUp = 5 * time.Minute

func must[T any](v T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		return v
	}
}

// orchestrator is a server's client that has etcd and the installapp service.
type orchestrator struct {
	tb    testing.TB
	store *ac.Store
	conn  *grpc.ClientConn
	rpc   installapp.InstallappClient
}

func newOrchestrator(tb testing.TB, addr, endpoint string) orchestrator {
	tb.Helper()
	conn := must(grpc.NewClient(addr, grpc.WithTransportCredentials(insecure.NewCredentials())))(tb)
	client := must(etcd.Dial(tb.Context(), etcd.Config{Endpoints: []string{endpoint}}))(tb)
	tb.Cleanup(func() { _, _ = conn.Close(), client.Close() })
	return orchestrator{tb, ac.NewStore(client), conn, installapp.NewInstallappClient(conn)}
}

func (o orchestrator) install(id ac.ID) {
	o.tb.Helper()
	must(o.rpc.InstallApp(o.tb.Context(), &installapp.InstallAppRequest{AppContext: string(id)}))(o.tb)
}

func (o orchestrator) update(from, to ac.ID) {
	o.tb.Helper()
	request := &updateapp.UpdateAppRequest{UpdateFromAppContext: string(from), UpdateToAppContext: string(to)}
	must(updateapp.NewUpdateappClient(o.conn).UpdateApp(o.tb.Context(), request))(o.tb)
}

func (o orchestrator) uninstall(id ac.ID) {
	o.tb.Helper()
	must(o.rpc.UninstallApp(o.tb.Context(), &installapp.UninstallAppRequest{AppContext: string(id)}))(o.tb)
}

func (o orchestrator) until(id ac.ID, done func(ac.Status) bool) (last ac.Status) {
	o.tb.Helper()
	ctx, cancel := context.WithTimeout(o.tb.Context(), giveUp)
	defer cancel()
	for report, err := range o.store.Watch(ctx, id, ac.WatchOptions{Depth: ac.LevelContext}) {
		if err != nil {
			o.tb.Fatalf("%v; the last status was %+v", err, last)
		}
		if last = report.Status; done(last) {
			break
		}
	}
	return last
}

func (o orchestrator) ends(id ac.ID, want ac.State) ac.Status {
	o.tb.Helper()
	status := o.until(id, func(s ac.Status) bool { return s.State.Final() })
	if status.State != want {
		o.tb.Fatalf("the run ended %+v, want %s", status, want)
	}
	return status
}

// ready waits until the last run's result is Ready.
func (o orchestrator) ready(id ac.ID) {
	o.tb.Helper()
	o.seen(id, func(seen *ac.Observed) bool { return seen.Health == ac.Ready })
}

// observed waits until all of the last run's result has been seen, Ready or not.
func (o orchestrator) observed(id ac.ID) {
	o.tb.Helper()
	o.seen(id, func(seen *ac.Observed) bool { return seen.Counts.Unknown == 0 })
}

func (o orchestrator) seen(id ac.ID, done func(*ac.Observed) bool) {
	o.tb.Helper()
	ctx, cancel := context.WithTimeout(o.tb.Context(), giveUp)
	defer cancel()
	for report, err := range o.store.Watch(ctx, id, ac.WatchOptions{Depth: ac.LevelContext, Observed: true}) {
		if seen := must(report, err)(o.tb).Observed; seen != nil && seen.Run == report.Status.Run && done(seen) {
			return
		}
	}
}

// process is a running `mcsync serve`.
type process struct {
	// url is that of its HTTP listener.
	url string
	orchestrator
	cmd            *exec.Cmd
	addr, endpoint string
}

var servingLine = regexp.MustCompile(`msg=serving etcd="([^"]+)" listen="([^"]+)"(?: url="([^"]+)")?`)

func serve(tb testing.TB, args ...string) *process {
	tb.Helper()
	return serveWith(tb, testenv.Binary(tb), args...)
}

func serveWith(tb testing.TB, program string, args ...string) *process {
	tb.Helper()
	log := must(os.Create(filepath.Join(tb.TempDir(), "log")))(tb)
	args = append([]string{"serve", "--listen", "127.0.0.1:0"}, args...)
	p := &process{cmd: exec.CommandContext(tb.Context(), program, args...)}
	p.cmd.Stderr, p.cmd.Env = log, testenv.WithSOPS()
	must(p, p.cmd.Start())(tb)
	tb.Cleanup(func() {
		p.kill()
		text := must(os.ReadFile(log.Name()))(tb)
		if bytes.Contains(text, []byte("DATA RACE")) {
			tb.Error("the server has a data race")
		}
		if tb.Failed() {
			tb.Logf("the server's log:\n%s", text)
		}
		_ = log.Close()
	})
	testenv.Eventually(tb, "the server to serve", func() error {
		text := must(os.ReadFile(log.Name()))(tb)
		match := servingLine.FindSubmatch(text)
		if match == nil {
			return fmt.Errorf("its log is %q", text)
		}
		p.endpoint, p.addr, p.url = string(match[1]), string(match[2]), string(match[3])
		return nil
	})
	p.orchestrator = newOrchestrator(tb, p.addr, p.endpoint)
	return p
}

// embedded is the flags for an etcd in the server, on a free port.
func embedded(tb testing.TB) []string {
	return []string{"--data-dir", tb.TempDir(), "--etcd-listen", "127.0.0.1:0"}
}

// kill is kill -9. Its errors only say that the process is dead, or was killed.
func (p *process) kill() { _, _ = p.cmd.Process.Kill(), p.cmd.Wait() }

// mcsync runs a client command, which must succeed.
func (p *process) mcsync(args ...string) string {
	p.tb.Helper()
	return run(p.tb, testenv.Binary(p.tb), append(args, "--server", p.addr)...)
}

func run(tb testing.TB, program string, args ...string) string {
	tb.Helper()
	ctx, cancel := context.WithTimeout(tb.Context(), giveUp)
	defer cancel()
	var stderr strings.Builder
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		tb.Fatalf("%s %s: %v\n%s%s", filepath.Base(program), strings.Join(args, " "), err, out, &stderr)
	}
	return string(out)
}

func kubectl(tb testing.TB, kubeconfig string, args ...string) string {
	tb.Helper()
	cache := filepath.Join(filepath.Dir(filepath.Dir(kubeconfig)), "kubectl-cache")
	return run(tb, testenv.Tool(tb, "kubectl"), append([]string{"--kubeconfig", kubeconfig, "--cache-dir", cache}, args...)...)
}
