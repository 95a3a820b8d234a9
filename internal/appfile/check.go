package appfile

import (
	"cmp"
	"errors"
	"io"
)

// Check finds what is wrong with the files that [Load] would read, all at once,
// and counts their objects. Plain manifests need neither a name nor clusters.
func Check(paths []string, stdin io.Reader) (objects int, err error) {
	spec, _, err := read(paths, stdin, Flags{})
	if spec == nil {
		return 0, err
	}
	errs := []error{err}
	for _, app := range spec.Apps {
		if len(app.Files) == 0 {
			continue // err says why
		}
		resources, err := app.render(cmp.Or(spec.Namespace, "default"))
		objects, errs = objects+len(resources), append(errs, err)
	}
	if err := errors.Join(errs...); err != nil {
		return 0, err
	}
	return objects, nil
}
