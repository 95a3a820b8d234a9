package conformance

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/clustertest"
	"github.com/mcsync/mcsync/internal/model/manifest"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestMain(m *testing.M) { te.Main(m) }

// site is a namespace on a real cluster, and one way to reach it.
type site struct {
	*testing.T
	conn cluster.Conn
	ns   string
	// relay stands between the API server and whoever has the kubeconfig.
	relay *te.Relay
	// kube looks and meddles past both conn and relay.
	kube te.Kube
}

// Context allows writes. The test's own does not.
func (s site) Context() context.Context { return clustertest.Permitted(s.T.Context()) }

// eachWay runs a test once for each of the ways. The test is not told which it has.
func eachWay(t *testing.T, test func(site)) {
	t.Parallel()
	c := te.Cluster(t)
	for name, connect := range ways {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			ns, relay := te.Namespace(t, c), te.NewRelay(t, c)
			conn := connect(t, relay.WriteKubeconfig(t.TempDir(), clusterName))
			test(site{T: t, conn: conn, ns: ns, relay: relay, kube: te.NewKube(t, c, ns)})
		})
	}
}

func must[T any](v T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		return v
	}
}

// claim is that of a lineage which remembers nothing of the object.
func claim(lineage string) cluster.Claim {
	return cluster.Claim{Owner: "store/" + lineage, Label: cluster.Label(lineage, "web")}
}

func (s site) decode(data []byte) *unstructured.Unstructured {
	s.Helper()
	u := &unstructured.Unstructured{}
	must(u, yaml.Unmarshal(data, &u.Object))(s)
	return u
}

// ref names a manifest's object, in the site's namespace.
func (s site) ref(text string) cluster.Ref {
	s.Helper()
	u := s.decode([]byte(text))
	kind := u.GroupVersionKind()
	return cluster.Ref{Identity: manifest.Identity{Group: kind.Group, Kind: kind.Kind, Namespace: s.ns, Name: u.GetName()}, Version: kind.Version}
}

// request asks for a manifest on behalf of the lineage "shop".
func (s site) request(text string) cluster.ApplyRequest {
	s.Helper()
	data := must(yaml.YAMLToJSON([]byte(text)))(s)
	return cluster.ApplyRequest{Ref: s.ref(text), Claim: claim("shop"), Manifest: data, Hash: hash(text)}
}

func (s site) apply(req cluster.ApplyRequest, want cluster.Outcome) cluster.Result {
	s.Helper()
	result := must(s.conn.Apply(s.Context(), req))(s)
	s.equal("the outcome of applying "+req.Name, result.Outcome, want)
	return result
}

// create applies a new object, and returns the request that would delete it.
func (s site) create(text string) cluster.DeleteRequest {
	s.Helper()
	req := s.request(text)
	req.Receipt = s.apply(req, cluster.Created).Receipt
	return cluster.DeleteRequest{Ref: req.Ref, Claim: req.Claim}
}

func (s site) delete(req cluster.DeleteRequest, want cluster.Outcome) cluster.Result {
	s.Helper()
	result := must(s.conn.Delete(s.Context(), req))(s)
	s.equal("the outcome of deleting "+req.Name, result.Outcome, want)
	return result
}

func (s site) equal(what string, got, want any) {
	s.Helper()
	if !reflect.DeepEqual(got, want) {
		s.Errorf("%s:\n got %#v\nwant %#v", what, got, want)
	}
}

// fails compares every exported field of a fault. Of the message, want has only a part.
func (s site) fails(what string, err error, want cluster.Fault) {
	s.Helper()
	fault, ok := errors.AsType[*cluster.Fault](err)
	if !ok || fault == nil {
		s.Errorf("%s: got %v, want the fault %+v", what, err, want)
		return
	}
	got := *fault
	if strings.Contains(got.Message, want.Message) {
		got.Message = want.Message
	}
	// JSON leaves out the unexported fields, which stay inside the package cluster.
	s.equal(what, string(must(json.Marshal(got))(s)), string(must(json.Marshal(want))(s)))
}

// value is what a ConfigMap from [te.ConfigMap] holds on the cluster, or "absent".
func (s site) value(name string) string {
	s.Helper()
	live := s.kube.Get("ConfigMap", name)
	if live == nil {
		return "absent"
	}
	return dataOf(live)
}

func dataOf(u *unstructured.Unstructured) string {
	value, _, _ := unstructured.NestedString(u.Object, "data", "key")
	return value
}

// writes returns the requests so far that could have changed the cluster.
func (s site) writes() []te.Request {
	return slices.DeleteFunc(s.relay.Requests(), func(r te.Request) bool { return !r.IsWrite() || strings.Contains(r.Query, "dryRun") })
}

// refuse answers requests in the API server's place: those of one method, or with "", all.
func (s site) refuse(method string, code int, header http.Header) {
	s.relay.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if method != "" && r.Method != method {
			next.ServeHTTP(w, r)
			return
		}
		maps.Copy(w.Header(), header)
		w.WriteHeader(code)
		_, _ = fmt.Fprintf(w, `{"kind":"Status","message":%q}`, refusal)
	})
}

// refusal is the message of [site.refuse].
const refusal = "the test says no"

func hash(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }
