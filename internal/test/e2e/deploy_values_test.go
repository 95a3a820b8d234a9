package e2e

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"helm.sh/helm/v4/pkg/chart/common"
	chartutil "helm.sh/helm/v4/pkg/chart/common/util"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"helm.sh/helm/v4/pkg/engine"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/mcsync/mcsync/internal/server/auth/authtest"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

const ownChart = "../../../deploy/chart"

// renderOwnChart is "helm template", with none of mcsync's code. values is the inside of a YAML mapping.
func renderOwnChart(t *testing.T, namespace, values string) (string, error) {
	t.Helper()
	chart, given := must(loader.LoadDir(ownChart))(t), must(common.ReadValues([]byte("{"+values+"}")))(t)
	top, err := chartutil.ToRenderValues(chart, given, common.ReleaseOptions{Name: "x", Namespace: namespace}, nil)
	if err != nil {
		return "", err
	}
	files, err := engine.Engine{}.RenderWithContext(t.Context(), chart, top)
	return files["mcsync/templates/agent.yaml"] + files["mcsync/templates/server.yaml"], err
}

func TestTheChartRefusesValuesThatCannotWork(t *testing.T) {
	const (
		server = "image: i, server: {tlsSecret: t, accessSecret: a, keySecret: k"
		agent  = "image: i, role: agent, agent: {credentialsSecret: c"
		dials  = agent + ", server: 'hub.example:9031'"
	)
	for values, want := range map[string]string{
		"": "image is required",
		"image: i, server: {keySecret: k, tlsSecret: t}":                                    "are both required, unless server.insecure",
		"image: i, server: {keySecret: k, accessSecret: a}":                                 "are both required, unless server.insecure",
		"image: i, server: {insecure: true}":                                                "server.keySecret is required",
		"image: i, server: {keySecret: k, insecure: true, tlsSecret: t, clientCASecret: c}": "the probes would need a certificate",
		server + ", insecure: true}":                                                        "server.insecure has no use",
		server + ", insecure: 'false'}":                                                     "/server/insecure",
		server + ", replicas: 2}":                                                           "above 1 needs server.etcd.endpoints",
		server + ", replica: 2}":                                                            "'replica' not allowed",
		server + ", etcd: {endpoints: ['http://e:1']}, storage: {size: 1Gi}}":               "server.storage is for the embedded etcd",
		server + ", etcd: {endpoints: ['http://e:1']}, storage: {quota: 1Gi}}":              "server.storage is for the embedded etcd",
		server + ", etcd: {loginSecret: l}}":                                                "need server.etcd.endpoints",
		server + ", etcd: {endpoints: ['http://e:1'], caSecret: c}}":                        "begin with https://",
		server + ", etcd: {endpoints: ['e:1']}}":                                            "/server/etcd/endpoints/0",
		server + "}, agent: {server: 'hub.example:9031'}":                                   "need role: agent",
		server + "}, role: both":                                                            "/role",
		agent + ", clusterAdmin: true}":                                                     "agent.server is required",
		agent + ", clusterAdmin: true, server: 'LocalHost:9031'}":                           "the pod's own address",
		agent + ", clusterAdmin: true, server: '127.0.0.1:9031'}":                           "the pod's own address",
		agent + ", clusterAdmin: true, server: hub.example}":                                "/agent/server",
		"image: i, role: agent, agent: {server: 'h:1', clusterAdmin: true}":                 "agent.credentialsSecret is required",
		dials + "}":                        "the agent needs rights",
		dials + ", allowNamespaces: ['']}": "/agent/allowNamespaces/0",
		dials + ", allowNamespaces: [shop], clusterAdmin: true}":                     "limits nothing",
		dials + ", clusterAdmin: true}, server: {etcd: {endpoints: ['http://e:1']}}": "need role: server",
	} {
		// Each but the first has one fault, and must be blamed for no other.
		if _, err := renderOwnChart(t, "ns", values); err == nil || !strings.Contains(err.Error(), want) || values != "" && strings.Contains(err.Error(), "Also") {
			t.Errorf("%s: got %v, want %q", values, err, want)
		}
	}
}

func TestTheChartsAgentIsThatOfPrintManifest(t *testing.T) {
	t.Parallel()
	authority, token := authtest.NewAuthority(t), filepath.Join(t.TempDir(), "token")
	certFile, keyFile := authority.Issue("oslo")
	must(token, os.WriteFile(token, []byte("mcsync_agent_AAAAAAAAAAAAAAAAAAAAAAAAAA.oslo"), 0o600))(t)
	// Unless they are quoted, YAML takes the image and two of the namespaces for numbers.
	for values, flags := range map[string][]string{
		"clusterAdmin: true": {"--tls"},
		"allowNamespaces: [shop, '7', shop], serverCA: true, clientCertificate: true": {
			"--allow-namespace", "shop,7,shop", "--server-ca-file", authority.File, "--client-cert-file", certFile, "--client-key-file", keyFile,
		},
	} {
		printed := objectsIn(t, run(t, testenv.Binary(t), append([]string{
			"agent", "--print-manifest", "--server", "hub.example:9031", "--token-file", token, "--image", "1e3", "--agent-namespace", "42",
		}, flags...)...))
		// With the chart, these are the user's.
		delete(printed, "Namespace /42")
		delete(printed, "Secret 42/mcsync-agent")
		unstructured.RemoveNestedField(printed["Deployment 42/mcsync-agent"], "spec", "template", "metadata", "annotations")

		rendered := must(renderOwnChart(t, "42", "role: agent, image: '1e3', agent: {server: 'hub.example:9031', credentialsSecret: mcsync-agent, "+values+"}"))(t)
		if diff := cmp.Diff(printed, objectsIn(t, rendered)); diff != "" {
			t.Errorf("%s (-printed +chart):\n%s", values, diff)
		}
	}
}

func objectsIn(t *testing.T, documents string) map[string]map[string]any {
	t.Helper()
	objects := map[string]map[string]any{}
	for decoder := yaml.NewYAMLToJSONDecoder(strings.NewReader(documents)); ; {
		var u unstructured.Unstructured
		err := decoder.Decode(&u.Object)
		if errors.Is(err, io.EOF) {
			return objects
		}
		if must(u, err)(t); u.Object != nil {
			objects[u.GetKind()+" "+u.GetNamespace()+"/"+u.GetName()] = u.Object
		}
	}
}

// There may be no Docker to try the Dockerfile with, and a new top folder is what would break it.
func TestTheImagesBuildIsGivenEveryPackageThatItNeeds(t *testing.T) {
	testenv.SkipIfShort(t, "go list, on packages whose changes Go's test cache would not see")
	const module = "github.com/mcsync/mcsync/"
	allowed := string(must(os.ReadFile("../../../.dockerignore"))(t))
	for name := range strings.FieldsSeq(run(t, "go", "list", "-deps", module+"cmd/mcsync")) {
		path, ours := strings.CutPrefix(name, module)
		if top, _, _ := strings.Cut(path, "/"); ours && !strings.Contains(allowed, "\n!"+top+"\n") {
			t.Errorf(".dockerignore leaves out %s", path)
		}
	}
}
