package e2e

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/mcsync/mcsync/internal/render/helm/helmtest"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	v1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// BenchmarkSimulatedStages takes a revision through five stages of a large fleet. At each gate it counts what
// is written while the rollout waits, and times the first write on a cluster: from the approval or the soak's
// end, and from the last of the reads by which the gate asks about every cluster so far, and which open it.
func BenchmarkSimulatedStages(b *testing.B) {
	const soak, settling, quiet = 20 * time.Second, 6 * time.Second, 10 * time.Second
	f, r := figures{}, newRig(b)
	r.addSimulated(*scaleClusters)
	// The stages end at these percentages of the fleet. A soak and an approval take turns as the gate between them.
	ends, stages := []int{0, 1, 10, 50, 75, 100}, ""
	for i := range ends[1:] {
		gates := []string{"soak: " + soak.String(), "", "approval: true, soak: " + soak.String(), "", "approval: true"}
		clusters := r.clusters[len(r.clusters)*ends[i]/100 : len(r.clusters)*ends[i+1]/100]
		stages += fmt.Sprintf("{name: s%d, clusters: [%s], %s},", i, strings.Join(clusters, ","), gates[i])
	}
	file := filepath.Join(helmtest.Files{
		"web.yaml": te.ConfigMap("web", "${{ params.v }}") + "---\n" + te.Deployment("web", 1),
		"app.yaml": `{apiVersion: mcsync/v1, kind: CompositeApp, name: shop, params: {v: {}}, rollout: {stages: [` + stages + `]},
apps: [{name: web, clusterSelector: "*", manifests: [{path: web.yaml, expand: true}]}]}`,
	}.Write(b, b.TempDir()), "app.yaml")

	p, client := r.serve(), r.client()
	defer client.Close()
	plans := v1.NewPlanServiceClient(p.conn)
	reaches := func(stage int, state v1.StageState) (found *v1.Stage) {
		stream := must(plans.WatchPlans(b.Context(), &v1.WatchPlansRequest{Context: "shop"}))(b)
		for found.GetState() != state || state == v1.StageState_STAGE_STATE_SOAKING && found.GetUntilTime() == nil {
			if all := must(stream.Recv())(b).GetReport().GetStages(); len(all) > 0 {
				found = all[stage]
			}
		}
		return found
	}
	storeRevision := func() int64 { return must(client.Get(b.Context(), "/mcsync/format"))(b).Header.Revision }

	for revision := int64(1); b.Loop(); revision++ {
		p.mcsync("apply", "-f", file, "--set", fmt.Sprint("v=v", revision), "--wait", "none")
		for next := 1; next < len(ends)-1; next++ {
			gate, opens := "an approval", time.Time{}
			if next%2 == 1 {
				gate, opens = "a soak", reaches(next-1, v1.StageState_STAGE_STATE_SOAKING).GetUntilTime().AsTime()
			} else {
				reaches(next, v1.StageState_STAGE_STATE_AWAITING_APPROVAL)
			}
			note := f.under("%2d%% of the fleet, and then %s", ends[next], gate)
			time.Sleep(settling) // Live status is written in batches.
			r.traffic()
			stored := storeRevision()
			time.Sleep(quiet)
			note("writes to etcd in ten seconds of waiting", float64(storeRevision()-stored))
			if _, first, _ := r.traffic(); first != 0 {
				b.Fatal("a cluster was written to while the rollout waited")
			}
			if opens.IsZero() {
				opens = time.Now()
				must(plans.ApproveStage(b.Context(), &v1.ApproveStageRequest{Context: "shop", Stage: fmt.Sprint("s", next), Revision: revision}))(b)
			}
			var first, read int64
			te.Eventually(b, "the next stage's first write", func() error {
				if _, first, read = r.traffic(); first == 0 {
					return fmt.Errorf("stage s%d has had none", next)
				}
				return nil
			})
			if read < opens.UnixNano() || first < read {
				b.Fatalf("stage s%d did not wait for its gate", next)
			}
			note("ms from that to the next stage's first write", float64(first-opens.UnixNano())/1e6)
			note("ms from the gate's last read to that write", float64(first-read)/1e6)
		}
		reaches(len(ends)-2, v1.StageState_STAGE_STATE_PASSED)
	}
	f.print(b)
}
