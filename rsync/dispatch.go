package rsync

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/internal/ledger"
)

// troublePause keeps a fault that does not pass from being met in a tight loop.
const troublePause = time.Second

var errShutdown = errors.New("the server is shutting down")

// Run carries out requests until ctx ends, and rides out any trouble with etcd.
// It then stops sending, stores what it has learnt, and gives up its lineages,
// for the next Run on this etcd to resume.
func (s *Synchronizer) Run(ctx context.Context) {
	defer s.clusters.Close()
	host, _ := os.Hostname() // only for people who look in etcd
	holder := fmt.Sprintf("%s, pid %d", host, os.Getpid())

	for complained := false; ctx.Err() == nil; {
		err := s.ledger.WithSession(ctx, holder, func(life context.Context, session *ledger.Session) error {
			if complained {
				s.config.Log.Info("etcd is back")
			}
			complained = false
			s.config.OnReady(true)
			defer s.config.OnReady(false)
			return s.dispatch(life, ctx, session)
		})
		if ctx.Err() != nil {
			return
		}
		if !complained {
			s.config.Log.WithError(err).Warn("runs are paused until etcd answers")
			complained = true
		}
		pause(ctx, troublePause)
	}
}

// dispatch starts a worker for each lineage that needs one. life ends when the
// lease is in doubt, and serving when the server is to wind down.
func (s *Synchronizer) dispatch(life, serving context.Context, session *ledger.Session) error {
	workers, life := errgroup.WithContext(life)
	accepting, stop := context.WithCancelCause(life)
	defer stop(nil)
	defer context.AfterFunc(serving, func() { stop(errShutdown) })()

	workers.Go(func() error {
		if err := s.ledger.Sweep(accepting); err != nil && accepting.Err() == nil {
			s.config.Log.WithError(err).Warn("could not clear away leftover records")
		}
		return nil
	})
	workers.Go(func() error {
		for lineage, err := range s.ledger.Unclaimed(accepting) {
			if serving.Err() != nil {
				break
			}
			if err != nil {
				return err
			}
			workers.Go(func() error { return s.work(life, accepting, session, lineage) })
		}
		return nil
	})
	return workers.Wait()
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
