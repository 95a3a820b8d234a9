package emco

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

type variables map[string]string

func load(t *testing.T, text string, env variables) (Config, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "config.json")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(path, func(name string) string { return env[name] })
}

func TestConfigAsPeopleSaveIt(t *testing.T) {
	const text = `{
  "database-type": "mongo", "database-ip": "emco-mongo", "db-schema-backoff": 5, "service-port": "9015", "extra": {"a": [1]},
  "etcd-ip": "fd00::1", "etcd-cert": "c.pem", "etcd-key": "k.pem", "etcd-ca-file": "ca.pem",
  "grpc-enable-tls": "enable", "grpc-server-cert": "s.pem", "grpc-server-key": "sk.pem", "log-level": "Warning", "max-retries": ""
}
`
	env := variables{
		"RSYNC_NAME": "sync", "SYNC_SERVICE_PORT": "9041", "RSYNC_SERVICE_PORT": "1", "EMCO_DATA_KEY": "key",
		"CONTEXTDB_EMCO_USERNAME": "e", "CONTEXTDB_EMCO_PASSWORD": "ep", "DB_EMCO_USERNAME": "m", "DB_EMCO_PASSWORD": "mp",
	}
	want := Config{
		Port: "9041", CertFile: "s.pem", KeyFile: "sk.pem", LogLevel: "warn",
		Etcd:  EtcdConfig{Address: "[fd00::1]:2379", CAFile: "ca.pem", CertFile: "c.pem", KeyFile: "k.pem", Username: "e", Password: "ep"},
		Mongo: MongoConfig{Address: "emco-mongo:27017", Username: "m", Password: "mp", DataKey: "key"},
	}
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	for name, saved := range map[string]string{"clean": text, "BOM and CRLF": "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), "UTF-16": wide} {
		if got, err := load(t, saved, env); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestConfigDefaults(t *testing.T) {
	want := Config{Port: "9031", Etcd: EtcdConfig{Address: "127.0.0.1:2379"}, Mongo: MongoConfig{Address: "127.0.0.1:27017"}}
	if got, err := load(t, `{"grpc-enable-tls": "disable", "grpc-server-cert": "s.pem", "etcd-ip": null}`, nil); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestConfigWarnsOfWhatHasNoEffect(t *testing.T) {
	got, err := load(t, `{"grpc-enable-tls": "true", "max-retries": "3"}`, variables{"DB_EMCO_PASSWORD": "hunter2"})
	all := strings.Join(got.Warnings, "\n")
	if err != nil || got.Mongo.Password != "" || strings.Contains(all, "hunter2") {
		t.Fatalf("got %+v, %v", got, err)
	}
	for _, want := range []string{"there is no TLS", "--run-deadline", "only one of DB_EMCO_USERNAME and DB_EMCO_PASSWORD"} {
		if !strings.Contains(all, want) {
			t.Errorf("no warning says %q:\n%s", want, all)
		}
	}
}

func TestBadConfig(t *testing.T) {
	for text, want := range map[string]string{
		"":                             "config.json: it is not a JSON object",
		"null":                         "it is not a JSON object",
		"{":                            "line 1: this is not valid JSON",
		"{\n\"password\": hunter2\n}":  "line 2: this is not valid JSON",
		`{"grpc-enable-tls": true}`:    "grpc-enable-tls must be a string",
		`{"grpc-enable-tls":"enable"}`: "needs both grpc-server-cert and grpc-server-key",
		`{"log-level": "loud"}`:        `log-level is "loud"`,
		`{"etcd-ip": "etcd:99999"}`:    "etcd-ip must be a host's name or address",
		`{"database-ip": "mongodb://me:hunter2@mongo"}`: "database-ip must be a host's name or address",
		"{" + strings.Repeat(" ", maxConfigBytes) + "}": "larger than 1 MiB",
	} {
		if _, err := load(t, text, nil); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%.50q: got %v, want %q", text, err, want)
		}
	}
	if _, err := load(t, "{}", variables{"RSYNC_SERVICE_PORT": "tcp"}); err == nil || !strings.Contains(err.Error(), "RSYNC_SERVICE_PORT") {
		t.Errorf("a bad port gave %v", err)
	}
}
