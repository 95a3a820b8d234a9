package e2e

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/server/auth"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// ports returns the TCP ports that the process listens on.
func (p *process) ports() (ports []string) {
	const localColumn, stateColumn, inodeColumn, listening = 1, 3, 9, "0A"
	proc := fmt.Sprint("/proc/", p.cmd.Process.Pid)
	open := map[string]bool{}
	for _, fd := range must(filepath.Glob(proc + "/fd/*"))(p.tb) {
		target, _ := os.Readlink(fd) // A file may have been closed since.
		open[target] = true
	}
	for _, table := range must(filepath.Glob(proc + "/net/tcp*"))(p.tb) {
		for line := range strings.Lines(string(must(os.ReadFile(table))(p.tb))) {
			if row := strings.Fields(line); row[stateColumn] == listening && open["socket:["+row[inodeColumn]+"]"] {
				ports = append(ports, fmt.Sprint(must(strconv.ParseUint(portOf(row[localColumn]), 16, 16))(p.tb)))
			}
		}
	}
	return ports
}

func portOf(address string) string { return address[strings.LastIndex(address, ":")+1:] }

func TestAGuardedEtcdIsOnASocket(t *testing.T) {
	t.Parallel()
	g, data := newGuard(t, map[string]auth.Grant{"ada": {Role: auth.Admin}}), t.TempDir()
	flags, socket := []string{"--data-dir", data, "--http-listen", "off"}, filepath.Join(data, "etcd", "socket")
	wantPorts := func(p *process, addresses ...string) {
		t.Helper()
		var want []string
		for _, address := range addresses {
			want = append(want, portOf(address))
		}
		if got := p.ports(); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
			t.Errorf("the server listens on the ports %v, want %v", got, want)
		}
	}
	wantData := func(p *process) {
		t.Helper()
		if out := run(t, te.Tool(t, "etcdctl"), "--endpoints", p.endpoint, "get", "--print-value-only", "/note"); out != "kept\n" {
			t.Errorf("etcdctl read %q", out)
		}
	}

	// Without an access file, etcd has a port.
	p := serve(t, flags...)
	wantPorts(p, p.addr, p.endpoint)
	run(t, te.Tool(t, "etcdctl"), "--endpoints", p.endpoint, "put", "/note", "kept")
	p.kill()

	// The second start finds the socket that the first has left behind.
	for range 2 {
		p = serve(t, g.flags(flags...)...)
		wantPorts(p, p.addr)
		if p.endpoint != "unix://"+socket {
			t.Fatalf("the log puts etcd at %s", p.endpoint)
		}
		wantData(p)
		p.mcsync(g.as("ada", "list")...)
		run(t, te.Binary(t), "backup", filepath.Join(t.TempDir(), "backup.db"), "--data-dir", data)
		p.kill()
		if mode := must(os.Stat(socket))(t).Mode(); mode != fs.ModeSocket|0o600 {
			t.Errorf("the socket's mode is %v", mode)
		}
	}

	p = serve(t, g.flags(append(flags, "--etcd-listen", "127.0.0.1:0")...)...)
	wantPorts(p, p.addr, p.endpoint)
	wantData(p)
	if _, err := os.Stat(socket); err == nil {
		t.Error("the stale socket is still there")
	}
}

func TestASocketsPathCanBeTooLong(t *testing.T) {
	t.Parallel()
	g, data := newGuard(t, map[string]auth.Grant{"ada": {Role: auth.Admin}}), filepath.Join(t.TempDir(), strings.Repeat("d", 100))
	refuses(t, "the system allows 107; give --data-dir a shorter path", append([]string{"serve"}, g.flags("--listen", "127.0.0.1:0", "--data-dir", data)...)...)

	// The error's advice works.
	link := filepath.Join(t.TempDir(), "link")
	must(0, os.Mkdir(data, 0o700))(t)
	must(0, os.Symlink(data, link))(t)
	serve(t, g.flags("--data-dir", link)...).mcsync(g.as("ada", "list")...)
}
