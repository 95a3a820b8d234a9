package appfile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/internal/model/manifest"
)

// Hidden returns all that no message about it may quote.
func (r *Resolved) Hidden() []string { return slices.Concat(r.Secrets, r.app.Decrypted()) }

// hide is the last guard, for a secret that reaches a message through a chart or a patch.
func (r *Resolved) hide(err error) error {
	if err == nil {
		return nil
	}
	secrets := r.Hidden()
	for _, secret := range secrets {
		secrets = append(secrets, fmt.Sprintf("%.64s", secret)) // as messages cut names
	}
	return HideValues(secrets, err)
}

// minTelling is the length from which a secret is not in a name by chance, as "admin" or "postgres" may be.
const minTelling = 12

// checkNames is [checkIdentity] for what a chart has made, whose names can only be searched.
func (r *Resolved) checkNames(object *manifest.Object) error {
	names := strings.Join([]string{object.Namespace, object.Name, object.GenerateName}, "/")
	for _, secret := range r.Secrets {
		if len(secret) >= minTelling && strings.Contains(names, strings.ToLower(secret)) {
			return fmt.Errorf("%s: the name or namespace of this %s holds the value of a secret parameter or output, and names are shown in statuses and errors", object.Source, object.Kind)
		}
	}
	return nil
}

// joinDistinct gives each line once, such as that of a missing parameter with many uses.
func joinDistinct(errs ...error) error {
	joined := errors.Join(errs...)
	if joined == nil {
		return nil
	}
	var lines []string
	seen := nameSet{}
	for line := range strings.SplitSeq(joined.Error(), "\n") {
		if !seen[line] {
			seen[line], lines = true, append(lines, line)
		}
	}
	return errors.New(strings.Join(lines, "\n"))
}
