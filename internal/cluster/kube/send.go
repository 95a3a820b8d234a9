package kube

import (
	"context"
	"maps"
	"net/http"
	"net/url"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	utilnet "k8s.io/apimachinery/pkg/util/net"

	"github.com/mcsync/mcsync/internal/cluster/kubejson"
	"github.com/mcsync/mcsync/internal/cluster/ownership"
)

// force says whether an apply takes fields from their other managers.
type force bool

const (
	forced   force = true
	unforced force = false
)

// answer is a request for an object that has succeeded.
type answer struct {
	object *unstructured.Unstructured
	// created is set if the server says that it has made the object.
	created  bool
	warnings []string
}

// serverWarnings returns the texts of Warning headers that an API server has sent. Proxies and caches use other codes.
func serverWarnings(headers []string) (texts []string) {
	const miscellaneous = 299
	warnings, _ := utilnet.ParseWarningHeaders(headers) // One that is malformed is left out.
	for _, w := range warnings {
		if w.Code == miscellaneous && w.Text != "" {
			texts = append(texts, w.Text)
		}
	}
	return texts
}

// sendBody applies a body over live, which is nil for an object that is to be created.
func (o object) sendBody(ctx context.Context, body, live *unstructured.Unstructured, f force) (answer, error) {
	applied, err := o.serverSideApply(ctx, body, f)
	if len(duplicatesIn(err)) > 0 {
		return o.sendDuplicates(ctx, body, live, f, err)
	}
	return applied, err
}

// sendDuplicates has a dry run apply the body without its duplicates, which finds its conflicts and what it
// removes. It then puts them back, and writes the outcome at once, so that no pod starts with half of a list.
func (o object) sendDuplicates(ctx context.Context, body, live *unstructured.Unstructured, f force, err error) (answer, error) {
	single := body.DeepCopy()
	var lists []shortened
	var merged, sent answer
	var warnings []string
	// One refusal need not name every list.
	for err != nil {
		before := len(lists)
		for _, d := range duplicatesIn(err) {
			lists = append(lists, d.takeOut(single)...)
		}
		if len(lists) == before {
			return answer{}, err
		}
		merged, err = o.trial().serverSideApply(ctx, single, f)
	}
	for _, list := range slices.Backward(lists) {
		list.putBack(merged.object)
		warnings = append(warnings, list.warning())
	}
	if live != nil {
		sent, err = o.replace(ctx, live, merged.object)
	} else {
		body = body.DeepCopy()
		body.SetResourceVersion("")
		sent, err = o.post(ctx, body)
	}
	slices.Sort(warnings)
	sent.warnings = append(slices.Compact(warnings), sent.warnings...)
	return sent, err
}

// replace turns the object into target, provided that it is still as it was read.
// It is a patch, so that it needs no right that an apply does not.
func (o object) replace(ctx context.Context, live, target *unstructured.Unstructured) (answer, error) {
	patch := &unstructured.Unstructured{Object: mergePatch(live.Object, target.Object)}
	patch.SetUID(live.GetUID())
	patch.SetResourceVersion(live.GetResourceVersion())
	patched, err := o.call(ctx, request{
		method: http.MethodPatch, path: o.path(), query: url.Values{"fieldManager": {ownership.FieldManager}},
		contentType: string(types.MergePatchType), body: kubejson.Encode(patch),
	})
	return patched, racedIfGone(err)
}

// trial returns the same object, for requests that are dry runs.
func (o object) trial() object {
	o.dryRun = true
	return o
}

// mergePatch returns the JSON merge patch that turns one map into another.
func mergePatch(from, to map[string]any) map[string]any {
	patch := map[string]any{}
	for _, name := range slices.AppendSeq(slices.Collect(maps.Keys(from)), maps.Keys(to)) {
		if _, done := patch[name]; done || reflect.DeepEqual(from[name], to[name]) {
			continue
		}
		old, wasMap := from[name].(map[string]any)
		next, isMap := to[name].(map[string]any)
		if wasMap && isMap {
			patch[name] = mergePatch(old, next)
		} else {
			patch[name] = to[name]
		}
	}
	return patch
}
