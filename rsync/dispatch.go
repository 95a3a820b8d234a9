package rsync

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/sirupsen/logrus"
	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/ledger"
	"github.com/mcsync/mcsync/internal/observe"
	"github.com/mcsync/mcsync/internal/script"
)

// troublePause keeps a fault that does not pass from being met in a tight loop.
const troublePause = time.Second

var errShutdown = errors.New("the server is shutting down")

// Run carries out requests until ctx ends, and rides out any trouble with etcd.
// It then stops sending, stores what it has learnt, and gives up its lineages,
// for the next Run on this etcd to resume.
func (s *Synchronizer) Run(ctx context.Context) {
	defer s.clusters.Close()
	defer s.renderer.StopIdle()
	var following sync.WaitGroup
	defer following.Wait()
	following.Go(func() { s.clusters.Run(ctx) })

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

// dispatch starts a worker and an observer for each lineage that needs them. life ends when the
// lease is in doubt, and serving when the server is to wind down.
func (s *Synchronizer) dispatch(life, serving context.Context, session *ledger.Session) error {
	workers, life := errgroup.WithContext(life)
	accepting, stop := context.WithCancelCause(life)
	defer stop(nil)
	defer context.AfterFunc(serving, func() { stop(errShutdown) })()

	workers.Go(func() error {
		for ; accepting.Err() == nil; pause(accepting, ledger.SweepEvery) {
			if err := s.ledger.Sweep(accepting); err != nil && accepting.Err() == nil {
				s.config.Log.WithError(err).Warn("could not clear away leftover records")
			}
		}
		return nil
	})
	duties := map[ledger.Duty]func(*ledger.Tenure, logrus.FieldLogger) error{
		ledger.Work: func(tenure *ledger.Tenure, _ logrus.FieldLogger) error {
			return s.hold(life, accepting, session, tenure)
		},
		ledger.Observe: func(tenure *ledger.Tenure, log logrus.FieldLogger) error {
			config := observe.Config{Ledger: s.ledger, Clusters: s.connector, Fleet: s.seenFleet, Kinds: s.config.Kinds, Log: log}
			return guard(log, func() error { return observe.Run(accepting, config, tenure) })
		},
	}
	for duty, perform := range duties {
		workers.Go(func() error {
			for lineage, err := range s.ledger.Unclaimed(accepting, duty) {
				if serving.Err() != nil {
					break
				}
				if err != nil {
					return err
				}
				workers.Go(func() error { return s.take(life, accepting, session, duty, lineage, perform) })
			}
			return nil
		})
	}
	return workers.Wait()
}

// take does a duty for a lineage until it is done, or ctx ends. After any trouble
// it gives the duty back, and the next holder resumes from etcd as after a
// crash. An error means that it could not, and so ends the session.
func (s *Synchronizer) take(life, ctx context.Context, session *ledger.Session, duty ledger.Duty, lineage appcontext.ID,
	perform func(*ledger.Tenure, logrus.FieldLogger) error,
) error {
	tenure, err := session.Claim(life, duty, lineage)
	if tenure == nil {
		return err
	}
	log := s.config.Log.WithField("lineage", lineage)
	// Once ctx has ended the session does too, and takes the lease with it.
	if err := perform(tenure, log); err != nil && ctx.Err() == nil {
		log.WithError(err).WithField("duty", duty).Warn("interrupted, and will resume")
		pause(ctx, troublePause)
		return tenure.Release(life)
	}
	return nil
}

func (s *Synchronizer) seenFleet() (script.Fleet, <-chan struct{}) {
	roster, changed := s.clusters.Seen()
	return script.Fleet(roster), changed
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
