package faults

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"
	"go.etcd.io/etcd/server/v3/embed"

	"github.com/mcsync/mcsync/internal/store/etcd"
)

var memberNames = []string{"m1", "m2", "m3"}

// Members listen on Unix sockets in their folder, since a port could be taken while one is down.
func clientSocket(member string) string { return member + ":2379" }
func peerSocket(member string) string   { return member + ":2380" }

// runMember is an etcd member's whole process.
func runMember(args []string) (err error) {
	c := embed.NewConfig()
	c.Name, c.Dir, c.LogLevel = args[0], args[0]+".etcd", "warn"
	if c.QuotaBackendBytes, err = strconv.ParseInt(args[1], 10, 64); err != nil {
		return err
	}
	// The page cache outlives a killed process.
	c.UnsafeNoFsync = true
	c.AutoCompactionMode, c.AutoCompactionRetention = embed.CompactorModePeriodic, "2m"
	c.ListenClientUrls = []url.URL{{Scheme: "unix", Host: clientSocket(c.Name)}}
	c.ListenPeerUrls = []url.URL{{Scheme: "unix", Host: peerSocket(c.Name)}}
	c.AdvertiseClientUrls, c.AdvertisePeerUrls, c.EnableGRPCGateway = c.ListenClientUrls, c.ListenPeerUrls, false
	var peers []string
	for _, name := range memberNames {
		peers = append(peers, name+"=unix://"+peerSocket(name))
	}
	c.InitialCluster = strings.Join(peers, ",")
	server, err := embed.StartEtcd(c)
	if err != nil {
		return err
	}
	return <-server.Err()
}

// ensemble is a three-member etcd, with a client that no fault is aimed at.
type ensemble struct {
	*clientv3.Client
	members []*member
}

type member struct {
	*process
	name, dir string
	quota     int64
	down      atomic.Bool
	// gates lead to it, and drop their connections when it dies.
	gates []*gate
}

func (m *member) socket() string   { return filepath.Join(m.dir, clientSocket(m.name)) }
func (m *member) endpoint() string { return "unix://" + m.socket() }

func newEnsemble(t *testing.T, dir string, quota int64) *ensemble {
	e := &ensemble{}
	var endpoints []string
	for _, name := range memberNames {
		m := &member{name: name, dir: dir, quota: quota}
		must(m, m.start(t.Context()))(t)
		t.Cleanup(func() { m.kill() })
		e.members, endpoints = append(e.members, m), append(endpoints, m.endpoint())
	}
	must(e, persist(t.Context(), "etcd", func(ctx context.Context) (err error) {
		e.Client, err = etcd.Dial(ctx, etcd.Config{Endpoints: endpoints})
		return err
	}))(t)
	t.Cleanup(func() { _ = e.Close() })
	must(e, e.whole(t.Context()))(t)
	return e
}

func (m *member) start(ctx context.Context) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	p, err := start(ctx, m.dir, filepath.Join(m.dir, m.name+".log"), "member", self, m.name, fmt.Sprint(m.quota))
	if err == nil {
		m.process = p
	}
	return err
}

func (m *member) crash() {
	m.down.Store(true)
	m.kill()
	for _, g := range m.gates {
		g.hangUp()
	}
}

// whole waits until every member follows a leader, and opens its gates.
func (e *ensemble) whole(ctx context.Context) error {
	return persist(ctx, "every member of etcd", func(ctx context.Context) error {
		for _, m := range e.members {
			if s, err := e.Status(ctx, m.endpoint()); err != nil || s.Leader == 0 {
				return errors.Join(errors.New(m.name+" has no leader"), err, m.died())
			}
			m.down.Store(false)
		}
		return nil
	})
}

func (e *ensemble) leader(ctx context.Context) (leader *member, err error) {
	err = persist(ctx, "etcd's leader", func(ctx context.Context) error {
		for _, m := range e.members {
			if s, err := e.Status(ctx, m.endpoint()); err == nil && s.Leader == s.Header.MemberId {
				leader = m
				return nil
			}
		}
		return errors.New("no member leads")
	})
	return leader, err
}

// revision is the newest.
func (e *ensemble) revision(ctx context.Context) (int64, error) {
	resp, err := e.Get(ctx, "/")
	if err != nil {
		return 0, err
	}
	return resp.Header.Revision, nil
}

// keys counts all there are.
func (e *ensemble) keys(ctx context.Context) (int, error) {
	resp, err := e.Get(ctx, "/", clientv3.WithPrefix(), clientv3.WithCountOnly())
	if err != nil {
		return 0, err
	}
	return int(resp.Count), nil
}
