package cli

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/test/testenv"
)

func TestServe(t *testing.T) {
	store := testenv.Etcd(t)
	tr := &transcript{t: t, env: map[string]string{"MCSYNC_ETCD_ENDPOINTS": store.Endpoint()}}
	serve := tr.start("mcsync serve --listen 127.0.0.1:0 --status-dialect emco --keep-revisions 1")
	serve.await("serving")
	tr.env["MCSYNC_SERVER"] = regexp.MustCompile(`listen="(.+?)"`).FindStringSubmatch(tr.text.String())[1]

	// The command line says Failed in either dialect.
	if out := tr.run(applyHello); !strings.Contains(out, "c1: Failed,") {
		t.Errorf("apply with no clusters:\n%s", out)
	}
	stored, err := store.Client.Get(t.Context(), "/context/", clientv3.WithPrefix())
	if err != nil || !strings.Contains(fmt.Sprint(stored.Kvs), "InstantiateFailed") {
		t.Errorf("etcd holds no failure in EMCO's spelling: %v", err)
	}

	tr.run(applyHello + " -f testdata/manifests/other.yaml")
	testenv.Eventually(t, "revision 1 to go", func() error {
		if out := tr.run("mcsync history hello"); strings.Contains(out, "\n1 ") || !strings.Contains(out, "\n2 ") {
			return fmt.Errorf("got:\n%s", out)
		}
		return nil
	})

	serve.interrupt()
	if out := serve.wait(); serve.status != exitSuccess {
		t.Errorf("exit status %d:\n%s", serve.status, out)
	}
}
