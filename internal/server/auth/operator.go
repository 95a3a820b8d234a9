package auth

import (
	"net/http"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/peer"
	"google.golang.org/grpc/status"
)

// Require guards a page that is about the whole server, so with an access file
// the role must have no limits. A refusal is audited as a call's is.
func (g *Gate) Require(role Role, next http.Handler) http.Handler {
	if g.policy == nil {
		return next
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		from := &peer.Peer{Addr: httpCaller(r.RemoteAddr)}
		if r.TLS != nil {
			from.AuthInfo = credentials.TLSInfo{State: *r.TLS}
		}
		c := &Call{method: r.Pattern, shown: proofOf(peer.NewContext(r.Context(), from), metadata.MD{"authorization": r.Header.Values("Authorization")})}
		var err error
		if c.subject, err = g.policy.value.Load().identify(c.shown); err == nil && !c.subject.hasEverywhere(role, "") {
			err = c.subject.lacks(role, "with no limits, which %s needs", c.method)
		}
		if err == nil {
			next.ServeHTTP(w, r)
			return
		}
		g.audit.record(c, denied, err)
		code := http.StatusForbidden
		if status.Code(err) == codes.Unauthenticated {
			code = http.StatusUnauthorized
			w.Header().Set("WWW-Authenticate", "Bearer")
		}
		http.Error(w, status.Convert(err).Message(), code)
	})
}

type httpCaller string

func (httpCaller) Network() string  { return "tcp" }
func (a httpCaller) String() string { return string(a) }

// IsWork reports whether a method does something and ends, unlike a watch, an agent's link or a probe.
func IsWork(method string) bool {
	pool := rules[method].pool
	return pool == calls || pool == uploads
}

// Slots gives the calls in progress, and their limits, by kind.
func (g *Gate) Slots() (used, limit map[string]float64) {
	used, limit = map[string]float64{}, map[string]float64{}
	for kind, pool := range map[string]pool{"calls": calls, "watches": watches, "uploads": uploads, "agents": agents} {
		used[kind], limit[kind] = float64(len(g.pools[pool].taken)), float64(cap(g.pools[pool].taken))
	}
	return used, limit
}
