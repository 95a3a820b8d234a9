package render

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	kjson "k8s.io/apimachinery/pkg/util/json"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/external"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/render/expr"
)

// IsBound reports whether [Bind] would leave a rendering, which may be nil, as it is.
func IsBound(r *spec.Rendered, outputs map[string]state.Value) bool {
	return r == nil || r.Late == nil || r.Late.Bound == spec.Digest(outputs)
}

// Bind returns a rendering with the outputs that its own steps have given on a cluster, in place of the tokens that
// stand for them. It has the same ID and the same steps. A manifest that cannot be completed keeps its tokens, and is listed as unbound.
func Bind(r *spec.Rendered, outputs map[string]state.Value, keyed cluster.Keyer) *spec.Rendered {
	if IsBound(r, outputs) {
		return r
	}
	bound, late := *r, &spec.Late{Expressions: r.Late.Expressions, Templates: map[string]string{}, Bound: spec.Digest(outputs), Unbound: map[string]string{}}
	b := binder{env: expr.NewEnv(nil, nil), expressions: late.Expressions, data: map[string]any{}, outputs: outputs}
	for name, value := range outputs {
		var data any
		_ = kjson.Unmarshal(value.JSON, &data) // It was encoded from such data.
		b.data[name], bound.Secrets = data, slices.Concat(bound.Secrets, external.SecretsIn(value))
	}
	for _, list := range []*[]appcontext.Resource{&bound.Resources, &bound.Extras} {
		*list = slices.Clone(*list)
		for i, resource := range *list {
			template := cmp.Or(r.Late.Templates[resource.Name], resource.Manifest)
			text, err := b.manifest(template)
			if err != nil {
				text, late.Unbound[resource.Name] = template, manifest.HideTexts(slices.Concat(bound.Secrets, b.derived), err.Error())
			}
			if text != template || err != nil {
				(*list)[i].Manifest, late.Templates[resource.Name] = text, template
			}
		}
	}
	bound.Late, bound.Secrets = late, slices.Compact(slices.Sorted(slices.Values(slices.Concat(bound.Secrets, b.derived))))
	markPods(&bound, keyed)
	return &bound
}

// binder puts one cluster's outputs into manifests.
type binder struct {
	env         *expr.Env
	expressions map[string]string
	outputs     map[string]state.Value
	data        map[string]any
	// derived are the texts that expressions have made of secret outputs.
	derived []string
	// found is set once the manifest in hand has had a token.
	found bool
	err   error
}

func (b *binder) manifest(template string) (string, error) {
	var content map[string]any
	if err := kjson.Unmarshal([]byte(template), &content); err != nil {
		return "", err
	}
	if data, isMap := content["data"].(map[string]any); isMap && content["kind"] == "Secret" {
		// A token that was written under stringData has been encoded.
		plain := map[string]any{}
		for _, key := range slices.Collect(maps.Keys(data)) {
			encoded, _ := data[key].(string)
			if text, _ := base64.StdEncoding.DecodeString(encoded); expr.Token.Match(text) {
				plain[key] = string(text)
				delete(data, key)
			}
		}
		content["stringData"] = plain
	}
	b.found, b.err = false, nil
	bound := b.value(content)
	if !b.found || b.err != nil {
		return template, b.err
	}
	object, err := manifest.Draft{Source: "with the outputs of its steps", Content: bound}.Object()
	if err != nil {
		return "", err
	}
	return string(object.JSON), nil
}

// value treats a token as an expression is treated: alone in a string it keeps its type, and null leaves its field out.
func (b *binder) value(written any) any {
	switch written := written.(type) {
	case string:
		if b.expressions[written] != "" {
			return b.eval(written)
		}
		return b.text(written)
	case []any:
		list := []any{}
		for _, element := range written {
			if result := b.value(element); result != nil || element == nil {
				list = append(list, result)
			}
		}
		return list
	case map[string]any:
		fields := map[string]any{}
		for _, key := range slices.Sorted(maps.Keys(written)) {
			if result := b.value(written[key]); result != nil || written[key] == nil {
				fields[b.text(key)] = result
			}
		}
		return fields
	}
	return written
}

func (b *binder) text(written string) string {
	return expr.Token.ReplaceAllStringFunc(written, func(token string) string {
		if b.expressions[token] == "" {
			return token
		}
		text, ok := expr.Text(b.eval(token))
		if !ok {
			b.err = cmp.Or(b.err, errors.New("${{ "+b.expressions[token]+" }} gives what cannot be part of a string"))
		}
		return text
	})
}

func (b *binder) eval(token string) any {
	value, read, err := b.env.EvalLate(b.expressions[token], b.data)
	b.found, b.err = true, cmp.Or(b.err, err)
	if slices.ContainsFunc(read, func(name string) bool { return b.outputs[name].Secret }) {
		encoded, _ := json.Marshal(value) // Unstructured data always encodes.
		b.derived = append(b.derived, external.SecretsIn(state.Value{JSON: encoded, Secret: true})...)
	}
	return value
}
