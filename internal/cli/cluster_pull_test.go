package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/cluster/registry"
	"github.com/mcsync/mcsync/internal/server/auth"
)

func TestPullClusters(t *testing.T) {
	s := newStory(t)
	dir := t.TempDir()
	t.Cleanup(func() {
		text := strings.ReplaceAll(s.text.String(), dir+"/", "")
		s.text.Reset()
		s.text.WriteString(text)
	})
	add := func(name, file, flags string) {
		s.run("mcsync cluster add " + name + " --pull --token-file " + filepath.Join(dir, file) + flags)
	}
	token := func(file, cluster string) string {
		t.Helper()
		info, err := os.Stat(filepath.Join(dir, file))
		s.must(err)
		data, err := os.ReadFile(filepath.Join(dir, file))
		s.must(err)
		if holder, err := registry.ClusterOfToken(strings.TrimSuffix(string(data), "\n")); holder != cluster || info.Mode() != 0o600 {
			t.Errorf("%s has mode %v and a token of %q: %v", file, info.Mode(), holder, err)
		}
		return string(data)
	}

	add("oslo", "oslo.token", " --label tier=edge")
	first := token("oslo.token", "oslo")
	s.must(os.WriteFile(filepath.Join(dir, "empty"), nil, 0o644))
	add("rome", "empty", " --label tier=edge")
	token("empty", "rome")

	s.comment("None of these changes a file, or the server.")
	stored := func() string {
		resp, err := s.etcd.Client.Get(t.Context(), "/mcsync/cluster/agent/oslo")
		s.must(err)
		return string(resp.Kvs[0].Value)
	}
	hash := stored()
	s.must(os.WriteFile(filepath.Join(dir, "notes"), []byte("mine"), 0o600))
	s.must(os.Mkdir(filepath.Join(dir, "folder"), 0o700))
	add("oslo", "oslo.token", "")
	add("c1", "c1.token", " --replace")
	for _, file := range []string{"empty", "notes", "folder", "nowhere/oslo.token"} {
		add("oslo", file, " --replace")
	}
	if left, err := os.ReadDir(dir); err != nil || len(left) != 4 || token("oslo.token", "oslo") != first || stored() != hash {
		t.Errorf("the token has changed, or the folder: %v, %v", left, err)
	}

	s.run("mcsync cluster revoke oslo")
	s.run("mcsync cluster revoke c1")
	s.run("mcsync cluster revoke nowhere")
	s.run("mcsync cluster list -l tier=edge")
	s.run("mcsync cluster label oslo size=small")
	s.run("mcsync cluster list -l size=small -o json")

	s.comment("A new token goes where a link leads.")
	s.must(os.Symlink("oslo.token", filepath.Join(dir, "link")))
	add("oslo", "link", " --replace")
	if token("oslo.token", "oslo") == first || stored() == hash {
		t.Error("the token is the same")
	}
	s.run("mcsync cluster remove rome")
	s.run("mcsync cluster list -l tier=edge")
}

func TestATokenThatCannotBeMovedIntoPlaceIsKept(t *testing.T) {
	path := filepath.Join(t.TempDir(), "token")
	file, err := reserveTokenFile(path, "oslo")
	if err != nil || os.Mkdir(path, 0o700) != nil {
		t.Fatal(err)
	}
	_, kept, _ := strings.Cut(file.commit("new").Error(), "the new token is in ")
	if data, err := os.ReadFile(kept); string(data) != "new\n" {
		t.Errorf("got %q, %v", data, err)
	}
}

func TestTheAdviceForAnAgentHasNoneOfTheCallersCredentials(t *testing.T) {
	advice := endpoint{"hub.example:9031", auth.Client{CAFile: "ca.crt", CertFile: "ada.crt", KeyFile: "ada.key", TokenFile: "ada.token"}}.agentAdvice("my token")
	if strings.Contains(advice, "ada") || strings.Count(advice, "--token-file 'my token' --server hub.example:9031 --server-ca-file ca.crt ") != 2 {
		t.Errorf("got %s", advice)
	}
}
