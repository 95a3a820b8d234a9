package server_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sirupsen/logrus"
	logtest "github.com/sirupsen/logrus/hooks/test"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/protobuf/proto"

	"github.com/mcsync/mcsync/internal/server"
	"github.com/mcsync/mcsync/internal/store/etcd"
	"github.com/mcsync/mcsync/internal/store/seal"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	v1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// serving runs a server for as long as use takes, and returns its warnings.
func serving(t *testing.T, config server.Config, use func(v1.ClusterServiceClient)) (warnings []string, err error) {
	log, logged := logtest.NewNullLogger()
	log.SetLevel(logrus.WarnLevel)
	config.Listen, config.EtcdListen, config.Log = "127.0.0.1:0", "127.0.0.1:0", log
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	s, err := server.Start(ctx, config)
	if err != nil {
		return nil, err
	}
	conn := must(grpc.NewClient(s.Addr(), grpc.WithTransportCredentials(insecure.NewCredentials())))(t)
	use(v1.NewClusterServiceClient(conn))
	cancel()
	err = errors.Join(conn.Close(), s.Wait())
	for _, entry := range logged.AllEntries() {
		warnings = append(warnings, entry.Message)
	}
	return warnings, err
}

// offline is a cluster whose address is the test's own etcd, which speaks no TLS.
func offline(store *te.EtcdServer, name string) *v1.AddClusterRequest {
	return &v1.AddClusterRequest{Name: name, Labels: map[string]string{"name": name}, Kubeconfig: []byte(`
clusters: [{name: c, cluster: {server: "` + strings.Replace(store.Endpoint(), "http:", "https:", 1) + `"}}]
contexts: [{name: x, context: {cluster: c}}]`)}
}

func TestTheEmbeddedEtcdsKeyIsMadeOnceAndNeverAgain(t *testing.T) {
	config, site := server.Config{DataDir: t.TempDir()}, te.Etcd(t)
	made, moved := filepath.Join(config.DataDir, "key"), filepath.Join(t.TempDir(), "key")
	must(serving(t, config, func(c v1.ClusterServiceClient) { must(c.AddCluster(t.Context(), offline(site, "paris")))(t) }))(t)
	if mode := must(os.Stat(made))(t).Mode(); mode != 0o600 {
		t.Errorf("the key's mode is %v", mode)
	}
	opens := func(c v1.ClusterServiceClient) {
		if got := must(c.ListClusters(t.Context(), &v1.ListClustersRequest{}))(t).GetClusters(); len(got) != 1 || got[0].GetReason() != "Unreachable" {
			t.Errorf("got %v", got)
		}
	}
	if warnings := must(serving(t, config, opens))(t); len(warnings) > 0 {
		t.Errorf("warned of %q", warnings)
	}

	must(0, os.Rename(made, moved))(t)
	if _, err := serving(t, config, opens); err == nil || !strings.Contains(err.Error(), made+" is missing") {
		t.Errorf("with the key gone, got %v", err)
	}
	config.KeyFile = filepath.Join(t.TempDir(), "other")
	must(0, seal.CreateFile(config.KeyFile))(t)
	if _, err := serving(t, config, opens); !errors.Is(err, seal.ErrKey) {
		t.Errorf("with another key, got %v", err)
	}
	must(0, os.WriteFile(config.KeyFile, append(must(os.ReadFile(config.KeyFile))(t), must(os.ReadFile(moved))(t)...), 0))(t)
	must(0, os.Chmod(config.KeyFile, 0o644))(t)
	// A server that has the old key first, and stays listed, keeps the rotation from dropping that key.
	endpoint, done, err := etcd.Reach(t.Context(), filepath.Join(config.DataDir, "etcd"))
	client := must(etcd.Dial(t.Context(), etcd.Config{Endpoints: []string{must(endpoint, err)(t)}}))(t)
	must(client.Put(t.Context(), "/mcsync/replica/1", `{"Holder":"another","Key":"old"}`))(t)
	must(0, client.Close())(t)
	done()
	if warnings := must(serving(t, config, opens))(t); len(warnings) != 1 || !strings.Contains(warnings[0], "may read the key file") {
		t.Errorf("warned of %q", warnings)
	}

	// Once both keys are lost, each refusal ends with the id to forget.
	config.KeyFile = ""
	for range 2 {
		_, err := serving(t, config, opens)
		if !errors.Is(err, seal.ErrKey) {
			t.Fatalf("got %v", err)
		}
		_, id, _ := strings.Cut(err.Error(), "--forget-key ")
		config.ForgetKeys = append(config.ForgetKeys, id)
	}
	must(serving(t, config, func(c v1.ClusterServiceClient) {
		again := offline(site, "paris")
		again.Replace = true
		must(c.AddCluster(t.Context(), again))(t)
		opens(c)
	}))(t)
}

func TestClustersOnAnOutsideEtcd(t *testing.T) {
	store := te.Etcd(t)
	config := server.Config{Etcd: etcd.Config{Endpoints: []string{store.Endpoint()}}}
	warnings := must(serving(t, config, func(c v1.ClusterServiceClient) {
		_, err := c.AddCluster(t.Context(), offline(store, "paris"))
		expect(t, err, codes.FailedPrecondition, "--key-file")
	}))(t)
	if len(warnings) != 1 || !strings.Contains(warnings[0], "no --key-file") {
		t.Errorf("warned of %q", warnings)
	}

	config.KeyFile = filepath.Join(t.TempDir(), "key")
	must(0, seal.CreateFile(config.KeyFile))(t)
	must(serving(t, config, func(c v1.ClusterServiceClient) {
		for _, name := range strings.Fields("d b a c e") {
			must(c.AddCluster(t.Context(), offline(store, name)))(t)
		}
		var got string
		for req := (&v1.ListClustersRequest{Selector: "name!=c", PageSize: 2, SkipProbe: true}); got == "" || req.PageToken != ""; got += "|" {
			page := must(c.ListClusters(t.Context(), req))(t)
			for _, cluster := range page.GetClusters() {
				got += cluster.GetName() + cluster.GetReason()
			}
			req.PageToken = page.GetNextPageToken()
		}
		if got != "ab|de|" {
			t.Errorf("the pages were %s", got)
		}

		_, err := c.AddCluster(t.Context(), offline(store, "a,b"))
		expect(t, err, codes.InvalidArgument, "a name begins")
		_, err = c.AddCluster(t.Context(), &v1.AddClusterRequest{Name: "f", Kubeconfig: []byte("{")})
		expect(t, err, codes.InvalidArgument, "not a kubeconfig")
		_, err = c.LabelCluster(t.Context(), &v1.LabelClusterRequest{Name: "a", Set: map[string]string{"a b": ""}})
		expect(t, err, codes.InvalidArgument, "a key is")
		for _, name := range []string{"f", "", "a/"} {
			_, err = c.RemoveCluster(t.Context(), &v1.RemoveClusterRequest{Name: name, Force: true})
			expect(t, err, codes.NotFound, "is unknown")
		}
	}))(t)
}

func TestAnAgentsTokenIsGivenOnceAndNeverLogged(t *testing.T) {
	store := te.Etcd(t)
	log, logged := logtest.NewNullLogger()
	log.SetLevel(logrus.TraceLevel)
	s := must(server.Start(t.Context(), server.Config{Listen: "127.0.0.1:0", Etcd: etcd.Config{Endpoints: []string{store.Endpoint()}}, Log: log}))(t)
	t.Cleanup(func() { must(s, s.Wait())(t) })
	conn := must(grpc.NewClient(s.Addr(), grpc.WithTransportCredentials(insecure.NewCredentials())))(t)
	defer conn.Close()
	c := v1.NewClusterServiceClient(conn)

	both := offline(store, "paris")
	both.Pull = true
	_, err := c.AddCluster(t.Context(), both)
	expect(t, err, codes.InvalidArgument, "takes no kubeconfig")
	_, err = c.RevokeAgent(t.Context(), &v1.RevokeAgentRequest{Name: "paris"})
	expect(t, err, codes.NotFound, "is unknown")

	added := must(c.AddCluster(t.Context(), &v1.AddClusterRequest{Name: "paris", Pull: true, Labels: map[string]string{"tier": "edge"}}))(t)
	random, name, _ := strings.Cut(strings.TrimPrefix(added.GetAgentToken(), "mcsync_agent_"), ".")
	if got := added.GetCluster(); len(random) < 26 || name != "paris" || got.GetSource() != v1.ClusterSource_CLUSTER_SOURCE_AGENT || got.GetReason() != "" {
		t.Fatalf("got %v", added)
	}
	for _, revoked := range []bool{false, true} {
		if revoked {
			must(c.RevokeAgent(t.Context(), &v1.RevokeAgentRequest{Name: "paris"}))(t)
		}
		got := must(c.ListClusters(t.Context(), &v1.ListClustersRequest{Selector: "tier=edge"}))(t).GetClusters()
		if len(got) != 1 || got[0].GetReachable() || !proto.Equal(got[0].GetAgent(), &v1.ClusterAgent{Revoked: revoked}) {
			t.Errorf("got %v", got)
		}
	}

	var text string
	for _, entry := range logged.AllEntries() {
		text += must(entry.String())(t)
	}
	if strings.Contains(text, random) || !strings.Contains(text, `options="pull,tier=edge"`) || !strings.Contains(text, "call=/mcsync.v1.ClusterService/RevokeAgent clusters=paris") {
		t.Errorf("the log has the token, or lacks an audit entry:\n%s", text)
	}
}
