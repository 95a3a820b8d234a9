package rsync

import (
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"

	admissionv1 "k8s.io/api/admission/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// webhook is a server on loopback that c1 calls.
type webhook struct {
	*httptest.Server
	// clientConfig is how a manifest refers to it, in JSON.
	clientConfig string
}

func serveWebhook[Review any](w *world, answer func(*Review)) webhook {
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(rw http.ResponseWriter, r *http.Request) {
		var review Review
		if err := json.NewDecoder(r.Body).Decode(&review); err != nil {
			http.Error(rw, err.Error(), http.StatusBadRequest)
			return
		}
		answer(&review)
		rw.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(rw).Encode(review)
	}))
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	w.Cleanup(server.Close)
	ca := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})
	return webhook{server, fmt.Sprintf(`{"url":%q,"caBundle":%q}`, server.URL, base64.StdEncoding.EncodeToString(ca))}
}

// admit puts a validating webhook over the ConfigMaps and Secrets of the world's
// namespace, in place of any earlier one, and returns once c1 calls it. judge
// returns why it denies a request, or "".
func (w *world) admit(judge func(*admissionv1.AdmissionRequest) string) webhook {
	w.Helper()
	var called atomic.Bool
	hook := serveWebhook(w, func(review *admissionv1.AdmissionReview) {
		denial := ""
		if review.Request.Name == "probe" {
			called.Store(true)
		} else {
			denial = judge(review.Request)
		}
		review.Response = &admissionv1.AdmissionResponse{UID: review.Request.UID, Allowed: denial == "", Result: &metav1.Status{Message: denial}}
	})
	const kind = "ValidatingWebhookConfiguration.admissionregistration.k8s.io"
	if w.kube.In("").Get(kind, w.ns) == nil {
		w.kube.In("").Create(fmt.Sprintf("apiVersion: admissionregistration.k8s.io/v1\nkind: ValidatingWebhookConfiguration\nmetadata: {name: %s}", w.ns))
		w.Cleanup(func() { w.kube.In("").Delete(kind, w.ns) })
	}
	w.kube.In("").Patch(kind, w.ns, fmt.Sprintf(`{"webhooks": [{
		"name": "judge.example.com", "clientConfig": %s, "sideEffects": "None", "admissionReviewVersions": ["v1"], "timeoutSeconds": 30,
		"namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": %q}},
		"rules": [{"apiGroups": [""], "apiVersions": ["v1"], "resources": ["configmaps", "secrets"], "operations": ["CREATE", "UPDATE"]}]
	}]}`, hook.clientConfig, w.ns))
	te.Eventually(w, "the webhook to be called", func() error {
		err := w.admin().Post().AbsPath("/api/v1/namespaces", w.ns, "configmaps").Param("dryRun", "All").
			Body([]byte(`{"metadata":{"name":"probe"}}`)).Do(w.Context()).Error()
		if !called.Load() {
			return errors.Join(errors.New("it was not"), err)
		}
		return nil
	})
	return hook
}

// injectSidecar has a mutating webhook add a container, and resource limits, to the namespace's Deployments.
func (w *world) injectSidecar() {
	w.Helper()
	hook := serveWebhook(w, func(review *admissionv1.AdmissionReview) {
		review.Response = &admissionv1.AdmissionResponse{UID: review.Request.UID, Allowed: true, PatchType: new(admissionv1.PatchTypeJSONPatch), Patch: []byte(`[
			{"op":"add","path":"/spec/template/spec/containers/0/resources","value":{"limits":{"cpu":"1"}}},
			{"op":"add","path":"/spec/template/spec/containers/0","value":{"name":"sidecar","image":"example.com/sidecar"}}]`)}
	})
	w.kube.In("").Create(fmt.Sprintf(`{"apiVersion":"admissionregistration.k8s.io/v1","kind":"MutatingWebhookConfiguration","metadata":{"name":%[2]q},"webhooks":[{
		"name": "inject.example.com", "clientConfig": %[1]s, "sideEffects": "None", "admissionReviewVersions": ["v1"],
		"namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": %[2]q}},
		"rules": [{"apiGroups": ["apps"], "apiVersions": ["v1"], "resources": ["deployments"], "operations": ["CREATE"]}]
	}]}`, hook.clientConfig, w.ns))
	w.Cleanup(func() { w.kube.In("").Delete("MutatingWebhookConfiguration.admissionregistration.k8s.io", w.ns) })
	te.Eventually(w, "the webhook to be called", func() error {
		made, err := w.admin().Post().AbsPath("/apis/apps/v1/namespaces", w.ns, "deployments").Param("dryRun", "All").
			SetHeader("Content-Type", "application/yaml").Body([]byte(te.Deployment("probe", 0))).DoRaw(w.Context())
		if !strings.Contains(string(made), "sidecar") {
			return errors.Join(errors.New("it was not"), err)
		}
		return nil
	})
}

// converter is a conversion webhook for versions that differ only in name.
func (w *world) converter() webhook {
	type exchange struct {
		UID       string                       `json:"uid"`
		Desired   string                       `json:"desiredAPIVersion,omitempty"`
		Objects   []*unstructured.Unstructured `json:"objects,omitempty"`
		Converted []*unstructured.Unstructured `json:"convertedObjects,omitempty"`
		Result    metav1.Status                `json:"result"`
	}
	type review struct {
		metav1.TypeMeta
		Request  exchange `json:"request"`
		Response exchange `json:"response"`
	}
	return serveWebhook(w, func(r *review) {
		for _, object := range r.Request.Objects {
			object.SetAPIVersion(r.Request.Desired)
		}
		r.Response = exchange{UID: r.Request.UID, Converted: r.Request.Objects, Result: metav1.Status{Status: metav1.StatusSuccess}}
	})
}

// conversion is a CRD's spec.conversion.
func (h webhook) conversion() string {
	return `{"strategy":"Webhook","webhook":{"conversionReviewVersions":["v1"],"clientConfig":` + h.clientConfig + `}}`
}

// twoVersions is [te.CRD] with v2 served beside v1, which is stored.
func twoVersions(group string) string {
	crd := te.CRD(group)
	_, v1, _ := strings.Cut(crd, "versions:\n")
	return crd + strings.NewReplacer("v1", "v2", "storage: true", "storage: false").Replace(v1)
}

func inV2(widget string) string { return strings.Replace(widget, "/v1", "/v2", 1) }

// stall makes a judge that answers only once it is released.
func (w *world) stall() (judge func(*admissionv1.AdmissionRequest) string, release func()) {
	released := make(chan struct{})
	return func(*admissionv1.AdmissionRequest) string {
		select {
		case <-released:
		case <-w.Context().Done():
		}
		return ""
	}, sync.OnceFunc(func() { close(released) })
}
