package conformance

import (
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/ownership"
)

// blanks has each kind of empty value, some of which the server replaces with a default.
const blanks = `apiVersion: apps/v1
kind: Deployment
metadata: {name: web, labels: {marker: ""}}
spec:
  replicas: 0
  strategy: {}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {creationTimestamp: null, labels: {app: web}, annotations: {}}
    spec:
      nodeSelector: {role: ""}
      tolerations: []
      volumes: [{name: v, emptyDir: {}}]
      containers: [{name: main, image: "example.com/app:1", imagePullPolicy: "", resources: {}, env: [{name: A, value: ""}], ports: [{containerPort: 80}]}]
`

// These are from a receipt for blanks that was stored before receipts had Free.
const (
	storedFields = `{"f:metadata":{"f:labels":{"f:marker":{}}},"f:spec":{"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:env":{"k:{\"name\":\"A\"}":{".":{},"f:name":{},"f:value":{}}},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:ports":{"k:{\"containerPort\":80,\"protocol\":\"TCP\"}":{".":{},"f:containerPort":{}}}}},"f:nodeSelector":{},"f:tolerations":{},"f:volumes":{"k:{\"name\":\"v\"}":{".":{},"f:name":{}}}}}}}`
	storedValues = "bfe9bf7a71326a0f355a2c03cacd2e02"
)

func TestAStoredReceiptIsNoDriftAndCostsNoWrite(t *testing.T) {
	eachWay(t, func(s site) {
		req := s.request(blanks)
		current := s.apply(req, cluster.Created).Receipt
		req.Receipt = cluster.Receipt{UID: current.UID, Hash: current.Hash, ResourceVersion: current.ResourceVersion, Fields: storedFields, Values: storedValues}
		live := s.kube.Get("Deployment.apps", "web")
		s.equal("drift", ownership.Drifted(req.Receipt, live, req.Owner), false)

		req.Release = cluster.Release{Namespace: s.ns, Name: "web"}
		renewed := s.apply(req, cluster.Unchanged).Receipt
		s.equal("the number of writes", len(s.writes()), 1)
		s.equal("drift by the new receipt", ownership.Drifted(renewed, live, req.Owner), false)

		// An update from the stored receipt leaves the pods as they are.
		next := s.request(strings.Replace(blanks, "replicas: 0", "replicas: 0\n  minReadySeconds: 1", 1))
		next.Receipt, next.Release = req.Receipt, req.Release
		s.apply(next, cluster.Configured)
		template := func() any { return s.kube.Get("Deployment.apps", "web").Object["spec"].(map[string]any)["template"] }
		s.equal("the pod template", template(), live.Object["spec"].(map[string]any)["template"])

		s.kube.Patch("Deployment.apps", "web", `{"spec":{"template":{"spec":{"nodeSelector":null}}}}`)
		s.equal("drift after an edit", ownership.Drifted(renewed, s.kube.Get("Deployment.apps", "web"), req.Owner), true)
	})
}
