package cli

import (
	"context"
	"fmt"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/internal/test/testenv"
)

// tab returns what the shell is offered at the end of a line, and then cobra's directive.
func tab(t *testing.T, env map[string]string, line string) string {
	t.Helper()
	var out, remarks strings.Builder
	status := Run(t.Context(), Process{
		Args: strings.Split("__complete "+line, " "), Getenv: func(name string) string { return env[name] }, Stdout: &out, Stderr: &remarks,
	})
	if status != exitSuccess {
		t.Errorf("%s: exit %d: %s", line, status, &remarks)
	}
	return strings.ReplaceAll(strings.TrimSpace(normalise(out.String())), "\n", " ")
}

const (
	orFiles   = ":0"
	noFiles   = ":4"
	orFolders = ":16"
)

// promptTab is tab, repeated until an answer comes too soon to have been cut short.
func promptTab(t *testing.T, env map[string]string, line string) (offered string) {
	t.Helper()
	testenv.Eventually(t, "a prompt completion", func() error {
		began := time.Now()
		if offered = tab(t, env, line); time.Since(began) >= suggestTimeout/2 {
			return fmt.Errorf("it took %v", time.Since(began))
		}
		return nil
	})
	return offered
}

func TestCompletionAsksTheServer(t *testing.T) {
	s := newPlanStory(t)
	s.settle("mcsync cluster label c1 tier=edge size=small", "tier=edge")
	s.settle("mcsync cluster label c2 tier=core", "tier=core")
	s.settle("mcsync apply -f testdata/manifests/hello.yaml --name hello --clusters c2", "Installed")
	s.settle("mcsync apply -f testdata/manifests/hello.yaml --name hello --clusters c2,c3", "revision 2")
	for _, line := range []string{
		"status ", "status shop ", "uninstall ", "plan status ", "apply --name ",
		"status shop --app ", "status hello --cluster ", "status hello --resource ", "status --app ", "status nothing --app ",
		"plan graph shop ", "plan trigger shop db/backup ", "plan trigger shop db/backup --clusters c2,", "pause shop --app ",
		"rollback hello --to ", "rollback shop --if-revision ", "rollback --to ",
		"apply --clusters ", "diff --clusters c1,c3,", "render --cluster ", "apply -l ", "cluster list -l tier=edge,",
		"cluster label ", "cluster label c1 ", "cluster revoke ", "cluster remove c1 ", "cluster add ", "cluster add paris --label ",
	} {
		s.comment(line + "<Tab>   " + promptTab(t, s.env, line))
	}
	if got := promptTab(t, nil, "status --server "+s.config.Listen+" "); got != "hello shop "+noFiles {
		t.Errorf("with --server on the line: %s", got)
	}
}

func TestCompletionWithNoServer(t *testing.T) {
	// It takes connections, and says nothing.
	silent, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer silent.Close()
	for line, want := range map[string]string{
		"status ": noFiles, "status --server-ca-file absent ": noFiles, "retry shop --timeout ": noFiles, "serve --listen ": noFiles,
		"apply -f ": orFiles, "list --client-token-file ": orFiles, "cluster add a --kubeconfig ": orFiles, "serve --data-dir ": orFolders,
		"backup ": orFiles, "restore a ": noFiles, "token ": noFiles, "token ada ": orFiles,
		"list -o ": "json yaml " + noFiles, "completion z": "zsh " + noFiles,
		"status shop --health Ready,Unknown,": "Ready,Unknown,Progressing Ready,Unknown,Degraded " + noFiles,
	} {
		if got := tab(t, map[string]string{"MCSYNC_SERVER": silent.Addr().String()}, line); got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func TestAShellIsOfferedOnlyPlainWords(t *testing.T) {
	cmd := &cobra.Command{}
	cmd.SetContext(t.Context())
	addEndpointFlags(cmd.Flags())
	got, _ := suggest(Process{Getenv: func(string) string { return "" }}, func(context.Context, *client, []string) []string {
		return []string{"edge+paris", "", "two words", "$(date)", "a\nb", "1\tFailed", "2\tFailed\nb"}
	})(cmd, nil, "")
	if want := []string{"edge+paris", "1\tFailed"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestCompletionScripts(t *testing.T) {
	for shell, want := range map[string]string{"bash": "complete -o default -F __start_mcsync mcsync", "fish": "complete -c mcsync", "zsh": "#compdef mcsync"} {
		if script := (&transcript{t: t}).run("mcsync completion " + shell); !strings.Contains(script, want) {
			t.Errorf("%s: no %q in its script", shell, want)
		}
	}
}
