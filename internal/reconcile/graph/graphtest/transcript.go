// Package graphtest runs transcripts: text files that tell the story of a run.
//
// A line that starts with "> " is a command, and the indented lines after it are
// its output. All other lines are prose. The -update flag rewrites the outputs.
package graphtest

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const prompt, indent = "> ", "    "

var update = flag.Bool("update", false, "rewrite the transcripts in testdata")

// Interpreter carries out one command, and returns its lines of output.
type Interpreter func(command string, args []string) []string

// Transcripts runs each testdata/*.txt as a subtest, with an interpreter of its own.
func Transcripts(t *testing.T, begin func(*testing.T) Interpreter) {
	t.Helper()
	files, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatalf("no transcripts in testdata: %v", err)
	}
	for _, file := range files {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".txt"), func(t *testing.T) { replay(t, file, begin(t)) })
	}
}

func replay(t *testing.T, file string, interpret Interpreter) {
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(string(data), "\n")
	var rewritten []string
	for i := 0; i < len(lines); {
		line := lines[i]
		rewritten = append(rewritten, line)
		i++
		command, ok := strings.CutPrefix(line, prompt)
		if !ok {
			continue
		}
		number := i
		for i < len(lines) && strings.HasPrefix(lines[i], indent) {
			i++
		}
		words := strings.Fields(command)
		var got []string
		for _, output := range interpret(words[0], words[1:]) {
			got = append(got, indent+output)
		}
		if want := lines[number:i]; !*update && !slices.Equal(got, want) {
			t.Fatalf("%s:%d: %s\ngot:\n%s\nwant:\n%s\nIf the change is meant, run the test with -update.",
				file, number, command, strings.Join(got, "\n"), strings.Join(want, "\n"))
		}
		rewritten = append(rewritten, got...)
	}
	if *update {
		if err := os.WriteFile(file, []byte(strings.Join(rewritten, "\n")), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
