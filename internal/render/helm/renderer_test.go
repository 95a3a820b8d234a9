package helm

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

func receive[T comparable](t *testing.T, c <-chan T) T {
	t.Helper()
	select {
	case v := <-c:
		return v
	case <-time.After(time.Minute):
		t.Fatal("nothing arrived")
		panic("unreachable")
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("never: " + what)
		}
	}
}

func (r *Renderer) idleChildren() []*process {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.idle)
}

// spin starts a job that never ends, and returns once its template is running.
func spin(ctx context.Context, t *testing.T, r *Renderer) <-chan error {
	running, result := make(chan struct{}), make(chan error, 1)
	job := jobOf(`{{ lookup "" "" "" "" }}` + endless)
	job.Lookup = func(context.Context, Query) (json.RawMessage, error) {
		close(running)
		return nil, nil
	}
	go func() {
		_, err := r.Render(ctx, job)
		result <- err
	}()
	receive(t, running)
	return result
}

func TestChildrenAreReused(t *testing.T) {
	r := newRenderer(t, Limits{})
	r.slots = make(chan struct{}, 2)
	wantText(t, r, jobOf("first"), "first")
	first := r.idleChildren()[0]
	var renders sync.WaitGroup
	for i := range 100 {
		renders.Go(func() {
			// There are more charts than a child holds.
			n := strconv.Itoa(i % (maxHeldCharts + 4))
			job := jobOf(n + " {{ .Values.i }}")
			job.Values = fmt.Appendf(nil, `{"i": %d}`, i)
			wantText(t, r, job, fmt.Sprint(n, " ", i))
		})
	}
	renders.Wait()
	if idle := r.idleChildren(); len(idle) > 2 || !slices.Contains(idle, first) {
		t.Errorf("%d children, of which the first should be one", len(idle))
	}
}

func TestAChartIsSentOnce(t *testing.T) {
	p := process{held: map[digest]bool{}}
	a, b := chartOf(), chartOf("b", "")
	var sent []bool
	for _, c := range []Chart{a, b, a, b} {
		sent = append(sent, p.assign(task{Digest: c.digest(), Chart: c}).Task.Chart != nil)
	}
	if !slices.Equal(sent, []bool{true, true, false, false}) {
		t.Errorf("sent: %v", sent)
	}
}

func TestIdleChildrenEnd(t *testing.T) {
	r := newRenderer(t, Limits{})
	wantText(t, r, jobOf("a"), "a")
	child := r.idleChildren()[0]
	r.idleTime = time.Millisecond
	wantText(t, r, jobOf("b"), "b")
	eventually(t, "no idle child", func() bool { return len(r.idleChildren()) == 0 })
	if !child.Stopped() {
		t.Error("the child lives")
	}
}

func TestAKilledChildIsReplaced(t *testing.T) {
	r := newRenderer(t, Limits{})
	wantText(t, r, jobOf("a"), "a")
	r.idleChildren()[0].Kill()
	wantText(t, r, jobOf("a"), "a")
}

func TestCancelAndClose(t *testing.T) {
	r := newRenderer(t, Limits{})
	ctx, cancel := context.WithCancel(t.Context())
	result := spin(ctx, t, r)
	cancel()
	if err := receive(t, result); !errors.Is(err, context.Canceled) {
		t.Errorf("after cancel: %v", err)
	}

	wantText(t, r, jobOf("a"), "a")
	child := r.idleChildren()[0]
	result = spin(t.Context(), t, r)
	r.Close()
	if err := receive(t, result); !errors.Is(err, errClosed) || !child.Stopped() {
		t.Errorf("after Close: %v, stopped %v", err, child.Stopped())
	}
	if _, err := r.Render(t.Context(), jobOf("a")); !errors.Is(err, errClosed) {
		t.Errorf("when closed: %v", err)
	}
}

func TestChildrenDieWithTheParent(t *testing.T) {
	const asParent = "TEST_AS_PARENT"
	if os.Getenv(asParent) != "" {
		r := newRenderer(t, Limits{})
		wantText(t, r, jobOf("a"), "a")
		pid := r.idleChildren()[0].Pid()
		result := spin(t.Context(), t, r)
		fmt.Println(pid)
		t.Fatal(<-result)
	}
	if _, err := os.Stat("/proc/self/stat"); err != nil {
		t.Skip("needs /proc")
	}
	parent := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	parent.Env = append(os.Environ(), asParent+"=1")
	stdout, err := parent.StdoutPipe()
	if err := errors.Join(err, parent.Start()); err != nil {
		t.Fatal(err)
	}
	pid, _ := bufio.NewReader(stdout).ReadString('\n')
	proc := "/proc/" + strings.TrimSpace(pid)
	env, err := os.ReadFile(proc + "/environ")
	if want := renderers.Variable + "=1073741824\x00"; string(env) != want {
		t.Errorf("the child's environment is not just %q: %v", want, err)
	}
	_ = parent.Process.Kill()
	_ = parent.Wait()
	eventually(t, "the child's end", func() bool {
		stat, err := os.ReadFile(proc + "/stat")
		return err != nil || strings.Contains(string(stat), ") Z ")
	})
}

func BenchmarkRender(b *testing.B) {
	r := NewRenderer(Limits{})
	defer r.Close()
	job := jobOf("name: {{ .Release.Name }}")
	for b.Loop() {
		if _, err := r.Render(b.Context(), job); err != nil {
			b.Fatal(err)
		}
	}
}
