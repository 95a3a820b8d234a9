package appfile

import (
	"errors"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/internal/model/manifest"
)

// Decrypted returns the values that were encrypted in the files of the app's bundle.
func (a *App) Decrypted() []string { return a.definition.decrypted }

// unnamed returns those of them that are no part of the name or namespace of one of a rendering's objects. SOPS encrypts
// ordinary words too, such as a database's name. Every status shows the names, so a gap in one would only give the word away.
func (b *builder) unnamed() []string {
	if len(b.app.Decrypted()) == 0 {
		return nil
	}
	names := []string{b.app.definition.Name, b.app.Name, b.app.namespace()}
	for _, object := range b.objects {
		names = append(names, object.Name, object.Namespace)
	}
	all := strings.Join(names, "\x00")
	return slices.DeleteFunc(slices.Clone(b.app.Decrypted()), func(value string) bool { return strings.Contains(all, value) })
}

// checkDecrypted keeps ciphertext from being applied. It is for a stored bundle too, whose chart may be rendered only in its turn.
func (b *builder) checkDecrypted() error {
	var errs []error
	for _, object := range b.objects {
		errs = append(errs, object.CheckDecrypted())
	}
	return joinDistinct(errs...)
}

// HideValues takes secret values out of an error, which it returns as it is if it has none.
func HideValues(values []string, err error) error {
	if err == nil || len(values) == 0 {
		return err
	}
	if hidden := manifest.HideTexts(values, err.Error()); hidden != err.Error() {
		return errors.New(hidden)
	}
	return err
}
