package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/server/auth/authtest"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

func TestAccess(t *testing.T) {
	dir, authority := t.TempDir(), authtest.NewAuthority(t)
	tr := &transcript{t: t, env: map[string]string{"MCSYNC_ETCD_ENDPOINTS": testenv.Etcd(t).Endpoint()}}
	expect := func(line, want string) {
		t.Helper()
		if out := tr.run(line); !strings.Contains(out, want) {
			t.Errorf("%s: want %q in:\n%s", line, want, out)
		}
	}
	file, token := filepath.Join(dir, "access.yaml"), filepath.Join(dir, "token")
	entry := regexp.MustCompile(`(?m)^  .*\n`).FindAllString(tr.run("mcsync token ada "+token+" --only-applications hello")+"\n", -1)
	grant := func(role string) {
		if err := os.WriteFile(file, []byte("subjects:\n"+strings.Replace(strings.Join(entry, ""), "viewer", role, 1)), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	grant("viewer")
	expect("mcsync token ada "+token, "file exists")
	expect("mcsync token ada "+token+" --only-applications=", "has an empty name")

	cert, key := authority.Issue("server")
	// Its own transcript keeps the server's log out of the clients' output.
	own := &transcript{t: t, env: map[string]string{"MCSYNC_ETCD_ENDPOINTS": tr.env["MCSYNC_ETCD_ENDPOINTS"]}}
	serve := own.start("mcsync serve --listen 127.0.0.1:0 --access-file " + file + " --tls-cert-file " + cert + " --tls-key-file " + key)
	serve.await("serving")
	tr.env["MCSYNC_SERVER"] = regexp.MustCompile(`listen="(.+?)"`).FindStringSubmatch(own.text.String())[1]

	expect("mcsync list", "if it speaks TLS, pass --tls")
	expect("mcsync list --tls", "--server-ca-file")
	tr.env["MCSYNC_SERVER_CA_FILE"] = authority.File
	expect("mcsync list", "does not know you: the call has neither a token")
	expect("MCSYNC_TOKEN=wrong mcsync list", "the token is not in")
	expect(applyHello+" --client-token-file "+token, "permission denied: ada lacks the role deployer")
	expect("mcsync status other --client-token-file "+token, "mcsync list --client-token-file")

	grant("deployer")
	testenv.Eventually(t, "the new role", func() error {
		if out := tr.run(applyHello + " --client-token-file " + token); !strings.Contains(out, "c1: Failed,") {
			return fmt.Errorf("got:\n%s", out)
		}
		return nil
	})
	serve.interrupt()
	if out := serve.wait(); !regexp.MustCompile(`msg=audit application=hello .*decision=allowed .*outcome=OK revision=1 subject=ada`).MatchString(out) {
		t.Errorf("the server's log:\n%s", out)
	}
}
