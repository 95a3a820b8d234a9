package child

import (
	"encoding/gob"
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

// Enter reports whether this process is a child of the kind. If so, it confines the process and returns its memory limit.
func (k Kind) Enter() (memory int64, isChild bool) {
	memory, err := strconv.ParseInt(os.Getenv(k.Variable), 10, 64)
	if err != nil {
		return 0, false
	}
	// A service manager signals every process, but stopping is up to the parent.
	signal.Ignore(os.Interrupt, syscall.SIGTERM, syscall.SIGPIPE)
	slog.SetDefault(slog.New(slog.DiscardHandler))
	time.Local = time.UTC
	debug.SetMemoryLimit(memory / 4 * 3)
	debug.SetMaxStack(int(min(memory/8, 128<<20)))
	confine(memory)
	return memory, true
}

// Link is a child's side of the exchange. Its goroutine ends with the process.
type Link[Request, Reply any] struct {
	// Requests are the parent's.
	Requests <-chan Request
	out      *gob.Encoder
}

// Connect greets the parent. When that is gone, the process calls cleanUp and exits, even in the middle of a request.
func Connect[Request, Reply any](cleanUp func()) *Link[Request, Reply] {
	requests := make(chan Request)
	go func() {
		for in := gob.NewDecoder(os.Stdin); ; {
			var r Request
			if in.Decode(&r) != nil {
				cleanUp()
				syscall.Exit(0)
			}
			requests <- r
		}
	}()
	fmt.Print(greeting)
	return &Link[Request, Reply]{Requests: requests, out: gob.NewEncoder(os.Stdout)}
}

// Send answers the parent.
func (l *Link[Request, Reply]) Send(r Reply) {
	_ = l.out.Encode(r) // If the parent is gone, the goroutine that reads its requests ends the process.
}

// WatchMemory ends the process if it uses more than a limit before stop is called.
func WatchMemory(limit int64) (stop func()) {
	done := make(chan struct{})
	go func() {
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
	}()
	return func() { close(done) }
}
