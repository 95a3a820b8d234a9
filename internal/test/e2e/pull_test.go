package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/sirupsen/logrus"
	logtest "github.com/sirupsen/logrus/hooks/test"
	"google.golang.org/grpc"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster/tunnel/agent"
	"github.com/mcsync/mcsync/internal/server"
	"github.com/mcsync/mcsync/internal/server/auth"
	"github.com/mcsync/mcsync/internal/server/auth/authtest"
	"github.com/mcsync/mcsync/internal/store/etcd"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	"github.com/mcsync/mcsync/proto/installapp"
	v1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// pulled is an etcd for servers that have TLS and an access file, and no kubeconfig.
// The clusters are the shared ones, behind relays that only agents are told of.
type pulled struct {
	*testing.T
	etcd           *te.EtcdServer
	ca             string
	access         auth.Config
	admin          string
	dir, namespace string
	relays         map[string]*te.Relay
	kubes          map[string]te.Kube
}

func newPulled(t *testing.T) *pulled {
	t.Parallel()
	return pulledAlone(t)
}

func pulledAlone(t *testing.T) *pulled {
	clusters, authority := te.Clusters(t), authtest.NewAuthority(t)
	p := &pulled{
		T: t, etcd: te.Etcd(t), ca: authority.File, dir: t.TempDir(), namespace: te.Namespace(t, clusters...),
		relays: map[string]*te.Relay{}, kubes: map[string]te.Kube{},
	}
	token, entry := auth.NewToken("admin", auth.Grant{Role: auth.Admin})
	p.admin, p.access.AccessFile = token, p.write("access.yaml", "subjects:\n"+entry)
	p.access.CertFile, p.access.KeyFile = authority.Issue("server")
	for _, c := range clusters {
		p.relays[c.Name], p.kubes[c.Name] = te.NewRelay(t, c), te.NewKube(t, c, p.namespace)
	}
	return p
}

func (p *pulled) write(name, text string) string {
	path := filepath.Join(p.dir, name)
	must(path, os.WriteFile(path+".new", []byte(text), 0o600))(p)
	return must(path, os.Rename(path+".new", path))(p)
}

// running is a server or an agent in this process.
type running struct {
	t    *testing.T
	logs *logtest.Hook
	stop func()
}

func (p *pulled) run(what string, run func(context.Context, *logrus.Logger) error) running {
	log, hook := logtest.NewNullLogger()
	ctx, cancel := context.WithCancel(p.Context())
	var done sync.WaitGroup
	done.Go(func() {
		if err := run(ctx, log); err != nil {
			p.Errorf("%s: %v", what, err)
		}
	})
	r := running{p.T, hook, func() { cancel(); done.Wait() }}
	p.Cleanup(func() {
		if r.stop(); p.Failed() {
			p.Logf("the log of %s:\n%s", what, r.log())
		}
	})
	return r
}

func (r running) log() string {
	var text strings.Builder
	for _, entry := range r.logs.AllEntries() {
		fmt.Fprintln(&text, entry.Time.Format("04:05.000"), entry.Message, entry.Data)
	}
	return text.String()
}

// says waits for the nth time that the log has a text.
func (r running) says(nth int, text string) {
	r.t.Helper()
	te.Eventually(r.t, fmt.Sprintf("%q, %d times", text, nth), func() error {
		if log := r.log(); strings.Count(log, text) < nth {
			return fmt.Errorf("the log is:\n%s", log)
		}
		return nil
	})
}

type replica struct {
	*pulled
	running
	orchestrator
	clusters v1.ClusterServiceClient
	addr     string
}

func (p *pulled) replica() replica {
	started := make(chan string, 1)
	r := replica{pulled: p, running: p.run("a server", func(ctx context.Context, log *logrus.Logger) error {
		defer close(started)
		s, err := server.Start(ctx, server.Config{Listen: "127.0.0.1:0", Access: p.access, Etcd: etcd.Config{Endpoints: []string{p.etcd.Endpoint()}}, Log: log})
		if err != nil {
			return err
		}
		started <- s.Addr()
		return s.Wait()
	})}
	if r.addr = <-started; r.addr == "" {
		p.FailNow()
	}
	conn := r.dial(p.admin)
	r.orchestrator, r.clusters = orchestrator{p.T, ac.NewStore(p.etcd.Client), conn, installapp.NewInstallappClient(conn)}, v1.NewClusterServiceClient(conn)
	return r
}

func (r replica) dial(token string) *grpc.ClientConn {
	conn := must(grpc.NewClient(r.addr, must(auth.Client{CAFile: r.ca, Token: token}.DialOptions(r.addr))(r.T)...))(r.T)
	r.Cleanup(func() { _ = conn.Close() })
	return conn
}

// enrol returns a cluster's new token, which is also in the file that its agents read.
func (r replica) enrol(name string) string {
	token := must(r.clusters.AddCluster(r.Context(), &v1.AddClusterRequest{Name: name, Pull: true, Replace: true}))(r.T).GetAgentToken()
	r.write(name+".token", token+"\r\n")
	return token
}

func (r replica) agent(name string) running {
	kubeconfig := r.relays[name].WriteKubeconfig(r.TempDir(), name)
	return r.run("an agent", func(ctx context.Context, log *logrus.Logger) error {
		client := auth.Client{CAFile: r.ca, TokenFile: filepath.Join(r.dir, name+".token")}
		return agent.Run(ctx, agent.Config{Server: r.addr, Access: client, Kubeconfig: kubeconfig, Version: "v0.test", Log: log})
	})
}

// connected enrols a cluster, and returns its agent once that has a link.
func (r replica) connected(name string) running {
	r.enrol(name)
	a := r.agent(name)
	a.says(1, " connected ")
	return a
}

// listed waits until the list of clusters has c1 as wanted.
func (r replica) listed(what string, wanted func(*v1.Cluster) bool) (found *v1.Cluster) {
	r.Helper()
	te.Eventually(r.T, "c1 to be "+what, func() error {
		all := must(r.clusters.ListClusters(r.Context(), &v1.ListClustersRequest{}))(r.T).GetClusters()
		if found = all[slices.IndexFunc(all, func(c *v1.Cluster) bool { return c.GetName() == "c1" })]; !wanted(found) {
			return fmt.Errorf("it is %v", found)
		}
		return nil
	})
	return found
}

func offline(c *v1.Cluster) bool { return !c.GetAgent().GetOnline() }

// configMaps stores a tree with ConfigMaps given as "cluster/name".
func (r replica) configMaps(value string, places ...string) ac.ID {
	app := ac.App{Name: "app"}
	for _, place := range places {
		cluster, name, _ := strings.Cut(place, "/")
		if len(app.Clusters) == 0 || app.Clusters[len(app.Clusters)-1].Name != cluster {
			app.Clusters = append(app.Clusters, ac.Cluster{Name: cluster})
		}
		last := &app.Clusters[len(app.Clusters)-1]
		last.Resources = append(last.Resources, ac.Resource{Name: name, Manifest: te.ConfigMap(name, value)})
	}
	return must(r.store.Create(r.Context(), &ac.Tree{Meta: ac.Meta{Namespace: r.namespace}, Apps: []ac.App{app}}))(r.T)
}

// entry waits until the entry at "cluster" or "cluster/resource" is as wanted.
func (r replica) entry(id ac.ID, place, what string, wanted func(ac.Entry) bool) (found ac.Entry) {
	r.Helper()
	cluster, resource, _ := strings.Cut(place, "/")
	te.Eventually(r.T, place+" to be "+what, func() error {
		for _, e := range must(r.store.Query(r.Context(), id, ac.Query{Observed: true}))(r.T).Entries {
			if e.Path == (ac.Path{App: "app", Cluster: cluster, Resource: resource}) {
				if found = e; wanted(e) {
					return nil
				}
			}
		}
		return fmt.Errorf("it is %+v, observed as %+v", found.Status, found.Observed)
	})
	return found
}

func healthIs(health ac.Health) func(ac.Entry) bool {
	return func(e ac.Entry) bool { return e.Observed != nil && e.Observed.Health == health }
}
