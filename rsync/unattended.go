package rsync

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/internal/follow"
	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/revise"
	"github.com/mcsync/mcsync/internal/store"
)

// Subject is whoever has added a source, with the grants that they have now.
type Subject interface {
	// Guard judges the source's applies.
	Guard
	// MayNameHosts reports whether the source may reach hosts beyond [Config.SourceHosts].
	MayNameHosts() bool
	// Applied hears of each request that the source has made in their name.
	Applied(revision int64, origin Origin)
}

// An applicant is who asks for an apply: a person, or a source's [follow.Attempt], whose methods these are.
type applicant interface {
	Screen(ctx context.Context, st store.LineageSnapshot, digest string) (store.LineageSnapshot, error)
	Review(removals func() ([]string, error)) error
	Ask() store.Ask
	Applied(head state.RevisionInfo, made bool)
}

// byHand is a person, who is there to see what the apply removes.
type byHand struct{ origin state.Origin }

func (byHand) Screen(_ context.Context, st store.LineageSnapshot, _ string) (store.LineageSnapshot, error) {
	return st, checkUnfollowed(st)
}

func (byHand) Review(func() ([]string, error)) error { return nil }

func (h byHand) Ask() store.Ask { return store.Ask{Origin: h.origin} }

func (byHand) Applied(state.RevisionInfo, bool) {}

func checkUnfollowed(st store.LineageSnapshot) error {
	if !st.Followed {
		return nil
	}
	return revise.Refuse(st, fmt.Sprintf("follows a source, whose next commit would undo this; commit the change, or first run `mcsync source suspend %s`", st.Lineage.Name))
}

// unattended is the synchronizer as its sources' followers see it.
type unattended struct{ *Synchronizer }

func (u unattended) Admit(source store.Source) (gitops.Hosts, error) {
	subject, err := u.subject(source.Control.Subject)
	if subject != nil {
		_, err = subject.AllowName(source.Spec.Name)
	}
	if err != nil {
		return nil, forbidden(err)
	}
	return u.hostsOf(source.Spec, subject)
}

func (u unattended) Apply(ctx context.Context, b *bundle.Bundle, attempt *follow.Attempt) error {
	source := attempt.Source()
	subject, err := u.subject(source.Control.Subject)
	if err != nil {
		return forbidden(err)
	}
	if subject != nil {
		ctx = WithGuard(ctx, subject)
	}
	accepted, err := u.applyBundle(ctx, b, ApplyOptions{PruneClusters: source.Spec.PruneClusters}, attempt)
	switch {
	case status.Code(err) == codes.PermissionDenied:
		return forbidden(err)
	case errors.As(err, new(placementError)):
		return gitops.Failure(gitops.Refused, "%v", err)
	case err == nil && subject != nil:
		subject.Applied(accepted.Revision, attempt.Origin())
	}
	return err
}

func forbidden(err error) error {
	return gitops.Failure(gitops.Forbidden, "%s", status.Convert(err).Message())
}

// subject is nil if there are no grants.
func (s *Synchronizer) subject(name string) (Subject, error) {
	if s.config.Subjects == nil {
		return nil, nil
	}
	return s.config.Subjects(name)
}

// hostsOf returns those that a source may reach, which must include its own.
func (s *Synchronizer) hostsOf(spec gitops.Spec, subject Subject) (gitops.Hosts, error) {
	address, err := gitops.ParseAddress(spec.URL)
	if err != nil {
		return nil, err
	}
	hosts := gitops.Hosts(s.config.SourceHosts)
	switch {
	case subject == nil || subject.MayNameHosts():
		return slices.Concat(hosts, spec.Hosts, gitops.Hosts{address.Host()}), nil
	case len(spec.Hosts) > 0:
		return nil, gitops.Failure(gitops.HostNotAllowed, "only an admin with no limits may give a source --allow-host")
	case !hosts.Allow(address.Host()):
		return nil, gitops.Failure(gitops.HostNotAllowed, "no admin has named the host %s; one can add it to the server's --source-hosts, or add the source", address.Host())
	}
	return hosts, nil
}
