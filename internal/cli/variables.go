package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/pflag"
)

const variablesHelp = `
Every flag has a variable: --some-flag is MCSYNC_SOME_FLAG. The flag wins.
`

// readVariables sets each flag that was not given from its variable, unless that
// is empty. It leaves the defaults alone, so help never shows a variable's secret.
func readVariables(flags *pflag.FlagSet, getenv func(string) string) error {
	var errs []error
	flags.VisitAll(func(flag *pflag.Flag) {
		name := "MCSYNC_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		value := getenv(name)
		if flag.Changed || value == "" {
			return
		}
		if err := flag.Value.Set(value); err != nil {
			errs = append(errs, fmt.Errorf("invalid value %q for %s: %w", value, name, err))
		}
	})
	return errors.Join(errs...)
}
