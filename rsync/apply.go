package rsync

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/health"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/reconcile/revise"
	"github.com/mcsync/mcsync/internal/store"
)

// ApplyOptions are the options of [Synchronizer.ApplyTree] and [Synchronizer.ApplyBundle].
type ApplyOptions struct {
	// IfRevision, if set, refuses unless this is the current revision. 0 stands for none.
	IfRevision *int64
	// PruneClusters removes a bundle's apps from the clusters that their selectors no longer match.
	PruneClusters bool
	// Author and Message are recorded with the new revision. Each is one line of at most 200 bytes.
	Author, Message string
}

// originOf checks what a caller says of the revision that it makes.
func originOf(author, message string) (state.Origin, error) {
	origin := state.Origin{Author: strings.TrimSpace(author), Message: strings.TrimSpace(message)}
	return origin, cmp.Or(checkLine("author", origin.Author, state.MaxOriginBytes), checkLine("message", origin.Message, state.MaxOriginBytes))
}

func checkLine(what, text string, maxBytes int) error {
	if len(text) > maxBytes || !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) {
		return invalidError(fmt.Sprintf("the %s must be one line of at most %d bytes", what, maxBytes))
	}
	return nil
}

// ApplyTree stores a tree under a name and installs it. Under a name that is in use
// it makes the next revision, unless the tree is the same as the current one. It is refused while a source follows the name.
func (s *Synchronizer) ApplyTree(ctx context.Context, name string, tree *appcontext.Tree, options ApplyOptions) (Context, error) {
	origin, err := originOf(options.Author, options.Message)
	if err := cmp.Or(err, checkNamed(name, tree)); err != nil {
		return Context{}, err
	}
	return s.underName(ctx, name, store.Content{Tree: tree}.Reach(), options, func(st store.LineageSnapshot) (store.LineageSnapshot, error) {
		if err := checkUnfollowed(st); err != nil {
			return st, err
		}
		if st.Context != "" && s.store.IsHead(st.Lineage, store.Content{Tree: tree}) {
			return s.reviser.Repeat(ctx, st)
		}
		return s.reviser.Revise(ctx, st, store.Content{Tree: tree}, nil, store.Ask{Origin: origin}, state.Rollback{})
	})
}

// underName is decide for a request that may make a name's first revision.
func (s *Synchronizer) underName(ctx context.Context, name string, wanted store.Reach, options ApplyOptions, f func(store.LineageSnapshot) (store.LineageSnapshot, error)) (Context, error) {
	return decide(ctx, func() (store.LineageSnapshot, error) {
		st, err := s.findName(ctx, name, wanted)
		if err != nil {
			return st, err
		}
		if err := checkRevision(st, options.IfRevision); err != nil {
			return st, err
		}
		if st.Lineage.ID == "" {
			// An id comes before a name, so the lineage could not be addressed.
			if _, err := s.contexts.Status(ctx, appcontext.ID(name)); err == nil {
				return st, revise.Refuse(st, "is the id of a context; choose another name")
			} else if !errors.Is(err, appcontext.ErrNotFound) {
				return st, err
			}
		}
		return s.decideOn(ctx, st, f)
	})
}

func checkName(name string) error {
	if problems := validation.IsDNS1123Label(name); len(problems) > 0 {
		return invalidError(fmt.Sprintf("name %.80q: %s", name, strings.Join(problems, "; ")))
	}
	return nil
}

func checkNamed(name string, tree *appcontext.Tree) error {
	if err := checkName(name); err != nil {
		return err
	}
	if _, err := health.Compile(tree.Kinds); err != nil {
		return invalidError(err.Error())
	}
	if err := appcontext.CheckName(cmp.Or(tree.Meta.Namespace, "default")); err != nil {
		return invalidError("namespace: " + err.Error())
	}
	for _, resource := range tree.Resources() {
		// One that does not parse fails when it is run, and so stops the pruning.
		if objects, err := manifest.Parse("", []byte(resource.Manifest)); len(objects) > 0 || err != nil {
			return plan.Check(tree)
		}
	}
	return invalidError(name + " has no resources, and would prune everything; uninstall it if that is meant")
}

func checkRevision(st store.LineageSnapshot, want *int64) error {
	switch at := st.Lineage.Head.Number; {
	case want == nil || *want == at:
		return nil
	case at == 0:
		return revise.Refuse(st, fmt.Sprintf("does not exist, so it is not at revision %d", *want))
	default:
		return revise.Refuse(st, fmt.Sprintf("is at revision %d, not %d; see its history for what has happened since", at, *want))
	}
}
