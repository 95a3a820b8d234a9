package e2e

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/server/auth"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// guard is an access file and an audit log for a server, with a token for each subject.
type guard struct {
	*testing.T
	dir string
}

func newGuard(t *testing.T, grants map[string]auth.Grant) guard {
	g, text := guard{t, t.TempDir()}, "subjects:\n"
	for name, grant := range grants {
		token, entry := auth.NewToken(name, grant)
		must(0, os.WriteFile(g.tokenFile(name), []byte(token), 0o600))(t)
		text += entry
	}
	must(0, os.WriteFile(filepath.Join(g.dir, "access.yaml"), []byte(text), 0o600))(t)
	return g
}

func (g guard) tokenFile(subject string) string { return filepath.Join(g.dir, subject+".token") }

// flags are those of a server that has this guard, followed by more.
func (g guard) flags(more ...string) []string {
	return append([]string{"--access-file", filepath.Join(g.dir, "access.yaml"), "--audit-log", filepath.Join(g.dir, "audit")}, more...)
}

// as is a client's arguments, followed by the subject's token.
func (g guard) as(subject string, args ...string) []string {
	return append(args, "--client-token-file", g.tokenFile(subject))
}

// audited checks that one entry of the audit log has all the parts. The server writes it before it ends the call.
func (g guard) audited(parts ...string) {
	g.Helper()
	log := string(must(os.ReadFile(filepath.Join(g.dir, "audit")))(g))
	for entry := range strings.Lines(log) {
		matches := true
		for _, part := range parts {
			matches = matches && strings.Contains(entry, part)
		}
		if matches {
			return
		}
	}
	g.Errorf("no entry has %q in:\n%s", parts, log)
}

// refuses runs a command that must exit with the status 2, and say why.
func refuses(t *testing.T, why string, args ...string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), giveUp)
	defer cancel()
	cmd := exec.CommandContext(ctx, te.Binary(t), args...)
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != 2 || !strings.Contains(string(out), why) {
		t.Errorf("mcsync %s should be refused with %q: %v\n%s", strings.Join(args, " "), why, err, out)
	}
}
