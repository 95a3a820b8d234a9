package telemetry

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/go-logr/logr/funcr"
	"github.com/sirupsen/logrus"
	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracegrpc"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracehttp"
	"go.opentelemetry.io/otel/sdk/resource"
	sdk "go.opentelemetry.io/otel/sdk/trace"
	"go.opentelemetry.io/otel/trace"
)

const (
	// lastExport is how long a collector that is down may hold up a shutdown.
	lastExport = 2 * time.Second
	// maxQueued holds the spans of a large install. The SDK's own limit would drop some after a thousand objects.
	maxQueued = 1 << 15
)

// exporters are by OTLP protocol. Each reads its endpoint, headers and certificates from the variables.
var exporters = map[string]func(context.Context) (sdk.SpanExporter, error){
	"grpc":          func(ctx context.Context) (sdk.SpanExporter, error) { return otlptracegrpc.New(ctx) },
	"http/protobuf": func(ctx context.Context) (sdk.SpanExporter, error) { return otlptracehttp.New(ctx) },
}

func protocolOf(getenv func(string) string) string {
	return strings.ToLower(strings.TrimSpace(cmp.Or(getenv("OTEL_EXPORTER_OTLP_TRACES_PROTOCOL"), getenv("OTEL_EXPORTER_OTLP_PROTOCOL"), "grpc")))
}

// Export sets up traces as the OTEL_ variables say. If they ask for none, the provider is nil.
// flush sends what is left, and ends the export.
func Export(ctx context.Context, version string, log logrus.FieldLogger) (_ trace.TracerProvider, flush func(), _ error) {
	if on, err := asked(os.Getenv); !on {
		return nil, func() {}, err
	}
	// The SDK reports trouble only through these two. Its arguments may quote a header, which is a credential.
	otel.SetErrorHandler(otel.ErrorHandlerFunc(func(err error) { log.WithError(err).Warn("traces are being lost") }))
	otel.SetLogger(funcr.New(func(_, text string) { log.WithField("message", text).Warn("an OTEL_ variable is ignored") },
		funcr.Options{RenderArgsHook: func([]any) []any { return nil }}))

	identity, err := resource.New(ctx, resource.WithAttributes(
		attribute.String("service.name", "mcsync"), attribute.String("service.version", version), attribute.String("service.instance.id", rand.Text()),
	), resource.WithHost(), resource.WithTelemetrySDK(), resource.WithFromEnv())
	if err != nil {
		return nil, nil, fmt.Errorf("OTEL_RESOURCE_ATTRIBUTES: %w", err)
	}
	exporter, err := exporters[protocolOf(os.Getenv)](ctx)
	if err != nil {
		return nil, nil, fmt.Errorf("OTLP exporter: %w", err)
	}
	var batching []sdk.BatchSpanProcessorOption
	if os.Getenv("OTEL_BSP_MAX_QUEUE_SIZE") == "" {
		batching = append(batching, sdk.WithMaxQueueSize(maxQueued))
	}
	provider := sdk.NewTracerProvider(sdk.WithResource(identity), sdk.WithBatcher(exporter, batching...))
	log.Info("exporting traces")
	return provider, func() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastExport)
		defer cancel()
		if err := provider.Shutdown(ctx); err != nil {
			log.WithError(err).Warn("the last traces are lost")
		}
	}, nil
}

// asked refuses what the SDK would silently take for its default, and so send elsewhere.
func asked(getenv func(string) string) (bool, error) {
	exporter := getenv("OTEL_TRACES_EXPORTER")
	endpoint := cmp.Or(getenv("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT"), getenv("OTEL_EXPORTER_OTLP_ENDPOINT"))
	protocol := protocolOf(getenv)
	switch address, err := url.Parse(endpoint); {
	case strings.EqualFold(getenv("OTEL_SDK_DISABLED"), "true"), exporter == "none", exporter == "" && endpoint == "":
		return false, nil
	case exporter != "" && exporter != "otlp":
		return false, fmt.Errorf("OTEL_TRACES_EXPORTER is %.40q; it must be otlp or none", exporter)
	case exporters[protocol] == nil:
		return false, fmt.Errorf("the OTLP protocol is %.40q; set OTEL_EXPORTER_OTLP_TRACES_PROTOCOL to grpc or http/protobuf, or OTEL_TRACES_EXPORTER to none", protocol)
	case endpoint != "" && (err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https"):
		return false, errors.New("the OTLP endpoint must be a URL such as https://collector:4317, or with http for no TLS; see OTEL_EXPORTER_OTLP_ENDPOINT")
	}
	return true, nil
}
