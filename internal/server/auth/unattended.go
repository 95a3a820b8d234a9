package auth

import (
	"slices"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/internal/model/state"
)

// sourceCall is what the audit log has in place of a method.
const sourceCall = "source"

// Unattended is an apply that a source makes in the name of whoever has added it.
type Unattended struct {
	*Call
	audit *auditLog
}

// Unattended looks a subject up in the access file as it is now. name is a [Call.Author].
func (g *Gate) Unattended(name string) (Unattended, error) {
	u := Unattended{&Call{method: sourceCall, rule: deploy, subject: g.anyone}, g.audit}
	if g.policy == nil {
		return u, nil
	}
	subjects := g.policy.value.Load().subjects
	switch i := slices.IndexFunc(subjects, func(s *Subject) bool { return s.Name == name }); {
	case name == "":
		return u, status.Error(codes.PermissionDenied, "the source was added while the server had no access file, and has nobody's grants; add it again with --replace")
	case i < 0:
		return u, status.Errorf(codes.PermissionDenied, "%s has added the source, and is no longer in the access file; add it again with --replace", name)
	default:
		u.subject = subjects[i]
		return u, nil
	}
}

// MayNameHosts reports whether the subject is an admin with no limits.
func (u Unattended) MayNameHosts() bool { return u.subject.hasEverywhere(Admin, "") }

// Applied records the apply of a commit in the audit log.
func (u Unattended) Applied(revision int64, origin state.Origin) {
	u.mu.Lock()
	u.target.options = []string{"commit " + origin.Commit}
	u.target.revision, u.target.author, u.target.message = revision, origin.Author, origin.Message
	u.mu.Unlock()
	u.audit.record(u.Call, allowed, nil)
}
