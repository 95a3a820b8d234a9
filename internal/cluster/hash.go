package cluster

import "k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

// An object's marks name the manifest that it was last applied from. Whoever can read them could confirm a
// guess at a password with the manifest's plain hash, so an object that holds secrets gets a keyed one.

// Keyer turns a manifest's hash into one that takes the store's key to compute. Nil stands for no key.
type Keyer func(hash string) string

// Carries reports whether an object was last applied from the manifest with this hash.
func Carries(live *unstructured.Unstructured, hash string, keyed Keyer) bool {
	return ShowsPlainHash(live, hash) || keyed != nil && HashOn(live) == keyed(hash)
}

// HashOn returns the hash that an object carries, which may be plain or keyed.
func HashOn(live *unstructured.Unstructured) string { return live.GetAnnotations()[hashAnnotation] }

// ShowsPlainHash reports whether an object carries this hash without a key. If it holds secrets, an apply replaces that.
func ShowsPlainHash(live *unstructured.Unstructured, hash string) bool {
	return HashOn(live) == hash
}

// isHash reports whether a mark names the request's manifest, in either form.
func (r ApplyRequest) isHash(mark string) bool {
	return mark != "" && (mark == r.Hash || mark == r.KeyedHash)
}

// hashMark is the mark to write over found. A keyed one stays, since another owner may know that the object holds secrets.
func (r ApplyRequest) hashMark(found string) string {
	if r.KeyedHash != "" && (r.HoldsSecrets || found == r.KeyedHash) {
		return r.KeyedHash
	}
	return r.Hash
}
