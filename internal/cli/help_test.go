package cli

import (
	"errors"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func bareRoot() *cobra.Command { return newRoot(Process{Getenv: func(string) string { return "" }}) }

// everyCommand is cmd, and all that are under it.
func everyCommand(cmd *cobra.Command) []*cobra.Command {
	all := []*cobra.Command{cmd}
	for _, sub := range cmd.Commands() {
		all = append(all, everyCommand(sub)...)
	}
	return all
}

func TestHelp(t *testing.T) {
	tr := newTranscript(t)
	tr.env["HOME"], tr.env["MCSYNC_ETCD_PASSWORD"] = "/home/ada", "hunter2"
	tr.run("mcsync")
	for _, cmd := range everyCommand(bareRoot())[1:] {
		help := tr.run(cmd.CommandPath() + " --help")
		if !strings.Contains(help, "Examples:") || strings.Contains(help, "hunter2") {
			t.Errorf("the help of %s has no example, or shows a password", cmd.CommandPath())
		}
	}
}

func TestExamplesParse(t *testing.T) {
	t.Chdir("../..")
	comment, invocation := regexp.MustCompile(`(?m)^ *#.*`), regexp.MustCompile(`(?:^|[\s(])mcsync ([^|&>)\n]+)`)
	word := regexp.MustCompile(`(?:'[^']*'|\S)+`)
	for _, documented := range everyCommand(bareRoot()) {
		script := strings.ReplaceAll(comment.ReplaceAllString(documented.Example, ""), "\\\n", "")
		if out, err := exec.CommandContext(t.Context(), "bash", "-n", "-c", script).CombinedOutput(); err != nil {
			t.Errorf("%s: %v: %s", documented.CommandPath(), err, out)
		}
		shown := false
		for _, match := range invocation.FindAllStringSubmatch(script, -1) {
			words := word.FindAllString(match[1], -1)
			for i := range words {
				words[i] = strings.ReplaceAll(words[i], "'", "")
			}
			cmd, err := parseExample(t, words)
			if err != nil {
				t.Errorf("%s: %v", match[0], err)
			}
			shown = shown || strings.HasPrefix(cmd.CommandPath(), documented.CommandPath())
		}
		if !shown {
			t.Errorf("no example of %s runs it", documented.CommandPath())
		}
	}
}

// parseExample goes as far as a command can without acting, which includes reading its app file.
func parseExample(t *testing.T, words []string) (*cobra.Command, error) {
	p := Process{Getenv: func(string) string { return "" }, Stdin: strings.NewReader("{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}")}
	cmd, args, err := newRoot(p).Find(words)
	if err != nil {
		return cmd, err
	}
	if err := cmd.ParseFlags(args); err != nil {
		return cmd, err
	}
	args = cmd.Flags().Args()
	errs := []error{cmd.ValidateArgs(args)}
	for _, word := range words {
		if strings.HasPrefix(word, "examples/") {
			_, err := os.Stat(word)
			errs = append(errs, err)
		}
	}
	if cmd.PreRunE != nil {
		cmd.SetContext(t.Context())
		errs = append(errs, cmd.PreRunE(cmd, args))
	}
	return cmd, errors.Join(errs...)
}
