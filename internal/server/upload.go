package server

import (
	"context"
	"errors"
	"io"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

// An upload is held in memory, so one that stalls or trickles is ended.
const (
	uploadSilence = 30 * time.Second
	uploadTimeout = 10 * time.Minute
)

type (
	// header begins a call of BundleService.
	header interface{ GetBundle() *mcsyncv1.Bundle }
	// part is any message that a client of it sends.
	part[H header] interface {
		GetHeader() H
		GetChunk() *mcsyncv1.Chunk
	}
)

// receiveBundle does what all the calls of BundleService begin with. ask sends the first answer.
func receiveBundle[H header, P part[H]](ctx context.Context, s bundleService, recv func() (P, error), ask func(*mcsyncv1.Missing) error) (h H, b rsync.Bundle, err error) {
	ctx, cancel := context.WithTimeoutCause(ctx, uploadTimeout, status.Errorf(codes.DeadlineExceeded, "the upload took more than %s", uploadTimeout))
	defer cancel()
	first, err := within(ctx, s.silence, recv)
	if err != nil && !errors.Is(err, io.EOF) {
		return h, b, err
	}
	h = first.GetHeader()
	a, err := newAssembly(h.GetBundle())
	if err != nil {
		return h, b, invalid(err)
	}
	if name := a.settings.Name; name != "" && len(a.partial) > 0 {
		// If etcd is down already, this is where the caller learns of it.
		reading, cancel := context.WithTimeout(ctx, uploadSilence)
		defer cancel()
		stored, err := s.sync.StoredFiles(reading, name, a.missing())
		if err != nil {
			return h, b, err
		}
		if err := a.take(stored); err != nil {
			return h, b, invalid(err)
		}
	}
	if err := ask(&mcsyncv1.Missing{Sha256: a.missing()}); err != nil {
		return h, b, err
	}
	for len(a.partial) > 0 {
		next, err := within(ctx, s.silence, recv)
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return h, b, err
		}
		if err := a.add(next.GetChunk()); err != nil {
			return h, b, invalid(err)
		}
	}
	whole, err := a.bundle()
	return h, rsync.Bundle(whole), invalid(err)
}

// within bounds a Recv, which only the end of its call can interrupt. So the
// handler must return after an error, and that ends the goroutine.
func within[P any](ctx context.Context, timeout time.Duration, recv func() (P, error)) (none P, _ error) {
	var message P
	done := make(chan error, 1)
	go func() {
		var err error
		message, err = recv()
		done <- err
	}()
	select {
	case err := <-done:
		return message, err
	case <-ctx.Done():
		return none, context.Cause(ctx)
	case <-time.After(timeout):
		return none, status.Errorf(codes.DeadlineExceeded, "the upload stalled for %s", timeout)
	}
}

func invalid(err error) error {
	if err == nil {
		return nil
	}
	return status.Error(codes.InvalidArgument, err.Error())
}
