package telemetry

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	logtest "github.com/sirupsen/logrus/hooks/test"
	collectorpb "go.opentelemetry.io/proto/otlp/collector/trace/v1"
	"google.golang.org/protobuf/proto"
)

func TestTracesAreExportedOverHTTP(t *testing.T) {
	for _, variable := range []string{"OTEL_EXPORTER_OTLP_PROTOCOL", "OTEL_EXPORTER_OTLP_TRACES_PROTOCOL"} {
		t.Run(variable, func(t *testing.T) {
			received := make(chan string, 1)
			collector := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
				var request collectorpb.ExportTraceServiceRequest
				if body, err := io.ReadAll(r.Body); err != nil || proto.Unmarshal(body, &request) != nil {
					t.Errorf("the collector was sent %q, %v", body, err)
					return
				}
				received <- r.URL.Path + " " + request.GetResourceSpans()[0].GetScopeSpans()[0].GetSpans()[0].GetName()
			}))
			defer collector.Close()
			t.Setenv("OTEL_EXPORTER_OTLP_ENDPOINT", collector.URL)
			t.Setenv(variable, "http/protobuf")

			log, _ := logtest.NewNullLogger()
			provider, flush, err := Export(t.Context(), "dev", log)
			if err != nil {
				t.Fatal(err)
			}
			_, span := provider.Tracer("test").Start(t.Context(), "install")
			span.End()
			flush()
			collector.Close()
			close(received)
			if got := <-received; got != "/v1/traces install" {
				t.Errorf("the collector got %q", got)
			}
		})
	}
}
