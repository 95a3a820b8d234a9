package testenv

import (
	"context"
	"fmt"
	"net"
	"slices"
	"sync"
	"testing"

	collectorpb "go.opentelemetry.io/proto/otlp/collector/trace/v1"
	commonpb "go.opentelemetry.io/proto/otlp/common/v1"
	tracepb "go.opentelemetry.io/proto/otlp/trace/v1"
	"google.golang.org/grpc"
)

// Span is one that a [Collector] was sent.
type Span struct {
	Name, Trace, ID, Parent string
	// Attributes are its own and its resource's, where they are strings.
	Attributes map[string]string
	Failed     bool
	// Text is all of it.
	Text string
}

// Collector takes traces over OTLP.
type Collector struct {
	collectorpb.UnimplementedTraceServiceServer
	mu    sync.Mutex
	spans []Span
}

// CollectTraces starts a collector, and points the OTEL_ variables at it. So the test cannot be parallel.
func CollectTraces(tb testing.TB) *Collector {
	tb.Helper()
	listener, err := new(net.ListenConfig).Listen(tb.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		tb.Fatal(err)
	}
	c, server := &Collector{}, grpc.NewServer()
	collectorpb.RegisterTraceServiceServer(server, c)
	var serving sync.WaitGroup
	serving.Go(func() { _ = server.Serve(listener) }) // A test that gets no spans says so.
	tb.Cleanup(func() {
		server.Stop()
		serving.Wait()
	})
	tb.Setenv("OTEL_EXPORTER_OTLP_ENDPOINT", "http://"+listener.Addr().String())
	return c
}

// Export is the collector's one call.
func (c *Collector) Export(_ context.Context, request *collectorpb.ExportTraceServiceRequest) (*collectorpb.ExportTraceServiceResponse, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, batch := range request.GetResourceSpans() {
		for _, scope := range batch.GetScopeSpans() {
			for _, span := range scope.GetSpans() {
				c.spans = append(c.spans, spanOf(span, batch.GetResource().GetAttributes()))
			}
		}
	}
	return &collectorpb.ExportTraceServiceResponse{}, nil
}

func spanOf(span *tracepb.Span, resource []*commonpb.KeyValue) Span {
	s := Span{
		Name: span.GetName(), Trace: fmt.Sprintf("%x", span.GetTraceId()), ID: fmt.Sprintf("%x", span.GetSpanId()), Parent: fmt.Sprintf("%x", span.GetParentSpanId()),
		Attributes: map[string]string{}, Failed: span.GetStatus().GetCode() == tracepb.Status_STATUS_CODE_ERROR, Text: span.String(),
	}
	for _, pair := range slices.Concat(resource, span.GetAttributes()) {
		s.Attributes[pair.GetKey()] = pair.GetValue().GetStringValue()
	}
	return s
}

// Spans returns those that have arrived.
func (c *Collector) Spans() []Span {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.spans)
}
