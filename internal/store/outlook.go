package store

import (
	"context"
	"strings"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// maxOutlookKeys bounds the rollouts, and the failed plans, that are read of one context.
const maxOutlookKeys = 1000

func failedPrefix(id appcontext.ID) string { return id.Key() + "failed/" }

// noteOutcome keeps a key for each triggered plan whose last run on a cluster has failed. A list could not afford to read the journals.
func noteOutcome(head state.RevisionInfo, path appcontext.Path, e state.Execution) []clientv3.Op {
	switch key := failedPrefix(head.Context) + path.App + "/" + e.Plan + "/" + path.Cluster + "/"; {
	case !e.Manual || e.Revision != head.Number:
		return nil
	case e.State == state.FatalError:
		return []clientv3.Op{put(key, true)}
	case e.State == state.Complete:
		return []clientv3.Op{clientv3.OpDelete(key)}
	default:
		return nil
	}
}

// Outlook is what a list needs to know of a context's rollouts and plans.
type Outlook struct {
	// Lineage is zero if the context is gone.
	Lineage state.Lineage
	// Rollouts are by name.
	Rollouts map[string]state.RolloutStatus
	// Failed has the clusters on which a triggered plan has last failed.
	Failed map[AppPlan][]string
}

// AppPlan names one plan of one app.
type AppPlan struct{ App, Plan string }

// Outlooks reads those of many contexts in a few requests.
func (l *Store) Outlooks(ctx context.Context, ids []appcontext.ID) ([]Outlook, error) {
	var spans []kv.Span
	var memberKeys []string
	for _, id := range ids {
		memberKeys = append(memberKeys, memberKey(id))
		spans = append(spans, kv.Under(rolloutPrefix(id)), kv.Under(failedPrefix(id)))
	}
	snapshot := kv.At(l.etcd, 0)
	found, err := snapshot.FirstKeys(ctx, spans, maxOutlookKeys)
	if err != nil {
		return nil, err
	}
	members, err := snapshot.Get(ctx, memberKeys...)
	if err != nil {
		return nil, err
	}
	var keys []string
	lineageKeys := make([]string, len(ids))
	for i := range ids {
		lineage, _ := parse[appcontext.ID](members[memberKeys[i]])
		lineageKeys[i] = lineageKey(lineage)
		for _, pair := range found[2*i].Kvs {
			keys = append(keys, string(pair.Key))
		}
	}
	values, err := snapshot.Get(ctx, append(keys, lineageKeys...)...)
	if err != nil {
		return nil, err
	}
	all := make([]Outlook, len(ids))
	for i, id := range ids {
		// A record that is broken must not keep the other contexts from being listed.
		all[i] = Outlook{Rollouts: map[string]state.RolloutStatus{}, Failed: map[AppPlan][]string{}}
		all[i].Lineage, _ = parse[state.Lineage](values[lineageKeys[i]])
		for _, pair := range found[2*i].Kvs {
			name := strings.TrimSuffix(strings.TrimPrefix(string(pair.Key), rolloutPrefix(id)), "/")
			all[i].Rollouts[name], _ = parse[state.RolloutStatus](values[string(pair.Key)])
		}
		for _, pair := range found[2*i+1].Kvs {
			if p := strings.Split(strings.TrimPrefix(string(pair.Key), failedPrefix(id)), "/"); len(p) == 4 {
				all[i].Failed[AppPlan{p[0], p[1]}] = append(all[i].Failed[AppPlan{p[0], p[1]}], p[2])
			}
		}
	}
	return all, nil
}
