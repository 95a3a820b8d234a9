package telemetry

import (
	"strings"
	"testing"
)

func TestWhenTracesAreExported(t *testing.T) {
	const endpoint = "OTEL_EXPORTER_OTLP_ENDPOINT=https://collector:4317 "
	for variables, want := range map[string]string{
		"":                                      "off",
		"OTEL_SERVICE_NAME=hub":                 "off",
		"OTEL_EXPORTER_OTLP_PROTOCOL=http/json": "off",
		endpoint:                                "on",
		"OTEL_TRACES_EXPORTER=otlp":             "on",
		"OTEL_EXPORTER_OTLP_TRACES_ENDPOINT=http://collector:4317":                                     "on",
		endpoint + "OTEL_SDK_DISABLED=TRUE":                                                            "off",
		endpoint + "OTEL_TRACES_EXPORTER=none":                                                         "off",
		"OTEL_TRACES_EXPORTER=zipkin":                                                                  "must be otlp or none",
		"OTEL_EXPORTER_OTLP_ENDPOINT=collector:4317":                                                   "must be a URL",
		endpoint + "OTEL_EXPORTER_OTLP_PROTOCOL=http/protobuf":                                         "on",
		endpoint + "OTEL_EXPORTER_OTLP_PROTOCOL=http/json":                                             "grpc or http/protobuf",
		endpoint + "OTEL_EXPORTER_OTLP_PROTOCOL=http/protobuf OTEL_EXPORTER_OTLP_TRACES_PROTOCOL=grpc": "on",
	} {
		env := map[string]string{}
		for pair := range strings.FieldsSeq(variables) {
			name, value, _ := strings.Cut(pair, "=")
			env[name] = value
		}
		on, err := asked(func(name string) string { return env[name] })
		fails := want != "on" && want != "off"
		if on != (want == "on") || (err != nil) != fails || fails && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v and %v, want %s", variables, on, err, want)
		}
	}
}
