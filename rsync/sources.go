package rsync

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// minCommitPrefix is how much of a commit's id a confirmation must give.
const minCommitPrefix = 7

// These make up a source as it is given.
type (
	// SourceSpec binds an application to a Git repository, or to one in an OCI registry.
	SourceSpec = gitops.Spec
	// SourceRemote is the repository, with its credentials.
	SourceRemote = gitops.Remote
	// SourceSettings are what the flags of `mcsync apply` would add to its files.
	SourceSettings = gitops.Settings
	// Login is a user's name, and a password or a token.
	Login = gitops.Login
	// SourceState is Pending, Applied, Held, AwaitingConfirmation, Failed or Suspended.
	SourceState = gitops.State
)

// Source is how one stands. No method returns its credentials, or its parameters' values.
type Source struct {
	// Name is the application's. The next four are as they were given.
	Name, URL, Ref, Path string
	Interval             time.Duration
	// Params are the names of those that it sets. Webhook is set if it takes a forge's calls.
	Params  []string
	Webhook bool
	Subject string

	State SourceState
	// Reason and Message say why the newest commit is not applied, and Since says from when.
	Reason, Message string
	Since           time.Time
	// Seen is the commit that SeenRef was at when it was last read, Tried the last that was
	// fetched, and Applied the last whose content became or was that of Revision.
	SeenRef, Seen, Tried, Applied string
	Revision                      int64
	// Charts has the version that each range of a chart's has come to.
	Charts map[string]string
	// Application is zero if there is none yet.
	Application Context
}

func describeSource(s store.Source, st store.LineageSnapshot) Source {
	spec, status := s.Spec, s.Status
	state, problem := status.Summary(s.Control, st.Lineage.RolledBack)
	source := Source{
		Name: spec.Name, URL: spec.URL, Ref: spec.Ref, Path: spec.Path, Interval: spec.Interval,
		Params: slices.Sorted(maps.Keys(spec.Params)), Webhook: spec.WebhookSecret != "", Subject: s.Control.Subject,
		State: state, Reason: string(problem.Reason), Message: problem.Message, Since: problem.Since,
		SeenRef: status.Seen.Ref, Seen: status.Seen.Commit, Tried: status.Tried, Applied: status.Applied, Revision: status.Revision, Charts: status.Charts,
	}
	if status.TriedCharts != nil {
		source.Charts = status.TriedCharts
	}
	if st.Context != "" {
		source.Application = contextOf(st)
	}
	return source
}

// SourceOptions are the options of [Synchronizer.AddSource].
type SourceOptions struct {
	// Subject lends the source their grants. [Config.Subjects] is asked for those by this name.
	Subject string
	// Replace allows a name that has a source. Nothing of that one's spec is kept. A suspension and a rollback still hold.
	Replace bool
}

// AddSource has an application follow a repository. It returns once that is stored: the source is Pending until its first poll.
func (s *Synchronizer) AddSource(ctx context.Context, spec SourceSpec, options SourceOptions) (Source, error) {
	if err := checkName(spec.Name); err != nil {
		return Source{}, err
	}
	spec, err := spec.Normalised()
	if err != nil {
		return Source{}, invalidError(err.Error())
	}
	subject, err := s.subject(options.Subject)
	if err != nil {
		return Source{}, err
	}
	if _, err := s.hostsOf(spec, subject); err != nil {
		return Source{}, refusedError(err.Error())
	}
	reach := store.Reach{Unbounded: spec.Selector != ""}.With(spec.Clusters...)
	return s.editSource(ctx, spec.Name, reach, func(st store.LineageSnapshot, source store.Source) (store.Source, error) {
		if source.Exists() && !options.Replace {
			return source, refusedError(spec.Name + " has a source already; give --replace, with all that it is to have")
		}
		source.Control = gitops.Control{Subject: options.Subject, Suspended: source.Control.Suspended, Generation: source.Control.Generation, Repository: source.Control.Repository}
		return s.store.PutSource(ctx, st, source, &spec)
	})
}

// editSource is decide for a source, which need not exist.
func (s *Synchronizer) editSource(ctx context.Context, name string, wanted store.Reach, edit func(store.LineageSnapshot, store.Source) (store.Source, error)) (edited Source, _ error) {
	if err := checkName(name); err != nil {
		return Source{}, err
	}
	_, err := decide(ctx, func() (store.LineageSnapshot, error) {
		// The source is read first, so that the application has whatever revision the source's status names.
		sources, readErr := s.store.Sources(ctx, name)
		st, err := s.findName(ctx, name, wanted)
		if err := cmp.Or(err, readErr); err != nil {
			return st, err
		}
		if !st.Has(sources[0]) {
			return st, kv.ErrGuard
		}
		source, err := edit(st, sources[0])
		edited = describeSource(source, st)
		return st, err
	})
	return edited, err
}

// onSource is editSource for one that must exist.
func (s *Synchronizer) onSource(ctx context.Context, name string, edit func(store.LineageSnapshot, store.Source) (store.Source, error)) (Source, error) {
	return s.editSource(ctx, name, store.Reach{}, func(st store.LineageSnapshot, source store.Source) (store.Source, error) {
		if !source.Exists() {
			return source, fmt.Errorf("source %s: %w", name, appcontext.ErrNotFound)
		}
		return edit(st, source)
	})
}

// GetSource looks up an application's source.
func (s *Synchronizer) GetSource(ctx context.Context, name string) (Source, error) {
	return s.onSource(ctx, name, func(_ store.LineageSnapshot, source store.Source) (store.Source, error) { return source, nil })
}

// ListSources returns, by name, those whose applications the caller may see.
func (s *Synchronizer) ListSources(ctx context.Context) (all []Source, _ error) {
	sources, err := s.store.Sources(ctx)
	if err != nil {
		return nil, err
	}
	for _, source := range sources {
		st, err := s.store.FindName(ctx, source.Spec.Name)
		if err != nil {
			return nil, err
		}
		refusal, err := s.judge(ctx, source.Spec.Name, st, store.Reach{})
		if err != nil {
			return nil, err
		}
		if refusal == nil {
			all = append(all, describeSource(source, st))
		}
	}
	return all, nil
}

// SyncSource has the newest commit applied now, as [Synchronizer.ApplyBundle] would apply it: also one that has
// failed or was rolled back, and with its charts' ranges resolved again. What must be confirmed still waits.
func (s *Synchronizer) SyncSource(ctx context.Context, name string) (Source, error) {
	return s.onSource(ctx, name, func(st store.LineageSnapshot, source store.Source) (store.Source, error) {
		if source.Control.Suspended {
			return source, errSuspended(name)
		}
		source.Control.Sync = gitops.Sync{Generation: source.Control.Generation + 1, Revision: st.Lineage.Head.Number}
		return s.store.PutSource(ctx, st, source, nil)
	})
}

func errSuspended(name string) error {
	return refusedError(fmt.Sprintf("the source of %[1]s is suspended; first run `mcsync source resume %[1]s`", name))
}

// SuspendSource stops the polls, and allows applies by hand. A run that has begun goes on.
func (s *Synchronizer) SuspendSource(ctx context.Context, name string) (Source, error) {
	return s.setSuspended(ctx, name, true)
}

// ResumeSource has the newest commit applied, unless the application has its content, or that was rolled back.
func (s *Synchronizer) ResumeSource(ctx context.Context, name string) (Source, error) {
	return s.setSuspended(ctx, name, false)
}

func (s *Synchronizer) setSuspended(ctx context.Context, name string, suspended bool) (Source, error) {
	return s.onSource(ctx, name, func(st store.LineageSnapshot, source store.Source) (store.Source, error) {
		if source.Control.Suspended == suspended {
			return source, nil
		}
		source.Control.Suspended, source.Control.Sync = suspended, gitops.Sync{}
		return s.store.PutSource(ctx, st, source, nil)
	})
}

// ConfirmSource lets the commit that waits make its removals. commit is its id, or at least the first seven digits.
// The confirmation is for that content on the present revision, so it also covers a later commit that is unrelated.
func (s *Synchronizer) ConfirmSource(ctx context.Context, name, commit string) (Source, error) {
	digits := strings.TrimPrefix(commit, "sha256:")
	if len(digits) < minCommitPrefix {
		return Source{}, invalidError(fmt.Sprintf("name the commit by at least %d of its digits", minCommitPrefix))
	}
	names := func(id string) bool { return strings.HasPrefix(strings.TrimPrefix(id, "sha256:"), digits) }
	return s.onSource(ctx, name, func(st store.LineageSnapshot, source store.Source) (store.Source, error) {
		switch status := source.Status; {
		case source.Control.Suspended:
			return source, errSuspended(name)
		case status.Verdict.Reason != gitops.Removals:
			return source, refusedError(fmt.Sprintf("no commit of %s waits to be confirmed", name))
		case !names(status.Tried) && !names(status.Awaited.Commit):
			return source, refusedError(fmt.Sprintf("the commit that waits is %s, and not %.80s; %s", gitops.Short(status.Tried), commit, status.Verdict.Message))
		}
		source.Control.Confirmed = source.Status.Awaited
		return s.store.PutSource(ctx, st, source, nil)
	})
}

// RemoveSource deletes a source with its credentials, and leaves its application as it is.
func (s *Synchronizer) RemoveSource(ctx context.Context, name string) error {
	_, err := s.onSource(ctx, name, func(st store.LineageSnapshot, source store.Source) (store.Source, error) {
		return source, s.store.RemoveSource(ctx, st, source)
	})
	return err
}

// ErrUnverified is a webhook's call that is not signed with its source's secret, or that has no such source.
var ErrUnverified = errors.New("the call is not signed with the secret of such a source")

// PollSource is for a forge's webhook. It has a source's repository polled now, if verify accepts the source's webhook secret.
func (s *Synchronizer) PollSource(ctx context.Context, name string, verify func(secret string) bool) error {
	if checkName(name) != nil {
		return ErrUnverified
	}
	sources, err := s.store.Sources(ctx, name)
	if err != nil {
		return err
	}
	// It is asked in any case, so that a stranger cannot tell which sources exist.
	secret := sources[0].Spec.WebhookSecret
	if !verify(cmp.Or(secret, store.RandomName())) || secret == "" {
		return ErrUnverified
	}
	return s.store.PollSource(ctx, sources[0])
}
