package faults

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/test/faults/history"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

// replica is a built `mcsync serve`, with its own ways to etcd and to the clusters that it has kubeconfigs for.
type replica struct {
	*process
	name, log string
	args      []string
	link      link
	conn      atomic.Pointer[grpc.ClientConn]
}

func newReplica(w *world, name, keyFile string) *replica {
	r := &replica{name: name, log: filepath.Join(w.dir, name+".log")}
	kubeconfigs := w.TempDir()
	for _, s := range w.sites {
		var names []string
		if s.agent == nil {
			names = append(names, s.name)
		}
		if w.workload == charts {
			names = append(names, aliasOf(s.name))
		}
		if len(names) == 0 {
			continue
		}
		relay := testenv.NewRelay(w.T, s.cluster)
		relay.Intercept(s.intercept(name, false, func(history.Object) *replica { return r }))
		for _, cluster := range names {
			relay.WriteKubeconfig(kubeconfigs, cluster)
		}
		s.relays = append(s.relays, relay)
	}
	var endpoints []string
	for _, m := range w.etcd.members {
		endpoints = append(endpoints, "http://"+newGate(w, r, m).Addr().String())
	}
	r.args = []string{
		"serve", "--listen", "127.0.0.1:0", "--etcd-endpoints", strings.Join(endpoints, ","), "--key-file", keyFile,
		"--kubeconfig-dir", kubeconfigs, "--request-timeout", requestTimeout.String(), "--log-level", "debug",
	}
	must(r, r.start(w))(w)
	w.Cleanup(func() {
		r.kill()
		_ = r.conn.Load().Close()
	})
	return r
}

var servingLine = regexp.MustCompile(`msg=serving .*\blisten="([^"]+)"`)

// start tries again, as a supervisor would, since a server does not start while etcd is in trouble.
func (r *replica) start(w *world) error {
	return persist(w.Context(), r.name+" to serve", func(ctx context.Context) error {
		before, _ := os.ReadFile(r.log) // There is none at first.
		p, err := start(w.Context(), w.dir, r.log, "", w.binary, r.args...)
		if err != nil {
			return err
		}
		r.process = p
		conn, err := p.connect(ctx, r.log, len(before))
		if err != nil {
			p.kill()
		} else if old := r.conn.Swap(conn); old != nil {
			_ = old.Close()
		}
		return err
	})
}

// connect waits until a server's log, from an offset on, says where it serves.
func (p *process) connect(ctx context.Context, log string, offset int) (*grpc.ClientConn, error) {
	for p.died() == nil && pause.For(ctx, 50*time.Millisecond) == nil {
		text, err := os.ReadFile(log)
		if err != nil {
			return nil, err
		}
		if match := servingLine.FindSubmatch(text[offset:]); match != nil {
			return grpc.NewClient(string(match[1]), grpc.WithTransportCredentials(insecure.NewCredentials()))
		}
	}
	return nil, errors.Join(p.died(), ctx.Err())
}

// link is a replica's network to etcd. While it is cut, messages wait in it.
type link struct{ mended atomic.Pointer[chan struct{}] }

func (l *link) cut() (mend func()) {
	mended := make(chan struct{})
	l.mended.Store(&mended)
	return func() { close(mended) }
}

// wait reports whether a message got through before ctx ended.
func (l *link) wait(ctx context.Context) bool {
	if mended := l.mended.Load(); mended != nil {
		select {
		case <-*mended:
		case <-ctx.Done():
			return false
		}
	}
	return true
}
