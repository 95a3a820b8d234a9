// Package replica is the half of a server that carries requests out. It meets the half that accepts
// them only in etcd, so one process and many behave alike.
//
// [Replica.Run] holds a lease in etcd, which is its session, and takes a new one whenever that is lost. During a
// session it claims each lineage that needs a worker or an observer, and starts one. So it does with each repository
// that needs a follower, and with the delivery of notices. A claim ends with the
// lease, and whoever claims the lineage next resumes from etcd.
package replica

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sirupsen/logrus"
	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/follow"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/notify"
	"github.com/mcsync/mcsync/internal/observe"
	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/reconcile"
	"github.com/mcsync/mcsync/internal/store"
)

const (
	// troublePause keeps a fault that does not pass from being met in a tight loop.
	troublePause = time.Second
	// courtesy is how long a lineage is left for the server that it falls to, which may be dead or frozen.
	courtesy = 500 * time.Millisecond
	// MaxClaims is how many claims to a role are in flight at once. So a backlog, as after
	// a restart, is taken up no faster than etcd answers.
	MaxClaims = 16
)

var errHandOver = errors.New("the lineage falls to another server now")

// Replica is one server's part in the work. Its fields must be set before [Replica.Run], and not change after.
type Replica struct {
	reconcile.Config
	Followers *follow.Followers
	// Notifier is nil if there is no receiver.
	Notifier *notify.Notifier
	// OnReady is called when [Replica.Ready] changes, and with false again after each try that etcd does not answer.
	OnReady func(ready bool)
	// notReady points to what Ready returns. It is nil until Run has first tried.
	notReady atomic.Pointer[error]
}

// Run holds one session after another, until ctx ends.
func (r *Replica) Run(ctx context.Context) {
	var following sync.WaitGroup
	defer following.Wait()
	following.Go(func() { r.Registry.Run(ctx) })

	host, _ := os.Hostname() // only for people who look in etcd
	holder := fmt.Sprintf("%s, pid %d", host, os.Getpid())

	// logged is the last complaint, which is not repeated.
	logged := ""
	for ctx.Err() == nil {
		err := r.runSession(ctx, holder, func() {
			if logged != "" {
				r.Log.Info("etcd is back")
			}
			logged = ""
		})
		if ctx.Err() != nil {
			return
		}
		if errors.Is(err, context.DeadlineExceeded) {
			// etcd may have answered for a moment, long enough for a watch to begin that would now wait in silence.
			r.OnReady(false)
		}
		reason := whyNotReady(err)
		r.notReady.Store(&reason)
		complaint := reason.Error()
		if errors.Is(reason, errEtcdDenies) {
			// Once the password is right, a permission may still be missing.
			complaint = err.Error()
		}
		if complaint != logged {
			r.Log.WithError(err).Warn(reason)
			logged = complaint
		}
		_ = pause.For(ctx, troublePause)
	}
}

// runSession takes a lease, calls began, and does the server's work until it no longer can. The server
// is ready for just that long. One that etcd refuses gives up its lease, so that others take its lineages.
func (r *Replica) runSession(ctx context.Context, holder string, began func()) error {
	// Without this check, such a server would be ready for a moment at each try, and be handed lineages.
	if err := r.Store.Monitor().Check(ctx); err != nil {
		return err
	}
	return r.Store.WithSession(ctx, holder, func(life context.Context, session *store.Session) error {
		replicas, err := session.Enlist(life)
		if err != nil {
			return err
		}
		return r.Registry.Agents.During(life, session.Lease(), func() error {
			began()
			r.becomeReady()
			err := r.dispatch(life, ctx, session, replicas)
			r.ceaseReady(ctx, err)
			return err
		})
	})
}

// dispatch starts a worker and an observer for each lineage that needs them. life ends when the
// lease is lost, and serving when the server is to wind down.
func (r *Replica) dispatch(life, serving context.Context, session *store.Session, replicas *store.Replicas) error {
	workers, life := errgroup.WithContext(life)
	accepting, stop := context.WithCancelCause(life)
	defer stop(nil)
	defer context.AfterFunc(serving, func() { stop(reconcile.ErrShutdown) })()

	workers.Go(func() error {
		for ; accepting.Err() == nil; _ = pause.For(accepting, store.SweepEvery) {
			if err := r.Store.Sweeper().Sweep(accepting); err != nil && accepting.Err() == nil {
				r.Log.WithError(err).Warn("could not clear away leftover records")
			}
		}
		return nil
	})
	for _, keepUp := range []func(context.Context) error{replicas.Follow, r.Store.Monitor().Run} {
		workers.Go(func() error {
			if err := keepUp(accepting); serving.Err() == nil {
				return err
			}
			return nil
		})
	}
	workers.Go(func() error {
		r.rotate(accepting, replicas)
		return nil
	})
	controller := reconcile.New(r.Config, session)
	roles := map[store.Role]performer{
		// A run stays where it began: it may be watching a Job whose end nobody else would see.
		store.Work: func(claim *store.Claim, lineage appcontext.ID, _ logrus.FieldLogger) error {
			return controller.Work(life, accepting, lineage, claim)
		},
		store.Observe: func(claim *store.Claim, lineage appcontext.ID, log logrus.FieldLogger) error {
			defer controller.Keep(lineage)()
			config := observe.Config{Store: r.Store, Clusters: r.Clusters, Fleet: r.seenFleet, Pin: r.Registry.FirstPin, Kinds: r.Kinds, Live: r.Meters.Live, Log: log}
			return whileMine(accepting, replicas, lineage, func(ctx context.Context) error {
				return reconcile.Guard(log, func() error { return observe.Run(ctx, config, claim) })
			})
		},
		store.Follow: func(claim *store.Claim, repository appcontext.ID, log logrus.FieldLogger) error {
			return whileMine(accepting, replicas, repository, func(ctx context.Context) error {
				return reconcile.Guard(log, func() error { return r.Followers.Follow(ctx, claim, log) })
			})
		},
	}
	if r.Notifier != nil {
		roles[store.Notify] = func(claim *store.Claim, _ appcontext.ID, log logrus.FieldLogger) error {
			return reconcile.Guard(log, func() error { return r.Notifier.Deliver(accepting, claim.Notices()) })
		}
	}
	for role, perform := range roles {
		claims := semaphore.NewWeighted(MaxClaims)
		workers.Go(func() error {
			for lineage, err := range r.Store.Unclaimed(accepting, role) {
				if serving.Err() != nil {
					break
				}
				if err != nil {
					return err
				}
				workers.Go(func() error {
					if mine, _ := replicas.Mine(lineage); !mine {
						_ = pause.For(accepting, courtesy)
					}
					if claims.Acquire(accepting, 1) != nil {
						return nil //nolint:nilerr // the session is ending, and an error would cut its runs short
					}
					claim, err := session.Claim(life, role, lineage)
					if claims.Release(1); claim == nil {
						return err
					}
					r.take(accepting, claim, role, lineage, perform)
					return nil
				})
			}
			return nil
		})
	}
	return workers.Wait()
}

type performer func(*store.Claim, appcontext.ID, logrus.FieldLogger) error

// whileMine stops f, and returns [errHandOver], if a change of replicas gives the lineage to another server.
func whileMine(ctx context.Context, replicas *store.Replicas, lineage appcontext.ID, f func(context.Context) error) error {
	ctx, stop := context.WithCancelCause(ctx)
	var watcher sync.WaitGroup
	defer watcher.Wait()
	defer stop(nil)
	_, changed := replicas.Mine(lineage)
	watcher.Go(func() {
		for mine := true; mine; mine, changed = replicas.Mine(lineage) {
			select {
			case <-changed:
			case <-ctx.Done():
				return
			}
		}
		stop(errHandOver)
	})
	err := f(ctx)
	if errors.Is(context.Cause(ctx), errHandOver) {
		return errHandOver
	}
	return err
}

// take performs a role for a lineage until it is done, or ctx ends. After any trouble
// it gives the role back, and the next holder resumes from etcd as after a
// crash.
func (r *Replica) take(ctx context.Context, claim *store.Claim, role store.Role, lineage appcontext.ID, perform performer) {
	log := r.Log.WithField("lineage", lineage)
	err := perform(claim, lineage, log)
	claim.EndTurn()
	// Once ctx has ended the session does too, and takes the lease with it.
	if err != nil && ctx.Err() == nil {
		if !errors.Is(err, errHandOver) {
			log.WithError(err).WithField("role", role).Warn("interrupted, and will resume")
			r.Meters.Interruptions.Inc()
			r.Store.Doubt(err)
			_ = pause.For(ctx, troublePause)
		}
		// A release is fenced by its claim, so one that lands late does no harm.
		for claim.Release(ctx) != nil && ctx.Err() == nil {
			_ = pause.For(ctx, troublePause)
		}
	}
}

func (r *Replica) seenFleet() (spec.Fleet, <-chan struct{}) {
	clusters, changed := r.Registry.Seen()
	return spec.Fleet(clusters), changed
}
