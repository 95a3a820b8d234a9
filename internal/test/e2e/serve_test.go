package e2e

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestAPersonCanWorkWithGrpcurlAndEtcdctl(t *testing.T) {
	clusters := te.Clusters(t)
	namespace, data := te.Namespace(t, clusters[0]), filepath.Join(t.TempDir(), "data")
	p := serve(t, "--data-dir", data, "--etcd-listen", "127.0.0.1:0", "--kubeconfig-dir", filepath.Dir(clusters[0].Kubeconfig))
	grpcurl := func(method, request string) string {
		return run(t, te.Tool(t, "grpcurl"), "-plaintext", "-d", request, p.addr, method)
	}
	id := must(p.store.Create(t.Context(), &ac.Tree{
		Meta: ac.Meta{Namespace: namespace},
		Apps: []ac.App{{Name: "web", Clusters: []ac.Cluster{{Name: "c1", Resources: []ac.Resource{{Name: "login+Secret", Manifest: te.Secret("login", "1")}}}}}},
	}))(t)

	if out := grpcurl("grpc.health.v1.Health/Check", `{"service":"installapp"}`); !strings.Contains(out, `"SERVING"`) {
		t.Errorf("health: %s", out)
	}
	if out := grpcurl("installapp/InstallApp", `{"app_context":"`+string(id)+`"}`); !strings.Contains(out, "true") {
		t.Errorf("InstallApp: %s", out)
	}
	p.ends(id, ac.Instantiated)
	if out := grpcurl("mcsync.v1.ContextService/GetStatus", `{"context":"`+string(id)+`"}`); !strings.Contains(out, "STATE_APPLIED") {
		t.Errorf("GetStatus: %s", out)
	}
	key := id.Key() + "app/web/cluster/c1/resource/login+Secret/status/"
	if out := run(t, te.Tool(t, "etcdctl"), "--endpoints", p.endpoint, "get", "--print-value-only", key); out != `{"Status":"Applied"}`+"\n" {
		t.Errorf("etcdctl: %s", out)
	}

	must(p, p.cmd.Process.Signal(syscall.SIGTERM))(t)
	if err := p.cmd.Wait(); err != nil {
		t.Errorf("on SIGTERM the server ended with %v", err)
	}
	// The Secret's manifest is in there.
	if mode := must(os.Stat(data))(t).Mode(); mode&fs.ModePerm != 0o700 {
		t.Errorf("the data folder's mode is %v", mode)
	}
}
