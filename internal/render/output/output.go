// Package output takes the value of an output from what a cluster has answered. It does no I/O.
//
// The observer reads an app's own outputs with it, and the executor those of a run step. A cluster may
// answer anything, so each value is bounded here, before it is stored or reaches another cluster.
package output

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/runtime/schema"
	kjson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/render/expr"
)

// The limits of outputs. Those of one app on one cluster are one value in etcd.
const (
	MaxPerApp = 16
	MaxBytes  = 32 << 10
	maxDepth  = 16
)

// Reader reads one output.
type Reader struct {
	spec.Output
	query *expr.Query
}

// NewReader fails if the output's expression is faulty.
func NewReader(declared spec.Output) (Reader, error) {
	variable := expr.Self
	if declared.From == (spec.ObjectName{}) {
		variable = expr.Message
	}
	query, err := expr.CompileQuery(declared.Value, variable)
	return Reader{declared, query}, err
}

// Locate returns the object that an output is read from. Its API version and namespace are those of the app's
// object of that kind and name. Where the app has none, they are v1 and the namespace that is given.
func Locate(from spec.ObjectName, own []cluster.Ref, namespace string) cluster.Ref {
	version, _ := schema.ParseGroupVersion(cmp.Or(from.APIVersion, "v1")) // The app file's reader has checked it.
	for _, ref := range own {
		if ref.Kind == from.Kind && ref.Name == from.Name && cmp.Or(from.Namespace, ref.Namespace) == ref.Namespace && (from.APIVersion == "" || version.Group == ref.Group) {
			if from.APIVersion != "" {
				ref.Version = version.Version
			}
			return ref
		}
	}
	id := manifest.Identity{Group: version.Group, Kind: from.Kind, Namespace: cmp.Or(from.Namespace, namespace), Name: from.Name}
	return cluster.Ref{Identity: id, Version: version.Version}
}

// FromObject reads an object, which is nil if the cluster has none. The error says why the output has no value.
func (r Reader) FromObject(object json.RawMessage) (state.Value, error) {
	var self map[string]any
	if kjson.Unmarshal(object, &self) != nil {
		if r.From.APIVersion == "" && !scheme.Scheme.Recognizes(schema.GroupVersionKind{Version: "v1", Kind: r.From.Kind}) {
			return state.Value{}, fmt.Errorf("there is no %s; unless the app applies it, check its kind and give its apiVersion", r.From)
		}
		return state.Value{}, fmt.Errorf("there is no %s", r.From)
	}
	if r.From.Kind == "Secret" {
		self["stringData"] = decoded(self["data"])
	}
	value, err := r.value(self)
	if err != nil {
		return value, fmt.Errorf("%s: %w", r.From, err)
	}
	return value, nil
}

// decoded returns those of a Secret's values that are text.
func decoded(data any) map[string]any {
	encoded, _ := data.(map[string]any)
	texts := map[string]any{}
	for key, value := range encoded {
		if text, err := base64.StdEncoding.DecodeString(fmt.Sprint(value)); err == nil && utf8.Valid(text) {
			texts[key] = string(text)
		}
	}
	return texts
}

// FromMessage reads a termination message, less the line break that echo ends it with.
func (r Reader) FromMessage(message string) (state.Value, error) {
	if message = strings.TrimSuffix(message, "\n"); message == "" {
		return state.Value{}, errors.New("no pod has left a termination message; the container writes it to /dev/termination-log")
	}
	return r.value(message)
}

func (r Reader) value(of any) (state.Value, error) {
	source := fmt.Sprintf("%.200s", strings.Join(strings.Fields(r.Value), " "))
	data, err := r.query.Eval(of, r.Secret)
	if err != nil {
		return state.Value{}, fmt.Errorf("%s has no value: %w", source, err)
	}
	encoded, _ := json.Marshal(data) // Unstructured data always encodes.
	switch {
	case data == nil || data == "":
		return state.Value{}, fmt.Errorf("%s is empty", source)
	case len(encoded) > MaxBytes:
		return state.Value{}, fmt.Errorf("%s takes %d bytes as JSON, and the limit is %d KiB", source, len(encoded), MaxBytes>>10)
	case !plain(data, maxDepth):
		return state.Value{}, fmt.Errorf(`%s is nested deeper than %d levels, or has a key with more than letters, digits and "-_./"`, source, maxDepth)
	}
	return state.Value{JSON: encoded, Secret: r.Secret}, nil
}

// plainKey means the same wherever a chart may write it.
var plainKey = regexp.MustCompile(`^[\w./][-\w./]*$`)

func plain(data any, depth int) bool {
	inner, _ := data.([]any)
	if fields, isMap := data.(map[string]any); isMap {
		for key := range fields {
			if !plainKey.MatchString(key) {
				return false
			}
		}
		inner = slices.Collect(maps.Values(fields))
	}
	return depth >= 0 && !slices.ContainsFunc(inner, func(element any) bool { return !plain(element, depth-1) })
}
