package e2e

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sirupsen/logrus"
	"k8s.io/client-go/rest"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster/tunnel/agent"
	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/internal/server/auth"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	v1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// restFor is how long agents are left alone before they count as idle.
const restFor = 20 * time.Second

func (p *process) enrol(name string) (token string) {
	return must(v1.NewClusterServiceClient(p.conn).AddCluster(p.tb.Context(), &v1.AddClusterRequest{Name: name, Pull: true}))(p.tb).GetAgentToken()
}

func (p *process) awaitAgents(n int) {
	te.Eventually(p.tb, "the agents", func() error {
		online := 0
		request := &v1.ListClustersRequest{SkipProbe: true}
		for more := true; more; more = request.PageToken != "" {
			page := must(v1.NewClusterServiceClient(p.conn).ListClusters(p.tb.Context(), request))(p.tb)
			for _, c := range page.GetClusters() {
				if c.GetAgent().GetOnline() {
					online++
				}
			}
			request.PageToken = page.GetNextPageToken()
		}
		if online < n {
			return fmt.Errorf("%d of %d are online", online, n)
		}
		return nil
	})
}

// agent runs `mcsync agent`. Of the process, only its usage may be asked for.
func (p *process) agent(server string, c *sandbox.Cluster) *process {
	file := filepath.Join(p.tb.TempDir(), "token")
	p.mcsync("cluster", "add", c.Name, "--pull", "--token-file", file)
	cmd := exec.CommandContext(p.tb.Context(), te.Binary(p.tb), "agent", "--server", server, "--token-file", file, "--kubeconfig", c.Kubeconfig)
	a := &process{orchestrator: orchestrator{tb: p.tb}, cmd: must(cmd, cmd.Start())(p.tb)}
	p.tb.Cleanup(a.kill)
	return a
}

// BenchmarkAgent has two servers take turns at [fleet], 50 ms from its clusters. One reaches
// their API servers across that distance, and the other has an agent beside each.
func BenchmarkAgent(b *testing.B) {
	const rtt = 50 * time.Millisecond
	box := must(sandbox.Start(b.Context(), sandbox.Options{Dir: b.TempDir(), Clusters: []string{"c1", "c2", "c3"}, NoControllers: true}))(b)
	b.Cleanup(func() { must(box, box.Close())(b) })
	dir, pulling := b.TempDir(), serve(b, embedded(b)...)
	var agents []*process
	for _, c := range box.Clusters {
		config := rest.CopyConfig(c.Config)
		config.Host = "https://" + te.Delay(b, strings.TrimPrefix(config.Host, "https://"), rtt)
		must(dir, sandbox.WriteKubeconfig(filepath.Join(dir, c.Name+".yaml"), c.Name, config))(b)
		agents = append(agents, pulling.agent(te.Delay(b, pulling.addr, rtt), c))
	}
	pulling.awaitAgents(len(agents))
	names, tools := []string{"direct", "through agents"}, []tool{withMcsync(b, dir), withServer(b, pulling)}

	round := func(f figures, first int) {
		for turn := range tools {
			i, w := (first+turn)%len(tools), newWork(te.Namespace(b, box.Clusters...))
			for op, prepare := range tools[i](w) {
				f.add(operations[op]+", "+names[i]+", s", timed(prepare()))
				w.check(b, box.Clusters, names[i], op)
			}
		}
	}
	f := figures{}
	round(figures{}, 0)
	for first := 0; b.Loop(); first++ {
		round(f, first)
	}
	for _, op := range operations {
		direct, pulled := f[op+", "+names[0]+", s"], f[op+", "+names[1]+", s"]
		f.add(op+", ratio of medians", pulled.median()/direct.median())
		for i := range direct {
			f.add(op+", ratio within a round", pulled[i]/direct[i])
		}
	}

	// Idle is with an app installed, and so with its watches open.
	id := must(pulling.store.Create(b.Context(), fleet(te.Namespace(b, box.Clusters...), 1)))(b)
	pulling.install(id)
	pulling.ends(id, ac.Instantiated)
	pulling.observed(id)
	before := make([]float64, len(agents))
	for i, a := range agents {
		_, before[i] = a.usage()
	}
	time.Sleep(restFor)
	for i, a := range agents {
		memory, cpu := a.usage()
		f.add("an agent's peak memory, MB", memory*1.048576)
		f.add("an idle agent's memory, MB", a.memory("VmRSS")*1.048576)
		f.add("an idle agent's memory, less its program's file, MB", a.memory("RssAnon")*1.048576)
		f.add("an idle agent's processor use, %", 100*(cpu-before[i])/restFor.Seconds())
	}
	f.print(b)
}

// BenchmarkSimulatedAgents gives one server a large fleet of pull clusters. The agents are the
// real ones, but all run in one process, and their API servers are simulated.
func BenchmarkSimulatedAgents(b *testing.B) {
	f := figures{}
	for b.Loop() {
		pullFleet(newRig(b), *scaleClusters, f.under("%d agents", *scaleClusters))
	}
	f.print(b)
}

// agentsVariable makes the test binary a fleet's agents.
const agentsVariable = "MCSYNC_E2E_AGENTS"

// runAgents starts one for each line of input, which has a cluster and its token.
func runAgents(server, kubeconfigs string) {
	log := logrus.New()
	log.SetLevel(logrus.ErrorLevel)
	var agents sync.WaitGroup
	for input := bufio.NewScanner(os.Stdin); input.Scan(); {
		name, token, _ := strings.Cut(input.Text(), " ")
		config := agent.Config{Server: server, Access: auth.Client{Token: token}, Kubeconfig: filepath.Join(kubeconfigs, name+".yaml"), Log: log}
		agents.Go(func() { log.Fatal(agent.Run(context.Background(), config)) })
	}
	agents.Wait()
}

func pullFleet(r *rig, n int, note func(string, float64)) {
	defer r.close()
	b := r.b
	r.addSimulated(n)
	p, tokens := serve(b, "--etcd-endpoints", r.etcd), ""
	defer p.kill()
	app, resources := ac.App{Name: "app"}, fiveKinds("app", objectsPerCluster/5, 1)
	for _, name := range r.clusters {
		tokens, app.Clusters = tokens+name+" "+p.enrol(name)+"\n", append(app.Clusters, ac.Cluster{Name: name, Resources: resources})
	}

	agents := exec.CommandContext(b.Context(), os.Args[0], p.addr, r.kubeconfigs)
	agents.Env, agents.Stdin, agents.Stderr = append(os.Environ(), agentsVariable+"=1"), strings.NewReader(tokens), os.Stderr
	defer (&process{cmd: agents}).kill()
	note("all connect, s", timed(func() {
		must(agents, agents.Start())(b)
		p.awaitAgents(n)
	}))
	memory, _ := p.usage()
	note("server's peak memory before any app, MiB", memory)

	id := must(p.store.Create(b.Context(), &ac.Tree{Meta: ac.Meta{Namespace: "default"}, Apps: []ac.App{app}}))(b)
	note(fmt.Sprintf("install of %d objects, s", n*objectsPerCluster), timed(func() {
		p.install(id)
		p.ends(id, ac.Instantiated)
	}))
	p.ready(id)

	client := r.client()
	defer client.Close()
	revision := func() int64 { return must(client.Get(b.Context(), "/"))(b).Header.Revision }
	time.Sleep(restFor / 4) // past the longest that a last change is held back
	written := revision()
	_, before := p.usage()
	time.Sleep(restFor)
	memory, cpu := p.usage()
	note("server's peak memory, MiB", memory)
	note("idle server's processor use, %", 100*(cpu-before)/restFor.Seconds())
	note("etcd writes while idle", float64(revision()-written))
	note("links that broke", float64(strings.Count(string(must(os.ReadFile(p.cmd.Stderr.(*os.File).Name()))(b)), "agent disconnected")))
}
