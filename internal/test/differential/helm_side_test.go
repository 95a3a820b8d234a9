package differential

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

// side is the namespace of Helm or of mcsync, and the relay through which that one reaches it.
type side struct {
	*trial
	namespace string
	kube      testenv.Kube
	relay     *testenv.Relay
	// requests counts those that sent has reported.
	requests int
	// previous has the generated values that the objects had after the last step, by name and path.
	previous map[string]string
	// origins has the step in which each generated value was first seen.
	origins map[string]int
}

func newSide(tr *trial, cluster *sandbox.Cluster) *side {
	namespace := testenv.Namespace(tr, cluster)
	return &side{trial: tr, namespace: namespace, kube: testenv.NewKube(tr, cluster, namespace), relay: testenv.NewRelay(tr, cluster), origins: map[string]int{}}
}

func (s *side) group() string { return s.namespace + ".example.com" }

func (s *side) locate(p part) (kube testenv.Kube, kind, name string) {
	kube = s.kube
	if p.kind == crdKind {
		kube = kube.In("")
	}
	return kube, strings.Replace(p.kind, "GROUP", s.group(), 1), strings.Replace(p.name, "GROUP", s.group(), 1)
}

// get waits for an object that is being deleted, and returns nil for one that is not there.
func (s *side) get(p part) (live *unstructured.Unstructured) {
	kube, kind, name := s.locate(p)
	testenv.Eventually(s, name+" to go", func() error {
		live = kube.Get(kind, name)
		if live != nil && live.GetDeletionTimestamp() != nil {
			return errors.New("it is being deleted")
		}
		return nil
	})
	return live
}

func (s *side) remove(p part) {
	kube, kind, name := s.locate(p)
	kube.Delete(kind, name)
	s.get(p)
}

const (
	uidPath      = "metadata.uid"
	passwordPath = "data.password"
	versionPath  = "metadata.labels.version"

	kept  = "kept"
	fresh = "new"
)

// objects returns the parts that exist, by name. In place of a UID or a password they say where it is from.
func (s *side) objects(parts []part, step int) map[string]fields {
	all, generated := map[string]fields{}, map[string]string{}
	for _, p := range parts {
		live := s.get(p)
		if live == nil {
			continue
		}
		f := s.content(live.Object)
		for path, value := range f {
			f[path] = strings.NewReplacer(s.namespace, "NAMESPACE", string(live.GetUID()), "UID").Replace(value)
			if path == uidPath || path == passwordPath {
				f[path] = s.fate(p.name+" "+path, value, step)
				generated[p.name+" "+path] = value
			}
		}
		all[p.name] = f
	}
	s.previous = generated
	return all
}

func (s *side) fate(place, value string, step int) string {
	origin, seen := s.origins[value]
	switch {
	case s.previous[place] == value:
		return kept
	case seen:
		return fmt.Sprint("from step ", origin)
	default:
		s.origins[value] = step
		return fresh
	}
}

// sent returns the hooks and the release's ConfigMap that the cluster has accepted since the last call, in order, as name@version.
func (s *side) sent() []string {
	var names []string
	requests := s.relay.Requests()
	for _, r := range requests[s.requests:] {
		var body struct {
			Kind     string
			Metadata struct {
				Name   string
				Labels map[string]string
			}
		}
		if !r.IsWrite() || r.Code >= http.StatusMultipleChoices || strings.Contains(r.Query, "dryRun") || yaml.Unmarshal(r.Body, &body) != nil {
			continue
		}
		if name := body.Metadata.Name; body.Kind != "" && (name == releasePart.name || strings.HasPrefix(name, "hook-")) {
			names = append(names, name+"@"+body.Metadata.Labels["version"])
		}
	}
	s.requests = len(requests)
	return slices.Clip(names)
}
