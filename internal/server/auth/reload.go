package auth

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/sirupsen/logrus"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// pollEvery is for reading the files again. That sees every way to replace one,
// such as the swap of links with which Kubernetes updates a mounted Secret.
const pollEvery = 500 * time.Millisecond

// reloaded is what some files last said that made sense.
type reloaded[T any] struct {
	what  string
	paths []string
	parse func(contents [][]byte) (*T, error)
	value atomic.Pointer[T]
	// judged was last taken or refused, and seen last read. Only poll uses them.
	judged, seen reading
}

type reading struct {
	contents [][]byte
	err      error
}

func (r reading) equal(other reading) bool {
	return fmt.Sprint(r.err) == fmt.Sprint(other.err) && slices.EqualFunc(r.contents, other.contents, bytes.Equal)
}

func load[T any](what string, parse func([][]byte) (*T, error), paths ...string) (*reloaded[T], error) {
	r := &reloaded[T]{what: what + " " + strings.Join(paths, " and "), paths: paths, parse: parse}
	r.seen = read(paths...)
	return r, r.judge()
}

func (r *reloaded[T]) judge() error {
	r.judged = r.seen
	if r.seen.err != nil {
		return fmt.Errorf("%s: %w", r.what, r.seen.err)
	}
	value, err := r.parse(r.seen.contents)
	if err != nil {
		return fmt.Errorf("%s: %w", r.what, err)
	}
	r.value.Store(value)
	return nil
}

// poll takes a change once it has read the same twice, since half an access
// file can allow more than the whole.
func (r *reloaded[T]) poll(log logrus.FieldLogger) {
	if r == nil {
		return
	}
	before := r.seen
	if r.seen = read(r.paths...); !r.seen.equal(before) || r.seen.equal(r.judged) {
		return
	}
	if err := r.judge(); err != nil {
		log.WithError(err).Error("a changed file is broken; keeping what it said before")
		return
	}
	log.Info("reloaded the " + r.what)
}

func read(paths ...string) (r reading) {
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err == nil {
			// PowerShell's > writes UTF-16, and some editors a BOM.
			content, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), content)
		}
		if err != nil {
			return reading{err: err}
		}
		r.contents = append(r.contents, content)
	}
	return r
}

// Run reloads the gate's files as they change, until ctx ends.
func (g *Gate) Run(ctx context.Context) {
	if g.policy == nil && g.pair == nil {
		return
	}
	ticker := time.NewTicker(pollEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			g.poll()
		}
	}
}

func (g *Gate) poll() {
	g.policy.poll(g.log)
	g.pair.poll(g.log)
	g.clientCA.poll(g.log)
}
