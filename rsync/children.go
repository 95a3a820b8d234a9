package rsync

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
)

// restoreChildren follows a rollback to the context to, for which sds is not called. It returns no error, because
// the rollback is stored: an orchestrator that was told otherwise would hold on to the wrong context.
func (s *Synchronizer) restoreChildren(ctx context.Context, parent, to appcontext.ID) {
	log := s.config.Log.WithField("lineage", parent)
	children, err := s.deployments.Children(ctx, parent)
	if err != nil {
		log.WithError(err).Error("could not look for child contexts to install again")
	}
	for _, child := range children {
		history, err := s.store.History(ctx, child.Lineage)
		for _, revision := range slices.Backward(history) {
			if revision.Parent == to {
				_, err = s.Install(ctx, revision.Context)
				break
			}
		}
		if err != nil {
			log.WithError(err).WithField("child", child.Lineage.ID).Error("could not install a child context again after a rollback")
		}
	}
}

// uninstallChildren follows a parent's uninstall, after which no child of it is accepted.
func (s *Synchronizer) uninstallChildren(ctx context.Context, parent appcontext.ID, options UninstallOptions) error {
	children, err := s.deployments.Children(ctx, parent)
	if err != nil {
		return err
	}
	for _, child := range children {
		if !child.Lineage.Request.Applies() && !options.Force {
			continue
		}
		id := child.Lineage.Head.Context
		if _, err := s.Uninstall(ctx, string(id), options); err != nil && !errors.Is(err, appcontext.ErrNotFound) {
			return fmt.Errorf("the child context %s: %w", id, err)
		}
	}
	return nil
}
