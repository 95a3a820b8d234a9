package e2e

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/yaml"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/render/helm/helmtest"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

const nextImage = "app:2"

// work is [fleet], before and after a change to one Deployment.
type work struct {
	namespace     string
	before, after *ac.Tree
}

func newWork(namespace string) work {
	w := work{namespace, fleet(namespace, 1), fleet(namespace, 1)}
	changed := &w.after.Apps[2].Clusters[0].Resources[39]
	changed.Manifest = strings.Replace(changed.Manifest, "app:1", nextImage, 1)
	return w
}

// tool gives a step for each of [operations].
type tool func(work) [3]step

// step prepares an operation, and returns the part that is timed.
type step func() func()

func withMcsync(b *testing.B, kubeconfigs string) tool {
	return withServer(b, serve(b, append(embedded(b), "--kubeconfig-dir", kubeconfigs)...))
}

// withServer is timed from the call to the final status in etcd.
func withServer(b *testing.B, p *process) tool {
	return func(w work) [3]step {
		var id ac.ID
		return [3]step{func() func() {
			id = must(p.store.Create(b.Context(), w.before))(b)
			return func() { p.install(id); p.ends(id, ac.Instantiated) }
		}, func() func() {
			p.observed(id)
			from := id
			id = must(p.store.Create(b.Context(), w.after))(b)
			return func() { p.update(from, id); p.ends(id, ac.Instantiated) }
		}, func() func() {
			p.observed(id)
			return func() { p.uninstall(id); p.until(id, func(s ac.Status) bool { return s.State == ac.Terminated }) }
		}}
	}
}

func withKubectl(b *testing.B, kubeconfigs string) tool {
	program, cache := te.Tool(b, "kubectl"), b.TempDir()
	return func(w work) [3]step {
		kubectl := func(tree *ac.Tree, verb ...string) step {
			return perCluster(b, tree, func(cluster, chart string) *exec.Cmd {
				return exec.CommandContext(b.Context(), program, append(verb, "-f", filepath.Join(chart, "templates"),
					"-n", w.namespace, "--kubeconfig", filepath.Join(kubeconfigs, cluster+".yaml"), "--cache-dir", cache)...)
			})
		}
		return [3]step{kubectl(w.before, "apply", "--server-side"), kubectl(w.after, "apply", "--server-side"), kubectl(w.after, "delete")}
	}
}

func withHelm(b *testing.B, kubeconfigs string) tool {
	program, home := te.Tool(b, "helm"), b.TempDir()
	return func(w work) [3]step {
		helm := func(tree *ac.Tree, verb string) step {
			return perCluster(b, tree, func(cluster, chart string) *exec.Cmd {
				cmd := exec.CommandContext(b.Context(), program, "-n", w.namespace, "--kubeconfig", filepath.Join(kubeconfigs, cluster+".yaml"), verb, "fleet")
				if cmd.Env = []string{"HOME=" + home}; verb != "uninstall" {
					cmd.Args = append(cmd.Args, chart)
				}
				return cmd
			})
		}
		return [3]step{helm(w.before, "install"), helm(w.after, "upgrade"), helm(w.after, "uninstall")}
	}
}

// perCluster writes each cluster's manifests as a chart, and runs one process for each, all at once.
func perCluster(b *testing.B, tree *ac.Tree, command func(cluster, chart string) *exec.Cmd) step {
	return func() func() {
		manifests := map[string]string{}
		for path, resource := range tree.Resources() {
			manifests[path.Cluster] += "---\n" + resource.Manifest
		}
		var commands []*exec.Cmd
		for cluster, text := range manifests {
			files := helmtest.Files{"Chart.yaml": "{apiVersion: v2, name: fleet, version: 1.0.0}", "templates/fleet.yaml": text}
			commands = append(commands, command(cluster, files.Write(b, b.TempDir())))
		}
		return func() {
			var group errgroup.Group
			for _, cmd := range commands {
				group.Go(func() error {
					if out, err := cmd.CombinedOutput(); err != nil {
						return fmt.Errorf("%v: %w\n%s", cmd, err, out)
					}
					return nil
				})
			}
			must(tree, group.Wait())(b)
		}
	}
}

// withFloor is the API servers' own limit: one bare request for each object that is
// to change, 32 in flight for each cluster, on open connections, with no order and no status.
func withFloor(b *testing.B, kubeconfigs string) tool {
	hosts, clients := map[string]string{}, map[string]*http.Client{}
	for _, file := range must(os.ReadDir(kubeconfigs))(b) {
		name := strings.TrimSuffix(file.Name(), ".yaml")
		config := must(clientcmd.BuildConfigFromFlags("", filepath.Join(kubeconfigs, file.Name())))(b)
		hosts[name], clients[name] = config.Host, must(rest.HTTPClientFor(config))(b)
	}
	return func(w work) [3]step {
		send := func(method string, tree *ac.Tree, only string) step {
			return func() func() {
				requests := map[string][]*http.Request{}
				for path, resource := range tree.Resources() {
					if strings.Contains(resource.Manifest, only) {
						requests[path.Cluster] = append(requests[path.Cluster], bareRequest(b, method, hosts[path.Cluster], w.namespace, resource))
					}
				}
				return func() {
					var all errgroup.Group
					for cluster := range requests {
						all.Go(func() error { return sendAll(clients[cluster], requests[cluster]) })
					}
					must(tree, all.Wait())(b)
				}
			}
		}
		return [3]step{send(http.MethodPatch, w.before, ""), send(http.MethodPatch, w.after, nextImage), send(http.MethodDelete, w.after, "")}
	}
}

func bareRequest(b *testing.B, method, host, namespace string, resource *ac.Resource) *http.Request {
	name, kind, _ := strings.Cut(resource.Name, "+")
	version := "api/v1"
	if kind == "Deployment" {
		version = "apis/apps/v1"
	}
	url := fmt.Sprintf("%s/%s/namespaces/%s/%ss/%s", host, version, namespace, strings.ToLower(kind), name)
	if method == http.MethodDelete {
		return must(http.NewRequestWithContext(b.Context(), method, url, nil))(b)
	}
	body := must(yaml.YAMLToJSON([]byte(resource.Manifest)))(b)
	request := must(http.NewRequestWithContext(b.Context(), method, url+"?fieldManager=floor&force=true&fieldValidation=Ignore", bytes.NewReader(body)))(b)
	request.Header.Set("Content-Type", string(types.ApplyPatchType))
	return request
}

func sendAll(client *http.Client, requests []*http.Request) error {
	var group errgroup.Group
	group.SetLimit(32)
	for _, request := range requests {
		group.Go(func() error {
			response, err := client.Do(request)
			if err != nil {
				return err
			}
			defer response.Body.Close()
			body, err := io.ReadAll(response.Body)
			if response.StatusCode >= http.StatusMultipleChoices {
				return fmt.Errorf("%s %s: %s", request.Method, request.URL.Path, body)
			}
			return err
		})
	}
	return group.Wait()
}
