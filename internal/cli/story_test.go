package cli

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/sirupsen/logrus"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/mcsync/mcsync/internal/server"
	"github.com/mcsync/mcsync/internal/store/etcd"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

// story is a transcript with a server, an etcd and a namespace of its own, on
// the clusters c1, c2 and c3.
type story struct {
	*transcript
	etcd       *testenv.EtcdServer
	relays     map[string]*testenv.Relay
	namespace  string
	config     server.Config
	stopServer func()
}

func newStory(t *testing.T) *story {
	t.Helper()
	t.Parallel()
	clusters := testenv.Clusters(t)
	s := &story{
		transcript: newTranscript(t),
		etcd:       testenv.Etcd(t),
		relays:     map[string]*testenv.Relay{},
		namespace:  testenv.Namespace(t, clusters...),
	}
	s.config = server.Config{
		Listen:         "127.0.0.1:0",
		Etcd:           etcd.Config{Endpoints: []string{s.etcd.Endpoint()}},
		KubeconfigDir:  t.TempDir(),
		RequestTimeout: time.Hour, // A request that a story holds back must not time out.
		Log:            newLogger(t.Output(), logrus.InfoLevel),
	}
	for _, c := range clusters {
		s.relays[c.Name] = testenv.NewRelay(t, c)
		s.relays[c.Name].WriteKubeconfig(s.config.KubeconfigDir, c.Name)
	}
	s.startServer()
	t.Cleanup(func() { s.stopServer() })
	s.env["MCSYNC_SERVER"], s.env["MCSYNC_NAMESPACE"] = s.config.Listen, s.namespace
	return s
}

// startServer keeps the port of its first call.
func (s *story) startServer() {
	s.t.Helper()
	ctx, cancel := context.WithCancel(s.t.Context())
	var srv *server.Server
	// Another process may have borrowed the port meanwhile.
	testenv.Eventually(s.t, "the server to start", func() (err error) {
		srv, err = server.Start(ctx, s.config)
		return err
	})
	s.config.Listen = srv.Addr()
	s.stopServer = func() {
		s.stopServer = func() {}
		cancel()
		if err := srv.Wait(); err != nil {
			s.t.Error(err)
		}
	}
}

// hold keeps a cluster from answering until release is called.
func (s *story) hold(cluster string) (release func()) {
	held, release := context.WithCancel(s.t.Context())
	s.relays[cluster].Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		<-held.Done()
		next.ServeHTTP(w, r)
	})
	return release
}

// inTurn runs a command, and lets its clusters finish in the order given.
func (s *story) inTurn(line string, clusters ...string) {
	s.t.Helper()
	var releases []func()
	for _, name := range clusters {
		releases = append(releases, s.hold(name))
	}
	j := s.start(line)
	for i, name := range clusters {
		releases[i]()
		j.await(name + ": ")
	}
	j.wait()
}

// settle waits, off the record, until a command's output holds text.
func (s *story) settle(line, text string) {
	s.t.Helper()
	testenv.Eventually(s.t, text, func() error {
		aside := &transcript{t: s.t, env: s.env}
		if out := aside.run(line); !strings.Contains(out, text) {
			return fmt.Errorf("got:\n%s", out)
		}
		return nil
	})
}

// core reaches the cluster with an index, around the relay.
func (s *story) core(index int) *corev1client.CoreV1Client {
	return corev1client.NewForConfigOrDie(testenv.Clusters(s.t)[index].Config)
}

func (s *story) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}
