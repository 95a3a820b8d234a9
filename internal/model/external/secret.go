package external

import (
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/mcsync/mcsync/internal/model/errclass"
	"github.com/mcsync/mcsync/internal/model/spec"
)

// The limits of one stored secret. It is one value in etcd.
const (
	MaxSecretBytes      = 64 << 10
	maxSecretTotalBytes = 512 << 10
	// bytesPerValue is about what a value takes besides its text and its selector.
	bytesPerValue = 64
)

// Secret is a stored one.
type Secret struct {
	// For are the applications that may use it, by name.
	For []string
	// Values are in the order in which they were first set.
	Values []SecretValue
}

// SecretValue is a secret's value for the clusters that a selector finds or, with none, for all others.
type SecretValue struct {
	Selector string `json:",omitempty"`
	Text     []byte
	Changed  time.Time
}

// Index returns the position of the value with a selector, or -1.
func (s Secret) Index(selector string) int {
	return slices.IndexFunc(s.Values, func(v SecretValue) bool { return v.Selector == selector })
}

// CheckSize refuses a secret whose values are too large together.
func (s Secret) CheckSize(name string) error {
	size := 0
	for _, v := range s.Values {
		size += len(v.Text) + len(v.Selector) + bytesPerValue
	}
	if size > maxSecretTotalBytes {
		return errclass.Invalid(fmt.Sprintf("the values of the secret %s would take more than the limit of %d KiB together", name, maxSecretTotalBytes>>10))
	}
	return nil
}

// Allows returns an error unless an application may use the secret with a name. It does not tell a missing secret from one that is for others.
func (s Secret) Allows(name, application string) error {
	if slices.Contains(s.For, application) {
		return nil
	}
	return fmt.Errorf("the server has no secret %s for %s; an admin stores a new one with "+
		"`mcsync secret set %[1]s --from-file FILE --for %[2]s`, or adds %[2]s to the --for of the one that there is", name, application)
}

// Reaches reports whether any cluster of a fleet gets the value with a selector.
func (s Secret) Reaches(selector string, fleet spec.Fleet) bool {
	c, i := s.choice(), s.Index(selector)
	for _, set := range fleet.Labels {
		if c.on(set) == i {
			return true
		}
	}
	return false
}

// choice picks among a secret's values.
type choice struct {
	Secret
	selectors []labels.Selector
}

func (s Secret) choice() choice {
	c := choice{Secret: s}
	for _, v := range s.Values {
		selector, err := labels.Parse(v.Selector)
		if err != nil || v.Selector == "" {
			selector = labels.Nothing()
		}
		c.selectors = append(c.selectors, selector)
	}
	return c
}

// on returns the position of a cluster's value, or -1. Of several selectors that match, the last counts.
func (c choice) on(set labels.Set) int {
	for i, selector := range slices.Backward(c.selectors) {
		if selector.Matches(set) {
			return i
		}
	}
	return c.Index("")
}

func (v *Values) readSecret(ref spec.Reference, cluster string) (Reading, error) {
	secret := v.secrets[ref.Secret]
	if err := secret.Allows(ref.Secret, v.Name); err != nil {
		return Reading{}, err
	}
	i := secret.on(v.fleet.Labels[cluster])
	if i < 0 {
		return Reading{}, fmt.Errorf("%s has no value for this cluster: none of its selectors matches, and it has none without one", ref)
	}
	return v.once(ref, secret.Values[i].Selector, func() (Reading, error) {
		text := string(secret.Values[i].Text)
		return Reading{Data: text, Digest: spec.Digest(text), Value: spec.Value{Secrets: []string{text}}}, nil
	})
}
