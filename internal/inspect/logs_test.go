package inspect

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

var noon = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

// kubelet answers for one log as a real one does: from a whole second on, and up to a limit that may fall within a line.
type kubelet struct {
	cluster.Conn
	times []time.Time
	lines []string
}

func (k *kubelet) write(at time.Time, line string) {
	k.times, k.lines = append(k.times, at), append(k.lines, line)
}

func (k *kubelet) Logs(_ context.Context, req cluster.LogRequest) (answer []byte, _ error) {
	for i, at := range k.times {
		if req.Since.IsZero() && i >= len(k.lines)-req.Tail || !req.Since.IsZero() && !at.Before(req.Since.Truncate(time.Second)) {
			answer = fmt.Appendf(answer, "%s %s\n", at.Format(time.RFC3339Nano), k.lines[i])
		}
	}
	return answer[:min(len(answer), cluster.MaxLogBytes)], nil
}

func (k *kubelet) read(t *testing.T, r *logReader, secrets ...string) (lines, problems []string) {
	err := r.catchUp(t.Context(), Site{Conn: k, Redactor: manifest.NewRedactor(nil, secrets...)}, func(part LogPart) error {
		if lines = append(lines, part.Lines...); part.Problem != "" {
			problems = append(problems, part.Problem)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return lines, problems
}

func newReader() *logReader { return &logReader{request: cluster.LogRequest{Tail: MaxTail}} }

func TestEveryLineIsReadOnceAndInOrder(t *testing.T) {
	for seed := range uint64(50) {
		random, k, r, at := rand.New(rand.NewPCG(seed, 0)), &kubelet{}, newReader(), noon
		var read []string
		for range 20 {
			for range random.IntN(5) {
				// Many lines share a time, and many have the same text.
				at = at.Add([]time.Duration{0, 0, 1, 300 * time.Millisecond, 3 * time.Second}[random.IntN(5)])
				k.write(at, []string{"", "same", " indented", fmt.Sprint(len(k.lines))}[random.IntN(4)])
			}
			lines, problems := k.read(t, r)
			if read = append(read, lines...); problems != nil || !slices.Equal(read, k.lines) {
				t.Fatalf("seed %d: read %q of %q, with %q", seed, read, k.lines, problems)
			}
		}
	}
}

func TestALogLongerThanOneAnswerIsReadWhole(t *testing.T) {
	k := &kubelet{}
	for i := range 3000 {
		k.write(noon.Add(time.Duration(i)*10*time.Millisecond), fmt.Sprintf("%01000d", i))
	}
	if lines, problems := k.read(t, newReader()); problems != nil || !slices.Equal(lines, k.lines) {
		t.Errorf("read %d lines of %d, with %q", len(lines), len(k.lines), problems)
	}
}

func TestAGapInALogIsToldAndPassed(t *testing.T) {
	k := &kubelet{}
	for i := range 3000 {
		k.write(noon.Add(time.Duration(i)), strings.Repeat("x", 1000))
	}
	k.write(noon.Add(time.Second), "calm again")
	lines, problems := k.read(t, newReader())
	if lines[len(lines)-1] != "calm again" || len(problems) != 1 || !strings.Contains(problems[0], "lines are left out here") {
		t.Errorf("read %d lines, with %q", len(lines), problems)
	}
}

func TestASecretOfSeveralLinesIsHiddenInALog(t *testing.T) {
	k, key := &kubelet{}, "-----BEGIN KEY-----\nMIIEvQIBADANBgkqhkiG9w0BAQEFAASC\n-----END KEY-----"
	for line := range strings.SplitSeq("loaded\n"+key+"\nready \xff", "\n") {
		k.write(noon, line)
	}
	if lines, _ := k.read(t, newReader(), key); !slices.Equal(lines, []string{"loaded", manifest.Redacted, "ready \uFFFD"}) {
		t.Errorf("read %q", lines)
	}
}
