package conformance

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

var unserved = te.Widget("unserved.example.com", "a")

func TestNamespacedTellsAKindsScope(t *testing.T) {
	eachWay(t, func(s site) {
		for kind, want := range map[schema.GroupVersionKind]bool{
			{Version: "v1", Kind: "Namespace"}:                 false,
			{Group: "apps", Version: "v1", Kind: "Deployment"}: true,
		} {
			s.equal(kind.Kind, must(s.conn.Namespaced(s.Context(), kind))(s), want)
		}
		_, err := s.conn.Namespaced(s.Context(), schema.GroupVersionKind{Group: "apps", Version: "v9", Kind: "Deployment"})
		s.fails("an unknown version", err, cluster.Fault{
			Reason: ac.ReasonUnknownKind, Message: "does not serve Deployment in apps/v9", Transient: true, RetryFor: 30 * time.Second,
		})
	})
}

func TestGetReturnsTheWholeObjectOrNil(t *testing.T) {
	eachWay(t, func(s site) {
		text := te.ConfigMap("a", "Grüße <&> 世界")
		made := s.kube.Create(text)
		s.equal("the object", s.decode(must(s.conn.Get(s.Context(), s.ref(text)))(s)), made)
		s.equal("an absent object", must(s.conn.Get(s.Context(), s.ref(te.ConfigMap("b", ""))))(s), json.RawMessage(nil))
		s.equal("an object of an unknown kind", must(s.conn.Get(s.Context(), s.ref(unserved)))(s), json.RawMessage(nil))
	})
}

func TestListNarrowsByNamespaceLabelAndDetail(t *testing.T) {
	eachWay(t, func(s site) {
		// The label's value keeps other tests' objects out of a list of all namespaces.
		label, selector := "labels: {test: "+s.ns+"}", "test="+s.ns
		s.kube.Create(te.WithMetadata(te.ConfigMap("here", "1"), label))
		s.kube.Create(te.ConfigMap("unlabelled", "2"))
		s.kube.In(te.Namespace(s, te.Cluster(s))).Create(te.WithMetadata(te.ConfigMap("there", "3"), label))

		list := func(req cluster.ListRequest) []string {
			req.Kind = s.ref(anyObject).GroupVersionKind()
			var found unstructured.UnstructuredList
			must(req, found.UnmarshalJSON(must(s.conn.List(s.Context(), req))(s)))(s)
			items := []string{}
			for _, item := range found.Items {
				items = append(items, item.GetName()+"="+dataOf(&item))
			}
			slices.Sort(items)
			return items
		}
		s.equal("all namespaces", list(cluster.ListRequest{LabelSelector: selector}), []string{"here=1", "there=3"})
		s.equal("one namespace", list(cluster.ListRequest{LabelSelector: selector, Namespace: s.ns}), []string{"here=1"})
		s.equal("metadata only", list(cluster.ListRequest{LabelSelector: selector, MetadataOnly: true}), []string{"here=", "there="})
		s.equal("no match", list(cluster.ListRequest{LabelSelector: "test=none"}), []string{})

		unknown := cluster.ListRequest{Kind: s.ref(unserved).GroupVersionKind()}
		s.equal("an unknown kind", must(s.conn.List(s.Context(), unknown))(s), json.RawMessage(nil))
	})
}

func TestCapabilitiesAreWhatClientGoDiscovers(t *testing.T) {
	eachWay(t, func(s site) {
		client := must(discovery.NewDiscoveryClientForConfig(te.Cluster(s).Config))(s)
		version := must(client.ServerVersion())(s)
		want := cluster.Capabilities{Version: version.GitVersion, Major: version.Major, Minor: version.Minor}
		_, lists, err := client.ServerGroupsAndResources()
		for _, list := range must(lists, err)(s) {
			want.APIs = append(want.APIs, list.GroupVersion)
			for _, resource := range list.APIResources {
				want.APIs = append(want.APIs, list.GroupVersion+"/"+resource.Kind)
			}
		}
		slices.Sort(want.APIs)
		want.APIs = slices.Compact(want.APIs)
		s.equal("the capabilities", must(s.conn.Capabilities(s.Context()))(s), want)
	})
}

// finishedPod returns the name of one whose container "main" has written its log.
func (s site) finishedPod() (name string) {
	s.Helper()
	if s.kube.Get("Job.batch", "once") == nil {
		s.kube.Create(te.Job("once", "true"))
	}
	te.Eventually(s, "the Job's pod to end", func() error {
		pods := s.kube.List("Pod", "job-name=once")
		if len(pods) == 0 || pods[0].Object["status"].(map[string]any)["phase"] != "Succeeded" {
			return fmt.Errorf("the pods are %v", pods)
		}
		name = pods[0].GetName()
		return nil
	})
	return name
}

func TestLogsComeWithTheirTimes(t *testing.T) {
	eachWay(t, func(s site) {
		pod := s.finishedPod()
		read := func(req cluster.LogRequest) (texts []string) {
			req.Namespace, req.Pod, req.Container = s.ns, pod, "main"
			for line := range strings.Lines(string(must(s.conn.Logs(s.Context(), req))(s))) {
				at, text, _ := strings.Cut(strings.TrimSpace(line), " ")
				must(time.Parse(time.RFC3339Nano, at))(s)
				texts = append(texts, text)
			}
			return texts
		}
		whole := []string{"simulated log of example.com/job:1", "done"}
		s.equal("the log", read(cluster.LogRequest{Tail: 10}), whole)
		s.equal("its last line", read(cluster.LogRequest{Tail: 1}), whole[1:])
		s.equal("what is newer than a day", read(cluster.LogRequest{Since: time.Now().Add(-24 * time.Hour)}), whole)
		s.equal("what is yet to come", read(cluster.LogRequest{Since: time.Now().Add(time.Hour)}), []string(nil))
		for want, req := range map[string]cluster.LogRequest{
			"the pod is gone":               {Pod: "absent"},
			"is no name for a pod":          {Pod: "../secrets"},
			"previous terminated container": {Pod: pod, Previous: true},
		} {
			req.Namespace, req.Container, req.Tail = s.ns, "main", 1
			s.fails(want, errorOf(s.conn.Logs(s.Context(), req)), cluster.Fault{Reason: ac.ReasonInvalid, Message: want})
		}
	})
}
