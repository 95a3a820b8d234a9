package appfile

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/mcsync/mcsync/internal/expr"
	"github.com/mcsync/mcsync/internal/helm"
)

// Chart is what to give Helm for a site. Sites share Files and Values.
type Chart struct {
	Files  helm.Chart
	Values json.RawMessage
	// Release and Namespace are never empty.
	Release, Namespace string
	SkipSchema         bool
}

type mergedValues struct {
	json json.RawMessage
	// source is the digest of the values as they are written, and outcome as they are evaluated.
	source, outcome string
}

func (r *resolver) resolveChart() error {
	c := r.app.chart
	if c == nil {
		return nil
	}
	layers := []*value{c.Values}
	for _, o := range r.overrides {
		layers = append(layers, o.Values)
	}
	layers = slices.DeleteFunc(layers, func(v *value) bool { return v == nil })
	files, err := r.pick(c.ValuesFiles...)
	if err := joinDistinct(r.use(c.Chart, c.Repo, c.Version, c.Release.Value, c.Timeout.Value), r.use(layers...), err); err != nil {
		return err
	}

	source, sourceErr := c.source(r.scope)
	release, releaseErr := c.Release.or(r.app.Name, r.scope)
	timeout, timeoutErr := c.Timeout.or(defaultHookTimeout, r.scope)
	merged, valuesErr := r.merge(files, layers)
	if err := cmp.Or(sourceErr, releaseErr, timeoutErr, valuesErr); err != nil {
		return err
	}
	choice := c.Choices[source.folder()]
	if choice == nil {
		return c.Chart.at.wrap(errors.New(HelmChart.missing()))
	}
	chosen := choice.fixed()
	r.Chart = &Chart{Files: chosen.files, Values: merged.json, Release: release, Namespace: r.app.namespace(), SkipSchema: c.SkipSchema}
	r.hookTimeout = timeout
	r.source = append(r.source, chosen.digests, merged.source, release, c.SkipSchema, c.Timeout)
	r.outcome = append(r.outcome, merged.outcome, timeout)
	return nil
}

func (r *resolver) merge(files []*content, layers []*value) (*mergedValues, error) {
	if len(files)+len(layers) > MaxLayers {
		return nil, fmt.Errorf("the values come from more than the limit of %d files and overrides", MaxLayers)
	}
	var key []any
	for _, file := range files {
		key = append(key, file.digests)
	}
	evaluated := make([]map[string]any, len(layers))
	for i, layer := range layers {
		result, err := layer.eval(r.scope)
		if err == nil {
			err = layer.at.wrap(checkType("values", expr.TypeOf(result), expr.Map))
		}
		if err != nil {
			return nil, err
		}
		evaluated[i], _ = result.(map[string]any)
		key = append(key, layer, result)
	}
	return r.app.values.get(digest(key), func() (*mergedValues, int, error) {
		base := map[string]any{}
		for _, file := range files {
			base = helm.Merge(base, file.values)
		}
		written, values := base, base
		var whole []*value // layers that are one expression, and cannot be merged as written
		for i, layer := range layers {
			values = helm.Merge(values, evaluated[i])
			if raw, ok := layer.Raw().(map[string]any); ok {
				written = helm.Merge(written, raw)
			} else {
				whole = append(whole, layer)
			}
		}
		encoded, err := json.Marshal(values)
		return &mergedValues{json: encoded, source: digest([]any{written, whole}), outcome: digest(values)}, len(encoded), err
	})
}
