package rsync

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/external"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/text/spell"
)

// maxSecretUsers bounds the applications of one secret, which are all woken in the transaction that changes it.
const maxSecretUsers = 500

// Secret is a stored one. No method returns its values.
type Secret struct {
	Name string
	// Applications may use it, and UsedBy do.
	Applications, UsedBy []string
	// Values are in the order in which they were first set. Where several selectors match a cluster, the last counts.
	Values []SecretValue
}

// SecretValue is a secret's value for the clusters that a selector finds or, with none, for all others.
type SecretValue struct {
	Selector   string
	ChangeTime time.Time
}

func secretOf(stored store.StoredSecret) Secret {
	s := Secret{Name: stored.Name, Applications: stored.For, UsedBy: stored.UsedBy}
	for _, v := range stored.Values {
		s.Values = append(s.Values, SecretValue{v.Selector, v.Changed})
	}
	return s
}

// SecretSpec is a value to store.
type SecretSpec struct {
	Name string
	// Value is UTF-8 text, of at most 64 KiB. If it is empty, only Applications change.
	Value []byte
	// Applications, unless there are none, replace those that may use the secret. A new one needs some.
	Applications []string
	// Selector is a Kubernetes label selector, for a value that only some clusters get.
	Selector string
}

// SecretChange is what has come of [Synchronizer.SetSecret].
type SecretChange struct {
	Secret
	// Changed is set if the value is another than before. Unmatched is set if no cluster gets it as they are labelled now.
	Changed, Unmatched bool
}

// SetSecret stores a value, encrypted. The applications that use it get it through their rollouts.
func (s *Synchronizer) SetSecret(ctx context.Context, given SecretSpec) (SecretChange, error) {
	selector, err := given.check()
	if err != nil {
		return SecretChange{}, err
	}
	clusters, err := s.clusters.ClusterSet(ctx)
	if err != nil {
		return SecretChange{}, err
	}
	changed := false
	stored, err := s.editSecret(ctx, given.Name, func(stored *store.StoredSecret) error {
		if len(given.Applications) > 0 {
			stored.For = slices.Compact(slices.Sorted(slices.Values(given.Applications)))
		}
		dropped := slices.DeleteFunc(slices.Clone(stored.UsedBy), func(name string) bool { return slices.Contains(stored.For, name) })
		switch {
		case stored.Values == nil && (len(given.Value) == 0 || stored.For == nil):
			return invalidError(fmt.Sprintf("the secret %s is new, so it needs a value and the applications that may use it", given.Name))
		case len(dropped) > 0:
			return refusedError(fmt.Sprintf("the secret %s is in use by %s, which must stay among its applications", given.Name, spell.Some(dropped, 10)))
		}
		i := stored.Index(selector)
		if changed = len(given.Value) > 0 && (i < 0 || !slices.Equal(stored.Values[i].Text, given.Value)); !changed {
			return nil
		}
		value := external.SecretValue{Selector: selector, Text: given.Value, Changed: time.Now().UTC()}
		if i < 0 {
			stored.Values = append(stored.Values, value)
		} else {
			stored.Values[i] = value
		}
		return stored.CheckSize(given.Name)
	})
	if err == nil {
		s.config.Log.WithField("secret", given.Name).WithField("changed", changed).Info("secret stored")
	}
	return SecretChange{Secret: secretOf(stored), Changed: changed, Unmatched: len(given.Value) > 0 && !stored.Reaches(selector, spec.Fleet(clusters))}, err
}

// check returns the selector in its usual spelling.
func (given SecretSpec) check() (selector string, _ error) {
	if len(given.Applications) > maxSecretUsers {
		return "", invalidError(fmt.Sprintf("a secret can be for at most %d applications", maxSecretUsers))
	}
	for _, name := range append([]string{given.Name}, given.Applications...) {
		if err := checkName(name); err != nil {
			return "", err
		}
	}
	switch {
	case len(given.Value) > external.MaxSecretBytes:
		return "", invalidError(fmt.Sprintf("the value is past the limit of %d KiB", external.MaxSecretBytes>>10))
	case !utf8.Valid(given.Value):
		return "", invalidError("the value is not UTF-8 text; give binary data in base64")
	case bytes.IndexByte(given.Value, 0) >= 0:
		return "", invalidError("the value holds a NUL, as UTF-16 text does; save it as UTF-8, or give binary data in base64")
	case len(given.Value) == 0 && given.Selector != "":
		return "", invalidError("a selector needs a value; the applications are the same for all of a secret's")
	}
	return spelling(given.Selector)
}

func spelling(selector string) (string, error) {
	parsed, err := labels.Parse(selector)
	if err != nil {
		return "", invalidError(fmt.Sprintf("selector %.80q: %v", selector, err))
	}
	if parsed.Empty() && selector != "" {
		return "", invalidError("the selector is blank; leave it out for all clusters")
	}
	return strings.ReplaceAll(parsed.String(), "==", "="), nil
}

func (s *Synchronizer) editSecret(ctx context.Context, name string, edit func(*store.StoredSecret) error) (stored store.StoredSecret, _ error) {
	_, err := decide(ctx, func() (_ store.LineageSnapshot, err error) {
		stored, err = s.store.EditSecret(ctx, name, edit)
		return store.LineageSnapshot{}, err
	})
	return stored, err
}

// ListSecrets returns them all, by name.
func (s *Synchronizer) ListSecrets(ctx context.Context) (all []Secret, _ error) {
	stored, err := s.store.Secrets(ctx)
	for _, each := range stored {
		all = append(all, secretOf(each))
	}
	return all, err
}

// RemoveSecret deletes one that no application uses. With a selector it deletes only that value, and
// those clusters get the one that is for all others. A secret that is in use must have such a one.
func (s *Synchronizer) RemoveSecret(ctx context.Context, name, selector string) error {
	selector, err := spelling(selector)
	if err = cmp.Or(checkName(name), err); err != nil {
		return err
	}
	_, err = s.editSecret(ctx, name, func(stored *store.StoredSecret) error {
		i, users := stored.Index(selector), spell.Some(stored.UsedBy, 10)
		switch {
		case stored.Values == nil:
			return fmt.Errorf("secret %s: %w", name, appcontext.ErrNotFound)
		case selector != "" && i < 0:
			return fmt.Errorf("the value of the secret %s for %s: %w", name, selector, appcontext.ErrNotFound)
		case stored.UsedBy != nil && selector == "":
			return refusedError(fmt.Sprintf("the secret %s is in use by %s; take it out of the app file and apply that, or uninstall, first", name, users))
		case stored.UsedBy != nil && stored.Index("") < 0:
			return refusedError(fmt.Sprintf("the secret %s is in use by %s, and has no value for all clusters to take the place of that one", name, users))
		case selector == "":
			stored.Values = nil
		default:
			stored.Values = slices.Delete(stored.Values, i, i+1)
		}
		return nil
	})
	if err == nil {
		s.config.Log.WithField("secret", name).Info("secret removed")
	}
	return err
}
