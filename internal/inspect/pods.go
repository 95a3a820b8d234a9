package inspect

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/kubejson"
	"github.com/mcsync/mcsync/internal/model/health"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/state"
)

const (
	// maxPods and maxEvents bound an answer. The pods in trouble and the latest events are kept.
	maxPods, maxEvents = 200, 100
	// maxReads is how many pods are read one by one. For more, it is cheaper to list them with all their neighbours.
	maxReads = 20
)

var eventKind = schema.GroupVersionKind{Version: "v1", Kind: "Event"}

// Site is an application on one cluster.
type Site struct {
	Conn cluster.Conn
	// Entries are the objects whose pods are asked for, and Owner is what the application writes on those that it owns.
	Entries []state.Entry
	Owner   string
	// Pod, unless it is empty, is the name of the only one.
	Pod      string
	Redactor *manifest.Redactor
}

// Pod is one that an application's resource owns.
type Pod struct {
	App, Resource   string
	Namespace, Name string
	Health          appcontext.Health
	// Reason is one word, such as "Running" or "CrashLoopBackOff". Message says why it is not ready.
	Reason     appcontext.Reason
	Message    string
	Node       string
	CreateTime time.Time
	// Containers has the init containers first.
	Containers []Container

	uid types.UID
}

// Container is one of a pod's.
type Container struct {
	Name, Image string
	// Init is not set for a sidecar, which goes on running.
	Init, Ready bool
	Restarts    int
}

// Event is a Kubernetes event.
type Event struct {
	// Time is when it last happened.
	Time time.Time
	// Object is such as "Pod shop/web-7d9c-x2x".
	Object, Reason, Message string
	Warning                 bool
	Count                   int
}

// Report is what a cluster says of an application's pods.
type Report struct {
	// Pods has those in trouble first. Total counts those that are left out too.
	Pods  []Pod
	Total int
	// Events are oldest first. EventsError says why they could not be read, if so.
	Events      []Event
	EventsError string
}

// Report asks the cluster.
func (s Site) Report(ctx context.Context) (Report, error) {
	pods, namespaces, err := s.find(ctx)
	if err == nil {
		pods, err = s.describe(ctx, pods)
	}
	if err != nil {
		return Report{}, err
	}
	report := Report{Pods: pods[:min(len(pods), maxPods)], Total: len(pods)}
	for _, o := range namespaces {
		events, err := s.events(ctx, o)
		if err != nil {
			report.EventsError = s.redact(err.Error())
		}
		report.Events = append(report.Events, events...)
	}
	slices.SortStableFunc(report.Events, func(a, b Event) int { return a.Time.Compare(b.Time) })
	report.Events = report.Events[max(0, len(report.Events)-maxEvents):]
	return report, nil
}

func (s Site) redact(text string) string { return s.Redactor.Redact(manifest.Identity{}, text) }

// namespaces returns those in which an entry may own pods, or have events worth reading.
func (s Site) namespaces(ctx context.Context) (all []*owners, _ error) {
	entries, names := map[types.UID]state.Entry{}, map[string]bool{}
	for _, e := range s.Entries {
		if e.UID == "" || e.Abandoned || e.AsIs && e.Namespace == "" {
			continue
		}
		if e.AsIs {
			// It had only to exist, so it may be anyone's.
			raw, err := s.Conn.Get(ctx, cluster.Ref{Identity: e.Identity, Version: e.Version})
			if err != nil {
				return nil, err
			}
			if live, err := kubejson.Decode(raw); err != nil || !slices.Contains(cluster.Owners(live), s.Owner) {
				continue
			}
		}
		if entries[e.UID] = e; e.Namespace != "" && !cluster.IsConfiguration(e.Identity) {
			names[e.Namespace] = true
		}
	}
	for _, name := range slices.Sorted(maps.Keys(names)) {
		all = append(all, &owners{s.Conn, name, entries, map[schema.GroupVersionKind]map[types.UID]metav1.ObjectMeta{}})
	}
	return all, nil
}

// find returns the pods with their names and owners only.
func (s Site) find(ctx context.Context) (pods []Pod, namespaces []*owners, err error) {
	if namespaces, err = s.namespaces(ctx); err != nil {
		return nil, nil, err
	}
	for _, o := range namespaces {
		listed, err := o.list(ctx, cluster.PodKind)
		if err != nil {
			return nil, nil, err
		}
		for uid, pod := range listed {
			if cmp.Or(s.Pod, pod.Name) != pod.Name {
				continue
			}
			entry, ours, err := o.entryOf(ctx, cluster.PodKind, uid, 0)
			if err != nil {
				return nil, nil, err
			}
			if ours {
				pods = append(pods, Pod{App: entry.App, Resource: entry.Resource, Namespace: o.namespace, Name: pod.Name, uid: uid})
			}
		}
	}
	return pods, namespaces, nil
}

// describe reads the rest of some pods, and returns those that are still there: those in trouble first, and otherwise by name.
func (s Site) describe(ctx context.Context, pods []Pod) ([]Pod, error) {
	var objects []json.RawMessage
	listed, byUID := map[string]bool{}, map[types.UID]*Pod{}
	for i, p := range pods {
		var list struct{ Items []json.RawMessage }
		var err error
		switch byUID[p.uid] = &pods[i]; {
		case len(pods) <= maxReads:
			list.Items = make([]json.RawMessage, 1)
			list.Items[0], err = s.Conn.Get(ctx, cluster.Ref{Identity: manifest.Identity{Kind: cluster.PodKind.Kind, Namespace: p.Namespace, Name: p.Name}, Version: cluster.PodKind.Version})
		case !listed[p.Namespace]:
			listed[p.Namespace], err = true, listInto(ctx, s.Conn, cluster.ListRequest{Kind: cluster.PodKind, Namespace: p.Namespace}, &list)
		}
		if objects = append(objects, list.Items...); err != nil {
			return nil, err
		}
	}
	for _, raw := range objects {
		if err := s.fill(byUID, raw); err != nil {
			return nil, err
		}
	}
	pods = slices.DeleteFunc(pods, func(p Pod) bool { return p.Health == "" })
	urgency := []appcontext.Health{appcontext.Degraded, appcontext.Progressing, appcontext.Ready}
	slices.SortFunc(pods, func(a, b Pod) int {
		return cmp.Or(slices.Index(urgency, a.Health)-slices.Index(urgency, b.Health), strings.Compare(a.Name, b.Name), strings.Compare(a.Namespace, b.Namespace))
	})
	return pods, nil
}

// fill completes the pod that an object is, if it is one of them.
func (s Site) fill(pods map[types.UID]*Pod, raw json.RawMessage) error {
	if raw == nil {
		return nil
	}
	var pod corev1.Pod
	live, err := kubejson.Decode(raw)
	if err := cmp.Or(err, json.Unmarshal(raw, &pod)); err != nil {
		return cluster.Unreadable(err)
	}
	p := pods[pod.UID]
	if p == nil {
		return nil
	}
	v := health.JudgePod(live)
	p.Health, p.Reason, p.Message = v.Health, appcontext.Reason(s.redact(cmp.Or(string(v.Reason), string(pod.Status.Phase)))), s.redact(v.Message)
	p.Node, p.CreateTime = pod.Spec.NodeName, pod.CreationTimestamp.UTC()
	statuses := map[string]corev1.ContainerStatus{}
	for _, status := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		statuses[status.Name] = status
	}
	for i, c := range slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers) {
		p.Containers = append(p.Containers, Container{
			Name: c.Name, Image: s.Redactor.HideInName(c.Image), Init: i < len(pod.Spec.InitContainers) && c.RestartPolicy == nil,
			Ready: statuses[c.Name].Ready, Restarts: int(statuses[c.Name].RestartCount),
		})
	}
	return nil
}

// events returns those of the entries, and of what stands between them and their pods. A ReplicaSet's tell why it has none.
func (s Site) events(ctx context.Context, o *owners) (events []Event, _ error) {
	var list corev1.EventList
	if err := listInto(ctx, s.Conn, cluster.ListRequest{Kind: eventKind, Namespace: o.namespace}, &list); err != nil {
		return nil, err
	}
	for _, e := range list.Items {
		about := e.InvolvedObject
		id := manifest.Identity{Group: about.GroupVersionKind().Group, Kind: about.Kind, Namespace: about.Namespace, Name: about.Name}
		_, ours := o.entries[about.UID]
		if !ours && cluster.RunsPods(id) {
			var err error
			if _, ours, err = o.entryOf(ctx, about.GroupVersionKind(), about.UID, 0); err != nil {
				return nil, err
			}
		}
		if !ours || s.Pod != "" && about.Name != s.Pod {
			continue
		}
		event := Event{
			Time:   cmp.Or(e.LastTimestamp.Time, e.EventTime.Time, e.CreationTimestamp.Time).UTC(),
			Object: id.String(), Reason: s.redact(e.Reason), Message: s.redact(e.Message), Warning: e.Type == corev1.EventTypeWarning, Count: max(int(e.Count), 1),
		}
		if e.Series != nil {
			event.Time, event.Count = e.Series.LastObservedTime.UTC(), int(e.Series.Count)
		}
		events = append(events, event)
	}
	return events, nil
}
