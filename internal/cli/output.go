package cli

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/mcsync/mcsync/internal/cli/view"
)

// output is where a command's words go: to people, and with -o to a program too.
type output struct {
	Process
	format view.Format // empty for people only
}

// newOutput offers JSON and YAML, and any more formats that the command has.
func newOutput(cmd *cobra.Command, p Process, more ...view.Format) *output {
	o := &output{Process: p}
	addChoice(cmd, &o.format, "output", "o", "print a document for programs", append([]view.Format{view.JSON, view.YAML}, more...)...)
	return o
}

// people is the stream for progress and summaries, which make way for a document.
func (o *output) people() io.Writer {
	if o.format != "" {
		return o.Stderr
	}
	return o.Stdout
}

func (o *output) style() view.Style { return o.styleOf(o.people()) }

func (o *output) styleOf(w io.Writer) view.Style {
	_, isTerminal := o.terminal(w)
	return view.Style{Colour: isTerminal && o.Getenv("NO_COLOR") == ""}
}

// terminal returns the descriptor of a stream, if that understands escape codes.
func (o *output) terminal(w io.Writer) (fd int, ok bool) {
	file, ok := w.(*os.File)
	if !ok || o.Getenv("TERM") == "dumb" {
		return 0, false
	}
	return int(file.Fd()), term.IsTerminal(int(file.Fd()))
}

// document prints the snapshot if -o asks for it.
func (o *output) document(snapshot *view.Snapshot) error {
	if o.format == "" {
		return nil
	}
	text, err := o.format.Status(snapshot)
	if err != nil {
		return err
	}
	return result(o.Stdout, text)
}

// result prints what a command was run for, so failing to is an error.
func result(w io.Writer, text string) error {
	if _, err := io.WriteString(w, text); err != nil {
		return fmt.Errorf("print the result: %w", err)
	}
	return nil
}

// say prints commentary, whose loss must not change the exit status.
func say(w io.Writer, text string) { _, _ = io.WriteString(w, text) }

var shellWord = regexp.MustCompile(`^[\w@%+=:,./-]+$`)

// quote makes text one word of a shell command.
func quote(text string) string {
	if shellWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
