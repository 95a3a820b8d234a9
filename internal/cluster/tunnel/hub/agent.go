package hub

import "time"

// Agent is what people are told of one.
type Agent struct {
	Online bool
	// LastSeenTime is zero if it has never connected.
	LastSeenTime  time.Time
	Host, Version string
	Revoked       bool
}

// Agent describes a cluster's agent, as this server last heard.
func (h *Hub) Agent(name string) Agent {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.peek(name).agent()
}

func (s *clusterLinks) agent() Agent {
	agent := Agent{LastSeenTime: s.lastSeen(), Host: s.presence.Host, Version: s.presence.Version, Revoked: s.enrolment.Revoked}
	// A link takes a moment to follow its token.
	if agent.Online = s.online && s.presence.Token == s.enrolment.Token; agent.Online {
		agent.LastSeenTime = time.Now().UTC().Truncate(time.Second)
	}
	return agent
}

// Absence says what has become of an agent that is not online.
func (a Agent) Absence() string {
	switch {
	case a.Revoked:
		return "its agent's token is revoked; make a new one with mcsync cluster add --pull --replace"
	case a.LastSeenTime.IsZero():
		return "its agent has never connected"
	default:
		return "its agent is offline, last seen " + a.LastSeenTime.Format(time.RFC3339)
	}
}
