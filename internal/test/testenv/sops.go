package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const sopsVariable = "MCSYNC_SOPS_BIN"

// Age is a new key, with the real sops to encrypt for it.
type Age struct {
	tb testing.TB
	// Program is the path of sops, and Key is as age-keygen has written it.
	Program, Key, Recipient string
}

// NewAge makes a key.
func NewAge(tb testing.TB) Age {
	tb.Helper()
	a := Age{tb: tb, Program: fromConda(tb, "sops", sopsVariable, "make sops")}
	keygen, err := exec.LookPath(filepath.Join(filepath.Dir(a.Program), "age-keygen"))
	if err != nil {
		keygen = fromSystem(tb, "age-keygen", "age")
	}
	a.Key = output(tb, exec.CommandContext(tb.Context(), keygen))
	a.Recipient = regexp.MustCompile(`age1\w+`).FindString(a.Key)
	return a
}

// WithSOPS is this process's environment, with the folders on its PATH in which `make` installs sops.
func WithSOPS() []string {
	cache, _ := os.UserCacheDir() // without one, there is still the PATH
	folders := []string{os.Getenv("PATH"), filepath.Join(cache, "mcsync", "bin")}
	if program := os.Getenv(sopsVariable); program != "" {
		folders = slices.Insert(folders, 0, filepath.Dir(program))
	}
	return append(os.Environ(), "PATH="+strings.Join(folders, string(filepath.ListSeparator)))
}

// Path is a PATH that has sops.
func (a Age) Path() string {
	return filepath.Dir(a.Program) + string(filepath.ListSeparator) + os.Getenv("PATH")
}

// Encrypt returns a file as sops encrypts it. Its name decides the format, and flags are sops's.
func (a Age) Encrypt(name, content string, flags ...string) string {
	a.tb.Helper()
	cmd := exec.CommandContext(a.tb.Context(), a.Program, append(append([]string{"--config", os.DevNull, "encrypt", "--age", a.Recipient, "--filename-override", name}, flags...), "/dev/stdin")...)
	cmd.Stdin = strings.NewReader(content)
	return output(a.tb, cmd)
}
