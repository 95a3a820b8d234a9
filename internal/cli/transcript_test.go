package cli

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/mcsync/mcsync/internal/test/testenv"
)

var update = flag.Bool("update", false, "rewrite the transcripts in testdata")

func TestMain(m *testing.M) { testenv.Main(m) }

// transcript records commands and their output, and at the end of the test
// compares them with testdata/<test>.txt. Lines from stderr begin with "! ".
type transcript struct {
	t    *testing.T
	env  map[string]string
	text strings.Builder
}

func newTranscript(t *testing.T) *transcript {
	t.Helper()
	tr := &transcript{t: t, env: map[string]string{}}
	t.Cleanup(tr.compare)
	return tr
}

func (tr *transcript) compare() {
	got := normalise(tr.text.String())
	path := filepath.Join("testdata", strings.TrimPrefix(tr.t.Name(), "Test")+".txt")
	if tr.t.Failed() {
		tr.t.Logf("so far:\n%s", got)
		return
	}
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			tr.t.Error(err)
		}
		return
	}
	want, err := os.ReadFile(path)
	if err != nil {
		tr.t.Error(err)
	} else if diff := cmp.Diff(string(want), got); diff != "" {
		tr.t.Errorf("%s differs; if that is meant, run with -update (-want +got):\n%s", path, diff)
	}
}

// normalise replaces what differs from run to run: ids, ports, times and durations.
func normalise(text string) string {
	for _, r := range []struct{ pattern, with string }{
		// The stand-in is as long as the id, so that tables stay aligned.
		{`\b(shop|hello|stubborn|many)-[a-z0-9]{8}\b`, "$1-<random>"},
		{`\btest-[a-z0-9]{10}\b`, "test-<random>"},
		{`\bpod web-[a-z0-9]+-[a-z0-9]{5}\b`, "pod web-<random>"},
		{`127\.0\.0\.1:\d{5}\b`, "127.0.0.1:<port>"},
		{`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ`, "<date-and-time-here>"},
		{` in \d[\d.m]*s:`, " in <duration>:"},
	} {
		text = regexp.MustCompile(r.pattern).ReplaceAllString(text, r.with)
	}
	return text
}

func (tr *transcript) comment(text string) { fmt.Fprintf(&tr.text, "# %s\n", text) }

// run records a whole command, and returns its output.
func (tr *transcript) run(line string) string { return tr.start(line).wait() }

// job is a command that may still be running.
type job struct {
	tr        *transcript
	interrupt context.CancelFunc
	exited    chan struct{}
	status    int // set before exited is closed
	recorded  int // how many lines are in the transcript

	mu     sync.Mutex
	lines  []string
	timers map[time.Duration]chan time.Time
}

// start takes a line of plain words: [NAME=VALUE...] mcsync [ARG...] [< FILE].
func (tr *transcript) start(line string) *job {
	fmt.Fprintf(&tr.text, "$ %s\n", line)
	line, stdinPath, redirected := strings.Cut(line, " < ")
	var stdin []byte
	if redirected {
		var err error
		if stdin, err = os.ReadFile(stdinPath); err != nil {
			tr.t.Fatal(err)
		}
	}
	words := strings.Fields(line)
	program := slices.Index(words, "mcsync")
	getenv := func(name string) string {
		for _, word := range words[:program] {
			if value, ok := strings.CutPrefix(word, name+"="); ok {
				return value
			}
		}
		return tr.env[name]
	}

	ctx, interrupt := context.WithCancel(tr.t.Context())
	j := &job{tr: tr, interrupt: interrupt, exited: make(chan struct{}), timers: map[time.Duration]chan time.Time{}}
	go func() {
		defer close(j.exited)
		j.status = Run(ctx, Process{
			Args: words[program+1:], Getenv: getenv, After: j.after,
			Stdin: strings.NewReader(string(stdin)), Stdout: stream{j, ""}, Stderr: stream{j, "! "},
		})
	}()
	tr.t.Cleanup(func() { <-j.exited })
	return j
}

// await records the output up to the next line that holds text.
func (j *job) await(text string) {
	j.tr.t.Helper()
	testenv.Eventually(j.tr.t, "a line with "+text, func() error {
		rest := j.output()[j.recorded:]
		i := slices.IndexFunc(rest, func(line string) bool { return strings.Contains(line, text) })
		if i < 0 {
			return fmt.Errorf("got %q", rest)
		}
		j.record(rest[:i+1])
		return nil
	})
}

// wait records the rest of the output and the exit status, and returns all the output.
func (j *job) wait() string {
	j.tr.t.Helper()
	testenv.Eventually(j.tr.t, "the command to end", func() error {
		select {
		case <-j.exited:
			return nil
		default:
			return fmt.Errorf("got %q", j.output())
		}
	})
	j.record(j.output()[j.recorded:])
	fmt.Fprintf(&j.tr.text, "[exit %d]\n\n", j.status)
	return strings.Join(j.output(), "")
}

func (j *job) record(lines []string) {
	j.tr.text.WriteString(strings.Join(lines, ""))
	j.recorded += len(lines)
}

func (j *job) output() []string {
	j.mu.Lock()
	defer j.mu.Unlock()
	return slices.Clone(j.lines)
}

// elapse fires the command's timer of length d. None fires by itself, so a slow
// machine writes the same transcript.
func (j *job) elapse(d time.Duration) {
	j.tr.comment(d.String() + " pass.")
	select {
	case j.timer(d) <- time.Now():
	case <-j.exited:
	}
}

// tickUntil lets time pass until the progress has a line that holds text. How
// many lines that takes is a race, so that one alone is recorded after the first.
func (j *job) tickUntil(text string) {
	j.tr.t.Helper()
	testenv.Eventually(j.tr.t, "a line with "+text, func() error {
		select {
		case j.timer(new(logDisplay).interval()) <- time.Now():
		case <-j.exited:
		}
		lines := j.output()
		i := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, text) })
		if i < 0 {
			return fmt.Errorf("got %q", lines)
		}
		j.record([]string{lines[0], lines[i]})
		j.recorded = i + 1
		return nil
	})
}

func (j *job) after(d time.Duration) <-chan time.Time {
	if d == reconnectPause {
		return time.After(d)
	}
	return j.timer(d)
}

func (j *job) timer(d time.Duration) chan time.Time {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.timers[d] == nil {
		j.timers[d] = make(chan time.Time)
	}
	return j.timers[d]
}

// stream is a job's stdout or stderr.
type stream struct {
	job    *job
	prefix string
}

func (s stream) Write(p []byte) (int, error) {
	s.job.mu.Lock()
	defer s.job.mu.Unlock()
	for line := range strings.Lines(string(p)) {
		s.job.lines = append(s.job.lines, s.prefix+line)
	}
	return len(p), nil
}
