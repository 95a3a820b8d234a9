package hub

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"go.etcd.io/etcd/api/v3/mvccpb"
	clientv3 "go.etcd.io/etcd/client/v3"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/store/kv"
)

const (
	prefix       = "/mcsync/agent/"
	sitePrefix   = prefix + "site/"
	serverPrefix = prefix + "server/"
)

// Key is where a cluster's agent is on record. It is to be deleted with the cluster.
func Key(cluster string) string { return sitePrefix + cluster }

// presence is written when an agent comes and when it goes, and never in between.
type presence struct {
	Instance, Host, Version string
	Token                   int64
	// Server has the link for as long as its own key lasts. Address is where it relays.
	Server  string `json:",omitempty"`
	Address string `json:",omitempty"`
	// Seen is when the link began or, without a Server, when it was last heard.
	Seen time.Time
}

// parse gives the zero presence for a key that is absent or cannot be read. The agent's next link puts that right.
func parse(pair *mvccpb.KeyValue) (p presence) {
	if json.Unmarshal(pair.GetValue(), &p) != nil {
		return presence{}
	}
	return p
}

func (p presence) put(cluster string) clientv3.Op {
	p.Seen = p.Seen.UTC().Truncate(time.Second)
	data, _ := json.Marshal(p) // It has no field that can fail.
	return clientv3.OpPut(Key(cluster), string(data))
}

// enlist makes the session's server known, if it is not yet.
func (s *session) enlist() clientv3.Op {
	key := serverPrefix + s.peers.id
	return kv.When(kv.Absent(key), clientv3.OpPut(key, "{}", clientv3.WithLease(s.lease)))
}

// claim records a link, unless another agent has one. It returns the record's revision.
func (h *Hub) claim(ctx context.Context, session *session, who Identity, next presence) (int64, error) {
	key := Key(who.Cluster)
	for {
		snapshot := kv.At(h.config.Etcd, 0)
		values, err := snapshot.Get(ctx, key)
		if err != nil {
			return 0, err
		}
		// The same process takes over from its own link, whose end the server may not have noticed yet.
		if held := parse(values[key]); held.Server != "" && held.Instance != next.Instance && held.Token == next.Token {
			server, err := snapshot.Get(ctx, serverPrefix+held.Server)
			if err != nil {
				return 0, err
			}
			if server[serverPrefix+held.Server] != nil {
				return 0, status.Errorf(codes.AlreadyExists, "cluster %s already has an agent, on host %s since %s; stop one of the two, or rotate the token",
					who.Cluster, held.Host, held.Seen.Format(time.RFC3339))
			}
		}
		guards := []clientv3.Cmp{who.Valid, h.config.Guard, kv.Unchanged(key, values[key].GetModRevision())}
		revision, err := kv.Write(ctx, h.config.Etcd, guards, nil, session.enlist(), next.put(who.Cluster))
		if !errors.Is(err, kv.ErrGuard) {
			return revision, err
		}
		for i, refusal := range []error{errRevoked, errNoSession} {
			if _, err := kv.Write(ctx, h.config.Etcd, guards[i:i+1], nil); errors.Is(err, kv.ErrGuard) {
				return 0, refusal
			}
		}
	}
}

// tidy marks as offline the agents whose links are gone, those of dead servers too.
// It goes by how things stand, so a write with no answer cannot leave one online.
func (h *Hub) tidy(ctx context.Context) {
	for {
		select {
		case <-h.orphaned:
			for h.release(ctx) != nil && pause.For(ctx, troublePause) == nil {
				h.config.Log.Debug("could not note that an agent is offline")
			}
		case <-ctx.Done():
			return
		}
	}
}

func (h *Hub) release(ctx context.Context) error {
	var ops []clientv3.Op
	h.mu.Lock()
	for s := range h.orphans {
		gone := s.presence
		gone.Server, gone.Address, gone.Seen = "", "", s.lastSeen()
		ops = append(ops, kv.When(kv.Unchanged(Key(s.name), s.revision), gone.put(s.name)))
	}
	h.mu.Unlock()
	if len(ops) == 0 {
		return nil
	}
	_, err := kv.Write(ctx, h.config.Etcd, []clientv3.Cmp{h.config.Guard}, ops)
	return err
}

// load replaces the view of the records, and returns the revision that it is of.
func (h *Hub) load(ctx context.Context) (int64, error) {
	snapshot, servers, records := kv.At(h.config.Etcd, 0), map[string]bool{}, map[string]*mvccpb.KeyValue{}
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: prefix}) {
		if err != nil {
			return 0, err
		}
		if id, ok := strings.CutPrefix(string(pair.Key), serverPrefix); ok {
			servers[id] = true
		} else if name, ok := strings.CutPrefix(string(pair.Key), sitePrefix); ok {
			records[name] = pair
		}
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.servers = servers
	for name, s := range h.sites {
		if records[name] == nil {
			s.record(presence{}, snapshot.Revision())
		}
	}
	for name, pair := range records {
		h.site(name).record(parse(pair), pair.ModRevision)
	}
	h.settleAll()
	return snapshot.Revision(), nil
}

// follow keeps the view current until ctx ends.
func (h *Hub) follow(ctx context.Context, revision int64) {
	for {
		for events, err := range kv.Watch(ctx, h.config.Etcd, prefix, revision, clientv3.WithPrefix()) {
			if err == nil {
				h.see(events)
			}
		}
		for loaded := false; !loaded; {
			if pause.For(ctx, troublePause) != nil {
				return
			}
			var err error
			revision, err = h.load(ctx)
			loaded = err == nil
		}
	}
}

func (h *Hub) see(events []*clientv3.Event) {
	h.mu.Lock()
	defer h.mu.Unlock()
	var changed []*clusterLinks
	all := false
	for _, event := range events {
		if id, ok := strings.CutPrefix(string(event.Kv.Key), serverPrefix); ok {
			if h.servers[id], all = true, true; event.Type == clientv3.EventTypeDelete {
				delete(h.servers, id)
			}
		} else if name, ok := strings.CutPrefix(string(event.Kv.Key), sitePrefix); ok {
			s := h.site(name)
			// A link that this server has let in is on record here before the watch gets that far.
			if event.Kv.ModRevision >= s.revision {
				s.record(parse(event.Kv), event.Kv.ModRevision)
			}
			changed = append(changed, s)
		}
	}
	if all {
		h.settleAll()
		return
	}
	for _, s := range changed {
		s.settle()
	}
}
