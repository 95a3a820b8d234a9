package diff

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"
)

func TestWhichChangesRestartPods(t *testing.T) {
	t.Parallel()
	object := func(spec string) map[string]any {
		spec, status, _ := strings.Cut(spec, "; ")
		data, err := yaml.YAMLToJSON([]byte("{spec: {" + spec + "}, status: {" + status + "}}"))
		if err != nil {
			t.Fatal(err)
		}
		return decode(data)
	}
	for _, c := range []struct {
		kind, old, next string
		recreated, want bool
	}{
		{"Deployment.apps", "template: a", "template: b", false, true},
		{"Deployment.apps", "template: a, replicas: 1", "template: a, replicas: 2", false, false},
		{"Deployment.apps", "template: a, replicas: 0", "template: b, replicas: 2", false, false},
		{"Deployment.apps", "template: a", "template: b, paused: true", false, false},
		{"Deployment.apps", "template: a", "template: a", true, true},
		{"DaemonSet.apps", "template: a", "template: b", false, true},
		{"DaemonSet.apps", "template: a", "template: b, updateStrategy: {type: OnDelete}", false, false},
		{"StatefulSet.apps", "template: a", "template: b, replicas: 3, updateStrategy: {rollingUpdate: {partition: 2}}", false, true},
		{"StatefulSet.apps", "template: a, replicas: 3", "template: b, replicas: 3, updateStrategy: {rollingUpdate: {partition: 3}}", false, false},
		{"StatefulSet.apps", "updateStrategy: {rollingUpdate: {partition: 2}}; replicas: 3, updatedReplicas: 1", "", false, true},
		{"StatefulSet.apps", "updateStrategy: {rollingUpdate: {partition: 2}}; replicas: 3, updatedReplicas: 3", "", false, false},
		{"Deployment.apps", "paused: true; replicas: 2", "", false, true},
		{"Deployment.apps", "paused: true; replicas: 2, updatedReplicas: 2", "", false, false},
		{"DaemonSet.apps", "updateStrategy: {type: OnDelete}; currentNumberScheduled: 2, updatedNumberScheduled: 1", "", false, true},
		{"Rollout.argoproj.io", "template: a", "template: b", false, true},
		{"ReplicaSet.apps", "template: a", "template: b", false, false},
		{"ReplicaSet.apps", "template: a", "template: b", true, true},
		{"Pod", "containers: [a]", "containers: [b]", false, true},
		{"CronJob.batch", "jobTemplate: a", "jobTemplate: b", true, false},
		{"Widget.example.com", "template: a", "template: b", false, false},
	} {
		if got := restarts(schema.ParseGroupKind(c.kind), object(c.old), object(c.next), c.recreated); got != c.want {
			t.Errorf("%+v: got %t", c, got)
		}
	}
}
