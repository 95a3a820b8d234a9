package server_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	logtest "github.com/sirupsen/logrus/hooks/test"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	reflectionpb "google.golang.org/grpc/reflection/grpc_reflection_v1"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
	"google.golang.org/protobuf/types/known/emptypb"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/server"
	"github.com/mcsync/mcsync/internal/server/auth"
	"github.com/mcsync/mcsync/internal/server/auth/authtest"
	"github.com/mcsync/mcsync/internal/store/etcd"
	"github.com/mcsync/mcsync/internal/store/seal"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	"github.com/mcsync/mcsync/proto/installapp"
	v1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/proto/readynotify"
	"github.com/mcsync/mcsync/proto/updateapp"
)

// startGuarded returns a connection, over TLS, for each subject and for "stranger".
// The server knows the clusters east and west.
func startGuarded(t *testing.T, grants map[string]auth.Grant) (map[string]*grpc.ClientConn, *ac.Store) {
	store, authority, dir := te.Etcd(t), authtest.NewAuthority(t), t.TempDir()
	tokens, text := map[string]string{"stranger": ""}, "subjects:\n"
	for name, grant := range grants {
		token, entry := auth.NewToken(name, grant)
		tokens[name], text = token, text+entry
	}
	config := server.Config{Listen: "127.0.0.1:0", Etcd: etcd.Config{Endpoints: []string{store.Endpoint()}}, KubeconfigDir: dir}
	config.KeyFile = filepath.Join(t.TempDir(), "key")
	must(0, seal.CreateFile(config.KeyFile))(t)
	config.Log, _ = logtest.NewNullLogger()
	config.Access.CertFile, config.Access.KeyFile = authority.Issue("server")
	config.Access.AccessFile = filepath.Join(t.TempDir(), "access.yaml")
	// A file that is no kubeconfig is still a cluster, on which everything fails.
	for path, text := range map[string]string{config.Access.AccessFile: text, filepath.Join(dir, "east.yaml"): "{}", filepath.Join(dir, "west.yaml"): "{}"} {
		must(path, os.WriteFile(path, []byte(text), 0o600))(t)
	}
	ctx, cancel := context.WithCancel(t.Context())
	t.Cleanup(cancel)
	s := must(server.Start(ctx, config))(t)
	t.Cleanup(func() { must(s, s.Wait())(t) })
	conns := map[string]*grpc.ClientConn{}
	for name, token := range tokens {
		conns[name] = must(grpc.NewClient(s.Addr(), must(auth.Client{CAFile: authority.File, Token: token}.DialOptions(s.Addr()))(t)...))(t)
		t.Cleanup(func() { _ = conns[name].Close() })
	}
	return conns, ac.NewStore(store.Client)
}

// firstAnswer makes any kind of call.
func firstAnswer(t *testing.T, conn *grpc.ClientConn, method string, request any) error {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	stream, err := conn.NewStream(ctx, &grpc.StreamDesc{ClientStreams: true, ServerStreams: true}, method)
	if err != nil {
		return err
	}
	_, _ = stream.SendMsg(request), stream.CloseSend() // RecvMsg has the real error.
	err = stream.RecvMsg(&emptypb.Empty{})
	if err == nil && strings.Contains(method, "BundleService") {
		err = stream.RecvMsg(&emptypb.Empty{}) // The first only asks for files.
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func TestEveryServedMethodHasARule(t *testing.T) {
	conns, _ := startGuarded(t, map[string]auth.Grant{"viewer": {Role: auth.Viewer}})
	stream := must(reflectionpb.NewServerReflectionClient(conns["viewer"]).ServerReflectionInfo(t.Context()))(t)
	must(stream, stream.Send(&reflectionpb.ServerReflectionRequest{MessageRequest: &reflectionpb.ServerReflectionRequest_ListServices{}}))(t)
	services := must(stream.Recv())(t).GetListServicesResponse().GetService()
	must(stream, stream.CloseSend())(t)
	if len(services) < 10 {
		t.Fatalf("the services are %v", services)
	}
	reads := []string{"Get", "Watch", "List", "History", "Events", "Alert", "Unsubscribe", "Check", "ServerReflectionInfo"}
	// These change nothing either, but show more than a viewer may see.
	private := []string{"GetManifests", "GetFiles", "GetLogs"}
	for _, service := range services {
		methods := must(protoregistry.GlobalFiles.FindDescriptorByName(protoreflect.FullName(service.GetName())))(t).(protoreflect.ServiceDescriptor).Methods()
		for i := range methods.Len() {
			name := string(methods.Get(i).Name())
			method := "/" + service.GetName() + "/" + name
			if !auth.HasRule(method) {
				t.Errorf("%s has no rule in the access package", method)
			}
			want := codes.Unauthenticated
			if service.GetName() == "grpc.health.v1.Health" {
				want = codes.OK
			}
			if err := firstAnswer(t, conns["stranger"], method, &emptypb.Empty{}); status.Code(err) != want {
				t.Errorf("%s gives a stranger %v", method, err)
			}
			err := firstAnswer(t, conns["viewer"], method, &emptypb.Empty{})
			if service.GetName() == "mcsync.agent.v1.AgentService" {
				// No subject is an agent, whatever its role.
				if status.Code(err) != codes.Unauthenticated {
					t.Errorf("%s gives a viewer %v", method, err)
				}
			} else if read := slices.ContainsFunc(reads, func(verb string) bool { return strings.HasPrefix(name, verb) }) && !slices.Contains(private, name); read == (status.Code(err) == codes.PermissionDenied) {
				t.Errorf("%s gives a viewer %v", method, err)
			}
		}
	}
}

func TestGrantsHoldByMeaning(t *testing.T) {
	conns, store := startGuarded(t, map[string]auth.Grant{
		"root":  {Role: auth.Admin},
		"shops": {Role: auth.Admin, Applications: []string{"shop*"}},
		"named": {Role: auth.Deployer, Applications: []string{"*"}},
		"east":  {Role: auth.Admin, Clusters: []string{"ea*"}},
	})
	// A refusal of "" is for a call that is allowed, whatever then comes of it.
	call := func(who, method string, request any, refusal string) {
		t.Helper()
		if !strings.HasPrefix(method, "/") {
			method = "/mcsync.v1." + method
		}
		err := firstAnswer(t, conns[who], method, request)
		if refusal != "" {
			expect(t, err, codes.PermissionDenied, refusal)
		} else if err != nil && status.Code(err) != codes.FailedPrecondition {
			t.Errorf("%s by %s: %v", method, who, err)
		}
	}
	plain := func(name, selector string, clusters ...string) *v1.ApplyRequest {
		files := []*v1.File{{Name: "a.yaml", Content: []byte(te.ConfigMap("a", "1"))}}
		return &v1.ApplyRequest{Name: name, Apps: []*v1.App{{Name: "web", Clusters: clusters, ClusterSelector: selector, Files: files}}}
	}
	bundle := func(header, own, cluster string) *v1.Bundle {
		app := fmt.Sprintf("apiVersion: mcsync/v1\nkind: CompositeApp\nname: %s\napps:\n- {name: web, clusters: [%s], manifests: [a.yaml]}\n", own, cluster)
		return &v1.Bundle{Name: header, AppFile: "app.yaml", Files: []*v1.BundleFile{
			{Name: "app.yaml", Content: []byte(app)}, {Name: "a.yaml", Content: []byte(te.ConfigMap("a", "1"))},
		}}
	}
	root := v1.NewContextServiceClient(conns["root"])
	bank := must(root.Apply(t.Context(), plain("bank", "", "east", "west")))(t).GetContext().GetId()
	shop := must(root.Apply(t.Context(), plain("shop", "", "east")))(t).GetContext().GetId()
	must(root.Apply(t.Context(), plain("moved", "", "west")))(t)
	must(root.Apply(t.Context(), plain("moved", "", "east")))(t)
	for id, cluster := range map[ac.ID]string{"1": "east", "2": "west"} {
		resources := []ac.Resource{{Name: "a+ConfigMap", Manifest: te.ConfigMap("a", "1")}}
		must(store.Create(t.Context(), &ac.Tree{ID: id, Apps: []ac.App{{Name: "web", Clusters: []ac.Cluster{{Name: cluster, Resources: resources}}}}}))(t)
	}

	const west, notBank = `on cluster "west"`, `for application "bank"`
	call("shops", "ContextService/GetStatus", &v1.GetStatusRequest{Context: shop}, "")
	call("shops", "ContextService/GetStatus", &v1.GetStatusRequest{Context: bank}, notBank)
	call("shops", "ContextService/WatchStatus", &v1.WatchStatusRequest{Context: bank}, notBank)
	call("shops", "ContextService/Uninstall", &v1.UninstallRequest{Context: bank}, notBank)
	call("shops", "ClusterService/LabelCluster", &v1.LabelClusterRequest{Name: "east"}, "no limit on names")
	call("named", "/installapp/InstallApp", &installapp.InstallAppRequest{AppContext: "1"}, "an orchestrator's context")

	call("east", "ContextService/Apply", plain("shop", "", "east"), "")
	call("east", "PlanService/WatchPlans", &v1.WatchPlansRequest{Context: "shop"}, "")
	call("east", "ContextService/Apply", plain("shop", "", "east", "west"), west)
	call("east", "ContextService/Apply", plain("shop", "tier=edge"), "a selector")
	call("east", "ContextService/Apply", plain("bank", "", "east"), west) // It would prune.
	call("east", "ContextService/Rollback", &v1.RollbackRequest{Context: "moved", To: 1}, west)
	call("east", "ContextService/Events", &v1.EventsRequest{Context: "bank"}, west)
	call("east", "PlanService/TriggerPlan", &v1.TriggerPlanRequest{Context: "shop", Clusters: []string{"west"}}, west)
	call("east", "/installapp/InstallApp", &installapp.InstallAppRequest{AppContext: "1"}, "")
	call("east", "/updateapp/UpdateApp", &updateapp.UpdateAppRequest{UpdateFromAppContext: "1", UpdateToAppContext: "2"}, west)
	call("east", "ClusterService/RemoveCluster", &v1.RemoveClusterRequest{Name: "west"}, west)
	call("east", "ClusterService/AddCluster", &v1.AddClusterRequest{Name: "west", Pull: true, Replace: true}, west)
	call("east", "ClusterService/RevokeAgent", &v1.RevokeAgentRequest{Name: "west"}, west)
	call("east", "ClusterService/RevokeAgent", &v1.RevokeAgentRequest{Name: "east"}, "")

	for _, c := range []struct {
		who     string
		bundle  *v1.Bundle
		refusal string
	}{
		{"shops", bundle("bank", "shop", "east"), notBank},
		{"shops", bundle("", "bank", "east"), notBank},
		{"east", bundle("", "shop", "west"), west},
		{"east", bundle("bank", "bank", "east"), west},
	} {
		header := &v1.ApplyHeader{Bundle: c.bundle}
		call(c.who, "BundleService/Apply", &v1.BundleServiceApplyRequest{Part: &v1.BundleServiceApplyRequest_Header{Header: header}}, c.refusal)
		call(c.who, "BundleService/Diff", &v1.BundleServiceDiffRequest{Part: &v1.BundleServiceDiffRequest_Header{Header: header}}, c.refusal)
		call(c.who, "BundleService/Render", &v1.BundleServiceRenderRequest{Part: &v1.BundleServiceRenderRequest_Header{Header: &v1.RenderHeader{Bundle: c.bundle}}}, c.refusal)
	}
	elsewhere := &v1.RenderHeader{Bundle: bundle("", "shop", "east"), Clusters: []string{"west"}}
	call("east", "BundleService/Render", &v1.BundleServiceRenderRequest{Part: &v1.BundleServiceRenderRequest_Header{Header: elsewhere}}, west)
	// The header's name replaces the app file's, so this leaves bank alone.
	renamed := &v1.ApplyHeader{Bundle: bundle("shop2", "bank", "east")}
	call("shops", "BundleService/Apply", &v1.BundleServiceApplyRequest{Part: &v1.BundleServiceApplyRequest_Header{Header: renamed}}, "")

	for who, want := range map[string]string{"root": "@1 bank@1 east moved@2 shop2@1 shop@1 west", "shops": "east shop2@1 shop@1 west", "east": "@1 east shop2@1 shop@1"} {
		var got []string
		for _, c := range must(v1.NewContextServiceClient(conns[who]).List(t.Context(), &v1.ListRequest{}))(t).GetContexts() {
			got = append(got, fmt.Sprint(c.GetName(), "@", c.GetRevision()))
		}
		for _, c := range must(v1.NewClusterServiceClient(conns[who]).ListClusters(t.Context(), &v1.ListClustersRequest{SkipProbe: true}))(t).GetClusters() {
			got = append(got, c.GetName())
		}
		if slices.Sort(got); strings.Join(got, " ") != want {
			t.Errorf("%s sees %v", who, got)
		}
	}
}

func TestOnlyAnApproverApprovesAndIsNamed(t *testing.T) {
	conns, _ := startGuarded(t, map[string]auth.Grant{
		"ann": {Role: auth.Approver}, "ci": {Role: auth.Deployer}, "east": {Role: auth.Admin, Clusters: []string{"east"}},
	})
	app := "{apiVersion: mcsync/v1, kind: CompositeApp, name: shop, rollout: {stages: [{name: all, approval: true}]}, apps: [{name: web, clusters: [east], manifests: [a.yaml]}]}"
	bundle := &v1.Bundle{AppFile: "app.yaml", Files: []*v1.BundleFile{{Name: "app.yaml", Content: []byte(app)}, {Name: "a.yaml", Content: []byte(te.ConfigMap("a", "1"))}}}
	apply := &v1.BundleServiceApplyRequest{Part: &v1.BundleServiceApplyRequest_Header{Header: &v1.ApplyHeader{Bundle: bundle}}}
	approve := &v1.ApproveStageRequest{Context: "shop", Stage: "all", Revision: 1}
	must(apply, firstAnswer(t, conns["ci"], "/mcsync.v1.BundleService/Apply", apply))(t)
	for _, c := range []struct {
		who, method string
		request     proto.Message
		lacks       string
	}{
		{"ci", "PlanService/ApproveStage", approve, "approver"},
		{"ci", "ClusterService/CordonCluster", &v1.CordonClusterRequest{Name: "east"}, "admin"},
		{"ann", "BundleService/Apply", apply, "deployer"},
		{"ann", "PlanService/HoldClusters", &v1.HoldClustersRequest{Context: "shop"}, "deployer"},
		{"east", "ClusterService/CordonCluster", &v1.CordonClusterRequest{Name: "west", Drain: true}, "west"},
		{"east", "ClusterService/RemoveWindow", &v1.RemoveWindowRequest{Name: "freeze"}, "admin"},
	} {
		expect(t, firstAnswer(t, conns[c.who], "/mcsync.v1."+c.method, c.request), codes.PermissionDenied, c.lacks)
	}
	if by := must(v1.NewPlanServiceClient(conns["ann"]).ApproveStage(t.Context(), approve))(t).GetApprovedBy(); by != "ann" {
		t.Errorf("it was approved by %q", by)
	}
}

func TestAViewerCannotEndAnothersAlerts(t *testing.T) {
	conns, store := startGuarded(t, map[string]auth.Grant{"dcm": {Role: auth.Deployer}, "viewer": {Role: auth.Viewer}})
	topic := &readynotify.Topic{ClientName: "dcm", AppContext: string(must(store.Create(t.Context(), &ac.Tree{}))(t))}
	streams := map[string]alertStream{}
	for _, who := range []string{"dcm", "viewer"} {
		streams[who] = must(readynotify.NewReadyNotifyClient(conns[who]).Alert(t.Context(), topic))(t)
		must(streams[who].Header())(t)
	}
	must(readynotify.NewReadyNotifyClient(conns["viewer"]).Unsubscribe(t.Context(), topic))(t)
	if _, err := streams["viewer"].Recv(); !errors.Is(err, io.EOF) {
		t.Errorf("its own stream ended with %v", err)
	}
	must(store, store.Delete(t.Context(), ac.ID(topic.GetAppContext())))(t)
	_, err := streams["dcm"].Recv()
	expect(t, err, codes.NotFound, "context")
}

func TestBeyondLoopbackNeedsBothTLSAndAnAccessFile(t *testing.T) {
	var tls auth.Config
	tls.CertFile, tls.KeyFile = authtest.NewAuthority(t).Issue("server")
	file := filepath.Join(t.TempDir(), "access.yaml")
	must(file, os.WriteFile(file, []byte("subjects: []"), 0o600))(t)
	for _, half := range []auth.Config{tls, {AccessFile: file}} {
		if _, err := server.Start(t.Context(), server.Config{Listen: ":0", Access: half}); err == nil || !strings.Contains(err.Error(), "needs both") {
			t.Errorf("Start gave %v", err)
		}
	}
}

func TestTheOrchestratorsListenerIsOpenAuditedAndReloaded(t *testing.T) {
	store := te.Etcd(t)
	log, logged := logtest.NewNullLogger()
	config := server.Config{Listen: "127.0.0.1:0", Etcd: etcd.Config{Endpoints: []string{store.Endpoint()}}, Log: log}
	config.Orchestrator.Listen = "127.0.0.1:0"
	config.Orchestrator.CertFile, config.Orchestrator.KeyFile = authtest.NewAuthority(t).Issue("old")
	config.Access = auth.Config{AccessFile: filepath.Join(t.TempDir(), "access.yaml"), AuditLog: filepath.Join(t.TempDir(), "audit")}
	must(config, os.WriteFile(config.Access.AccessFile, []byte("subjects: []"), 0o600))(t)
	s := must(server.Start(t.Context(), config))(t)
	t.Cleanup(func() { must(s, s.Wait())(t) })
	var address string
	for _, entry := range logged.AllEntries() {
		if entry.Message == "listening for the orchestrator" {
			address = fmt.Sprint(entry.Data["address"])
		}
	}
	authority := authtest.NewAuthority(t)
	cert, key := authority.Issue("new")
	must(cert, errors.Join(os.Rename(cert, config.Orchestrator.CertFile), os.Rename(key, config.Orchestrator.KeyFile)))(t)
	conn := must(grpc.NewClient(address, must(auth.Client{CAFile: authority.File}.DialOptions(address))(t)...))(t)
	defer conn.Close()
	must(ac.NewStore(store.Client).Create(t.Context(), &ac.Tree{ID: "1"}))(t)
	te.Eventually(t, "the new certificate", func() error {
		_, err := installapp.NewInstallappClient(conn).InstallApp(t.Context(), &installapp.InstallAppRequest{AppContext: "1"})
		return err
	})
	audit := string(must(os.ReadFile(config.Access.AuditLog))(t))
	for _, want := range []string{`"subject":"orchestrator"`, `"call":"/installapp/InstallApp"`, `"context":"1"`, `"outcome":"OK"`} {
		if !strings.Contains(audit, want) {
			t.Errorf("the audit log lacks %s: %s", want, audit)
		}
	}
}

func TestEachRoleReadsWhatItShould(t *testing.T) {
	grants := map[string]auth.Grant{"bank": {Role: auth.Admin, Applications: []string{"bank"}}}
	for _, role := range []auth.Role{auth.Viewer, auth.Approver, auth.Debugger, auth.Deployer, auth.Admin} {
		grants[role.String()] = auth.Grant{Role: role}
	}
	conns, _ := startGuarded(t, grants)
	deployer := v1.NewContextServiceClient(conns["deployer"])
	files := []*v1.File{{Name: "a.yaml", Content: []byte(te.ConfigMap("a", "1"))}}
	must(deployer.Apply(t.Context(), &v1.ApplyRequest{Name: "shop", Author: "admin", Apps: []*v1.App{{Name: "web", Clusters: []string{"east"}, Files: files}}}))(t)
	if author := must(deployer.History(t.Context(), &v1.HistoryRequest{Context: "shop"}))(t).GetRevisions()[0].GetAuthor(); author != "deployer" {
		t.Errorf("the revision is by %q", author)
	}
	scope := &v1.PodScope{Cluster: "east"}
	for _, c := range []struct {
		method  string
		request proto.Message
		allowed string
	}{
		{"GetVersions", &v1.GetVersionsRequest{Context: "shop"}, "admin approver debugger deployer viewer"},
		{"GetPods", &v1.GetPodsRequest{Context: "shop", Scope: scope}, "admin approver debugger deployer viewer"},
		{"GetManifests", &v1.GetManifestsRequest{Context: "shop"}, "admin approver debugger deployer"},
		{"DiffRevisions", &v1.DiffRevisionsRequest{Context: "shop"}, "admin approver debugger deployer"},
		{"GetFiles", &v1.GetFilesRequest{Context: "shop"}, "admin deployer"},
		{"GetLogs", &v1.GetLogsRequest{Context: "shop", Scope: scope}, "admin debugger"},
	} {
		allowed := slices.DeleteFunc(slices.Sorted(maps.Keys(grants)), func(who string) bool {
			return status.Code(firstAnswer(t, conns[who], "/mcsync.v1.InspectService/"+c.method, c.request)) == codes.PermissionDenied
		})
		if strings.Join(allowed, " ") != c.allowed {
			t.Errorf("%s is for %s", c.method, allowed)
		}
	}
	all := must(v1.NewInspectServiceClient(conns["bank"]).GetVersions(t.Context(), &v1.GetVersionsRequest{}))(t)
	if answer, _ := all.Recv(); len(answer.GetVersions()) > 0 {
		t.Errorf("the bank's admin sees %v", answer)
	}
}
