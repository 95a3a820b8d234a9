package rsync

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/hold"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/model/window"
)

// orderOf says when the clusters get a diff's changes: stage by stage, and then which are held or closed. lineage is as the apply would leave it.
func orderOf(differences []Difference, lineage state.Lineage, next *spec.Revision, fleet spec.Fleet) (order []Difference) {
	changed := map[appcontext.Path]bool{}
	for _, d := range differences {
		for _, name := range d.Clusters {
			if d.Change != ChangeWarning && d.Change != ChangeKeep && d.Reason != appcontext.ReasonMarksOnly && d.App != "" {
				changed[appcontext.Path{App: d.App, Cluster: name}] = true
			}
		}
	}
	if next != nil {
		gated := maps.Clone(changed)
		maps.DeleteFunc(gated, func(path appcontext.Path, _ bool) bool { return lineage.Head.Spares(path.App) })
		for _, rollout := range rolloutsOf(lineage, next) {
			order = append(order, stageOrder(rollout, gated, fleet)...)
		}
		if app := lineage.Head.RollbackApp; order != nil && len(gated) < len(changed) {
			var clusters []string
			for path := range changed {
				if path.App == app {
					clusters = append(clusters, path.Cluster)
				}
			}
			slices.Sort(clusters)
			order = slices.Insert(order, 0, Difference{Change: ChangeOrder, Clusters: clusters, Message: app + " goes back at once; the stages are for the other apps"})
		}
	}

	holds, schedule, now := hold.Set{Holds: lineage.Holds, Cordons: fleet.Cordons}, window.NewSchedule(fleet.Windows), time.Now()
	waiting := map[string]map[string]bool{}
	for path := range changed {
		why := holds.Find(path.App, path.Cluster, now).Message
		if closure := schedule.At(fleet.Labels[path.Cluster], now); why == "" && closure.Closed {
			if why = closure.String(); lineage.Head.Spares(path.App) {
				why += "; the rollback passes that only to take back a later revision"
			}
		}
		if why == "" || fleet.Drained(path.Cluster) {
			continue
		}
		if waiting[why] == nil {
			waiting[why] = map[string]bool{}
		}
		waiting[why][path.Cluster] = true
	}
	for _, why := range slices.Sorted(maps.Keys(waiting)) {
		order = append(order, Difference{Change: ChangeOrder, Clusters: slices.Sorted(maps.Keys(waiting[why])), Message: why})
	}
	return order
}

// stageOrder has an entry for each of a rollout's groups, with the clusters that change. It has none if no cluster does.
func stageOrder(rollout spec.NamedRollout, changed map[appcontext.Path]bool, fleet spec.Fleet) (order []Difference) {
	if rollout.Stages == nil {
		return nil
	}
	changes := map[string]bool{}
	for path := range changed {
		changes[path.Cluster] = changes[path.Cluster] || rollout.Shared || path.App == rollout.Name
	}
	groups, idle := rollout.Arrange(fleet), true
	for i, g := range groups {
		d := Difference{Change: ChangeOrder, App: course{NamedRollout: rollout}.app()}
		d.Clusters = slices.DeleteFunc(g.Clusters, func(name string) bool { return !changes[name] })
		d.Message = fmt.Sprintf("stage %d of %d, %s", i+1, len(groups), rollout.Title(g.GroupID))
		stage := rollout.Stage(g.Stage)
		needsApproval := stage.Approval && (i == 0 || groups[i-1].Stage != g.Stage)
		if len(d.Clusters) == 0 {
			d.Message, stage = d.Message+"; nothing changes there", spec.Stage{}
		}
		if terms := describeStage(stage, needsApproval); terms != "" {
			d.Message += "; " + terms
		}
		order, idle = append(order, d), idle && len(d.Clusters) == 0
	}
	if idle {
		return nil
	}
	return order
}
