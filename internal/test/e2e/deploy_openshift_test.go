package e2e

import (
	"slices"
	"strings"
	"testing"

	"helm.sh/helm/v4/pkg/chart/common"
	chartutil "helm.sh/helm/v4/pkg/chart/common/util"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"helm.sh/helm/v4/pkg/engine"
)

// OpenShift's restricted-v2 constraint refuses any user or group outside the namespace's range, which a chart cannot know.
// Another test holds the manifest that an agent prints to the chart's.
func TestTheChartNamesAUserOnlyWhereItsVolumeNeedsOne(t *testing.T) {
	const (
		server = "image: i, server: {insecure: true, keySecret: k"
		agent  = "image: i, role: agent, agent: {server: 'hub.example:9031', credentialsSecret: c, clusterAdmin: true"
	)
	for _, tt := range []struct {
		values           string
		openShift, named bool
		// mode lets the pod's user read its Secrets: through the group that Kubernetes or OpenShift gives it, or as anyone.
		mode string
	}{
		{server, false, true, "288"},
		{server, true, false, "288"},
		{server + ", openShift: true", false, false, "288"},
		{agent, false, false, "292"},
		{agent, true, false, "292"},
	} {
		capabilities := common.DefaultCapabilities.Copy()
		if tt.openShift {
			capabilities.APIVersions = append(slices.Clone(capabilities.APIVersions), "security.openshift.io/v1")
		}
		text := renderWorkloads(t, "{"+tt.values+"}}", capabilities)
		for field, want := range map[string]bool{
			"runAsUser:": tt.named, "runAsGroup:": tt.named, "fsGroup:": tt.named, "runAsNonRoot: true": true, "defaultMode: " + tt.mode: true,
		} {
			if strings.Contains(text, field) != want {
				t.Errorf("%+v: whether it has %q should be %v", tt, field, want)
			}
		}
	}
}

// renderWorkloads returns the chart's objects for a server or an agent.
func renderWorkloads(t *testing.T, values string, capabilities *common.Capabilities) string {
	t.Helper()
	chart, given := must(loader.LoadDir(ownChart))(t), must(common.ReadValues([]byte(values)))(t)
	top := must(chartutil.ToRenderValues(chart, given, common.ReleaseOptions{Name: "x", Namespace: "ns"}, capabilities))(t)
	files := must(engine.Engine{}.RenderWithContext(t.Context(), chart, top))(t)
	return files["mcsync/templates/agent.yaml"] + files["mcsync/templates/server.yaml"]
}
