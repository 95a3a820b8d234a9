package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// catchFirstSignal ends the context at SIGINT or SIGTERM, so that a command can
// finish in order. A second signal ends the process at once.
func catchFirstSignal(parent context.Context) (context.Context, context.CancelFunc) {
	caught, release := signal.NotifyContext(parent, os.Interrupt, syscall.SIGTERM)
	// Releasing before anyone can see the first signal's effect leaves no gap
	// in which the second would be lost.
	ctx, cancel := context.WithCancel(context.WithoutCancel(parent))
	stop := func() {
		release()
		cancel()
	}
	context.AfterFunc(caught, stop)
	return ctx, stop
}

// catchEverySignal is for a command whose clean-up must not be cut short. It
// takes the closing of the terminal as a signal too, except under nohup.
func catchEverySignal(parent context.Context) (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) {
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(parent, signals...)
}

// unlessStopped drops the error of something that the user called off.
func unlessStopped(ctx context.Context, err error) error {
	select {
	case <-ctx.Done():
		return nil
	default:
		return err
	}
}
