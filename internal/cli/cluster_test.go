package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/mcsync/mcsync/internal/store/seal"
)

func TestClusters(t *testing.T) {
	s := newStory(t)
	dir := t.TempDir()
	s.stopServer()
	s.config.KeyFile = filepath.Join(dir, "key")
	s.must(seal.CreateFile(s.config.KeyFile))
	s.must(os.Remove(filepath.Join(s.config.KubeconfigDir, "c3.yaml")))
	s.startServer()
	// Paths, versions and their column's width, and how a connection breaks, differ from run to run.
	t.Cleanup(func() {
		text := regexp.MustCompile(`v1\.\d+\.\d+\S*`).ReplaceAllString(strings.ReplaceAll(s.text.String(), dir+"/", ""), "v1.x")
		text = regexp.MustCompile(`(now: Unreachable|! paris): .*`).ReplaceAllString(text, "$1: <the network's error>")
		s.text.Reset()
		s.text.WriteString(regexp.MustCompile(`(VERSION|v1\.x|(?:Unreachable|UnknownCluster) +-) +`).ReplaceAllString(text, "$1  "))
	})

	// The files are as PowerShell saves them.
	save := func(name, content string) {
		wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(content, "\n", "\r\n"))
		s.must(err)
		s.must(os.WriteFile(filepath.Join(dir, name), []byte(wide), 0o600))
	}
	site := s.relays["c3"].Config()
	save("ca.crt", string(site.CAData))
	save("token", site.BearerToken+"\n")
	save("config", fmt.Sprintf(`clusters: [{name: c, cluster: {server: %q, certificate-authority: ca.crt}}]
users:
- {name: admin, user: {tokenFile: token}}
- {name: eks, user: {exec: {apiVersion: client.authentication.k8s.io/v1beta1, command: aws}}}
- {name: lost, user: {tokenFile: nowhere}}
contexts:
- {name: admin, context: {cluster: c, user: admin}}
- {name: eks, context: {cluster: c, user: eks}}
- {name: lost, context: {cluster: c, user: lost}}
`, site.Host))
	from := " --kubeconfig " + filepath.Join(dir, "config")

	for _, context := range []string{"", " --context lost", " --context eks", " --context admin --label tier=edge --label size=small", " --context admin"} {
		s.run("mcsync cluster add paris" + from + context)
	}
	s.run("mcsync cluster add c1 --replace --context admin" + from)
	s.run("mcsync cluster label c1 tier=core")
	s.run("mcsync cluster label paris size- zone=eu")
	s.run("mcsync cluster label rome tier=edge")
	s.run("mcsync apply -f testdata/manifests/hello.yaml --name hello --clusters paris")
	s.run("mcsync cluster list")
	s.run("mcsync cluster list -l tier=edge -o yaml")
	s.run("mcsync cluster list -l tier=none")
	s.run("mcsync cluster list -l tier=(")
	s.run("mcsync __complete cluster remove p")

	s.comment("The site goes offline, and c1's file is deleted.")
	s.relays["c3"].Down()
	s.run("mcsync cluster add paris --replace --context admin" + from)
	s.run("mcsync cluster remove c1")
	s.must(os.Remove(filepath.Join(s.config.KubeconfigDir, "c1.yaml")))
	s.run("mcsync cluster list")
	s.run("mcsync cluster remove c1")
	s.run("mcsync cluster remove paris")
	s.run("MCSYNC_FORCE=true mcsync cluster remove paris")
	s.run("mcsync cluster list -l tier")
}

func TestClusterUsage(t *testing.T) {
	tr := newTranscript(t)
	for _, line := range []string{
		"ad", "add", "add paris", "add a,b --kubeconfig x", "add paris --kubeconfig testdata/absent", "add paris --kubeconfig testdata/manifests/hello.yaml",
		"add paris --kubeconfig x --label tier", "add paris --kubeconfig x --label tier-", "label paris", "label paris a=1 a=2", "label paris a=1 a-",
		"label paris tier=-", "remove", "revoke", "accept",
		"add paris --pull", "add paris --token-file x", "add paris --pull --token-file -", "add paris --pull --token-file x --kubeconfig y",
	} {
		tr.run("mcsync cluster " + line)
	}
}
