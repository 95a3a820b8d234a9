package manifest

import "testing"

func TestAnObjectsNameStaysReadable(t *testing.T) {
	objects := mustParse(t, secret+`stringData:
  datasources: '{"datasources": [{"name": "prometheus"}]}'
  user: grafana
  url: http://prometheus-adapter/s3cret
---
{apiVersion: v1, kind: Service, metadata: {name: prometheus-adapter}}
---
{apiVersion: v1, kind: Service, metadata: {name: grafana}}
---
{apiVersion: v1, kind: Service, metadata: {name: db-swordfish}}
`)
	redactor := NewRedactor(objects, "swordfish")
	for message, want := range map[string]string{
		`service "prometheus-adapter" has no endpoints`: `service "prometheus-adapter" has no endpoints`,
		"pod prometheus-adapter-5d9-x7 is pending":      "pod prometheus-adapter-5d9-x7 is pending",
		"prometheus-adapter refuses prometheus":         "prometheus-adapter refuses [redacted]",
		"no such name: prometheus-adapters":             "no such name: [redacted]-adapters",
		"nor prometheus-other":                          "nor [redacted]-other",
		"a value that is a whole name: grafana":         "a value that is a whole name: [redacted]",
		"around one: http://prometheus-adapter/s3cret":  "around one: [redacted]",
		"a secret parameter: db-swordfish":              "a secret parameter: db-[redacted]",
	} {
		if got := redactor.Redact(Identity{}, message); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	for name, want := range map[string]string{"Service grafana/grafana": "Service grafana/grafana", "Service db-swordfish": "Service db-[redacted]"} {
		if got := redactor.HideInName(name); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
