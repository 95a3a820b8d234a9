package manifest

import "testing"

var normalisations = []struct{ name, text, want string }{
	{
		"exported Deployment", `
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  uid: 5c1e
  resourceVersion: "81"
  generation: 3
  creationTimestamp: "2024-01-02T03:04:05Z"
  managedFields: [{manager: kubectl}]
  ownerReferences: [{uid: 77aa}]
  annotations:
    team: shop
    deployment.kubernetes.io/revision: "3"
    kubectl.kubernetes.io/last-applied-configuration: "{}"
    mcsync.io/owners: a
    mcsync.io/hash: b
    mcsync.io/replicas: "1"
    mcsync.io/created: "true"
spec: {replicas: 2, fieldOfTheFuture: 1}
status: {replicas: 2}`,
		`{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"team":"shop"},"name":"web"},"spec":{"fieldOfTheFuture":1,"replicas":2}}`,
	},
	{
		"exported Service",
		"{apiVersion: v1, kind: Service, metadata: {name: a, uid: u}, spec: {clusterIP: 10.0.0.1, clusterIPs: [10.0.0.1], type: ClusterIP}}",
		`{"apiVersion":"v1","kind":"Service","metadata":{"name":"a"},"spec":{"type":"ClusterIP"}}`,
	},
	{
		"exported headless Service",
		"{apiVersion: v1, kind: Service, metadata: {name: a, uid: u}, spec: {clusterIP: None}}",
		`{"apiVersion":"v1","kind":"Service","metadata":{"name":"a"},"spec":{"clusterIP":"None"}}`,
	},
	{
		"written address and owner",
		"{apiVersion: v1, kind: Service, metadata: {name: a, ownerReferences: [{uid: u}]}, spec: {clusterIP: 10.0.0.1}}",
		`{"apiVersion":"v1","kind":"Service","metadata":{"name":"a","ownerReferences":[{"uid":"u"}]},"spec":{"clusterIP":"10.0.0.1"}}`,
	},
	{
		"exported Job",
		"{apiVersion: batch/v1, kind: Job, metadata: {name: a, uid: u, labels: {controller-uid: u}}, spec: {selector: {}, template: {metadata: {labels: {batch.kubernetes.io/controller-uid: u, app: a}}}}}",
		`{"apiVersion":"batch/v1","kind":"Job","metadata":{"name":"a"},"spec":{"template":{"metadata":{"labels":{"app":"a"}}}}}`,
	},
	{
		"exported claim",
		"{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: a, uid: u, annotations: {pv.kubernetes.io/bound-by-controller: 'yes', pv.kubernetes.io/bind-completed: 'yes'}}, spec: {volumeName: pvc-u}}",
		`{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"a"},"spec":{}}`,
	},
	{
		"exported custom resource",
		"{apiVersion: x.io/v1, kind: Widget, metadata: {name: a, resourceVersion: '7'}, status: {ok: true}}",
		`{"apiVersion":"x.io/v1","kind":"Widget","metadata":{"name":"a"}}`,
	},
	{
		"written status of a custom resource",
		"{apiVersion: x.io/v1, kind: Widget, metadata: {name: a}, status: {ok: true}}",
		`{"apiVersion":"x.io/v1","kind":"Widget","metadata":{"name":"a"},"status":{"ok":true}}`,
	},
	{"what generators leave empty", configMap + "  namespace: ''\n  creationTimestamp: null\n  labels:\n  annotations: {}\nstatus: {}", configMapJSON},
	{"null label", configMap + "  labels: {a: }", `{"apiVersion":"v1","kind":"ConfigMap","metadata":{"labels":{"a":""},"name":"a"}}`},
	{
		"negative zero",
		`{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"a"},"z":[-0.0,{"a":-0.0}]}`,
		`{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"a"},"z":[0,{"a":0}]}`,
	},
	{
		"stringData wins over data",
		secret + "data: {a: b2xk, wrapped: \"aGVs\\nbG8=\\n\"}\nstringData: {a: new, empty: }",
		`{"apiVersion":"v1","data":{"a":"bmV3","empty":"","wrapped":"aGVsbG8="},"kind":"Secret","metadata":{"name":"db"}}`,
	},
	{
		"another group's Secret",
		"{apiVersion: x.io/v1, kind: Secret, metadata: {name: a}, stringData: {a: 1}}",
		`{"apiVersion":"x.io/v1","kind":"Secret","metadata":{"name":"a"},"stringData":{"a":1}}`,
	},
}

func TestParseNormalises(t *testing.T) {
	for _, tt := range normalisations {
		t.Run(tt.name, func(t *testing.T) {
			if got := string(parseOne(t, tt.text).JSON); got != tt.want {
				t.Errorf("\n got %s\nwant %s", got, tt.want)
			}
		})
	}
}
