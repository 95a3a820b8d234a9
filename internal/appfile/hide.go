package appfile

import (
	"errors"
	"fmt"
	"strings"

	"github.com/mcsync/mcsync/internal/manifest"
)

// hide is the last guard, for a secret that reaches a message through a chart or a patch.
func (r *Resolved) hide(err error) error {
	if err == nil || len(r.Secrets) == 0 {
		return err
	}
	secrets := append([]string(nil), r.Secrets...)
	for _, secret := range r.Secrets {
		secrets = append(secrets, fmt.Sprintf("%.64s", secret)) // as messages cut names
	}
	return errors.New(manifest.HideTexts(secrets, err.Error()))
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
