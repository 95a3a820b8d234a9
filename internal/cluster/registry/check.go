package registry

import (
	"fmt"
	"maps"
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/errclass"
)

const maxLabels = 100

func invalid(format string, args ...any) error {
	return errclass.Invalid(fmt.Sprintf(format, args...))
}

func refused(format string, args ...any) error {
	return errclass.Refused(fmt.Sprintf(format, args...))
}

// An orchestrator's names have a plus. Commas and spaces separate names in lists.
var clusterName = regexp.MustCompile(`^[A-Za-z0-9][\w.+@:-]*$`)

// CheckName reports why a cluster cannot be added under a name.
func CheckName(name string) error {
	if err := appcontext.CheckName(name); err != nil {
		return invalid("cluster: %v", err)
	}
	if !clusterName.MatchString(name) {
		return invalid("cluster %q: a name begins with a letter or a digit, and may also have . _ - + @ and :", name)
	}
	return nil
}

// CheckLabels holds labels to be set, and keys to be removed, to Kubernetes' rules.
func CheckLabels(set map[string]string, remove []string) error {
	const rule = "up to 63 letters, digits and . _ -, beginning and ending with a letter or a digit"
	if len(set) > maxLabels {
		return invalid("%d labels are given, and a cluster may have %d", len(set), maxLabels)
	}
	for _, key := range append(slices.Sorted(maps.Keys(set)), remove...) {
		value, isSet := set[key]
		switch {
		case len(validation.IsQualifiedName(key)) > 0:
			return invalid("label %.80q: a key is %s, after an optional prefix such as example.com/", key, rule)
		case len(validation.IsValidLabelValue(value)) > 0:
			return invalid("label %s=%.80q: a value is %s", key, value, rule)
		case isSet && slices.Contains(remove, key):
			return invalid("label %s is both set and removed", key)
		}
	}
	return nil
}
