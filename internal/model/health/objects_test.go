package health

import (
	"fmt"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/mcsync/mcsync/appcontext"
)

const (
	good   = appcontext.Ready
	moving = appcontext.Progressing
	bad    = appcontext.Degraded
	unseen = appcontext.Unknown
)

var isReady = Verdict{good, "", "", 1}

// parse decodes numbers as a client of the API server does.
func parse(t *testing.T, text string) *unstructured.Unstructured {
	t.Helper()
	var object map[string]any
	if err := yaml.Unmarshal([]byte(text), &object); err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return &unstructured.Unstructured{Object: object}
}

// object is at generation 2. spec and status are the insides of YAML flow mappings.
func object(apiVersion, kind, spec, status string) string {
	return fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {name: web, generation: 2}, spec: {%s}, status: {%s}}",
		apiVersion, kind, spec, status)
}

func workload(kind, spec, status string) string {
	return object("apps/v1", kind, spec, "observedGeneration: 2, "+status)
}

func job(spec, status string) string { return object("batch/v1", "Job", spec, status) }

func database(status string) string { return object("example.com/v1", "Database", "", status) }

// app is the status of a pod that has one container.
func app(status string) string {
	return "containerStatuses: [{name: app, image: 'web:2', " + status + "}]"
}

func check(t *testing.T, got, want Verdict) {
	t.Helper()
	if got != want {
		t.Errorf("\n got %+v\nwant %+v", got, want)
	}
}
