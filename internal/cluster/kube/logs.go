package kube

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
)

// Logs implements [cluster.Conn].
func (d *Direct) Logs(ctx context.Context, req cluster.LogRequest) ([]byte, error) {
	if len(validation.IsDNS1123Label(req.Namespace))+len(validation.IsDNS1123Subdomain(req.Pod)) > 0 {
		return nil, fatal(appcontext.ReasonInvalid, fmt.Sprintf("%.300q is no name for a pod", req.Namespace+"/"+req.Pod))
	}
	query := url.Values{
		"container": {req.Container}, "previous": {strconv.FormatBool(req.Previous)},
		"timestamps": {"true"}, "limitBytes": {strconv.Itoa(cluster.MaxLogBytes)},
	}
	if req.Since.IsZero() {
		query.Set("tailLines", strconv.Itoa(req.Tail))
	} else {
		query.Set("sinceTime", req.Since.UTC().Format(time.RFC3339))
	}
	// Kubernetes may go a little past limitBytes.
	resp, err := d.do(ctx, request{
		method: http.MethodGet, path: "/api/v1/namespaces/" + req.Namespace + "/pods/" + req.Pod + "/log", query: query, maxBytes: 2 * cluster.MaxLogBytes,
	})
	if signOf(err) == noObject {
		return nil, fatal(appcontext.ReasonInvalid, "the pod is gone")
	}
	return resp.body[:min(len(resp.body), cluster.MaxLogBytes)], err
}
