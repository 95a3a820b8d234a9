package dashboard_test

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"

	"github.com/mcsync/mcsync/internal/server/auth"
	"github.com/mcsync/mcsync/internal/server/auth/authtest"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	"github.com/mcsync/mcsync/internal/test/testenv/browser"
)

const (
	watchList = "/mcsync.v1.ContextService/WatchList"
	history   = "/mcsync.v1.ContextService/History"
)

func TestSigningIn(t *testing.T) {
	f := prepare(t, 2)
	tokens := f.guard(map[string]auth.Grant{"ada": {Role: auth.Viewer, Clusters: []string{"site1"}}}, "")
	f.start().settings("shop", "site1")
	f.settings("payroll", "site2")

	page := browser.New(t)
	page.Go(f.URL() + "/#/payroll")
	page.Until("document.activeElement.id", "token")
	page.Press("wrong" + kb.Enter)
	page.Shows("main", "Refused: the token is not in the server's access file")
	page.Until("document.activeElement.id", "token")
	page.Press(tokens["ada"] + kb.Enter)
	page.Shows("main", `ada lacks the role viewer for application "payroll" on cluster "site2"`)

	page.Go(f.URL())
	page.Shows("main", "1 application", "shop Ready")
	if got := page.Eval("document.cookie + location.href + document.body.outerHTML"); strings.Contains(got, tokens["ada"]) {
		t.Error("the token is in a cookie, the address or the page")
	}
	// A revision on another cluster takes the application out of her sight.
	f.settings("shop", "site1, site2")
	page.Shows("main", "Nothing here yet")

	page.Click(".top button")
	page.Until("document.activeElement.id", "token")
	page.Press(tokens["admin"] + kb.Enter)
	page.Shows("main", "payroll", "shop")

	// Once a token is withdrawn, the next change takes everything off the page.
	other, entry := auth.NewToken("other", auth.Grant{Role: auth.Admin})
	f.write(f.config.Access.AccessFile, "subjects:\n"+entry)
	te.Eventually(t, "the access file to be read", func() error {
		if got := f.open(nil).call(watchList, other, "{}"); got.Code != "" {
			return fmt.Errorf("the answer is %+v", got)
		}
		return nil
	})
	f.env["MCSYNC_TOKEN"] = other
	f.settings("later", "site1")
	page.Shows("main", "Sign in", "Refused: the token is not")
}

func TestEvenAnAdminCanOnlyRead(t *testing.T) {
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
	if slices.Sort(passed); fmt.Sprint(passed) != "[Events GetPlanGraph History WatchList WatchPlans WatchStatus]" {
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
	f, authority := prepare(t, 1), authtest.NewAuthority(t)
	f.guard(nil, "  - {name: ada, certificate: ada, grants: [{role: viewer, applications: [shop]}]}\n")
	f.config.Access.CertFile, f.config.Access.KeyFile = authority.Issue("server")
	f.config.Access.ClientCAFile, f.config.Access.AuditLog = authority.File, filepath.Join(t.TempDir(), "audit")
	f.env["MCSYNC_SERVER_CA_FILE"] = authority.File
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
	want := fmt.Sprintf(`"certificate":"ada","context":"payroll","decision":"denied","from":"%s"`, ada.ws.LocalAddr())
	if audit := string(must(os.ReadFile(f.config.Access.AuditLog))(t)); !strings.Contains(audit, want) {
		t.Errorf("the audit log lacks %s:\n%s", want, audit)
	}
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
