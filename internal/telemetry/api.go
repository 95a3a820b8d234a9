package telemetry

import (
	"context"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/trace"
)

// API measures the requests that this process sends to API servers.
type API struct {
	// Do makes the requests. It is [http.Client.Do], and may be replaced before the first.
	Do func(*http.Client, *http.Request) (*http.Response, error)

	group
	count *prometheus.CounterVec
	took  *prometheus.HistogramVec
}

// NewAPI measures what goes through [API.Send].
func NewAPI() *API {
	a := &API{
		Do:    (*http.Client).Do,
		count: counter("mcsync_api_requests_total", "Requests that this server sent to Kubernetes API servers.", "method", "code"),
		took:  latency("mcsync_api_request_duration_seconds", "How long API servers took to begin their answers.", "method"),
	}
	a.group = group{a.count, a.took}
	return a
}

// Send is a [kube.Sender]. An API server that traces joins the request's trace.
func (a *API) Send(client *http.Client, req *http.Request) (resp *http.Response, err error) {
	method, began := req.Method, time.Now()
	if strings.Contains(req.URL.RawQuery, "watch=true") {
		method = "WATCH"
	}
	if traced(req.Context()) {
		ctx, span := child(req.Context(), req.Method, trace.WithSpanKind(trace.SpanKindClient), trace.WithAttributes(
			attribute.String("http.request.method", req.Method), attribute.String("server.address", req.URL.Hostname()), attribute.String("url.path", req.URL.Path)))
		req.Header.Set(traceparent, Parent(ctx))
		defer func() { endRequest(span, resp, err) }()
	}
	resp, err = a.Do(client, req)
	a.count.WithLabelValues(method, codeOf(resp, err)).Inc()
	a.took.WithLabelValues(method).Observe(time.Since(began).Seconds())
	return resp, err
}

func codeOf(resp *http.Response, err error) string {
	switch {
	case errors.Is(err, context.Canceled):
		return "cancelled"
	case err != nil:
		return "none"
	case http.StatusText(resp.StatusCode) == "":
		return other
	default:
		return strconv.Itoa(resp.StatusCode)
	}
}

// endRequest takes 404 and 409 for answers: they are how we learn whether an object is there.
func endRequest(span trace.Span, resp *http.Response, err error) {
	defer span.End()
	if err != nil {
		span.SetStatus(codes.Error, "no answer")
		return
	}
	span.SetAttributes(attribute.Int("http.response.status_code", resp.StatusCode))
	if code := resp.StatusCode; code >= http.StatusBadRequest && code != http.StatusNotFound && code != http.StatusConflict {
		span.SetStatus(codes.Error, "")
	}
}
