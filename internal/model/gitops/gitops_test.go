package gitops_test

import (
	"strings"
	"testing"
	"time"

	"github.com/mcsync/mcsync/internal/model/gitops"
)

func TestAddresses(t *testing.T) {
	digest := "sha256:" + strings.Repeat("a", 64)
	for text, want := range map[string]gitops.Address{
		"https://Git.Example.com/team/shop.git/":   {Scheme: gitops.HTTPS, Hostname: "git.example.com", Path: "/team/shop.git"},
		"https://example.com/org/My%20Shop/_git/a": {Scheme: gitops.HTTPS, Hostname: "example.com", Path: "/org/My%20Shop/_git/a"},
		"git@example.com:team/shop.git":            {Scheme: gitops.SSH, User: "git", Hostname: "example.com", Path: "team/shop.git"},
		"git@example.com:2222/shop.git":            {Scheme: gitops.SSH, User: "git", Hostname: "example.com", Path: "2222/shop.git"},
		"example.com:/srv/shop":                    {Scheme: gitops.SSH, User: "git", Hostname: "example.com", Path: "/srv/shop"},
		"ssh://ci@example.com:2222/~/shop":         {Scheme: gitops.SSH, User: "ci", Hostname: "example.com", Port: "2222", Path: "~/shop"},
		"ssh://[::1]/srv/shop":                     {Scheme: gitops.SSH, User: "git", Hostname: "::1", Path: "/srv/shop"},
		"oci://example.com:5000/apps/shop:1.0":     {Scheme: gitops.OCI, Hostname: "example.com", Port: "5000", Path: "/apps/shop", Ref: "1.0"},
		"oci://example.com/shop:1.0@" + digest:     {Scheme: gitops.OCI, Hostname: "example.com", Path: "/shop", Ref: digest},
	} {
		got, err := gitops.ParseAddress(text)
		if err != nil || got != want {
			t.Errorf("%s gives %+v, %v", text, got, err)
		}
		want.Ref = ""
		if again, _ := gitops.ParseAddress(got.String()); again != want {
			t.Errorf("%s is stored as %s, which gives %+v", text, got, again)
		}
	}
	for _, text := range []string{
		"file:///srv/hunter2", "file:/srv/hunter2", "/srv/hunter2", "../hunter2", "git://example.com/hunter2", "ext::sh -c hunter2", "https://example.com",
		"https://hunter2@example.com/a", "https://ci:hunter2@example.com/a", "ssh://ci:hunter2@example.com/a", "https://example.com/a?token=hunter2",
		"git@example.com:--upload-pack=hunter2", "git@example.com:a';hunter2'", "oci://example.com/Shop",
	} {
		if got, err := gitops.ParseAddress(text); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s gives %+v, %v", text, got, err)
		}
	}
}

func TestHosts(t *testing.T) {
	hosts := gitops.Hosts{"Git.example.com", "*.example.org", "127.0.0.1:8443", "[::1]"}
	for host, want := range map[string]bool{
		"git.example.com": true, "git.example.com:22": true, "git.example.com:2379": false, "git.example.com.example.net": false, "evilgit.example.com": false,
		"a.b.example.org": true, "example.org": false, "evilexample.org": false,
		"127.0.0.1:8443": true, "127.0.0.1": false, "127.0.0.1:2379": false, "[::1]:443": true, "": false,
	} {
		if hosts.Allow(host) != want {
			t.Errorf("Allow(%q) is not %v", host, want)
		}
	}
	if err := hosts.Check(); err != nil {
		t.Error(err)
	}
	for _, host := range []string{"*", "https://example.com", "example.com/team", "a.*.com", ""} {
		if (gitops.Hosts{host}).Check() == nil {
			t.Errorf("%q passes for a host", host)
		}
	}
}

func TestResolve(t *testing.T) {
	refs := map[string]string{"HEAD": "a", "refs/heads/main": "a", "refs/heads/both": "b"}
	for _, tag := range []string{"both", "v1.9.0", "v1.10.0", "2.0.0-rc.1", "20240131", "v1"} {
		refs[gitops.Tags+tag] = tag
	}
	for ref, want := range map[string]string{
		"": "a", "main": "a", "refs/tags/both": "both", "v1": "v1", "*": "v1.10.0", "~1.9": "v1.9.0", ">=1 <2": "v1.10.0", ">=2.0.0-0": "2.0.0-rc.1",
		"both": "is both a branch and a tag", "mian": `did you mean "main"`, "1.x": "it is written 1.*", "^3": "none of the repository's 6 tags", "4f2a9c1e": "all 40",
	} {
		got, problem := gitops.Resolve(ref, refs)
		if problem == nil && got.Commit != want || problem != nil && (len(want) < 6 || !strings.Contains(problem.Message, want)) {
			t.Errorf("%q gives %+v, %v; want %s", ref, got, problem, want)
		}
	}
}

func TestSpecsThatAreRefused(t *testing.T) {
	for want, change := range map[string]func(*gitops.Spec){
		"give --plain-http":            func(s *gitops.Spec) { s.URL = "http://example.com/shop" },
		"needs --ssh-key-file":         func(s *gitops.Spec) { s.URL = "git@example.com:shop" },
		"is not a private key":         func(s *gitops.Spec) { s.URL, s.SSHKey, s.KnownHosts = "git@example.com:shop", "hunter2", "x" },
		"are for an SSH URL":           func(s *gitops.Spec) { s.SSHKey = "hunter2" },
		"must be one line":             func(s *gitops.Spec) { s.Login.Password = "hunter2\nhunter2" },
		"holds no certificate":         func(s *gitops.Spec) { s.CA = "hunter2" },
		"holds no age identity":        func(s *gitops.Spec) { s.SOPSKeys = "age1hunter2" },
		"at least 16 characters":       func(s *gitops.Spec) { s.WebhookSecret = "hunter2" },
		`path "/etc"`:                  func(s *gitops.Spec) { s.Path = "/etc" },
		`path "a/../../b"`:             func(s *gitops.Spec) { s.Values = []string{"a/../../b"} },
		"takes neither --path":         func(s *gitops.Spec) { s.URL = "oci://example.com/shop" },
		"give only one":                func(s *gitops.Spec) { s.URL, s.Path, s.Ref = "oci://example.com/shop:1", "", "2" },
		"neither a name nor a range":   func(s *gitops.Spec) { s.Ref = "HEAD~2" },
		"interval must be at least 1s": func(s *gitops.Spec) { s.Interval = time.Millisecond },
	} {
		s := gitops.Spec{Remote: gitops.Remote{URL: "https://example.com/shop"}, Path: "deploy"}
		change(&s)
		if _, err := s.Normalised(); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
