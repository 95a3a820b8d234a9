package kube

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
)

type rawList struct {
	metav1.TypeMeta
	Metadata metav1.ListMeta              `json:"metadata"`
	Items    []map[string]json.RawMessage `json:"items"`
}

// List implements [cluster.Conn].
func (d *Direct) List(ctx context.Context, req cluster.ListRequest) (json.RawMessage, error) {
	// After noPath the cached discovery is dropped, and the second round asks anew.
	for round := 0; ; round++ {
		r, err := d.discovery.find(ctx, req.Kind)
		if signOf(err) == noPath {
			return nil, nil
		}
		if err != nil {
			return nil, err
		}
		list, err := d.listAll(ctx, r, req)
		if signOf(err) != noPath || round > 0 {
			return list, err
		}
		d.discovery.forget(r.version)
	}
}

func (d *Direct) listAll(ctx context.Context, r resource, req cluster.ListRequest) (json.RawMessage, error) {
	if r.Namespaced && len(rest.IsValidPathSegmentName(req.Namespace)) > 0 {
		return nil, fatal(appcontext.ReasonInvalid, fmt.Sprintf("%q is no name for a namespace", req.Namespace))
	}
	ask := request{
		method: http.MethodGet, path: r.collection(req.Namespace), maxBytes: cluster.MaxListBytes,
		query: url.Values{"labelSelector": {req.LabelSelector}},
	}
	if req.MetadataOnly {
		ask.accept = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,"
	}
	list, err := readList[map[string]json.RawMessage](ctx, d, ask, nil)
	if signOf(err) == oversized {
		return nil, fatal(appcontext.ReasonInvalid, fmt.Sprintf(
			"the list of %s is larger than %d MiB; ask for one namespace, or one name", r.Name, cluster.MaxListBytes>>20))
	}
	if err != nil {
		return nil, err
	}
	// The server leaves these out of a built-in kind's items.
	apiVersion, _ := json.Marshal(r.version.String())
	kind, _ := json.Marshal(r.Kind)
	all := rawList{TypeMeta: metav1.TypeMeta{APIVersion: r.version.String(), Kind: r.Kind + "List"}, Items: []map[string]json.RawMessage{}}
	all.Metadata.ResourceVersion = list.Metadata.ResourceVersion
	for _, item := range list.Items {
		if req.MetadataOnly || item == nil {
			item = map[string]json.RawMessage{"metadata": item["metadata"]}
		}
		item["apiVersion"], item["kind"] = apiVersion, kind
		all.Items = append(all.Items, item)
	}
	encoded, err := json.Marshal(all)
	if err != nil {
		return nil, unreadable(err)
	}
	return encoded, nil
}
