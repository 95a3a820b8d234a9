package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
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
		name := variableOf(flag)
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

func variableOf(flag *pflag.Flag) string {
	return "MCSYNC_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
}

const announced = "announced"

// announce marks flags that can cost objects, and that a forgotten variable
// must therefore not set in silence.
func announce(cmd *cobra.Command, names ...string) {
	for _, name := range names {
		cmd.Flags().Lookup(name).Annotations = map[string][]string{announced: nil}
	}
}

// announcements has a line for each marked flag that its variable has set.
func announcements(flags *pflag.FlagSet) string {
	var b strings.Builder
	flags.VisitAll(func(flag *pflag.Flag) {
		if _, ok := flag.Annotations[announced]; ok && !flag.Changed && flag.Value.String() != flag.DefValue {
			fmt.Fprintf(&b, "Using --%s=%s, from %s\n", flag.Name, flag.Value, variableOf(flag))
		}
	})
	return b.String()
}
