package cli

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/server"
)

func TestTheOriginalsSettingsAreDefaultsForTheFlags(t *testing.T) {
	path := filepath.Join(t.TempDir(), "config.json")
	// Only the driver's monitor calls MongoDB, at a port that nothing can listen on.
	file := `{"etcd-ip": "etcd", "etcd-ca-file": "ca.pem", "database-ip": "127.0.0.1:0", "log-level": "warn"}`
	if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	type texts map[string]string
	for _, c := range []struct {
		args      string
		env, want texts
	}{
		{"", nil, texts{"door": ":9031", "listen": besideAddress, "etcd-endpoints": "[https://etcd:2379]", "status-dialect": "emco", "log-level": "warn"}},
		{"--rsync-listen ::1", texts{"RSYNC_SERVICE_PORT": "9041"}, texts{"door": "[::1]:9041", "listen": defaultAddress}},
		{"--rsync-listen 10.0.0.1:7", texts{"RSYNC_SERVICE_PORT": "9041"}, texts{"door": "10.0.0.1:7"}},
		{
			"--etcd-endpoints https://other:1 --status-dialect default --listen 127.0.0.1:1",
			texts{"MCSYNC_LOG_LEVEL": "info", "CONTEXTDB_EMCO_USERNAME": "u", "CONTEXTDB_EMCO_PASSWORD": "p"},
			texts{"etcd-endpoints": "[https://other:1]", "status-dialect": "default", "listen": "127.0.0.1:1", "log-level": "info", "etcd-username": "u", "etcd-password": "p"},
		},
		{"--listen 127.0.0.1:9031", nil, texts{"error": "port 9031 is the orchestrator's"}},
	} {
		getenv := func(name string) string { return c.env[name] }
		flags := newServe(Process{Getenv: getenv}).Flags()
		if err := errors.Join(flags.Parse(strings.Fields(c.args)), readVariables(flags, getenv)); err != nil {
			t.Fatal(err)
		}
		d := dropIn{path: path, listen: flags.Lookup("rsync-listen").Value.String()}
		var config server.Config
		err := d.load(flags, getenv, &config)
		d.close(t.Context())
		if want := c.want["error"]; want != "" || err != nil {
			if want == "" || err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q gave %v, want %q", c.args, err, want)
			}
			continue
		}
		for name, want := range c.want {
			got := config.Orchestrator.Listen
			if name != "door" {
				got = flags.Lookup(name).Value.String()
			}
			if got != want {
				t.Errorf("%q: %s is %q, want %q", c.args, name, got, want)
			}
		}
	}
}
