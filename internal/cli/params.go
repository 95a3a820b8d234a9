package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/mcsync/mcsync/internal/model/bundle"
)

// params are what --set and --set-file give, in order, since the last wins.
type params []setting

type setting struct {
	text     string
	fromFile bool
}

func (s setting) flag() string {
	if s.fromFile {
		return "set-file"
	}
	return "set"
}

// setFlag takes anything: pflag would quote a value that it refused, and that may be a password.
type setFlag struct {
	params   *params
	fromFile bool
}

func (p *params) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Var(setFlag{p, false}, "set", "give a parameter of the app file a value, as `name=value`; may be repeated")
	flags.Var(setFlag{p, true}, "set-file", "give a parameter a file's content, as `name=path`; may be repeated")
}

func (setFlag) String() string { return "" }

func (setFlag) Type() string { return "setting" }

func (f setFlag) Set(text string) error {
	*f.params = append(*f.params, setting{text, f.fromFile})
	return nil
}

func (p params) read(cmd *cobra.Command) (map[string]string, error) {
	// A variable is read after the flags, and must not win over them.
	if n := len(p) - 1; n > 0 && !cmd.Flags().Changed(p[n].flag()) {
		p = slices.Concat(p[n:], p[:n])
	}
	values := map[string]string{}
	var errs []error
	for _, s := range p {
		name, value, ok := strings.Cut(s.text, "=")
		switch {
		case s.fromFile && (!ok || name == "" || value == ""):
			errs = append(errs, errors.New("--set-file takes a parameter's name and a path, as in --set-file cert=tls.crt"))
		case !ok || name == "":
			errs = append(errs, errors.New("--set takes a parameter's name and a value, as in --set nodes=3"))
		case s.fromFile:
			content, err := readValueFile(value, bundle.MaxBytes)
			if values[name] = content; err != nil {
				errs = append(errs, fmt.Errorf("--set-file %.64s: %w", name, err))
			}
		default:
			values[name] = value
		}
	}
	return values, errors.Join(errs...)
}

// readValueFrom takes - for standard input.
func readValueFrom(path string, stdin io.Reader, limit int64) (string, error) {
	if path == "-" {
		return readValue(stdin, limit)
	}
	return readValueFile(path, limit)
}

// readValueFile leaves the path out of its errors, in case it is a value that was given in its place.
func readValueFile(path string, limit int64) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", unreadable(err)
	}
	defer file.Close()
	return readValue(file, limit)
}

// readValue drops a byte order mark. Unlike [readText] it mends no bytes, so that the server can refuse binary data.
func readValue(r io.Reader, limit int64) (string, error) {
	content, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), limit+1))
	switch {
	case err != nil:
		return "", unreadable(err)
	case int64(len(content)) > limit && limit < 1<<20:
		return "", fmt.Errorf("the file is past the limit of %d KiB", limit>>10)
	case int64(len(content)) > limit:
		return "", fmt.Errorf("the file is past the limit of %d MiB", limit>>20)
	}
	return string(content), nil
}

func unreadable(err error) error {
	if cause, ok := errors.AsType[*os.PathError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("the file cannot be read: %w", err)
}
