package e2e

import (
	"crypto/x509"
	"encoding/base64"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	"k8s.io/client-go/util/cert"

	te "github.com/mcsync/mcsync/internal/test/testenv"
	"github.com/mcsync/mcsync/proto/installapp"
)

const mongoPassword = "not-for-the-log"

// emco is what stood around the original rsync, with mcsync in its place.
type emco struct {
	// orchestrator calls the listener that is its own.
	orchestrator
	address string
	server  *process
	etcd    *te.EtcdServer
	mongo   *te.MongoServer
}

func newEMCO(t *testing.T) emco {
	t.Helper()
	e := emco{etcd: te.Etcd(t), mongo: te.Mongo(t)}
	e.mongo.AddReader("mco", "rsync", mongoPassword)

	dir := t.TempDir()
	write := func(name string, data []byte) string {
		path := filepath.Join(dir, name)
		return must(path, os.WriteFile(path, data, 0o600))(t)
	}
	certificate, key, err := cert.GenerateSelfSignedCertKey("127.0.0.1", nil, nil)
	must(key, err)(t)
	config := write("config.json", fmt.Appendf(nil, `{
		"database-type": "mongo", "database-ip": %q, "etcd-ip": %q, "log-level": "error", "max-retries": "",
		"grpc-enable-tls": "enable", "grpc-server-cert": %q, "grpc-server-key": %q
	}`, e.mongo.Address, strings.TrimPrefix(e.etcd.Endpoint(), "http://"), write("cert", certificate), write("key", key)))

	te.Binary(t) // built before a port is chosen, which could be taken meanwhile
	free := must(new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0"))(t)
	e.address = must(free.Addr().String(), free.Close())(t)
	t.Setenv("RSYNC_NAME", "sync")
	t.Setenv("SYNC_SERVICE_PORT", strings.TrimPrefix(e.address, "127.0.0.1:"))
	t.Setenv("DB_EMCO_USERNAME", "rsync")
	t.Setenv("DB_EMCO_PASSWORD", mongoPassword)
	// serve waits for a line of the log, and so also shows that the flag wins over the file.
	e.server = serve(t, "--rsync-config", config, "--rsync-listen", "127.0.0.1", "--log-level", "debug")

	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(certificate)
	conn := must(grpc.NewClient(e.address, grpc.WithTransportCredentials(credentials.NewClientTLSFromCert(roots, ""))))(t)
	e.orchestrator = orchestrator{t, e.server.store, conn, installapp.NewInstallappClient(conn)}
	t.Cleanup(func() {
		_ = e.conn.Close()
		if log := must(os.ReadFile(e.server.cmd.Stderr.(*os.File).Name()))(t); strings.Contains(string(log), mongoPassword) {
			t.Error("the log has MongoDB's password")
		}
	})
	return e
}

// register files a kubeconfig for the cluster lab+name. With no path it is a Git target.
func (e emco) register(name, level, namespace, path string) {
	e.tb.Helper()
	var kubeconfig []byte
	if path != "" {
		kubeconfig = must(os.ReadFile(path))(e.tb)
	}
	e.mongo.Put("mco", "cloudconfig",
		fmt.Sprintf(`{"provider":"lab","cluster":%q,"level":%q,"namespace":%q,"key":"{cluster,level,namespace,provider,}"}`, name, level, namespace),
		fmt.Sprintf(`{"config":{"config":%q}}`, base64.StdEncoding.EncodeToString(kubeconfig)))
}
