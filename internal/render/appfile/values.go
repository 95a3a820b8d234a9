package appfile

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/mcsync/mcsync/internal/render/expr"
	"github.com/mcsync/mcsync/internal/render/helm"
)

// Chart is what to give Helm for a site. Sites share Files and Values.
type Chart struct {
	Files  helm.Chart
	Values json.RawMessage
	// Ints are the numbers in Values that expressions gave as ints.
	Ints []helm.Int
	// Release and Namespace are never empty.
	Release, Namespace string
	SkipSchema         bool
}

type mergedValues struct {
	json json.RawMessage
	ints []helm.Int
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
	r.Chart = &Chart{Files: chosen.files, Values: merged.json, Ints: merged.ints, Release: release, Namespace: r.app.namespace(), SkipSchema: c.SkipSchema}
	r.hookTimeout = timeout
	r.source = append(r.source, chosen.digests, merged.source, release, c.SkipSchema, c.Timeout)
	r.outcome = append(r.outcome, merged.outcome, timeout)
	return nil
}

func (r *resolver) merge(files []*content, layers []*value) (*mergedValues, error) {
	if len(files)+len(layers) > MaxLayers {
		return nil, fmt.Errorf("the values come from more than the limit of %d files and overrides", MaxLayers)
	}
	// A plain file is known by its digest. It is merged, but neither evaluated nor encoded for the key.
	var key []any
	var sources []valuesSource
	for _, file := range files {
		key = append(key, file.digests)
		if len(file.documents) > 0 {
			sources = append(sources, valuesSource{template: file.documents[0]})
		} else {
			sources = append(sources, valuesSource{values: file.values})
		}
	}
	for _, layer := range layers {
		sources = append(sources, valuesSource{template: layer})
	}
	for i, source := range sources {
		if source.template == nil {
			continue
		}
		result, err := source.template.EvalMarked(r.scope)
		if err == nil {
			err = checkType("values", expr.TypeOf(result), expr.Map)
		}
		if err != nil {
			return nil, source.template.wrap(err)
		}
		sources[i].values, _ = result.(map[string]any)
		key = append(key, source.template, result)
	}
	return r.app.values.get(digest(key), func() (*mergedValues, int, error) {
		written, values := map[string]any{}, map[string]any{}
		var whole []*value // layers that are one expression, and cannot be merged as written
		for _, source := range sources {
			values = helm.Merge(values, source.values)
			if source.template == nil {
				written = helm.Merge(written, source.values)
			} else if raw, ok := source.template.Raw().(map[string]any); ok {
				written = helm.Merge(written, raw)
			} else {
				whole = append(whole, source.template)
			}
		}
		encoded, err := json.Marshal(values)
		merged := &mergedValues{json: encoded, ints: intsIn(values, nil), source: digest([]any{written, whole}), outcome: digest(values)}
		return merged, len(encoded), err
	})
}

// A valuesSource is a values file, or values in the app file. Only a plain file has no template.
type valuesSource struct {
	template *value
	values   map[string]any
}

// intsIn finds the ints that expressions gave, in the data at a path.
func intsIn(data any, path []string) (ints []helm.Int) {
	switch data := data.(type) {
	case expr.MarkedInt:
		return []helm.Int{{Path: slices.Clone(path), Value: int64(data)}}
	case []any:
		for i, element := range data {
			ints = append(ints, intsIn(element, append(path, strconv.Itoa(i)))...)
		}
	case map[string]any:
		for _, key := range sortedKeys(data) {
			ints = append(ints, intsIn(data[key], append(path, key))...)
		}
	}
	return ints
}
