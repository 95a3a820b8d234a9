package e2e

import (
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"google.golang.org/grpc/metadata"

	"github.com/mcsync/mcsync/internal/server"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestATraceGoesFromTheCallToTheAPIRequestOnAnotherServer(t *testing.T) {
	const trace, caller, password = "0af7651916cd43dd8448eb211c80319c", "b7ad6b7169203331", "correct-horse-battery"
	collector, p, dir := te.CollectTraces(t), pulledAlone(t), t.TempDir()
	p.relays["c1"].WriteKubeconfig(dir, "c1")

	// The first server accepts the request, and can reach neither cluster.
	p.relays["c1"].Down()
	first := p.monitored(server.Config{KubeconfigDir: dir, Version: "first"})
	first.enrol("c2")
	first.apply(metadata.AppendToOutgoingContext(t.Context(), "traceparent", "00-"+trace+"-"+caller+"-01"),
		"shop", []string{"c1", "c2"}, te.ConfigMap("a", "1"), te.Secret("login", password))
	first.stop()

	var headers sync.Map
	p.relays["c1"].Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if headers.Store(r.Header.Get("traceparent"), true); r.Method != http.MethodPatch || !strings.HasSuffix(r.URL.Path, "/configmaps/a") {
			next.ServeHTTP(w, r)
			return
		}
		http.Error(w, `{"kind": "Status", "apiVersion": "v1", "status": "Failure", "code": 422, "reason": "Invalid", "message": "it needs `+password+`"}`, http.StatusUnprocessableEntity)
	})
	p.relays["c1"].Up()
	second := p.monitored(server.Config{KubeconfigDir: dir, Version: "second"})
	second.agent("c2")
	second.says(1, "run finished")
	second.says(1, "it needs ")
	second.stop()

	spans := collector.Spans()
	below := func(parent, name string, attributes ...string) te.Span {
		t.Helper()
		i := slices.IndexFunc(spans, func(s te.Span) bool {
			for pair := range slices.Chunk(attributes, 2) {
				if !strings.Contains(s.Attributes[pair[0]], pair[1]) {
					return false
				}
			}
			return s.Trace == trace && s.Parent == parent && s.Name == name
		})
		if i < 0 {
			t.Fatalf("there is no span %s with %q below %s, in %+v", name, attributes, parent, spans)
		}
		return spans[i]
	}
	call := below(caller, "mcsync.v1.ContextService/Apply", "service.name", "mcsync", "service.version", "first")
	below(call.ID, "etcd Txn")
	run := below(call.ID, "run install", "service.version", "second", "mcsync.application", "shop", "mcsync.result", "failed")
	below(run.ID, "etcd Txn")
	below(run.ID, "apply", "mcsync.cluster", "c2", "mcsync.object", "ConfigMap")
	apply := below(run.ID, "apply", "mcsync.cluster", "c1", "mcsync.object", "Secret")
	request := below(apply.ID, "PATCH", "url.path", "/secrets/login")
	if _, sent := headers.Load("00-" + trace + "-" + request.ID + "-01"); !sent {
		t.Error("the API server was not told of the request's span")
	}
	if refused := below(run.ID, "apply", "mcsync.cluster", "c1", "mcsync.object", "ConfigMap"); !refused.Failed || !run.Failed || apply.Failed || request.Failed {
		t.Errorf("the wrong spans have failed: %+v", []te.Span{refused, run, apply, request})
	}
	for _, s := range spans {
		if strings.Contains(s.Text, password) || strings.Contains(s.Text, p.admin) {
			t.Errorf("a span has a secret: %s", s.Text)
		}
	}
}
