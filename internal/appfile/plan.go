package appfile

import (
	"errors"

	"github.com/mcsync/mcsync/internal/script"
)

type plan struct{}

func (r *reader) plans(fields mapping) map[string]*plan {
	if fields.has("plans") {
		r.fail(fields.fields["plans"], errors.New("plans are not supported"))
	}
	return nil
}

func (r *reader) checkItems(*App) {}

func (r *resolver) resolvePlans() error { return nil }

func (b *builder) expandPlans(*script.Branch) ([]string, error) { return nil, nil }
