package monitor_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/mcsync/mcsync/internal/compat/emco/emcotest"
	"github.com/mcsync/mcsync/internal/compat/emco/monitor"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

const template = `template: {spec: {containers: [{name: main, image: "postgres:17", env: [{name: PASSWORD, value: hunter2222}], resources: {limits: {memory: "1000000"}}}]}}`

// samples are objects as an API server gives them, each with the verdict that the orchestrator must reach.
var samples = []struct {
	kind, name, body string
	ready            bool
}{
	{"apps/v1 Deployment", "up", `spec: {replicas: 4, strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}}, ` + template + `}, status: {readyReplicas: 3}`, true},
	{"apps/v1 Deployment", "down", `spec: {replicas: 4, strategy: {type: Recreate}, ` + template + `}, status: {readyReplicas: 3}`, false},
	{"apps/v1 Deployment", "paused", `spec: {replicas: 1, paused: true, strategy: {type: Recreate}}`, true},
	{"apps/v1 StatefulSet", "postgres", `spec: {replicas: 2, updateStrategy: {type: RollingUpdate}, ` + template + `}, status: {updatedReplicas: 2, readyReplicas: 2}`, true},
	{"apps/v1 StatefulSet", "empty", `spec: {replicas: 2, updateStrategy: {type: RollingUpdate}}, status: {updatedReplicas: 2}`, false},
	{"apps/v1 DaemonSet", "up", `spec: {updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1}}}, status: {desiredNumberScheduled: 3, updatedNumberScheduled: 3, numberReady: 2}`, true},
	{"apps/v1 DaemonSet", "down", `spec: {updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1}}}, status: {desiredNumberScheduled: 3, updatedNumberScheduled: 3}`, false},
	{"batch/v1 Job", "done", `spec: {backoffLimit: 6, completions: 1, ` + template + `}, status: {succeeded: 1}`, true},
	{"batch/v1 Job", "failed", `spec: {backoffLimit: 0, completions: 1}, status: {failed: 1}`, false},
	{"batch/v1 Job", "queue", `spec: {backoffLimit: 6, parallelism: 3}, status: {active: 3}`, false},
	{"batch/v1 Job", "drained", `spec: {backoffLimit: 6, parallelism: 3}, status: {succeeded: 3}`, true},
	{"v1 Service", "plain", `spec: {type: ClusterIP, clusterIP: 10.0.0.1, ports: [{port: 80}]}`, true},
	{"v1 Service", "waiting", `spec: {type: LoadBalancer, clusterIP: 10.0.0.2}, status: {loadBalancer: {}}`, false},
	{"v1 Service", "public", `spec: {type: LoadBalancer, clusterIP: 10.0.0.3}, status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}`, true},
	{"v1 Pod", "up", `status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:00:00Z"}]}`, true},
	{"v1 Pod", "down", `status: {phase: Running, conditions: [{type: Ready, status: "False", message: "hunter2222 was refused"}]}`, false},
	{"v1 ConfigMap", "settings", `data: {url: "postgres://app:hunter2222@db", hunter2222: key}`, true},
	{"v1 Secret", "login", `type: Opaque, data: {unknown: dW5rbm93bi10by11cw==}`, true},
	{"v1 ServiceAccount", "app", `automountServiceAccountToken: false`, true},
	{"networking.k8s.io/v1 Ingress", "front", `spec: {defaultBackend: {service: {name: plain, port: {number: 80}}}}`, true},
	{"example.com/v1 Widget", "w", `spec: {password: hunter2222}, status: {size: 3}`, true},
}

func object(t *testing.T, kind, name, body string) monitor.Object {
	t.Helper()
	version, kind, _ := strings.Cut(kind, " ")
	live := &unstructured.Unstructured{}
	text := fmt.Sprintf(`{apiVersion: %s, kind: %s, %s, metadata: {name: %s, namespace: shop, annotations: {
		kubectl.kubernetes.io/last-applied-configuration: unknown-to-us, mcsync.io/hash: unknown-to-us, note: kept}}}`, version, kind, body, name)
	if err := yaml.Unmarshal([]byte("---\n"+text), &live.Object); err != nil {
		t.Fatal(err)
	}
	return monitor.Object{Live: live, Current: true}
}

func sampled(t *testing.T) (objects []monitor.Object, verdicts map[string]bool) {
	t.Helper()
	verdicts = map[string]bool{}
	for _, s := range samples {
		o := object(t, s.kind, s.name, s.body)
		objects, verdicts[s.name+"+"+o.Live.GetKind()] = append(objects, o), s.ready
	}
	return objects, verdicts
}

// encode also returns all the text of the value, with its base64 decoded.
func encode(t *testing.T, objects []monitor.Object, secrets ...string) (c emcotest.Collected, text string) {
	t.Helper()
	redactor := manifest.NewRedactor(nil, secrets...)
	value := monitor.Report{Objects: objects}.Encode(func(text string) string { return redactor.Hide(manifest.Identity{}, text) })
	if len(value) > 1400<<10 {
		t.Errorf("a value of %d bytes does not fit in a request to etcd", len(value))
	}
	c, err := emcotest.Decode(value)
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range c.ResourceStatuses {
		value += string(r.Res)
	}
	return c, value
}

func sameVerdicts(t *testing.T, c emcotest.Collected, want map[string]bool) {
	t.Helper()
	got := c.Readiness()
	maps.DeleteFunc(got, func(name string, _ bool) bool { return strings.HasPrefix(name, "filler") })
	if !maps.Equal(got, want) {
		t.Errorf("the orchestrator finds\n%v, want\n%v", got, want)
	}
}

func TestTheOrchestratorCanJudgeEveryKind(t *testing.T) {
	objects, verdicts := sampled(t)
	c, _ := encode(t, objects)
	sameVerdicts(t, c, verdicts)
	if d := c.DeploymentStatuses[0]; d.Spec.Template.Spec.Containers[0].Image != "postgres:17" || d.Annotations["note"] != "kept" {
		t.Errorf("with room to spare, the Deployment is only %+v", d)
	}
	if len(c.SecretStatuses) != 1 || len(c.IngressStatuses) != 1 || c.ResourceCount != len(samples) {
		t.Errorf("ONAP finds %d Secrets and %d Ingresses among %d objects", len(c.SecretStatuses), len(c.IngressStatuses), c.ResourceCount)
	}
	if w := c.ResourceStatuses[3]; w.Group != "example.com" || w.Version != "v1" || w.Namespace != "shop" || !strings.Contains(string(w.Res), `"size":3`) {
		t.Errorf("the Widget is %+v", w)
	}
}

func TestSecretValuesNeverAppear(t *testing.T) {
	objects, _ := sampled(t)
	before, _ := json.Marshal(objects)
	c, text := encode(t, objects, "hunter2222")
	for _, secret := range []string{"hunter2222", "unknown-to-us", base64.StdEncoding.EncodeToString([]byte("unknown-to-us"))} {
		if strings.Contains(text, secret) {
			t.Errorf("%s is shown", secret)
		}
	}
	if got := c.ConfigMapStatuses[0].Data["url"]; got != "postgres://app:[redacted]@db" {
		t.Errorf("the ConfigMap has %q", got)
	}
	if after, _ := json.Marshal(objects); string(after) != string(before) {
		t.Error("the live objects were changed")
	}
}

// Secrets hold user names, ports and sizes too, and any of them may also be one of the API's own words.
func TestHidingChangesNoVerdict(t *testing.T) {
	objects, verdicts := sampled(t)
	for _, secret := range []string{
		"postgres", "replica", "Replicas", "Rolling", "strategy", "LoadBalancer", "10.0.0.1", "192.0.2.1", "Running", "conditions",
		"backoff", "completions", "1000000", "2026-01", "Deployment", "True", "25%", "spec", "name", "status",
	} {
		t.Run(secret, func(t *testing.T) {
			c, _ := encode(t, objects, secret)
			sameVerdicts(t, c, verdicts)
		})
	}
}

func TestCuttingDownChangesNoVerdict(t *testing.T) {
	for name, filler := range map[string]struct {
		kind, body string
		count      int
	}{
		"large objects":        {"v1 ConfigMap", fmt.Sprintf("data: {a: '%s'}", strings.Repeat(`\"`, 400<<10)), 3},
		"objects that just do": {"v1 ConfigMap", fmt.Sprintf("data: {a: '%s'}", strings.Repeat(`\"`, 7<<10)), 60},
		"large other kinds":    {"example.com/v1 Widget", fmt.Sprintf("status: {a: %s}", strings.Repeat("x", 30<<10)), 60},
		"many workloads":       {"apps/v1 Deployment", samples[0].body, 1500},
	} {
		t.Run(name, func(t *testing.T) {
			var objects []monitor.Object
			for i := range filler.count {
				objects = append(objects, object(t, filler.kind, fmt.Sprint("filler", i), filler.body))
			}
			last, verdicts := sampled(t)
			c, _ := encode(t, append(objects, last...))
			sameVerdicts(t, c, verdicts)
			if got, want := len(c.Readiness()), filler.count+len(samples); got != want {
				t.Errorf("%d of %d objects are listed", got, want)
			}
		})
	}
}

func TestWhatCannotFitIsLeftOutFromTheEnd(t *testing.T) {
	objects, verdicts := sampled(t)
	for i := range 8000 {
		objects = append(objects, object(t, "v1 Pod", fmt.Sprint("filler", i), `status: {phase: Running}`))
	}
	c, _ := encode(t, objects)
	sameVerdicts(t, c, verdicts)
	if c.ResourceCount != len(objects) || len(c.PodStatuses) >= 8000 {
		t.Errorf("%d pods are listed, and %d objects counted", len(c.PodStatuses), c.ResourceCount)
	}
}

func TestAStatusThatARuleSkipsIsLeftOut(t *testing.T) {
	o := object(t, "example.com/v1 Widget", "w", `status: {token: abcdefgh}`)
	o.NoStatus = true
	if c, text := encode(t, []monitor.Object{o}); strings.Contains(text, "abcdefgh") || len(c.ResourceStatuses) != 1 {
		t.Errorf("the value is %s", text)
	}
}
