package replica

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
func (r *Replica) rotate(ctx context.Context, replicas *store.Replicas) {
	for awaited := ""; ctx.Err() == nil; {
		changed := replicas.Changed()
		rotation, err := r.Store.Rotate(ctx)
		log := r.Log.WithField("key", rotation.Key)
		switch behind := strings.Join(rotation.Behind, "; "); {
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
			r.reportRotation(rotation)
			return
		}
	}
}

func (r *Replica) reportRotation(rotation store.Rotation) {
	log := r.Log.WithField("key", rotation.Key)
	if rotation.Newer != "" {
		log.WithField("newer", rotation.Newer).Warn("a newer key is in use; move it to the top of the key file, and restart this server")
	}
	if rotation.Lost > 0 {
		log.WithField("values", rotation.Lost).Warn("some values are damaged or need a forgotten key, and were left as they are")
	}
	if rotation.Done && len(rotation.Older) == 0 && rotation.Stale == 0 {
		log.Info("etcd needs only the first key of the key file")
		return
	}
	switch log = log.WithField("values", rotation.Stale); {
	case !rotation.Done:
	case len(rotation.Older) == 1 && rotation.Older[0] == seal.None:
		log.Info("what was stored without a key is now encrypted")
	default:
		log.Info("key rotation is complete: etcd needs only the first key of the key file")
	}
}
