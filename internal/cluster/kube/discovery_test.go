package kube

import (
	"context"
	"encoding/json"
	"net/http"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

var widget = schema.GroupVersionKind{Group: "example.com", Version: "v1", Kind: "Widget"}

func TestMissesShareRefreshesThatAreSpacedOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var fetches []time.Time
		d := discovery{get: func(context.Context, string) (json.RawMessage, error) {
			fetches = append(fetches, time.Now())
			return json.RawMessage(`{"resources":[{"name":"gadgets","kind":"Gadget"},{"name":"gadgets/widget","kind":"Widget"}]}`), nil
		}}
		var callers sync.WaitGroup
		for range 100 {
			callers.Go(func() {
				if _, err := d.find(t.Context(), widget); signOf(err) != noPath {
					t.Errorf("got %v", err)
				}
			})
		}
		callers.Wait()
		if _, err := d.find(t.Context(), widget.GroupVersion().WithKind("Gadget")); err != nil {
			t.Error(err)
		}
		if len(fetches) != 2 || fetches[1].Sub(fetches[0]) != refreshGap {
			t.Errorf("the fetches were at %v", fetches)
		}
	})
}

func TestOnlyASoundDiscoveryProvesAKindGone(t *testing.T) {
	const groups = `{"groups":[{"name":"example.com","versions":[{"version":"v2"}]}]}`
	for name, tt := range map[string]struct {
		// An empty page answers 503, and a missing one 404.
		pages map[string]string
		want  string
	}{
		"retired":               {map[string]string{"/apis": groups, "/apis/example.com/v2": `{}`}, "gone"},
		"in another version":    {map[string]string{"/apis": groups, "/apis/example.com/v2": `{"resources":[{"name":"widgets","kind":"Widget"}]}`}, "served"},
		"its version is down":   {map[string]string{"/apis": groups, "/apis/example.com/v1": ""}, "error"},
		"another one is down":   {map[string]string{"/apis": groups, "/apis/example.com/v2": ""}, "error"},
		"the groups are down":   {map[string]string{"/apis": ""}, "error"},
		"a proxy's 404":         {nil, "error"},
		"a proxy's log-in page": {map[string]string{"/apis": groups, "/apis/example.com/v1": "<html>"}, "error"},
	} {
		d := discovery{get: func(_ context.Context, path string) (json.RawMessage, error) {
			switch page, ok := tt.pages[path]; {
			case !ok:
				return nil, classifyResponse(http.StatusNotFound, nil, nil)
			case page == "":
				return nil, classifyResponse(http.StatusServiceUnavailable, nil, nil)
			default:
				return json.RawMessage(page), nil
			}
		}}
		got := "gone"
		if _, served, err := d.findAnyVersion(t.Context(), widget); err != nil {
			got = "error"
		} else if served {
			got = "served"
		}
		if got != tt.want {
			t.Errorf("%s: got %s, want %s", name, got, tt.want)
		}
	}
}
