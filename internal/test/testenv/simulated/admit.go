package simulated

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// defaults are those of a real server, so that answers are about as large and as slow to read.
var defaults = map[string]string{
	"Service": `{"spec":{"clusterIP":"10.96.0.10","clusterIPs":["10.96.0.10"],"type":"ClusterIP","sessionAffinity":"None",
		"ipFamilies":["IPv4"],"ipFamilyPolicy":"SingleStack","internalTrafficPolicy":"Cluster"},"status":{"loadBalancer":{}}}`,
	"Secret": `{"type":"Opaque"}`,
	"Deployment": `{"spec":{"replicas":1,"revisionHistoryLimit":10,"progressDeadlineSeconds":600,
		"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},
		"template":{"spec":{"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst",
		"securityContext":{},"schedulerName":"default-scheduler"}}},
		"status":{"conditions":[
		{"type":"Available","status":"True","reason":"MinimumReplicasAvailable","message":"Deployment has minimum availability."},
		{"type":"Progressing","status":"True","reason":"NewReplicaSetAvailable","message":"ReplicaSet has successfully progressed."}]}}`,
}

// admit turns what was applied into what is stored.
func admit(u *unstructured.Unstructured, manager string, generation int64) {
	kind, version, now := u.GetKind(), u.GetAPIVersion(), time.Now().UTC().Format(time.RFC3339)
	fields := fieldSet(u.Object)
	delete(fields, "f:apiVersion")
	delete(fields, "f:kind")
	if owned, ok := fields["f:metadata"].(map[string]any); ok {
		maps.DeleteFunc(owned, func(key string, _ any) bool { return key != "f:labels" && key != "f:annotations" })
	}
	fill(u.Object, map[string]any{"metadata": map[string]any{"creationTimestamp": now, "managedFields": []any{map[string]any{
		"manager": manager, "operation": "Apply", "apiVersion": version, "time": now, "fieldsType": "FieldsV1", "fieldsV1": fields,
	}}}})

	if text, ok := defaults[kind]; ok {
		var values map[string]any
		if err := json.Unmarshal([]byte(text), &values); err != nil {
			panic(err) // It is written above.
		}
		fill(u.Object, values)
	}
	switch kind {
	case "Secret":
		plain, _ := u.Object["stringData"].(map[string]any)
		delete(u.Object, "stringData")
		for key, value := range plain {
			fill(u.Object, map[string]any{"data": map[string]any{key: base64.StdEncoding.EncodeToString(fmt.Append(nil, value))}})
		}
	case "Deployment":
		n, _, _ := unstructured.NestedFieldNoCopy(u.Object, "spec", "replicas")
		u.SetGeneration(generation)
		fill(u.Object, map[string]any{"status": map[string]any{
			"observedGeneration": generation, "replicas": n, "updatedReplicas": n, "readyReplicas": n, "availableReplicas": n,
		}})
	}
}

// fieldSet is an object's fields in the form of managedFields. Every list counts as atomic.
func fieldSet(value any) map[string]any {
	object, _ := value.(map[string]any)
	fields := make(map[string]any, len(object))
	for name, child := range object {
		fields["f:"+name] = fieldSet(child)
	}
	return fields
}

// fill adds the values that an object lacks.
func fill(object, values map[string]any) {
	for name, value := range values {
		have, isObject := object[name].(map[string]any)
		if inner, ok := value.(map[string]any); ok && isObject {
			fill(have, inner)
		} else if object[name] == nil {
			object[name] = value
		}
	}
}
