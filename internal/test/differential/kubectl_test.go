package differential

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic"
	"sigs.k8s.io/yaml"

	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

const kubectlApplies = 10

func kubectlSuite() suite {
	s := suite{
		fixed:       []uint64{11, 25, 135, 1728, 2396},
		features:    []string{"a field comes", "a field changes", "a field goes", "the same manifests again"},
		differences: []difference{marks, blockedField},
	}
	for _, rule := range kubectlRules {
		s.differences = append(s.differences, rule.name)
	}
	for _, shape := range shapes {
		for _, slot := range shape.slots {
			for _, value := range slot.values {
				s.features = append(s.features, slot.feature(value))
			}
		}
		for _, e := range shape.edits {
			s.features = append(s.features, string(e))
		}
	}
	slices.Sort(s.features)
	s.features = slices.Compact(s.features)
	return s
}

func TestAgainstKubectl(t *testing.T) {
	// Controllers would only spend time on pods. An edit stands in for an autoscaler.
	cluster := testenv.OwnCluster(t)
	kubectl := newTool(t, "kubectl", cluster.Kubeconfig)
	kubectlSuite().run(t, func(tr *trial) {
		k := newKubectlTrial(tr, cluster, kubectl)
		for n := range kubectlApplies {
			k.apply(n)
			for range tr.random.IntN(4) {
				k.edit(pick(tr, k.objects))
			}
		}
	})
}

// kubectlTrial applies the same manifests with kubectl and with mcsync. After an intended
// difference it gives kubectl's object the content of mcsync's, so that each step starts level.
type kubectlTrial struct {
	*trial
	kubectl tool
	mcsync  *deployer
	kube    testenv.Kube
	client  dynamic.Interface
	// ours is mcsync's namespace, and theirs is kubectl's.
	ours, theirs string
	// scratch is a namespace for seeing what a manifest gives by itself.
	scratch string
	objects []*appliedObject
}

// appliedObject is what a trial remembers of one object.
type appliedObject struct {
	manifest
	// last is the manifest that was applied before.
	last fields
	// ours and theirs are the two live objects after the last step.
	ours, theirs fields
	// edited has the last edit of each field whose value is an edit's, and no manifest's.
	edited map[string]edit
}

func newKubectlTrial(tr *trial, cluster *sandbox.Cluster, kubectl tool) *kubectlTrial {
	kubectl.tb = tr
	k := &kubectlTrial{trial: tr, kubectl: kubectl, kube: testenv.NewKube(tr, cluster, ""), ours: testenv.Namespace(tr, cluster), theirs: testenv.Namespace(tr, cluster)}
	k.client = must(dynamic.NewForConfig(cluster.Config))(tr)
	k.scratch = testenv.Namespace(tr, cluster)
	k.mcsync = newDeployer(tr, testenv.NewRelay(tr, cluster), k.ours)
	for _, s := range shapes {
		k.objects = append(k.objects, &appliedObject{manifest: manifest{s, map[string]string{}}, edited: map[string]edit{}})
	}
	return k
}

func (k *kubectlTrial) read(namespace string, o *appliedObject) fields {
	live := k.kube.In(namespace).Get(o.kind, o.name)
	if live == nil {
		return nil
	}
	return k.content(live.Object)
}

func (k *kubectlTrial) edit(o *appliedObject) {
	e := pick(k.trial, o.edits)
	k.begin("kubectl %s", strings.Join(e.args(o.shape), " "))
	ourErr := k.kubectl.run(k.ours, e.args(o.shape)...)
	theirErr := k.kubectl.run(k.theirs, e.args(o.shape)...)
	if (ourErr == nil) != (theirErr == nil) {
		k.Fatalf("the edit fails on only one of the objects.\nmcsync's: %v\nkubectl's: %v", ourErr, theirErr)
	}
	if ourErr == nil {
		k.exercise(string(e))
	}
	ours := k.read(k.ours, o)
	for _, path := range differingPaths(o.ours, ours) {
		o.edited[path] = e
	}
	o.ours, o.theirs = ours, k.read(k.theirs, o)
}

func (k *kubectlTrial) apply(n int) {
	k.begin("apply")
	same := n > 0 && k.oneIn(6)
	var documents []string
	for _, o := range k.objects {
		if same {
			k.exercise("the same manifests again")
		} else {
			o.vary(k.trial, 3)
		}
		documents = append(documents, string(must(yaml.Marshal(o.object(k)))(k)))
	}
	files := folder{"all.yaml": strings.Join(documents, "---\n")}
	if err := k.mcsync.apply("manifests: [all.yaml]", files); err != nil {
		k.Fatalf("mcsync fails: %v", err)
	}
	// kubectl goes on to the other objects after it has failed with one.
	// The flags have it use its built-in types, since parsing the server's schemas takes it a second each time.
	refusal := k.kubectl.run(k.theirs, "apply", "--validate=false", "--openapi-patch=false", "--filename", files.write(k)+"/all.yaml")
	if refusal != nil {
		k.note("kubectl fails: %s", gist(refusal))
	}
	for _, o := range k.objects {
		k.compare(o, refusal)
	}
	if k.Failed() {
		k.FailNow()
	}
}

func (k *kubectlTrial) compare(o *appliedObject, refusal error) {
	a := applyOutcome{last: o.last, now: flatten(o.object(k)), before: o.ours, edited: o.edited, ours: k.read(k.ours, o), theirs: k.read(k.theirs, o)}
	if refusal != nil && strings.Contains(refusal.Error(), `"`+o.name+`"`) {
		k.checkUnblocked(o, a)
		k.level(o)
	} else if k.checkFields(o, a) {
		k.level(o)
	}
	maps.DeleteFunc(o.edited, func(path string, _ edit) bool {
		return a.ours[path] != a.before[path] || a.ours[path] == a.now[path]
	})
	o.last, o.ours, o.theirs = a.now, a.ours, k.read(k.theirs, o)
}

// checkFields reports whether the two objects differ.
func (k *kubectlTrial) checkFields(o *appliedObject, a applyOutcome) bool {
	ours, theirs := withFates(a.ours, o.ours), withFates(a.theirs, o.theirs)
	paths := differingPaths(ours, theirs)
	for _, path := range paths {
		if isOrder(path) && slices.Equal(a.wantedOrder(ours, path), a.wantedOrder(theirs, path)) {
			// Where an edit's item stands among the manifest's is not compared. The docs list that as a fault.
			continue
		}
		i := slices.IndexFunc(kubectlRules, func(r kubectlRule) bool { return r.allows(a, path) })
		if i >= 0 {
			k.meet(kubectlRules[i].name, o.name+": "+path)
			continue
		}
		k.Errorf("%s: %s is <%s> with mcsync and <%s> with kubectl. It was <%s>, and the manifest went from <%s> to <%s>",
			o.name, path, ours[path], theirs[path], a.before[path], a.last[path], a.now[path])
	}
	return len(paths) > 0
}

var allocated = regexp.MustCompile(`\.(uid|clusterIPs?|nodePort)$`)

// withFates replaces each value that the server allocates with whether it is the one from before.
func withFates(now, before fields) fields {
	f := maps.Clone(now)
	for path, value := range now {
		if allocated.MatchString(path) {
			f[path] = fmt.Sprint("kept: ", value == before[path])
		}
	}
	return f
}

// level gives kubectl's object the content of mcsync's, and kubectl's record of having applied the manifest.
func (k *kubectlTrial) level(o *appliedObject) {
	live, theirs := k.kube.In(k.ours).Get(o.kind, o.name), k.kube.In(k.theirs).Get(o.kind, o.name)
	labels, annotations := live.GetLabels(), live.GetAnnotations()
	delete(labels, trackingLabel)
	maps.DeleteFunc(annotations, func(key, _ string) bool { return strings.HasPrefix(key, "mcsync.io/") })
	annotations[corev1.LastAppliedConfigAnnotation] = k.lastApplied(o)
	live.Object["metadata"] = theirs.Object["metadata"]
	live.SetLabels(labels)
	live.SetAnnotations(annotations)
	unstructured.RemoveNestedField(live.Object, "spec", "template", "metadata", "labels", trackingLabel)
	// The server fills in what it has allocated to kubectl's Service.
	unstructured.RemoveNestedField(live.Object, "spec", "clusterIP")
	unstructured.RemoveNestedField(live.Object, "spec", "clusterIPs")
	ports, _, _ := unstructured.NestedFieldNoCopy(live.Object, "spec", "ports")
	items, _ := ports.([]any)
	for _, port := range items {
		delete(port.(map[string]any), "nodePort")
	}
	resource, _ := meta.UnsafeGuessKindToResource(live.GroupVersionKind())
	must(k.client.Resource(resource).Namespace(k.theirs).Update(k.Context(), live, metav1.UpdateOptions{}))(k)
}

// lastApplied is the record that kubectl keeps of a manifest, which always has a namespace and annotations.
func (k *kubectlTrial) lastApplied(o *appliedObject) string {
	u := unstructured.Unstructured{Object: o.object(k)}
	u.SetNamespace(k.theirs)
	if len(u.GetAnnotations()) == 0 {
		u.SetAnnotations(map[string]string{})
	}
	return encode(k, u.Object)
}

// gist leaves out of kubectl's output the objects that it has applied, and the patches that it quotes.
func gist(refusal error) string {
	lines := slices.DeleteFunc(strings.Split(refusal.Error(), "\n"), func(line string) bool {
		return strings.HasPrefix(line, "{") || !strings.Contains(line, ": ") || strings.HasPrefix(line, "Warning")
	})
	return strings.Join(lines, " ")
}
