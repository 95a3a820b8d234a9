package cluster

import (
	"encoding/json"
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster/kubejson"
	"github.com/mcsync/mcsync/internal/model/field"
)

var serviceKind = schema.GroupKind{Kind: "Service"}

// allocated are the fields of a Service whose values no other Service can have.
var allocated = []field.Path{
	field.Of("spec", "ports").With(field.Step{Kind: field.Every}).Key("nodePort"),
	field.Of("spec", "healthCheckNodePort"),
	field.Of("spec", "clusterIP"),
	field.Of("spec", "clusterIPs"),
}

// The API has no code for these refusals, only the words of its allocators and of admission.
var takenWords = regexp.MustCompile(`(?i)\balready (allocated|defined|exists|marked|in use|used|taken|claimed)\b|\bconflicts? with\b`)

// Taken reports whether an apply was refused because another object has something that only one can have.
func (f *Fault) Taken() bool {
	return takenWords.MatchString(f.Message) &&
		(f.Reason == appcontext.ReasonInvalid || f.Reason == appcontext.ReasonDenied || f.Reason == appcontext.ReasonServerError)
}

// Blames reports whether the other object is the one that holds what the manifest was refused. It must be of the
// manifest's kind.
func (f *Fault) Blames(manifest, other json.RawMessage) bool {
	wanted, err := kubejson.Decode(manifest)
	live, otherErr := kubejson.Decode(other)
	if err != nil || otherErr != nil {
		return false
	}
	if wanted.GroupVersionKind().GroupKind() == serviceKind {
		held := allocations(live)
		return slices.ContainsFunc(allocations(wanted), func(value any) bool { return slices.Contains(held, value) })
	}
	name := regexp.QuoteMeta(live.GetName())
	if namespace := live.GetNamespace(); namespace != "" {
		name = `(` + regexp.QuoteMeta(namespace) + `/)?` + name
	}
	return regexp.MustCompile(`(^|[\s"'])` + name + `($|[\s"',;]|\.$)`).MatchString(f.Message)
}

func allocations(service *unstructured.Unstructured) (values []any) {
	for _, path := range allocated {
		for _, match := range path.Matches(service.Object) {
			value, _ := match.Get(service.Object)
			items, isList := value.([]any)
			if !isList {
				items = []any{value}
			}
			for _, item := range items {
				// A headless Service has no address, and 0 or nothing asks for any.
				if port, _ := item.(int64); port > 0 {
					values = append(values, port)
				} else if address, _ := item.(string); address != "" && address != "None" {
					values = append(values, address)
				}
			}
		}
	}
	return values
}

// WithoutAllocations returns a Service's manifest with its ports and addresses left to the
// cluster, or nil for another kind. The cluster allocates before it validates, so only
// a dry run of this shows whether anything else is wrong with the Service.
func WithoutAllocations(manifest json.RawMessage) json.RawMessage {
	u, err := kubejson.Decode(manifest)
	if err != nil || u.GroupVersionKind().GroupKind() != serviceKind {
		return nil
	}
	for _, path := range allocated {
		path.Delete(u.Object)
	}
	return kubejson.Encode(u)
}
