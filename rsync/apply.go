package rsync

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/health"
	"github.com/mcsync/mcsync/internal/ledger"
	"github.com/mcsync/mcsync/internal/manifest"
	"github.com/mcsync/mcsync/internal/plan"
)

// discardTimeout bounds clearing away after a failed call. What stays is swept later.
const discardTimeout = 200 * time.Millisecond

// ApplyOptions are the options of [Synchronizer.Apply].
type ApplyOptions struct {
	// IfRevision, if set, refuses unless this is the current revision. 0 stands for none.
	IfRevision *int64
}

// Apply stores a tree under a name and installs it. Under a name that is in use
// it makes the next revision, unless the tree is the same as the current one.
func (s *Synchronizer) Apply(ctx context.Context, name string, tree *appcontext.Tree, options ApplyOptions) (Context, error) {
	if err := checkNamed(name, tree); err != nil {
		return Context{}, err
	}
	return decide(ctx, func() (ledger.Standing, error) {
		st, err := s.ledger.FindName(ctx, name)
		if err != nil {
			return st, err
		}
		if err := checkRevision(st, options.IfRevision); err != nil {
			return st, err
		}
		if st.Lineage.ID == "" {
			// An id comes before a name, so the lineage could not be addressed.
			if _, err := s.store.Status(ctx, appcontext.ID(name)); err == nil {
				return st, refuse(st, "is the id of a context; choose another name")
			} else if !errors.Is(err, appcontext.ErrNotFound) {
				return st, err
			}
		}
		return s.revise(ctx, st, tree, 0)
	})
}

func checkNamed(name string, tree *appcontext.Tree) error {
	if problems := validation.IsDNS1123Label(name); len(problems) > 0 {
		return classified{ErrInvalid, fmt.Sprintf("name %.80q: %s", name, strings.Join(problems, "; "))}
	}
	if _, err := health.Compile(tree.Kinds); err != nil {
		return classified{ErrInvalid, err.Error()}
	}
	if err := appcontext.CheckName(cmp.Or(tree.Meta.Namespace, "default")); err != nil {
		return classified{ErrInvalid, "namespace: " + err.Error()}
	}
	for _, resource := range tree.Resources() {
		// One that does not parse fails when it is run, and so stops the pruning.
		if objects, err := manifest.Parse("", []byte(resource.Manifest)); len(objects) > 0 || err != nil {
			return plan.Check(tree)
		}
	}
	return classified{ErrInvalid, name + " has no resources, and would prune everything; uninstall it if that is meant"}
}

func checkRevision(st ledger.Standing, want *int64) error {
	switch at := st.Lineage.Head.Number; {
	case want == nil || *want == at:
		return nil
	case at == 0:
		return refuse(st, fmt.Sprintf("does not exist, so it is not at revision %d", *want))
	default:
		return refuse(st, fmt.Sprintf("is at revision %d, not %d; see its history for what has happened since", at, *want))
	}
}

// revise makes a tree the head of a named lineage.
func (s *Synchronizer) revise(ctx context.Context, st ledger.Standing, tree *appcontext.Tree, rollbackTo int64) (ledger.Standing, error) {
	ask := ledger.Ask{Operation: appcontext.Install}
	installed := st.Lineage.Head.Number > 0 && st.Lineage.Request.Operation != appcontext.Uninstall
	if st.Context != "" && ledger.Digest(tree) == st.Lineage.Head.Digest {
		if installed {
			ask.Operation = st.Lineage.Request.Operation
		}
		return s.ledger.Accept(ctx, st, ask)
	}
	if installed {
		ask.Operation = appcontext.Update
	}

	var err error
	if ask.Draft, err = s.ledger.WriteDraft(ctx, st.Lineage, tree, rollbackTo); err == nil {
		st, err = s.ledger.Accept(ctx, st, ask)
	}
	if err != nil && ask.Draft != nil {
		cleanup, cancel := context.WithTimeout(context.WithoutCancel(ctx), discardTimeout)
		defer cancel()
		_ = s.ledger.Discard(cleanup, ask.Draft)
	}
	return st, err
}

// RollbackOptions are the options of [Synchronizer.Rollback].
type RollbackOptions struct {
	// To is a kept revision. 0 picks the newest earlier one that was Instantiated.
	To int64
	// IfRevision is as in [ApplyOptions].
	IfRevision *int64
}

// Rollback makes a new revision with an earlier one's content. It is for
// lineages made by [Synchronizer.Apply]: an orchestrator would not learn of it.
func (s *Synchronizer) Rollback(ctx context.Context, ref string, options RollbackOptions) (Context, error) {
	return s.on(ctx, ref, func(st ledger.Standing) (ledger.Standing, error) {
		switch {
		case st.Lineage.Name == "":
			return st, refuse(st, "belongs to an orchestrator, which must roll it back itself")
		case !st.Current():
			return st, notCurrent(st)
		}
		if err := checkRevision(st, options.IfRevision); err != nil {
			return st, err
		}
		history, err := s.ledger.History(ctx, st.Lineage)
		if err != nil {
			return st, err
		}
		for _, revision := range slices.Backward(history) {
			good := revision.Number < st.Lineage.Head.Number && revision.Outcome.State == appcontext.Instantiated
			if revision.Number == options.To || options.To == 0 && good {
				tree, err := s.store.Load(ctx, revision.Context)
				if err != nil {
					return st, err
				}
				return s.revise(ctx, st, tree, revision.Number)
			}
		}
		kept := fmt.Sprintf("revisions %d to %d are kept", history[0].Number, st.Lineage.Head.Number)
		if len(history) == 1 {
			kept = fmt.Sprintf("only revision %d is kept", history[0].Number)
		}
		if options.To == 0 {
			return st, refuse(st, "has no earlier revision that was Instantiated; "+kept)
		}
		return st, refuse(st, fmt.Sprintf("has no revision %d; %s", options.To, kept))
	})
}
