package server_test

import (
	"fmt"
	"strings"
	"testing"

	logtest "github.com/sirupsen/logrus/hooks/test"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/metadata"

	"github.com/mcsync/mcsync/internal/server"
	"github.com/mcsync/mcsync/internal/store/etcd"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	"github.com/mcsync/mcsync/proto/installapp"
	v1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

func TestTheServerRefusesWhatIsTooLargeAndGoesOn(t *testing.T) {
	f := start(t)
	apply := func(content []byte) error {
		files := []*v1.File{{Name: "f", Content: content}}
		_, err := v1.NewContextServiceClient(f.conn).Apply(t.Context(), &v1.ApplyRequest{Name: "shop", Apps: []*v1.App{{Name: "web", Clusters: []string{"east"}, Files: files}}})
		return err
	}
	huge := "apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nx: [" + strings.Repeat("1,", 800_000) + "]"
	expect(t, apply([]byte(huge)), codes.InvalidArgument, "f:1: Pod a: is far over the limit of 1408 KiB")
	expect(t, apply(make([]byte, server.MaxMessageBytes)), codes.ResourceExhausted, fmt.Sprint(server.MaxMessageBytes))
	long := metadata.AppendToOutgoingContext(t.Context(), "note", strings.Repeat("x", 64<<10))
	_, err := f.List(long, &v1.ListRequest{})
	expect(t, err, codes.Internal, "65536 bytes")
	must(0, apply([]byte(te.ConfigMap("a", "1"))))(t)
}

func TestAClustersLabelsAtTheirLimit(t *testing.T) {
	request := offline(te.Etcd(t), "paris")
	for i := range 99 {
		request.Labels[fmt.Sprint("k", i)] = "v"
	}
	must(serving(t, server.Config{DataDir: t.TempDir()}, func(c v1.ClusterServiceClient) {
		must(c.AddCluster(t.Context(), request))(t)
		request.Name, request.Labels["more"] = "rome", "v"
		_, err := c.AddCluster(t.Context(), request)
		expect(t, err, codes.InvalidArgument, "101 labels are given, and a cluster may have 100")
	}))(t)
}

func TestAMessageToTheOrchestratorsListenerAtItsLimit(t *testing.T) {
	log, logged := logtest.NewNullLogger()
	config := server.Config{Listen: "127.0.0.1:0", Etcd: etcd.Config{Endpoints: []string{te.Etcd(t).Endpoint()}}, Log: log}
	config.Orchestrator.Listen = "127.0.0.1:0"
	s := must(server.Start(t.Context(), config))(t)
	t.Cleanup(func() { must(s, s.Wait())(t) })
	var address string
	for _, entry := range logged.AllEntries() {
		if entry.Message == "listening for the orchestrator" {
			address = fmt.Sprint(entry.Data["address"])
		}
	}
	conn := must(grpc.NewClient(address, grpc.WithTransportCredentials(insecure.NewCredentials())))(t)
	defer conn.Close()
	const largest = 64<<10 - 4 // The field's tag and length take four bytes.
	for _, size := range []int{largest + 1, largest} {
		_, err := installapp.NewInstallappClient(conn).InstallApp(t.Context(), &installapp.InstallAppRequest{AppContext: strings.Repeat("1", size)})
		if refused := strings.Contains(fmt.Sprint(err), "larger than max (65537 vs. 65536)"); refused != (size > largest) {
			t.Errorf("an id of %d bytes got %.200v", size, err)
		}
	}
}
