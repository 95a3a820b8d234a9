package external

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"sync"
	"unicode/utf8"

	kjson "k8s.io/apimachinery/pkg/util/json"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

// Stored is what etcd has for one application, at one moment.
type Stored struct {
	// Name and Outputs are the application's own.
	Name    string
	Outputs map[appcontext.Path]state.Outputs
	// Applications and Secrets are those that it uses, as far as they exist. Restricted is as in [state.Uses].
	Applications map[string]Application
	Secrets      map[string]Secret
	Restricted   []string
}

// Values answers references for one application on one fleet. It is safe for concurrent use. A nil one knows no value.
type Values struct {
	Stored
	own     Application
	fleet   spec.Fleet
	secrets map[string]choice
	// These hold what has been worked out, since a fleet's clusters mostly ask the same.
	producers, readings, answers sync.Map
}

// New takes the application's own apps.
func New(apps []spec.App, fleet spec.Fleet, stored Stored) *Values {
	v := &Values{Stored: stored, own: Application{Apps: apps, Outputs: stored.Outputs}, fleet: fleet, secrets: map[string]choice{}}
	for name, secret := range stored.Secrets {
		v.secrets[name] = secret.choice()
	}
	return v
}

// Reading is the value of a reference. Clusters share it, so it must not be changed.
type Reading struct {
	// Data is unstructured.
	Data   any
	Digest string
	// Value is what a rendering keeps of it. Its JSON is nil for a large map of clusters, since each cluster may have a rendering of its own.
	spec.Value
}

// maxKeptMapBytes is the size from which a map of clusters is large.
const maxKeptMapBytes = 32 << 10

// Ambiguous is the error for an output that several clusters have, none of which is the reader's.
type Ambiguous struct{ error }

// Read returns a reference's value for a cluster. The error says why that is not known.
func (v *Values) Read(ref spec.Reference, cluster string) (Reading, error) {
	switch {
	case v == nil:
		return Reading{}, fmt.Errorf("%s is known only to the server", ref)
	case ref.Secret != "":
		return v.readSecret(ref, cluster)
	}
	p, err := v.producer(ref.AppName)
	if err != nil {
		return Reading{}, fmt.Errorf("%s is not known: %w", ref, err)
	}
	if err := v.Forbids(ref); err != nil {
		return Reading{}, err
	}
	if ref.Clusters {
		return v.once(ref, "", func() (Reading, error) { return p.readAll(ref) })
	}
	source, err := p.source(ref, cluster)
	if err != nil {
		return Reading{}, err
	}
	return v.once(ref, source, func() (Reading, error) {
		var r Reading
		value, has := p.value(source, ref.Output)
		if !has {
			return r, p.lacks(ref, source, ref.Output)
		}
		r.Data, r.Digest = r.decode(value), spec.Digest(value)
		return r, nil
	})
}

// Forbids returns an error if a reference reads a secret output of an application that is restricted.
func (v *Values) Forbids(ref spec.Reference) error {
	if !slices.Contains(v.Restricted, ref.Application) {
		return nil
	}
	for _, output := range v.Applications[ref.Application].App(ref.App).Outputs {
		if mentioned, _ := ref.Mentioned(output.Name); output.Secret && (mentioned || output.Name == ref.Output) {
			return fmt.Errorf("the output %s of %s is secret, so %s must be applied by someone who may deploy %s", output.Name, ref.AppName, v.Name, ref.Application)
		}
	}
	return nil
}

// Source returns the cluster whose output a reference reads on another. It is empty if there is none, and for a map of clusters.
func (v *Values) Source(ref spec.Reference, cluster string) (source string) {
	if p, err := v.producer(ref.AppName); err == nil && !ref.Clusters {
		source, _ = p.source(ref, cluster)
	}
	return source
}

// missing returns an error if the producer is Ready without an output that a reference reads, whatever it gave earlier.
func (v *Values) missing(ref spec.Reference, cluster string) error {
	p, err := v.producer(ref.AppName)
	if err != nil {
		return err
	}
	if !ref.Clusters {
		if source := v.Source(ref, cluster); p.outputs[source].Missing[ref.Output] != "" {
			return p.lacks(ref, source, ref.Output)
		}
		return nil
	}
	return remember(&v.answers, ref, func() error {
		for _, name := range p.clusters {
			if record := p.outputs[name]; !record.Whole && len(record.Missing) > 0 {
				return p.lacks(ref, name, slices.Min(slices.Collect(maps.Keys(record.Missing))))
			}
		}
		return nil
	})
}

func remember[K comparable, V any](memo *sync.Map, key K, work func() V) V {
	known, ok := memo.Load(key)
	if !ok {
		known, _ = memo.LoadOrStore(key, sync.OnceValue(work))
	}
	return known.(func() V)()
}

// once makes each reading a single time. variant tells apart those of one reference.
func (v *Values) once(ref spec.Reference, variant string, read func() (Reading, error)) (Reading, error) {
	type key struct {
		spec.Reference
		variant string
	}
	encoded := func() (Reading, error) {
		r, err := read()
		if text, _ := json.Marshal(r.Data); !ref.Clusters || len(text) <= maxKeptMapBytes { // Unstructured data always encodes.
			r.JSON = text
		}
		return r, err
	}
	return remember(&v.readings, key{ref, variant}, func() func() (Reading, error) { return sync.OnceValues(encoded) })()
}

// decode returns a value's data, and notes its secrets.
func (r *Reading) decode(value state.Value) (data any) {
	_ = kjson.Unmarshal(value.JSON, &data) // It was encoded from such data.
	r.Secrets = append(r.Secrets, SecretsIn(value)...)
	return data
}

// SecretsIn returns the texts to hide for a value. A Secret's data is in base64, so what that stands for is among them.
func SecretsIn(value state.Value) (texts []string) {
	var data any
	if !value.Secret || kjson.Unmarshal(value.JSON, &data) != nil {
		return nil
	}
	MapTexts(data, func(text string) string {
		texts = append(texts, text)
		if decoded, err := base64.StdEncoding.DecodeString(text); err == nil && utf8.Valid(decoded) {
			texts = append(texts, string(decoded))
		}
		return text
	})
	if number, isNumber := data.(int64); isNumber {
		texts = append(texts, fmt.Sprint(number))
	}
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}

// MapTexts returns a copy of unstructured data, with each string replaced. Keys stay as they are.
func MapTexts(data any, replace func(string) string) any {
	return MapScalars(data, func(scalar any) any {
		if text, ok := scalar.(string); ok {
			return replace(text)
		}
		return scalar
	})
}

// MapScalars is [MapTexts] for all that is neither a list nor a map.
func MapScalars(data any, replace func(any) any) any {
	switch data := data.(type) {
	case []any:
		list := make([]any, len(data))
		for i, element := range data {
			list[i] = MapScalars(element, replace)
		}
		return list
	case map[string]any:
		fields := make(map[string]any, len(data))
		for _, key := range slices.Sorted(maps.Keys(data)) {
			fields[key] = MapScalars(data[key], replace)
		}
		return fields
	}
	return replace(data)
}
