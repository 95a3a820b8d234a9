package kube

import (
	"crypto/sha512"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	kdiscovery "k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

// tapped connects to the real cluster, and lets before change each request.
func tapped(t *testing.T, before func(*http.Request)) (d *Direct, codes func() []int) {
	var mu sync.Mutex
	var seen []int
	config := rest.CopyConfig(te.Cluster(t).Config)
	config.Wrap(func(next http.RoundTripper) http.RoundTripper {
		return roundTripper(func(r *http.Request) (*http.Response, error) {
			before(r)
			resp, err := next.RoundTrip(r)
			if err == nil {
				mu.Lock()
				defer mu.Unlock()
				seen = append(seen, resp.StatusCode)
			}
			return resp, err
		})
	})
	d, err := NewDirect(config, time.Minute)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(d.Close)
	return d, func() []int { return slices.Sorted(slices.Values(seen)) }
}

// It is not parallel, since other tests add kinds.
func TestCapabilitiesAreWhatClientGoDiscovers(t *testing.T) {
	client := kdiscovery.NewDiscoveryClientForConfigOrDie(te.Cluster(t).Config)
	_, lists, err := client.ServerGroupsAndResources()
	if err != nil {
		t.Fatal(err)
	}
	var want []string
	for _, list := range lists {
		want = append(want, list.GroupVersion)
		for _, r := range list.APIResources {
			want = append(want, list.GroupVersion+"/"+r.Kind)
		}
	}
	want = slices.Compact(slices.Sorted(slices.Values(want)))
	ask := func(d *Direct) cluster.Capabilities {
		t.Helper()
		got, err := d.Capabilities(t.Context())
		if err != nil || !strings.HasPrefix(got.Version, "v"+got.Major+"."+got.Minor) || !slices.Equal(got.APIs, want) {
			t.Fatalf("got %v, %v; want %v", got, err, want)
		}
		return got
	}

	guesses = guessBook{}
	d, codes := tapped(t, func(*http.Request) {})
	first := ask(d)
	ask(d)
	if got := codes(); !slices.Equal(got, []int{200, 200, 200, 200, 304, 304}) {
		t.Errorf("two calls were answered with %v", got)
	}
	other, codes := tapped(t, func(*http.Request) {})
	if &ask(other).APIs[0] != &first.APIs[0] {
		t.Error("clusters that are alike should share their list")
	}
	if got := codes(); !slices.Equal(got, []int{200, 304, 304}) {
		t.Errorf("a cluster like the first answered with %v; is the ETag still a hash of the document?", got)
	}

	old, _ := tapped(t, func(r *http.Request) { r.Header.Set("Accept", "application/json") })
	ask(old)
	broken, _ := tapped(t, func(r *http.Request) {
		r.Header.Set("Accept", "application/json")
		r.URL.Path = strings.Replace(r.URL.Path, "/batch/v1", "/batch/v0", 1)
	})
	want = slices.DeleteFunc(want, func(api string) bool { return strings.HasPrefix(api, "batch/v1/") })
	ask(broken)
}

func TestOneClusterCannotSpeakForAnother(t *testing.T) {
	const honest = `"metadata":{},"items":[{"metadata":{"name":"real"},"versions":[{"version":"v1"}]}]}`
	etag := fmt.Sprintf(`"%X"`, sha512.Sum512([]byte("{"+honest)))
	ask := func(body string) []string {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("ETag", etag)
			switch {
			case r.URL.Path == "/version":
				fmt.Fprintf(w, `{"gitVersion":%q}`, t.Name())
			case r.Header.Get("If-None-Match") == etag:
				w.WriteHeader(http.StatusNotModified)
			default:
				fmt.Fprintln(w, body)
			}
		}))
		defer server.Close()
		d, err := NewDirect(&rest.Config{Host: server.URL}, time.Minute)
		if err != nil {
			t.Fatal(err)
		}
		defer d.Close()
		got, err := d.Capabilities(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		return got.APIs
	}
	for _, forged := range []string{
		aggregatedHead + strings.Replace(honest, "real", "forged", 1),
		`{"groups":[],"resources":[{"kind":"Forged"}],` + honest,
	} {
		guesses = guessBook{}
		ask(forged)
		if got := ask(aggregatedHead + honest); !slices.Equal(got, []string{"real/v1"}) {
			t.Errorf("after %s, an honest cluster serves %v", forged, got)
		}
	}
}

func TestListGivesWholeItemsOverAllPages(t *testing.T) {
	s := newServer(t)
	for i := range 3 {
		s.kube.Create(fmt.Sprintf(`{apiVersion: v1, kind: ConfigMap, metadata: {name: m%d, labels: {odd: "%d"}}, data: {k: v}}`, i, i%2))
	}
	d, _ := tapped(t, func(r *http.Request) { r.URL.RawQuery = strings.Replace(r.URL.RawQuery, "limit=500", "limit=1", 1) })
	core := schema.GroupVersion{Version: "v1"}
	for _, tt := range []struct {
		cluster.ListRequest
		want string
	}{
		{cluster.ListRequest{Kind: core.WithKind("ConfigMap"), Namespace: s.ns, LabelSelector: "odd"}, "ConfigMapList v1/ConfigMap/m0:map[k:v] v1/ConfigMap/m1:map[k:v] v1/ConfigMap/m2:map[k:v]"},
		{cluster.ListRequest{Kind: core.WithKind("ConfigMap"), Namespace: s.ns, LabelSelector: "odd=1", MetadataOnly: true}, "ConfigMapList v1/ConfigMap/m1:<nil>"},
		{cluster.ListRequest{Kind: core.WithKind("ConfigMap"), Namespace: "nowhere"}, "ConfigMapList"},
		{cluster.ListRequest{Kind: core.WithKind("Namespace"), Namespace: "ignored", LabelSelector: "kubernetes.io/metadata.name=" + s.ns}, "NamespaceList v1/Namespace/" + s.ns + ":<nil>"},
	} {
		raw, err := d.List(t.Context(), tt.ListRequest)
		var list unstructured.UnstructuredList
		if err != nil || json.Unmarshal(raw, &list) != nil {
			t.Fatalf("%v: %s, %v", tt.ListRequest, raw, err)
		}
		got := list.GetKind()
		for _, item := range list.Items {
			got += fmt.Sprintf(" %s/%s/%s:%v", item.GetAPIVersion(), item.GetKind(), item.GetName(), item.Object["data"])
		}
		if got != tt.want {
			t.Errorf("got %s, want %s", got, tt.want)
		}
	}
	if raw, err := d.List(t.Context(), cluster.ListRequest{Kind: schema.GroupVersionKind{Group: "none.example", Version: "v1", Kind: "None"}}); raw != nil || err != nil {
		t.Errorf("a kind that is not served gave %s, %v", raw, err)
	}
	if _, err := d.List(t.Context(), cluster.ListRequest{Kind: core.WithKind("Secret"), Namespace: ".."}); err == nil || asFault(err).Reason != ac.ReasonInvalid {
		t.Errorf("a path for a namespace gave %v", err)
	}
}

func TestListIsBounded(t *testing.T) {
	s := newServer(t)
	for i := range cluster.MaxListBytes>>20 + 1 {
		s.kube.Create(fmt.Sprintf(`{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"m%d"},"data":{"k":%q}}`, i, strings.Repeat("x", 1<<20-10)))
	}
	req := cluster.ListRequest{Kind: schema.GroupVersionKind{Version: "v1", Kind: "ConfigMap"}, Namespace: s.ns}
	if _, err := s.direct.List(t.Context(), req); err == nil || !strings.Contains(err.Error(), "configmaps is larger than 16 MiB") {
		t.Errorf("got %v", err)
	}
	req.MetadataOnly = true
	if _, err := s.direct.List(t.Context(), req); err != nil {
		t.Error(err)
	}
}
