package hub

import (
	"context"
	"errors"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/tunnel/link"
)

const (
	// grace is how long calls wait for an agent that has just gone, so that a reconnect shows in no status.
	grace = 3 * time.Second
	// startGrace is the same after a server's start, when agents may be in their longest pause.
	startGrace = link.MaxRedial + grace
)

var errMoved = errors.New("the agent has left the replica that relayed for it")

// clusterLinks is what is known of one cluster's agent. The hub's lock covers it.
type clusterLinks struct {
	hub       *Hub
	name      string
	enrolment Enrolment
	// presence is the record as of revision.
	presence presence
	revision int64
	// local is the agent's link to this server, and relay this server's way to one on another.
	local, relay *line
	// claims counts the links that are being recorded.
	claims   int
	attempts attempts
	// lost is when it stopped being online, and heard a later sign of life than the record has.
	online      bool
	lost, heard time.Time
	// changed is closed when any of this may have.
	changed chan struct{}
}

// line is a link in use.
type line struct {
	*link.Caller
	life context.Context
	end  context.CancelCauseFunc
	// revision is that of the record which it goes by.
	revision int64
	token    int64
}

func (h *Hub) newLine(session *session, revision, token int64) *line {
	life, end := context.WithCancelCause(session.life)
	return &line{link.NewCaller(h.config.RequestTimeout), life, end, revision, token}
}

// site is for a caller that will settle it, which drops one that is of no use.
func (h *Hub) site(name string) *clusterLinks {
	h.sites[name] = h.peek(name)
	return h.sites[name]
}

// peek keeps nothing of a cluster that is not pulled.
func (h *Hub) peek(name string) *clusterLinks {
	s := h.sites[name]
	if s == nil {
		s = &clusterLinks{hub: h, name: name, enrolment: h.config.Enrolment(name), attempts: newAttempts(), changed: make(chan struct{})}
		if s.pulled() {
			h.sites[name] = s
		}
	}
	return s
}

func (s *clusterLinks) pulled() bool { return s.enrolment != Enrolment{} }

func (s *clusterLinks) record(p presence, revision int64) {
	if s.presence, s.revision = p, revision; p == (presence{}) {
		s.heard = time.Time{}
	}
}

// elsewhere reports whether another server has the link, and is alive.
func (s *clusterLinks) elsewhere() bool {
	session := s.hub.session
	return session != nil && s.presence.Server != session.peers.id && s.hub.servers[s.presence.Server]
}

// inherited reports whether the record may be of a server that was long dead when this one
// started: an etcd that was down too gives every lease its full time again. There must be a session.
func (s *clusterLinks) inherited() bool {
	began := s.hub.session.began
	return s.presence.Seen.Before(began) && time.Since(began) < startGrace
}

func (s *clusterLinks) lastSeen() time.Time {
	if s.heard.After(s.presence.Seen) {
		return s.heard.UTC().Truncate(time.Second)
	}
	return s.presence.Seen
}

func (h *Hub) settleAll() {
	close(h.serversChanged)
	h.serversChanged = make(chan struct{})
	for _, s := range h.sites {
		s.settle()
	}
	if h.session != nil {
		h.session.peers.keepOnly(h.servers)
	}
}

// settle draws the conclusions from any change.
func (s *clusterLinks) settle() {
	h := s.hub
	switch s.enrolment = h.config.Enrolment(s.name); {
	case s.local == nil:
	case s.local.token != s.enrolment.Token, s.local.token != s.presence.Token:
		// Either watch may be the first to bring it.
		s.local.end(errRevoked)
	case s.local.revision < s.revision:
		s.local.end(errReplaced)
	}
	if s.relay != nil && (s.revision != s.relay.revision || !s.elsewhere()) {
		s.relay.end(errMoved)
		s.relay = nil
	}
	online := s.local != nil || s.elsewhere()
	if s.online && !online {
		s.lost = time.Now()
		if h.session != nil && s.presence.Server != "" && s.presence.Server != h.session.peers.id && !s.inherited() {
			s.heard = s.lost // its server has died, and left no word
		}
	}
	s.online = online

	if delete(h.orphans, s); h.session != nil && s.presence.Server != "" && !online && s.claims == 0 {
		h.orphans[s] = true
		select {
		case h.orphaned <- struct{}{}:
		default:
		}
	}
	close(s.changed)
	s.changed = make(chan struct{})
	if !s.pulled() && s.presence == (presence{}) && s.local == nil && s.claims == 0 {
		delete(h.sites, s.name)
	}
}

// expected returns how much longer an agent that is not online is worth waiting for.
func (s *clusterLinks) expected() time.Duration {
	session := s.hub.open()
	switch {
	case session == nil || s.enrolment.Token == 0:
		return 0
	case s.claims > 0:
		return grace
	case s.presence == presence{}:
		return time.Until(s.lost.Add(grace))
	}
	return max(time.Until(s.lost.Add(grace)), time.Until(session.began.Add(startGrace)))
}

func (s *clusterLinks) offline() *cluster.Fault {
	if s.hub.open() == nil {
		return unreachable("its agent cannot be reached while the server is starting, stopping, or cut off from etcd")
	}
	return unreachable(s.agent().Absence())
}

func unreachable(message string) *cluster.Fault {
	return &cluster.Fault{Reason: appcontext.ReasonUnreachable, Transient: true, Message: message}
}

// reach returns a line to a cluster's agent. With direct, that is only its own link to this server.
func (h *Hub) reach(ctx context.Context, name string, direct bool) (*line, error) {
	for {
		h.mu.Lock()
		s := h.peek(name)
		l, fault := s.route(direct)
		wait, changed := s.expected(), s.changed
		if l == nil && fault == nil && wait <= 0 {
			fault = s.offline()
		}
		h.mu.Unlock()
		if l != nil {
			return l, nil
		} else if fault != nil {
			return nil, fault
		}
		select {
		case <-changed:
		case <-time.After(wait):
		case <-ctx.Done():
			return nil, cluster.Stopped(ctx.Err())
		}
	}
}

// route returns neither while there is no agent.
func (s *clusterLinks) route(direct bool) (*line, *cluster.Fault) {
	session := s.hub.open()
	switch {
	case s.local != nil && s.local.life.Err() == nil:
		return s.local, nil
	case session == nil || !s.elsewhere() || s.claims > 0:
		return nil, nil
	case s.presence.Address == "" && s.inherited():
		return nil, nil
	case direct:
		return nil, unreachable(errMoved.Error())
	case s.presence.Address == "":
		return nil, unreachable("its agent is connected to a replica that relays for no other; start that with --peer-listen")
	case s.relay == nil:
		s.relay = s.openRelay(session)
	}
	return s.relay, nil
}
