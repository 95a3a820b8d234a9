package e2e

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/mcsync/mcsync/internal/server"
	"github.com/mcsync/mcsync/internal/store/etcd"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	v1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

func TestMetricsFollowWhatAnOperatorWouldPageOn(t *testing.T) {
	p, dir := newPulled(t), t.TempDir()
	p.relays["c1"].WriteKubeconfig(dir, "c1")
	m := p.monitored(server.Config{KubeconfigDir: dir, Receivers: []rsync.Receiver{{Name: "chat", Send: func(context.Context, rsync.Notice) error { return nil }}}})
	agent := m.connected("c2")

	m.apply(t.Context(), "shop", []string{"c1", "c2"}, te.ConfigMap("a", "1"), te.ConfigMap("b", "1"))
	m.shows(map[string]float64{
		`mcsync_runs_total{operation="install",result="succeeded"}`: 1, `mcsync_runs_total{operation="install",result="failed"}`: 0,
		`mcsync_run_duration_seconds_count{operation="install"}`: 1, `mcsync_runs_in_progress{state="working"}`: 0,
		`mcsync_rpcs_total{code="OK",method="mcsync.v1.ContextService/Apply"}`: 1, `mcsync_rpcs_in_progress{kind="agents"}`: 1,
		// Each cluster gets its Namespace too, which is there. Only c1's requests are this server's own.
		`mcsync_cluster_calls_total{call="apply",result="Succeeded"}`: 6, `mcsync_api_requests_total{code="201",method="PATCH"}`: 2,
		`mcsync_applications`: 1, `mcsync_applications_failed`: 0, `mcsync_resources{health="Ready"}`: 4, `mcsync_resources_drifted`: 0,
		`mcsync_notices_total{outcome="delivered",receiver="chat"}`: 1, `mcsync_notices_pending{receiver="chat"}`: 0,
		`mcsync_clusters`: 2, `mcsync_clusters_unreachable`: 0, `mcsync_agents{state="online"}`: 1, `mcsync_agents{state="offline"}`: 0,
	})

	p.kubes["c1"].Delete("ConfigMap", "a")
	p.kubes["c2"].Patch("ConfigMap", "b", `{"data": null}`)
	m.shows(map[string]float64{`mcsync_resources_drifted`: 2, `mcsync_resources{health="Degraded"}`: 1})

	m.apply(t.Context(), "broken", []string{"c1"}, te.Deployment("web", -1))
	m.shows(map[string]float64{
		`mcsync_runs_total{operation="install",result="failed"}`: 1, `mcsync_applications`: 2, `mcsync_applications_failed`: 1,
		`mcsync_cluster_calls_total{call="apply",result="Invalid"}`: 1,
	})

	p.relays["c1"].Down()
	agent.stop()
	m.apply(t.Context(), "stuck", []string{"c1"}, te.ConfigMap("c", "1"))
	m.shows(map[string]float64{`mcsync_clusters_unreachable`: 2, `mcsync_agents{state="offline"}`: 1, `mcsync_runs_in_progress{state="retrying"}`: 1})
	if got := m.scrape(); got[`mcsync_oldest_run_age_seconds{state="retrying"}`] <= 0 || got[`mcsync_api_requests_total{code="none",method="GET"}`] == 0 {
		t.Error("the run has no age, or its requests have not failed")
	}
	must(m.contexts.Cancel(t.Context(), &v1.CancelRequest{Context: "stuck"}))(t)
	m.shows(map[string]float64{`mcsync_runs_total{operation="install",result="cancelled"}`: 1, `mcsync_oldest_run_age_seconds{state="retrying"}`: 0})

	p.relays["c1"].Up()
	m.agent("c2")
	for _, name := range []string{"shop", "broken", "stuck"} {
		must(m.contexts.Uninstall(t.Context(), &v1.UninstallRequest{Context: name}))(t)
	}
	m.shows(map[string]float64{
		`mcsync_runs_total{operation="uninstall",result="succeeded"}`: 3, `mcsync_applications`: 0, `mcsync_applications_failed`: 0,
		`mcsync_resources{health="Ready"}`: 0, `mcsync_resources_drifted`: 0, `mcsync_clusters_unreachable`: 0, `mcsync_agents{state="online"}`: 1,
	})
	checkTheManual(t, m.scrape())
}

// checkTheManual holds the alerts and the manual to what is exported, and the manual to all of it.
func checkTheManual(t *testing.T, series map[string]float64) {
	manual, alerts := must(os.ReadFile("../../../docs/monitoring.md"))(t), must(os.ReadFile("../../../deploy/alerts.yaml"))(t)
	histogramPart := regexp.MustCompile(`_(bucket|sum|count)$`)
	exported := map[string]string{}
	for s := range series {
		if name, labels, _ := strings.Cut(s, "{"); strings.HasPrefix(name, "mcsync_") {
			family := histogramPart.ReplaceAllString(name, "")
			exported[name] += "," + labels
			exported[family] += "," + labels
			if !strings.Contains(string(manual), "`"+family+"`") {
				t.Errorf("the manual lacks %s", family)
			}
		}
	}
	label := regexp.MustCompile(`(\w+)(=~|!~|!=|=)("[^"]*")`)
	for _, text := range [][]byte{manual, alerts} {
		selectors := regexp.MustCompile(`\b(mcsync_\w+)(\{.*?\})?`).FindAllStringSubmatch(string(text), -1)
		if len(selectors) == 0 {
			t.Errorf("no metric is named in %.40q", text)
		}
		for _, selector := range selectors {
			labels, there := exported[selector[1]]
			if !there {
				t.Errorf("%s is not exported", selector[1])
			}
			for _, matcher := range label.FindAllStringSubmatch(selector[2], -1) {
				want := "," + matcher[1] + "="
				if matcher[2] == "=" || matcher[2] == "!=" {
					want += matcher[3]
				}
				if !strings.Contains(labels, want) {
					t.Errorf("%s has no %s", selector[1], want[1:])
				}
			}
		}
	}
}

func TestSeriesDoNotGrowWithNamesAndAScrapeReadsNothing(t *testing.T) {
	p, dir := newPulled(t), t.TempDir()
	var requests atomic.Int64
	count := grpc.WithChainUnaryInterceptor(func(ctx context.Context, method string, req, reply any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption) error {
		requests.Add(1)
		return invoke(ctx, method, req, reply, conn, options...)
	})
	m := p.monitored(server.Config{KubeconfigDir: dir, Etcd: etcd.Config{DialOptions: []grpc.DialOption{count}}})

	// Which codes and reasons have come up is a matter of timing.
	outcome := regexp.MustCompile(`\b(code|result)="\w+"`)
	grow := func(from, to int) []string {
		for i := from; i < to; i++ {
			name := fmt.Sprint("quokka-", i)
			p.relays["c1"].WriteKubeconfig(dir, name)
			m.enrol(name + "-pulled")
			m.apply(t.Context(), name, []string{name}, te.ConfigMap(name, "1"))
			if err := m.conn.Invoke(t.Context(), "/mcsync.v1.ContextService/"+name, &emptypb.Empty{}, &emptypb.Empty{}); err == nil {
				t.Error("a made-up method is served")
			}
		}
		n := float64(to)
		m.shows(map[string]float64{
			`mcsync_resources{health="Ready"}`: n, `mcsync_runs_total{operation="install",result="succeeded"}`: n, `mcsync_clusters`: 2 * n,
			`mcsync_rpcs_total{code="OK",method="mcsync.v1.ContextService/Apply"}`: n,
		})
		kinds := map[string]bool{}
		te.Eventually(t, "a watch", func() error {
			for series := range m.scrape() {
				if strings.Contains(series, "quokka") {
					t.Fatalf("%s has a name", series)
				}
				kinds[outcome.ReplaceAllString(series, "$1")] = true
			}
			if !kinds[`mcsync_api_request_duration_seconds_count{method="WATCH"}`] {
				return errors.New("there is none yet")
			}
			return nil
		})
		return slices.Sorted(maps.Keys(kinds))
	}
	few, many := grow(0, 1), grow(1, 12)
	if added := slices.DeleteFunc(many, func(s string) bool { return slices.Contains(few, s) }); len(added) > 0 {
		t.Errorf("more names have added %q", added)
	}

	// The runs' last writes may still be on their way. A scrape that read would never pass.
	te.Eventually(t, "scrapes with no request to etcd", func() error {
		before := requests.Load()
		for range 5 {
			m.scrape()
		}
		if made := requests.Load() - before; made > 0 || before == 0 {
			return fmt.Errorf("%d requests were made, and %d before", made, before)
		}
		return nil
	})
}
