package notify_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/model/notice"
	"github.com/mcsync/mcsync/internal/notify"
)

func read(t *testing.T, text string) ([]notify.Receiver, error) {
	t.Helper()
	dir := t.TempDir()
	for name, content := range map[string]string{"notify.yaml": text, "secret": "\ufeffhunter2\r\n", "encoded": "whsec_aHVudGVyMg==", "empty": "\n"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return notify.ReadFile(filepath.Join(dir, "notify.yaml"))
}

type request struct {
	*http.Request
	body string
}

// far is the other end of a receiver. Its handler ends before each Send does.
type far struct {
	notify.Receiver
	requests chan request
	answers  chan http.HandlerFunc
}

func newFar(t *testing.T, fields string) far {
	t.Helper()
	f := far{requests: make(chan request, 10), answers: make(chan http.HandlerFunc, 1)}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		f.requests <- request{r, string(body)}
		select {
		case answer := <-f.answers:
			answer(w, r)
		default:
		}
	}))
	t.Cleanup(server.Close)
	receivers, err := read(t, "receivers: [{name: far, url: '"+server.URL+"/hunter3', "+fields+"}]")
	if err != nil {
		t.Fatal(err)
	}
	f.Receiver = receivers[0]
	return f
}

func (f far) gets(t *testing.T, n notice.Notice) request {
	t.Helper()
	if err := f.Send(t.Context(), n); err != nil {
		t.Fatal(err)
	}
	return <-f.requests
}

var failure = notice.Notice{
	ID: "the-id", Kind: notice.Failed, Applications: []string{"shop"}, Revision: 7, Repository: "git@git.example.com:team/sub/shop.git", Commit: strings.Repeat("4f", 20),
	Message: `<!channel> @here <https://example.com|click> [x](https://example.com) "quoted"`,
}

func TestAWebhookIsSigned(t *testing.T) {
	for _, file := range []string{"secret", "encoded"} {
		r := newFar(t, "type: webhook, secretFile: "+file).gets(t, failure)
		mac := hmac.New(sha256.New, []byte("hunter2"))
		mac.Write([]byte("the-id." + r.Header.Get("webhook-timestamp") + "." + r.body))
		if r.Header.Get("webhook-id") != "the-id" || r.Header.Get("webhook-signature") != "v1,"+base64.StdEncoding.EncodeToString(mac.Sum(nil)) {
			t.Errorf("with the file %s, the headers are %v", file, r.Header)
		}
		var body struct{ Title, Message string }
		if json.Unmarshal([]byte(r.body), &body) != nil || body.Message != failure.Message || body.Title != "shop: revision 7 (commit 4f4f4f4f) has failed" {
			t.Errorf("the body is %s", r.body)
		}
	}
}

func TestSlackGetsOnlyText(t *testing.T) {
	var body struct {
		Text   string
		Blocks []struct{ Text struct{ Type, Text string } }
	}
	r := newFar(t, "type: slack").gets(t, failure)
	if json.Unmarshal([]byte(r.body), &body) != nil || len(body.Blocks) != 2 || body.Blocks[1].Text.Type != "plain_text" || body.Blocks[1].Text.Text != failure.Message {
		t.Errorf("the body is %s", r.body)
	}
	for _, markup := range []string{"<!channel>", "@here", "<https", "]("} {
		if strings.Contains(body.Text, markup) || !strings.Contains(body.Text, "quoted") {
			t.Errorf("the text %q has %s", body.Text, markup)
		}
	}
}

func TestCommitStatuses(t *testing.T) {
	onGitHub := failure
	onGitHub.Repository = "https://git.example.com/team/shop.git"
	for _, c := range []struct {
		forge       string
		n           notice.Notice
		path, state string
	}{
		{"github", onGitHub, "/hunter3/repos/team/shop/statuses/", "failure"},
		{"gitlab", failure, "/hunter3/projects/team%2Fsub%2Fshop/statuses/", "failed"},
	} {
		f := newFar(t, "type: "+c.forge+", host: git.example.com, tokenFile: secret, applications: ['sh*']")
		c.n.Applications = []string{"another", "shop"}
		r, want := f.gets(t, c.n), `{"context":"mcsync/shop","description":"shop: revision 7 (commit 4f4f4f4f) has failed","state":"`+c.state+`"}`
		if !f.Wants(c.n) || r.RequestURI != c.path+c.n.Commit || r.body != want || r.Header.Get("Authorization") != "Bearer hunter2" || len(f.requests) > 0 {
			t.Errorf("%s got %s with %s", c.forge, r.RequestURI, r.body)
		}
		for what, change := range map[string]func(*notice.Notice){
			"another host":        func(n *notice.Notice) { n.Repository = "https://example.org/team/shop" },
			"no commit":           func(n *notice.Notice) { n.Commit = "" },
			"drift":               func(n *notice.Notice) { n.Kind = notice.Drifted },
			"another application": func(n *notice.Notice) { n.Applications = []string{"another"} },
		} {
			other := c.n
			if change(&other); f.Wants(other) {
				t.Errorf("%s wants a notice with %s", c.forge, what)
			}
		}
	}
}

func TestWhichAnswersAreFinal(t *testing.T) {
	webhook, forge := newFar(t, "type: webhook, secretFile: secret"), newFar(t, "type: github, tokenFile: secret")
	for _, c := range []struct {
		far      far
		status   int
		header   string
		rejected bool
	}{
		{webhook, 400, "Date", true},
		{webhook, 404, "Date", false},
		{webhook, 401, "Date", false},
		{webhook, 503, "Date", false},
		{webhook, 302, "Location", false},
		{forge, 404, "Date", true},
		{forge, 403, "Date", true},
		{forge, 403, "Retry-After", false},
		{forge, 401, "Date", false},
	} {
		c.far.answers <- func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set(c.header, "60")
			w.WriteHeader(c.status)
		}
		err := c.far.Send(t.Context(), failure)
		if <-c.far.requests; err == nil || errors.Is(err, notify.ErrRejected) != c.rejected || strings.Contains(err.Error(), "hunter") {
			t.Errorf("%d with %s gives %v", c.status, c.header, err)
		}
	}
}

func TestAnErrorDoesNotShowTheURL(t *testing.T) {
	f := newFar(t, "type: slack")
	f.answers <- func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }
	if err := f.Send(t.Context(), failure); err == nil || strings.Contains(err.Error(), "hunter") {
		t.Errorf("the error is %v", err)
	}
}

func TestFilesThatAreRefused(t *testing.T) {
	const slack = "receivers:\n  - {name: a, type: slack, url: 'https://example.com/hunter2'"
	for text, want := range map[string]string{
		"":                                     "lists nothing",
		"targets: []":                          "line 1: field targets not found in the file",
		slack + ", kind: [Ready]}":             "line 2: field kind not found in a receiver",
		slack + ", kinds: [Redy]}":             `did you mean "Ready"`,
		slack + ", kinds: }":                   "kinds must be a list",
		slack + ", applications: []}":          "applications must be a list",
		slack + ", applications: ['a, b']}":    "is not an application's name",
		slack + ", tokenFile: secret}":         "no other type takes one",
		slack + "}\n---\n" + slack + "}":       "more than one document",
		slack + "}\n" + slack[11:] + "}":       "an earlier one has that name",
		"receivers: [{name: a, type: slakc}]":  `did you mean "slack"`,
		"receivers: [{type: slack}]":           "it needs a name",
		"receivers: [{name: a, type: github}]": "need a tokenFile",
		"receivers: [{name: a, type: webhook, url: 'https://example.com'}]":                  "needs a secretFile",
		"receivers: [{name: a, type: slack, urlFile: secret}]":                               "must begin with https://",
		"receivers: [{name: a, type: slack, urlFile: empty}]":                                "must have one line",
		"receivers: [{name: a, type: github, tokenFile: absent}]":                            "no such file",
		"receivers: [{name: a, type: github, tokenFile: secret, url: 'http://example.com'}]": "without TLS",
	} {
		if _, err := read(t, text); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}
