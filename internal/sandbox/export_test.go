package sandbox

import "context"

// WithFirstPort offers port to the first API server that asks, as if it were free.
func (o Options) WithFirstPort(port int) Options {
	first := make(chan int, 1)
	first <- port
	o.freePort = func(ctx context.Context) (int, error) {
		select {
		case port := <-first:
			return port, nil
		default:
			return freePort(ctx)
		}
	}
	return o
}
