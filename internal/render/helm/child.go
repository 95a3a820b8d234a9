package helm

import (
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"runtime/debug"
	"runtime/metrics"
	"strconv"
	"syscall"
	"time"
)

func init() {
	if memory, err := strconv.ParseInt(os.Getenv(childVariable), 10, 64); err == nil {
		serve(memory)
	}
}

// serve is the whole life of a child. It does not return, and its goroutines
// end with the process.
func serve(memory int64) {
	// Ctrl-C reaches the whole process group, but stopping is up to the parent.
	signal.Ignore(os.Interrupt, syscall.SIGTERM)
	slog.SetDefault(slog.New(slog.DiscardHandler))
	time.Local = time.UTC
	debug.SetMemoryLimit(memory / 4 * 3)
	debug.SetMaxStack(int(min(memory/8, 128<<20)))
	confine(memory)

	c := child{requests: make(chan request), out: gob.NewEncoder(os.Stdout), charts: map[digest]*heldChart{}}
	go c.listen()
	fmt.Print(greeting)
	for {
		t := (<-c.requests).Task
		done := make(chan struct{})
		go watchMemory(memory, done)
		out, err := c.run(t)
		close(done)
		if err != nil {
			c.send(reply{Fault: &Error{Message: abridge(err.Error())}})
		} else {
			c.send(reply{Output: *out})
		}
	}
}

type child struct {
	requests chan request
	out      *gob.Encoder
	charts   map[digest]*heldChart
}

// listen keeps reading during a task, so that the parent's death ends even an
// endless template.
func (c *child) listen() {
	in := gob.NewDecoder(os.Stdin)
	for {
		var r request
		if in.Decode(&r) != nil {
			syscall.Exit(0)
		}
		c.requests <- r
	}
}

func (c *child) send(r reply) {
	if c.out.Encode(r) != nil {
		syscall.Exit(1)
	}
}

func (c *child) run(t *task) (*Output, error) {
	if t.Forget {
		clear(c.charts)
	}
	held := c.charts[t.Digest]
	if held == nil {
		held = &heldChart{apis: map[digest][]string{}}
		held.files, held.err = t.Chart.Unpacked()
		c.charts[t.Digest] = held
	}
	if held.err != nil {
		return nil, held.err
	}
	return held.render(t, c.ask)
}

// errAbandoned is what a template gets for a lookup that has failed.
var errAbandoned = errors.New("abandoned")

func (c *child) ask(q Query) (json.RawMessage, error) {
	c.send(reply{Query: &q})
	answer := <-c.requests
	if answer.Abandon {
		return nil, errAbandoned
	}
	return answer.Found, nil
}

func watchMemory(limit int64, done <-chan struct{}) {
	samples := []metrics.Sample{
		{Name: "/memory/classes/total:bytes"},
		{Name: "/memory/classes/heap/released:bytes"},
		{Name: "/memory/classes/heap/free:bytes"},
	}
	tick := time.NewTicker(5 * time.Millisecond)
	defer tick.Stop()
	for {
		select {
		case <-done:
			return
		case <-tick.C:
		}
		metrics.Read(samples)
		if samples[0].Value.Uint64()-samples[1].Value.Uint64()-samples[2].Value.Uint64() > uint64(limit) {
			syscall.Exit(exitMemory)
		}
	}
}
