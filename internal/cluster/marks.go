package cluster

import (
	"encoding/json"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/mcsync/mcsync/internal/cluster/kubejson"
)

// TrackingLabel is the label by which ONAP and EMCO find an app's objects.
const TrackingLabel = "emco/deployment-id"

// These annotations say who owns an object. They are written in the same request
// as the object's content, so no crash can separate the two.
const (
	// OwnersAnnotation lists the [Claim.Owner] of each owner, with commas between them.
	OwnersAnnotation = "mcsync.io/owners"
	// HashAnnotation is the hash of the manifest that was last applied.
	HashAnnotation = "mcsync.io/hash"
	// CreatedAnnotation is "true" if an owner created the object or took it over. An adopted object lacks it.
	CreatedAnnotation = "mcsync.io/created"
	// ReplicasAnnotation is the manifest's own count of replicas, which an autoscaler may overwrite in the spec.
	ReplicasAnnotation = "mcsync.io/replicas"
)

// MarkAnnotations are all the annotations that mcsync adds to an object. Do not change the slice.
var MarkAnnotations = []string{OwnersAnnotation, HashAnnotation, CreatedAnnotation, ReplicasAnnotation}

// Label is the value of [TrackingLabel] for an app of a lineage. One that would
// not be a valid label value is shortened, and told apart by a hash.
func Label(lineage, app string) string {
	value := lineage + "-" + app
	if len(validation.IsValidLabelValue(value)) == 0 {
		return value
	}
	suffix := kubejson.Digest([]byte(value))[:10]
	legal := strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' {
			return r
		}
		return '-'
	}, value)
	legal = legal[:min(len(legal), validation.LabelValueMaxLength-len(suffix)-1)]
	return strings.TrimLeft(legal+"-"+suffix, "-")
}

// PodLabel is the value of [TrackingLabel] that a workload gives its pods.
func PodLabel(u *unstructured.Unstructured) string {
	label, _, _ := unstructured.NestedString(PodTemplate(u), "metadata", "labels", TrackingLabel)
	return label
}

// Owners returns the owners that an object's marks name.
func Owners(live *unstructured.Unstructured) []string {
	owners := live.GetAnnotations()[OwnersAnnotation]
	if owners == "" {
		return nil
	}
	return strings.Split(owners, ",")
}

// CreatedByOwner reports whether an object's marks say that an owner created it or took it over.
func CreatedByOwner(object json.RawMessage) bool {
	live, err := kubejson.Decode(object)
	return err == nil && strings.EqualFold(strings.TrimSpace(live.GetAnnotations()[CreatedAnnotation]), "true")
}

// OwnedBy reports whether an object's marks name an owner.
func OwnedBy(object json.RawMessage, owner string) bool {
	live, err := kubejson.Decode(object)
	return err == nil && slices.Contains(Owners(live), owner)
}

// HeldByOthers reports whether an object's marks name owners, and this one is not among them.
func HeldByOthers(live *unstructured.Unstructured, owner string) bool {
	owners := Owners(live)
	return len(owners) > 0 && !slices.Contains(owners, owner)
}

// OwnerName is how messages call an owner. The caller, who can look it up, replaces that with the application's name.
func OwnerName(owner string) string { return "context " + owner[strings.Index(owner, "/")+1:] }

// An object's marks name the manifest that it was last applied from. Whoever can read them could confirm a
// guess at a password with the manifest's plain hash, so an object that holds secrets gets a keyed one.

// Keyer turns a manifest's hash into one that takes the store's key to compute. Nil stands for no key.
type Keyer func(hash string) string

// Carries reports whether an object was last applied from the manifest with this hash.
func Carries(live *unstructured.Unstructured, hash string, keyed Keyer) bool {
	return ShowsPlainHash(live, hash) || keyed != nil && HashOn(live) == keyed(hash)
}

// HashOn returns the hash that an object carries, which may be plain or keyed.
func HashOn(live *unstructured.Unstructured) string { return live.GetAnnotations()[HashAnnotation] }

// ShowsPlainHash reports whether an object carries this hash without a key. If it holds secrets, an apply replaces that.
func ShowsPlainHash(live *unstructured.Unstructured, hash string) bool {
	return HashOn(live) == hash
}
