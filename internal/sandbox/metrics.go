package sandbox

import (
	"context"
	"crypto/subtle"
	"encoding/json"
	"io"
	"log"
	"net/http"
	"net/http/httputil"
	"net/url"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"
)

const metricsVersion = "metrics.k8s.io/v1beta1"

// serveMetrics plays metrics-server until ctx ends, so that the real controller can run autoscalers. It returns the
// configuration for the controller manager: a proxy that answers for pods' metrics, and passes all else to the API server.
//
// It is not registered as an APIService, because that would take the name from a metrics-server that a user installs.
func (c *Cluster) serveMetrics(ctx context.Context, creds credentials, master *rest.Config, core corev1client.CoreV1Interface) (*rest.Config, error) {
	apiServer, err := url.Parse(master.Host)
	if err != nil {
		return nil, err
	}
	// The transport has no token, so a request gets no more rights than it came with.
	transport, err := rest.TransportFor(rest.AnonymousClientConfig(master))
	if err != nil {
		return nil, err
	}
	// Each watch that ends would otherwise be logged to the terminal of whoever runs the sandbox.
	silent := log.New(io.Discard, "", 0)
	mux := http.NewServeMux()
	mux.Handle("/", &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(apiServer) }, Transport: transport, ErrorLog: silent})
	mux.HandleFunc("GET /apis/"+metricsVersion+"/namespaces/{namespace}/pods", func(w http.ResponseWriter, r *http.Request) {
		if subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), []byte("Bearer "+creds.token)) != 1 {
			http.Error(w, "only the controller manager may read metrics", http.StatusUnauthorized)
			return
		}
		pods, err := core.Pods(r.PathValue("namespace")).List(r.Context(), metav1.ListOptions{LabelSelector: r.FormValue("labelSelector")})
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadGateway)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(idleMetrics(pods.Items)) // The controller asks again.
	})

	addr, err := c.serveTLS(ctx, creds, mux)
	if err != nil {
		return nil, err
	}
	proxied := rest.CopyConfig(master)
	proxied.Host = "https://" + addr.String()
	return proxied, nil
}

// idleMetrics is a PodMetricsList in which each running container uses no CPU and no memory.
func idleMetrics(pods []corev1.Pod) map[string]any {
	var items []map[string]any
	for _, pod := range pods {
		var containers []map[string]any
		for _, status := range pod.Status.ContainerStatuses {
			if status.State.Running != nil {
				containers = append(containers, map[string]any{"name": status.Name, "usage": map[string]string{"cpu": "0", "memory": "0"}})
			}
		}
		if len(containers) > 0 {
			metadata := metav1.ObjectMeta{Name: pod.Name, Namespace: pod.Namespace}
			items = append(items, map[string]any{"metadata": metadata, "timestamp": metav1.Now(), "window": "0s", "containers": containers})
		}
	}
	return map[string]any{"apiVersion": metricsVersion, "kind": "PodMetricsList", "items": items}
}
