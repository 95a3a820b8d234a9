// Package auth decides who may make which call, and records it: TLS, tokens,
// roles, limits on calls in progress, and the audit log.
package auth

import (
	"fmt"
	"slices"
	"strings"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// Role is what a grant lets its subject do. See [Role.includes].
type Role int

// The roles. The zero value allows nothing, and is what an open call needs.
const (
	Viewer Role = iota + 1
	Approver
	Debugger
	Deployer
	Admin
	// reviewer cannot be granted. It is what reading manifests needs, and every role but Viewer includes it.
	reviewer
)

var roleNames = []string{"none", "viewer", "approver", "debugger", "deployer", "admin", "approver, debugger or deployer"}

func (r Role) String() string { return roleNames[r] }

// includes reports whether a role allows all that another does. Approving, reading logs and deploying are each granted by itself.
func (r Role) includes(other Role) bool {
	return r == other || r == Admin || r >= Viewer && other <= Viewer || r > Viewer && other == reviewer
}

// ParseRole reads a role's name.
func ParseRole(name string) (Role, error) {
	if i := slices.Index(roleNames[:reviewer], name); i > 0 {
		return Role(i), nil
	}
	return 0, fmt.Errorf("role %.20q: it must be viewer, approver, debugger, deployer or admin", name)
}

// Grant is a role over some applications on some clusters. Both are lists of
// patterns, in which * stands for any text. An empty list is no limit.
type Grant struct {
	Role                   Role
	Applications, Clusters []string
}

// Subject is someone whom the server knows. Grants add up: each pair of an
// application and a cluster that a call touches needs one that covers it.
type Subject struct {
	Name   string
	Grants []Grant

	// token is a SHA-256, and certificate a name in one. Either may be empty.
	token       []byte
	certificate string
	// anonymous is set for whoever calls a listener that takes no credentials.
	anonymous bool
}

// coversName takes "" for an orchestrator's context, which no pattern matches.
func (g Grant) coversName(name string) bool {
	return len(g.Applications) == 0 || name != "" && matchesAny(g.Applications, name)
}

func (g Grant) coversCluster(cluster string) bool {
	return len(g.Clusters) == 0 || matchesAny(g.Clusters, cluster)
}

func (g Grant) everywhere() bool { return len(g.Clusters) == 0 || slices.Contains(g.Clusters, "*") }

func (s *Subject) has(role Role, test func(Grant) bool) bool {
	return slices.ContainsFunc(s.Grants, func(g Grant) bool { return g.Role.includes(role) && test(g) })
}

func (s *Subject) hasOn(role Role, name, cluster string) bool {
	return s.has(role, func(g Grant) bool { return g.coversName(name) && g.coversCluster(cluster) })
}

func (s *Subject) hasEverywhere(role Role, name string) bool {
	return s.has(role, func(g Grant) bool { return g.coversName(name) && g.everywhere() })
}

// lacks is the refusal that says which grant is missing.
func (s *Subject) lacks(role Role, format string, args ...any) error {
	return status.Errorf(codes.PermissionDenied, "%s lacks the role %s %s", s.Name, role, fmt.Sprintf(format, args...))
}

func matchesAny(patterns []string, text string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool { return matches(pattern, text) })
}

// matches is not path.Match, to which ?, [, \ and / mean something too.
func matches(pattern, text string) bool {
	parts := strings.Split(pattern, "*")
	rest, ok := strings.CutPrefix(text, parts[0])
	if !ok || len(parts) == 1 {
		return pattern == text
	}
	for _, part := range parts[1 : len(parts)-1] {
		if _, rest, ok = strings.Cut(rest, part); !ok {
			return false
		}
	}
	return strings.HasSuffix(rest, parts[len(parts)-1])
}
