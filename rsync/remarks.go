package rsync

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/text/spell"
)

// maxRemarks bounds those about one application.
const maxRemarks = 10

// Remark is something about an application that its status and its health do not show.
type Remark struct {
	// Reason is "Paused", "AwaitingApproval", "RollingOut", "Deferred", "RolledBack" or "PlanFailed".
	Reason  appcontext.Reason
	Message string
	// Warning is set for what needs attention.
	Warning bool
}

// Remarks returns those about some applications that [Synchronizer.List] has given, by their contexts' ids.
func (s *Synchronizer) Remarks(ctx context.Context, listed []Context) (map[appcontext.ID][]Remark, error) {
	var named []appcontext.ID
	for _, c := range listed {
		if c.Name != "" {
			named = append(named, c.ID)
		}
	}
	outlooks, err := s.store.Outlooks(ctx, named)
	if err != nil {
		return nil, err
	}
	all := map[appcontext.ID][]Remark{}
	for i, outlook := range outlooks {
		lineage := outlook.Lineage
		if lineage.Head.Context != named[i] || !lineage.Installed() {
			continue
		}
		rollouts, err := s.rolloutRemarks(ctx, lineage, outlook.Rollouts)
		if err != nil {
			return nil, err
		}
		remarks := slices.Concat(rollbackRemark(lineage.Head), rollouts, planRemarks(outlook.Failed))
		all[named[i]] = remarks[:min(len(remarks), maxRemarks)]
	}
	return all, nil
}

func rollbackRemark(head state.RevisionInfo) []Remark {
	if !head.Origin.Automatic {
		return nil
	}
	return []Remark{{"RolledBack", fmt.Sprintf("revision %d failed its rollout, which has gone back to revision %d", head.Number-1, head.RollbackTo), true}}
}

func planRemarks(failed map[store.AppPlan][]string) (remarks []Remark) {
	byName := func(a, b store.AppPlan) int { return cmp.Or(cmp.Compare(a.App, b.App), cmp.Compare(a.Plan, b.Plan)) }
	for _, p := range slices.SortedFunc(maps.Keys(failed), byName) {
		remarks = append(remarks, Remark{"PlanFailed", fmt.Sprintf("plan %s of %s has failed on %s", p.Plan, p.App, spell.Some(failed[p], 3)), true})
	}
	return remarks
}

// rolloutRemarks reads the revision only if a rollout is paused or unfinished.
func (s *Synchronizer) rolloutRemarks(ctx context.Context, lineage state.Lineage, statuses map[string]state.RolloutStatus) (remarks []Remark, _ error) {
	unfinished := func(status state.RolloutStatus) bool {
		return status.Stopped == "" && (!status.Passed || status.Deferred > 0)
	}
	paused := func(steering state.Steering) bool { return steering.Paused }
	if !slices.ContainsFunc(slices.Collect(maps.Values(statuses)), unfinished) && !slices.ContainsFunc(slices.Collect(maps.Values(lineage.Head.Steering)), paused) {
		return nil, nil
	}
	current, err := s.store.LoadTargets(ctx, lineage, lineage.Head.Context)
	if _, fromEtcd := errors.AsType[*kv.Error](err); fromEtcd {
		return nil, err
	}
	if current.Spec == nil {
		return nil, nil // One that is broken or gone must not keep the others from being listed.
	}
	for _, named := range rolloutsOf(lineage, current.Spec) {
		remarks = append(remarks, newCourse(lineage, named, statuses[named.Name]).remarks()...)
	}
	return remarks, nil
}

func (c course) remarks() (remarks []Remark) {
	r := c.shown()
	where := fmt.Sprintf("%s is at step %d of %d", c.Subject(), r.Step, r.StepCount)
	if r.Stage != "" {
		where += fmt.Sprintf(", in stage %s (%s)", r.Stage, r.StageState)
	}
	switch {
	case r.StopMessage != "":
		return nil
	case r.Paused && r.Passed:
		remarks = append(remarks, Remark{"Paused", c.Subject() + " has passed, and the pause holds the next revision", false})
	case r.Paused:
		remarks = append(remarks, Remark{"Paused", where, true})
	case r.Passed:
	case r.StageState == StageAwaitingApproval:
		remarks = append(remarks, Remark{"AwaitingApproval", fmt.Sprintf("%s waits for the approval of stage %s", c.Subject(), r.Stage), true})
	default:
		remarks = append(remarks, Remark{"RollingOut", where, false})
	}
	if r.Deferred > 0 {
		remarks = append(remarks, Remark{appcontext.ReasonDeferred, fmt.Sprintf("%s leaves %d of %d clusters until they can be reached", c.Subject(), r.Deferred, r.Total), true})
	}
	return remarks
}
