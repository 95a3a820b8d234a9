package dashboard_test

import (
	"context"
	"errors"
	"io"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"go.etcd.io/etcd/api/v3/etcdserverpb"
	"google.golang.org/grpc"
	"google.golang.org/grpc/stats"

	te "github.com/mcsync/mcsync/internal/test/testenv"
	"github.com/mcsync/mcsync/internal/test/testenv/browser"
)

// requests counts every message that the server sends to etcd, with its lease's renewals apart.
type requests struct{ renewals, others atomic.Int64 }

func (r *requests) HandleRPC(_ context.Context, s stats.RPCStats) {
	out, ok := s.(*stats.OutPayload)
	if !ok {
		return
	}
	if _, ok := out.Payload.(*etcdserverpb.LeaseKeepAliveRequest); ok {
		r.renewals.Add(1)
	} else {
		r.others.Add(1)
	}
}
func (*requests) TagRPC(ctx context.Context, _ *stats.RPCTagInfo) context.Context   { return ctx }
func (*requests) TagConn(ctx context.Context, _ *stats.ConnTagInfo) context.Context { return ctx }
func (*requests) HandleConn(context.Context, stats.ConnStats)                       {}

// during counts the other messages over so many renewals, which are a second apart.
func (r *requests) during(t *testing.T, renewals int64) int64 {
	before, until := r.others.Load(), r.renewals.Load()+renewals
	te.Eventually(t, "the lease to be renewed", func() error {
		if r.renewals.Load() < until {
			return errors.New("not yet")
		}
		return nil
	})
	return r.others.Load() - before
}

func TestAnIdlePageCausesNoEtcdReads(t *testing.T) {
	var sent requests
	f := prepare(t, 2)
	f.config.Etcd.DialOptions = []grpc.DialOption{grpc.WithStatsHandler(&sent)}
	f.start().settings("shop", "site1, site2")

	// Every view at once, each in a tab of its own. Without TLS a browser makes only six connections for requests.
	views := [][2]string{
		{"", "shop Ready"},
		{"shop", "site2 Ready"},
		{"shop/status?app=web&cluster=site1&resource=shop%2BConfigMap", "Health Ready"},
		{"shop/plan", "deploy on site1"},
		{"shop/revisions", "current"},
		{"shop/events", "Accepted"},
		{"shop/versions", "site1 site2"},
		{"-/clusters", "site2 Reachable"},
		{"-/versions", "site1 site2"},
		{"-/sources", "No application follows"},
		{"absent", "This cannot be shown"},
	}
	var pages []*browser.Page
	first := browser.New(t)
	for _, view := range views {
		page, before := first.Another(), sent.others.Load()
		page.Go(f.URL() + "/#/" + view[0])
		page.Shows("main", view[1])
		if pages = append(pages, page); sent.others.Load() == before {
			t.Fatalf("opening %q was not counted", view[0])
		}
	}
	te.Eventually(t, "the last change to be read", func() error {
		if sent.during(t, 3) > 0 {
			return errors.New("the server still calls etcd")
		}
		return nil
	})
	// This is longer than a page waits for a heartbeat, and than any of its pauses between attempts.
	if n := sent.during(t, 10); n != 0 {
		t.Errorf("idle pages caused %d requests to etcd", n)
	}
	f.settings("shop", "site1")
	pages[0].Shows("tbody", "shop Ready 1 of 1 ready 2")
	for _, page := range pages[1:7] {
		page.Shows(".title", "Revision 2")
	}
}

// line relays TCP, and can fall silent without closing.
type line struct {
	net.Listener
	silence sync.RWMutex
}

type gatedWriter struct {
	io.Writer
	gate *sync.RWMutex
}

func (w gatedWriter) Write(p []byte) (int, error) {
	w.gate.RLock()
	defer w.gate.RUnlock()
	return w.Writer.Write(p)
}

func newLine(t *testing.T, to string) *line {
	l := &line{Listener: must(new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0"))(t)}
	var relays sync.WaitGroup
	t.Cleanup(func() {
		_ = l.Close()
		relays.Wait()
	})
	pass := func(from, to net.Conn) {
		_, _ = io.Copy(gatedWriter{to, &l.silence}, from) // Either end may hang up.
		_ = to.Close()
	}
	relays.Go(func() {
		for near, err := l.Accept(); err == nil; near, err = l.Accept() {
			far, err := new(net.Dialer).DialContext(t.Context(), "tcp", to)
			if err != nil {
				_ = near.Close()
				continue
			}
			relays.Go(func() { pass(near, far) })
			relays.Go(func() { pass(far, near) })
		}
	})
	return l
}

func TestWhatIsStaleIsNeverGreen(t *testing.T) {
	for name, outage := range map[string]struct {
		begin func(*fixture, *line) (end func())
		says  string
	}{
		"the server stops": {func(f *fixture, _ *line) func() {
			f.stop()
			return func() { f.start() }
		}, "the server does not answer"},
		"the network falls silent": {func(_ *fixture, l *line) func() {
			l.silence.Lock()
			return l.silence.Unlock
		}, "the server does not answer"},
		"etcd stops": {func(f *fixture, _ *line) func() {
			f.etcd.Stop()
			return f.etcd.Start
		}, "etcd"},
	} {
		t.Run(name, func(t *testing.T) {
			f := prepare(t, 2).start()
			f.settings("shop", "site1")
			line := newLine(t, strings.TrimPrefix(f.URL(), "http://"))
			page := browser.New(t)
			page.Go("http://" + line.Addr().String() + "/#/shop/status?app=web&cluster=site1")
			page.Shows("main", "shop Ready", "site1 Ready", "shop+ConfigMap Ready")
			const colour = "getComputedStyle(document.querySelector('.cell .chip')).color"
			green := page.Eval(colour)

			func() {
				defer outage.begin(f, line)()
				page.Shows("[role=alert]", "Not live: "+outage.says, "Nothing has been heard since")
				page.Until("document.title", "Not live · shop · mcsync")
				page.Until("[...document.querySelectorAll('main *')].filter(e => getComputedStyle(e).color === '"+green+"').length", "0")
				page.Until("getComputedStyle(document.querySelector('.cell .label'), '::before').content", `"was "`)
			}()

			page.Until("document.title", "Ready · shop · mcsync")
			f.settings("shop", "site1, site2")
			page.Shows("main", "Revision 2", "site2 Ready")
			page.Until(colour, green)
			page.Until("document.querySelector('[role=alert]').innerText", "")
		})
	}
}
