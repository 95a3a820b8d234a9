package dashboard_test

import (
	"crypto/tls"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/mcsync/mcsync/internal/server/auth"
	"github.com/mcsync/mcsync/internal/server/auth/authtest"
	"github.com/mcsync/mcsync/internal/test/testenv/browser"
)

func signIn(page *browser.Page, token string) {
	page.Until("document.activeElement.id", "token")
	page.Press(token + kb.Enter)
}

// secure has the server speak TLS, and take client certificates.
func (f *fixture) secure() *authtest.Authority {
	authority := authtest.NewAuthority(f)
	f.config.Access.CertFile, f.config.Access.KeyFile = authority.Issue("server")
	f.config.Access.ClientCAFile, f.env["MCSYNC_SERVER_CA_FILE"] = authority.File, authority.File
	return authority
}

func TestSigningIn(t *testing.T) {
	f := prepare(t, 2)
	tokens := f.guard(map[string]auth.Grant{"ada": {Role: auth.Viewer, Clusters: []string{"site1"}}}, "")
	f.start().settings("shop", "site1")
	f.settings("payroll", "site2")

	page := browser.New(t)
	page.Go(f.URL() + "/#/payroll")
	signIn(page, "wrong")
	page.Shows("main", "Refused: the token is not in the server's access file")
	signIn(page, tokens["ada"])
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
	signIn(page, tokens["admin"])
	page.Shows("main", "payroll", "shop")

	// A token that is withdrawn takes everything off the page, though no application changes.
	_, entry := auth.NewToken("other", auth.Grant{Role: auth.Admin})
	f.write(f.config.Access.AccessFile, "subjects:\n"+entry)
	page.Shows("main", "Sign in", "Refused: the token is not")
}

// holdsAs checks that a page is live, and acts as a subject.
func (f *fixture) holdsAs(page *browser.Page, subject string) {
	f.Helper()
	page.Shows("main", "shop Ready")
	act(page, "hold", "Hold shop on all its clusters")
	page.Shows(".notice", "Held:", subject)
	f.audited("HoldClusters", `"decision":"allowed"`, `"subject":"`+subject+`"`)
}

func TestATokenSignsInOverHTTPS(t *testing.T) {
	f := prepare(t, 1)
	tokens, authority := f.guard(map[string]auth.Grant{"ada": {Role: auth.Deployer}}, ""), f.secure()
	f.start().settings("shop", "site1")
	page := browser.NewWithTLS(t, browser.TLS{CAFile: authority.File})
	page.Go(f.URL() + "/#/shop")
	page.Until("location.protocol", "https:")
	signIn(page, tokens["ada"])
	f.holdsAs(page, "ada")
}

func TestABrowsersCertificateSignsIn(t *testing.T) {
	f := prepare(t, 1)
	f.guard(nil, "  - {name: ada, certificate: ada, grants: [{role: deployer}]}\n")
	authority := f.secure()
	f.start().settings("shop", "site1")
	as := func(name string) *browser.Page {
		files := browser.TLS{CAFile: authority.File}
		files.CertFile, files.KeyFile = authority.Issue(name)
		page := browser.NewWithTLS(t, files)
		page.Go(f.URL() + "/#/shop")
		return page
	}
	eve := as("eve")
	eve.Shows("main", "Sign in", `Refused: the client certificate of "eve"`)
	eve.Close()
	f.holdsAs(as("ada"), "ada")
}

func TestATokenSignsInBehindAProxy(t *testing.T) {
	f, authority := prepare(t, 1), authtest.NewAuthority(t)
	tokens := f.guard(map[string]auth.Grant{"ada": {Role: auth.Deployer}}, "")
	f.start().settings("shop", "site1")
	// Like an ingress, it ends TLS, keeps the Host header, and passes the upgrade on.
	proxy := httptest.NewUnstartedServer(httputil.NewSingleHostReverseProxy(must(url.Parse(f.URL()))(t)))
	proxy.TLS = &tls.Config{Certificates: []tls.Certificate{must(tls.LoadX509KeyPair(authority.Issue("proxy")))(t)}}
	proxy.StartTLS()
	t.Cleanup(proxy.Close)
	page := browser.NewWithTLS(t, browser.TLS{CAFile: authority.File})
	page.Go(proxy.URL + "/#/shop")
	signIn(page, tokens["ada"])
	f.holdsAs(page, "ada")
}
