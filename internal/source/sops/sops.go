// Package sops decrypts whole files with the sops program, which checks their MACs, and remembers which values were secret.
package sops

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

// The exit statuses of sops.
const (
	exitTampered   = 25
	exitBadMAC     = 51
	exitNoKey      = 128
	exitUnreadable = 24
)

// offline backs up [onlyAge]: should a key service get past that, its client finds no way out.
var offline = []string{"HTTP_PROXY=http://proxy.invalid", "HTTPS_PROXY=http://proxy.invalid", "AWS_EC2_METADATA_DISABLED=true"}

// Decrypter decrypts the files of one bundle. Its zero value runs sops from the PATH, with the user's own keys.
type Decrypter struct {
	// Server, unless it is nil, replaces the user's environment.
	Server *Server

	values map[string]bool
}

// Server is how a server runs sops: with one source's age keys, and with no key service.
type Server struct {
	// Program is empty if the server has none.
	Program string
	Keys    string
}

// Values returns, sorted, those that were encrypted in the files so far.
func (d *Decrypter) Values() []string { return slices.Sorted(maps.Keys(d.values)) }

// Decrypt returns a file's plain content. One that is not encrypted is returned as it is.
func (d *Decrypter) Decrypt(ctx context.Context, name string, content []byte) ([]byte, error) {
	text, format := inspect(name, content)
	if format == "" {
		return content, nil
	}
	plain, err := d.run(ctx, text, format)
	if err != nil {
		return nil, gitops.Failure(gitops.DecryptionFailed, "it is encrypted with SOPS, and %v", err)
	}
	if d.values == nil {
		d.values = map[string]bool{}
	}
	maps.Copy(d.values, secretsOf(text, plain, format))
	return plain, nil
}

func (d *Decrypter) run(ctx context.Context, text []byte, f format) (_ []byte, err error) {
	program, env := "sops", []string(nil)
	if s := d.Server; s != nil {
		switch {
		case s.Keys == "":
			return nil, errors.New("the source has no key; add it again with --sops-key-file")
		case s.Program == "":
			return nil, errors.New("the server has no sops program on its PATH")
		}
		if text, err = onlyAge(text, f); err != nil {
			return nil, errors.New("its sops section is damaged")
		}
		program, env = s.Program, append([]string{"SOPS_AGE_KEY=" + s.Keys}, offline...)
	}
	cmd := exec.CommandContext(ctx, program, "--config", os.DevNull, "--decrypt", "--input-type", string(f), "--output-type", string(f), "/dev/stdin")
	cmd.Env, cmd.Stdin = env, bytes.NewReader(text)
	plain, err := cmd.Output()
	exit, ran := errors.AsType[*exec.ExitError](err)
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return nil, errors.New("there is no sops program on the PATH")
	case !ran:
		return plain, err
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case slices.Contains([]int{exitBadMAC, exitTampered, exitUnreadable}, exit.ExitCode()):
		// What sops prints has a digest of the plain values.
		return nil, errors.New("it does not match its MAC, so it was changed without sops; restore it, and change it with `sops edit`")
	case exit.ExitCode() != exitNoKey:
		return nil, fmt.Errorf("sops cannot read it (%w); see what `sops decrypt` says", exit)
	case d.Server != nil:
		return nil, errors.New("none of the source's age keys opens it; a server uses no other kind of key")
	}
	return nil, errors.New("none of your keys opens it: " + manifest.NewRedactor(nil).Redact(manifest.Identity{}, strings.ReplaceAll(string(exit.Stderr), "|", "")))
}
