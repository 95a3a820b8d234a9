package dashboard_test

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gorilla/websocket"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	"github.com/mcsync/mcsync/internal/server/dashboard"

	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
)

const (
	watchList = "/mcsync.v1.ContextService/WatchList"
	history   = "/mcsync.v1.ContextService/History"
)

func TestEvenAnAdminMakesOnlyThePagesCalls(t *testing.T) {
	f := prepare(t, 1)
	admin := f.guard(nil, "")["admin"]
	f.start().settings("shop", "site1")
	var passed []string
	for file := range protoregistry.GlobalFiles.RangeFiles {
		for _, method := range methodsOf(file) {
			c := f.open(nil)
			if got := c.call(method, admin, "{}"); !strings.Contains(got.Error, "the dashboard does not make the call") {
				passed = append(passed, filepath.Base(method))
				if got := c.call(method, "", "{}"); got.Code != "Unauthenticated" {
					t.Errorf("%s gives a stranger %+v", method, got)
				}
			}
		}
	}
	want := strings.Fields(`DiffRevisions DiffRollback Events GetLogs GetOutputs GetPlanGraph GetPods GetVersions History ListClusters ListSources
		WatchList WatchPlans WatchStatus ApproveStage HoldClusters PauseRollout ResumeRollout Retry Rollback UnholdClusters`)
	if !slices.Equal(slices.Sorted(slices.Values(passed)), slices.Sorted(slices.Values(want))) {
		t.Errorf("a page can call %s", passed)
	}
}

func methodsOf(file protoreflect.FileDescriptor) (names []string) {
	for i := range file.Services().Len() {
		service := file.Services().Get(i)
		for j := range service.Methods().Len() {
			names = append(names, fmt.Sprintf("/%s/%s", service.FullName(), service.Methods().Get(j).Name()))
		}
	}
	return names
}

func TestAClientCertificateSignsIn(t *testing.T) {
	f := prepare(t, 1)
	f.guard(nil, "  - {name: ada, certificate: ada, grants: [{role: viewer, applications: [shop]}]}\n")
	authority := f.secure()
	f.start().settings("shop", "site1")
	f.settings("payroll", "site1")
	as := func(name string) *client {
		config := &tls.Config{RootCAs: x509.NewCertPool()}
		config.RootCAs.AppendCertsFromPEM(must(os.ReadFile(authority.File))(t))
		if name != "" {
			config.Certificates = append(config.Certificates, must(tls.LoadX509KeyPair(authority.Issue(name)))(t))
		}
		return f.open(config)
	}

	ada := as("ada")
	if got := string(ada.call(watchList, "", "{}").Message); !strings.Contains(got, "shop") || strings.Contains(got, "payroll") {
		t.Errorf("ada's list is %s", got)
	}
	for what, refused := range map[string]answer{
		"PermissionDenied ada lacks":                      ada.call(history, "", `{"context": "payroll"}`),
		"Unauthenticated the token is not":                ada.call(history, "wrong", `{"context": "shop"}`),
		`Unauthenticated the client certificate of "eve"`: as("eve").call(watchList, "", "{}"),
		"Unauthenticated the call has neither":            as("").call(watchList, "", "{}"),
	} {
		if !strings.HasPrefix(refused.Code+" "+refused.Error, what) {
			t.Errorf("got %+v, want %s", refused, what)
		}
	}
	f.audited("History", fmt.Sprintf(`"certificate":"ada","context":"payroll","decision":"denied","from":"%s"`, ada.ws.LocalAddr()))
}

func TestOtherSitesAreKeptOut(t *testing.T) {
	f := prepare(t, 0).start()
	for _, c := range []struct {
		header http.Header
		want   int
	}{
		{http.Header{"Origin": {f.URL()}}, http.StatusSwitchingProtocols},
		{http.Header{"Origin": {"http://127.0.0.1"}}, http.StatusForbidden},
		{http.Header{"Origin": {"http://site.example"}}, http.StatusForbidden},
		{http.Header{"Origin": {"http://site.example"}, "Host": {"site.example"}}, http.StatusMisdirectedRequest},
	} {
		if _, got := f.dial(nil, c.header); got != c.want {
			t.Errorf("%v got %d, want %d", c.header, got, c.want)
		}
	}
	for path, want := range map[string]int{"/": 200, "/assets/main.js": 200, "/assets/": 404, "/assets/absent.js": 404, "/web.go": 404} {
		response := must(http.DefaultClient.Do(must(http.NewRequestWithContext(t.Context(), http.MethodGet, f.URL()+path, nil))(t)))(t) //nolint:bodyclose // It cannot see through must.
		defer response.Body.Close()
		policy := response.Header.Get("Content-Security-Policy")
		if response.StatusCode != want || want == 200 && (!strings.Contains(policy, "default-src 'none'") || !strings.Contains(policy, "trusted-types 'none'")) {
			t.Errorf("%s got %s with the policy %q", path, response.Status, policy)
		}
	}
}

// An open server that listens beyond loopback answers to any name, also to one that another site has pointed at it.
func TestAPageThatMayBeAnotherSitesOnlyReads(t *testing.T) {
	f, mux := prepare(t, 1).start(), http.NewServeMux()
	f.settings("shop", "site1")
	dashboard.New(func(*http.Request) (*grpc.ClientConn, error) {
		return grpc.NewClient(f.Addr(), grpc.WithTransportCredentials(insecure.NewCredentials()))
	}, false).Mount(mux)
	open := httptest.NewServer(mux)
	t.Cleanup(open.Close)
	for host, want := range map[string]string{"site.example": "PermissionDenied", "192.0.2.1.example:80": "PermissionDenied", "192.0.2.1:80": "", "localhost": ""} {
		ws, response, err := websocket.DefaultDialer.DialContext(t.Context(), "ws"+strings.TrimPrefix(open.URL, "http")+"/calls", http.Header{"Host": {host}, "Origin": {"http://" + host}})
		c := &client{T: t, ws: must(ws, err)(t)}
		defer response.Body.Close()
		defer ws.Close()
		read, acted := c.call(history, "", `{"context": "shop"}`), c.call("/mcsync.v1.ContextService/Retry", "", `{"context": "shop"}`)
		if read.Code != "" || acted.Code != want {
			t.Errorf("a page of %s reads with %q, and acts with %q", host, read.Code, acted.Code)
		}
	}
}
