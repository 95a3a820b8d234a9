package rsync

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/seal"
)

// rotatePause is long, since each attempt reads all that is stored.
const rotatePause = 10 * time.Second

// rotate moves what is stored to the first key, once the other servers allow it, and tells the operator.
func (s *Synchronizer) rotate(ctx context.Context, replicas *store.Replicas) {
	for awaited := ""; ctx.Err() == nil; {
		changed := replicas.Changed()
		r, err := s.store.Rotate(ctx)
		log := s.config.Log.WithField("key", r.Key)
		switch behind := strings.Join(r.Behind, "; "); {
		case ctx.Err() != nil:
		case errors.Is(err, kv.ErrGuard), kv.IsCompacted(err):
			_ = pause.For(ctx, troublePause)
		case err != nil:
			log.WithError(err).Warn("could not encrypt everything with the first key, and will try again")
			_ = pause.For(ctx, rotatePause)
		case behind != "":
			if behind != awaited {
				log.WithField("servers", behind).Info("key rotation waits for servers that do not have this key first")
			}
			awaited = behind
			select {
			case <-changed:
			case <-ctx.Done():
			}
		default:
			s.reportRotation(r)
			return
		}
	}
}

func (s *Synchronizer) reportRotation(r store.Rotation) {
	log := s.config.Log.WithField("key", r.Key)
	if r.Newer != "" {
		log.WithField("newer", r.Newer).Warn("a newer key is in use; move it to the top of the key file, and restart this server")
	}
	if r.Lost > 0 {
		log.WithField("values", r.Lost).Warn("some values are damaged or need a forgotten key, and were left as they are")
	}
	if r.Done && len(r.Older) == 0 && r.Stale == 0 {
		log.Info("etcd needs only the first key of the key file")
		return
	}
	switch log = log.WithField("values", r.Stale); {
	case !r.Done:
	case len(r.Older) == 1 && r.Older[0] == seal.None:
		log.Info("what was stored without a key is now encrypted")
	default:
		log.Info("key rotation is complete: etcd needs only the first key of the key file")
	}
}
