package server

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

func TestALargePlanReportTravelsInPartsAndArrivesWhole(t *testing.T) {
	want := rsync.PlanReport{
		Context: rsync.Context{ID: "shop-1", Name: "shop", Revision: 2}, Apps: []rsync.AppPlans{{Name: "db", Plans: []string{"backup"}}},
		Rollouts: []rsync.Rollout{{App: "db", Step: 1, StepCount: 2, Total: 3, Admitted: 4, Ready: 5, Failed: 6, Deferred: 7, Paused: true, Passed: true, StopMessage: "why", NextStep: 8}},
	}
	for i := range 1000 {
		want.Executions = append(want.Executions, rsync.Execution{
			App: "db", Clusters: []string{fmt.Sprint("c", i)}, Plan: "backup", Revision: 2, Triggered: true, State: rsync.PlanInProgress, Progress: 0.5, StartTime: time.Unix(1, 0).UTC(),
			Steps: []rsync.Step{{Name: "dump", Verb: "run", Depth: 1, State: rsync.PlanError, Progress: 0.25, Message: strings.Repeat("x", 10<<10)}},
		})
	}
	var got rsync.PlanReport
	whole := false
	err := sendPlans(want, func(part *mcsyncv1.PlanReport) error {
		if size := proto.Size(part); whole || size > 4<<20 {
			t.Errorf("a part of %d bytes; after the last: %t", size, whole)
		}
		whole = wire.JoinPlanReport(&got, part)
		return nil
	})
	if err != nil || !whole || !reflect.DeepEqual(got, want) {
		t.Errorf("the report differs: %v, %d executions, %+v", err, len(got.Executions), got.Rollouts)
	}
}
