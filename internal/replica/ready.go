package replica

import (
	"context"
	"errors"

	"github.com/mcsync/mcsync/internal/reconcile"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/seal"
)

// These are the reasons for not being ready. A probe shows them to anyone, so they name no user, key or address.
var (
	errStarting     = errors.New("the server has no lease in etcd yet")
	errEtcdSilent   = errors.New("runs are paused until etcd answers")
	errEtcdDenies   = errors.New("runs are paused until etcd accepts this server's login, and lets it read and write /context/ and /mcsync/")
	errEtcdFull     = errors.New("runs are paused until etcd has space")
	errNeedsRestart = errors.New("this server takes no work until it is restarted")
)

// Ready returns nil while [Replica.Run] has its lease in etcd and can do its work there. Otherwise
// it says why not, in words that anyone may be shown; the log has the cause. It answers from memory.
func (r *Replica) Ready() error {
	if reason := r.notReady.Load(); reason != nil {
		return *reason
	}
	return errStarting
}

// whyNotReady gives the reason for the error that ended a session, or kept one from starting.
func whyNotReady(err error) error {
	switch {
	case errors.As(err, new(seal.RetiredError)), errors.Is(err, store.ErrFormatChanged):
		return errNeedsRestart
	case kv.IsDenied(err):
		return errEtcdDenies
	case kv.IsFull(err):
		return errEtcdFull
	default:
		return errEtcdSilent
	}
}

func (r *Replica) becomeReady() {
	r.notReady.Store(new(error))
	r.Meters.Ready.Set(1)
	r.OnReady(true)
}

// ceaseReady counts the end of a session as a loss, unless serving has ended too.
func (r *Replica) ceaseReady(serving context.Context, cause error) {
	reason := reconcile.ErrShutdown
	if serving.Err() == nil {
		reason = whyNotReady(cause)
		r.Meters.LeaseLosses.Inc()
	}
	r.notReady.Store(&reason)
	r.Meters.Ready.Set(0)
	r.OnReady(false)
}
