package observe

import (
	"cmp"
	"context"
	"encoding/json"
	"iter"
	"maps"
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/identity"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/store"
)

// reconnectEvery is how often a cluster that cannot be seen has its kubeconfig looked at.
const reconnectEvery = time.Second

// watchedCluster is a tree's objects on one cluster.
type watchedCluster struct {
	*observedTree
	name    string
	access  cluster.Target
	targets []*group
	// objects are what is watched: the head's, and then those of earlier revisions that share no watch with one of them.
	objects []*object
	// byName has the head's, sorted by [compareName].
	byName []*object
	strays map[manifest.Identity]stray
	// stale is set from a delivery until the next [observedTree.findRevisions], and resubscribe from a change to objects until the next watch.
	stale, resubscribe bool
	pods               map[cluster.Subject]map[string]json.RawMessage
	pendingChecks
	// sentTo is the cluster that has the objects, and answers the one that is watched, if it has had to be asked.
	sentTo, answers identity.ID
	rechecking      bool
	// inUse has what is to be pruned once no pod names it.
	inUse map[manifest.Identity]*backoff
	// unwatch ends the subscription.
	unwatch context.CancelFunc
	// toldDown is set while the last event about the cluster says that it cannot be seen.
	toldDown bool
}

func (s *watchedCluster) add(r *resource, w *wanted) {
	o := &object{wanted: w, resource: r, dirty: true}
	if cluster.HasPods(w.ref.GroupKind()) {
		o.pods = podsByLabel(w.ref.Namespace, cluster.Label(string(s.claim.Lineage.First()), r.path.App))
	}
	s.unseen++
	r.objects, s.objects = append(r.objects, o), append(s.objects, o)
}

// compareName leaves the namespace out, since a receipt has none if the kind has none.
func compareName(o *object, id manifest.Identity) int {
	return cmp.Or(cmp.Compare(o.ref.Name, id.Name), cmp.Compare(o.ref.Kind, id.Kind), cmp.Compare(o.ref.Group, id.Group))
}

func podsByLabel(namespace, label string) *cluster.Subject {
	id := manifest.Identity{Kind: cluster.PodKind.Kind, Namespace: namespace}
	return &cluster.Subject{Ref: cluster.Ref{Identity: id, Version: cluster.PodKind.Version}, Label: label}
}

func (s *watchedCluster) inherit(earlier *watchedCluster) {
	if s != nil {
		s.toldDown = earlier.toldDown
	}
}

// deliver notes one thing that the worker has recorded about the cluster.
func (s *watchedCluster) deliver(d store.Delivery) {
	path := appcontext.Path{App: d.App, Cluster: d.Cluster}
	switch last := d.LastApplied; {
	case d.Phase != nil:
		s.progressOf(path).phase = *d.Phase
	case last != nil:
		// The rest of the record is large, and says nothing about which revision the cluster has.
		s.progressOf(path).lastApplied = state.LastApplied{Held: last.Held, Rendered: last.Rendered, Settled: last.Settled, Formerly: last.Formerly}
		if s.claim.Lineage.Head.HasOutputs {
			kept := &s.progressOf(path).lastApplied
			kept.Execution, kept.Outputs = last.Execution, last.Outputs
			s.groupOf(path).touch()
		}
		s.stale = true
	case d.Object == manifest.Identity{}:
		s.identify(cmp.Or(d.SentTo, s.identified[s.name]), s.answers)
	default:
		s.noteUse(d)
		s.fileReceipt(d)
	}
}

// fileReceipt gives a receipt to the head's objects that it is for. If there are none, it is kept as a stray.
func (s *watchedCluster) fileReceipt(d store.Delivery) {
	s.stale = true
	isStray := d.Receipt.Hash != ""
	for o := range s.named(d.Object) {
		if d.Object.Namespace != "" && d.Object.Namespace != o.ref.Namespace {
			continue
		}
		isStray, o.sentFor = false, d.App
		if o.receipt != d.Receipt {
			o.clusterScoped = d.Object.Namespace == ""
			s.receive(o, d.Receipt)
		}
	}
	if !isStray {
		delete(s.strays, d.Object)
		return
	}
	if d.Lasting || d.InUse {
		d.App = ""
	}
	if s.strays == nil {
		s.strays = map[manifest.Identity]stray{}
	}
	s.strays[d.Object] = stray{d.Receipt, d.App}
}

func (s *watchedCluster) receive(o *object, receipt cluster.Receipt) {
	o.receipt, o.lagging = receipt, true
	s.confirmAbsence(o, watchLag)
	o.touch()
}

// named yields the head's objects that have an identity, in any namespace.
func (s *watchedCluster) named(id manifest.Identity) iter.Seq[*object] {
	return func(yield func(*object) bool) {
		first, _ := slices.BinarySearchFunc(s.byName, id, compareName)
		for _, o := range s.byName[first:] {
			if compareName(o, id) != 0 || !yield(o) {
				return
			}
		}
	}
}

// podSubjects is the pods that the workloads need watched.
func (s *watchedCluster) podSubjects() map[cluster.Subject]bool {
	subjects := map[cluster.Subject]bool{}
	for _, o := range s.objects {
		if o.pods != nil {
			subjects[*o.pods] = true
		}
	}
	return subjects
}

// unsubscribe must follow each change to the list of objects, since a subscription names them by their positions in it.
func (s *watchedCluster) unsubscribe() {
	if s.unwatch != nil {
		s.unwatch()
	}
	s.resubscribe = true
}

// watch subscribes, in place of any earlier subscription.
func (s *watchedCluster) watch() {
	s.resubscribe = false
	if len(s.objects) == 0 {
		return
	}
	wanted := s.podSubjects()
	subjects := make([]cluster.Subject, len(s.objects), len(s.objects)+len(wanted))
	for i, o := range s.objects {
		subjects[i].Ref = o.ref
	}
	maps.DeleteFunc(s.pods, func(subject cluster.Subject, _ map[string]json.RawMessage) bool { return !wanted[subject] })
	subjects = slices.AppendSeq(subjects, maps.Keys(wanted))

	if s.unwatch != nil {
		s.unwatch()
	}
	ctx, cancel := context.WithCancel(s.life)
	s.unwatch = cancel
	s.spawn(func() {
		s.follow(ctx, subjects, func(sightings []cluster.Sighting) {
			s.send(ctx, func() {
				if ctx.Err() == nil {
					s.see(subjects, sightings)
				}
			})
		})
	})
}

// follow keeps a subscription up, through missing, broken and replaced kubeconfigs.
func (s *watchedCluster) follow(ctx context.Context, subjects []cluster.Subject, report func([]cluster.Sighting)) {
	var reported string
	for ctx.Err() == nil {
		conn, err := s.Clusters.Connect(s.access)
		if err == nil {
			reported = ""
			s.subscribe(ctx, conn, subjects, report)
		} else if err.Error() != reported {
			reported = err.Error()
			sightings := make([]cluster.Sighting, len(subjects))
			for i := range sightings {
				sightings[i] = cluster.Sighting{Subject: i, Fault: cluster.AsFault(err)}
			}
			report(sightings)
		}
		_ = pause.For(ctx, reconnectEvery)
	}
}

// subscribe returns when the connection is replaced.
func (s *watchedCluster) subscribe(ctx context.Context, conn cluster.Conn, subjects []cluster.Subject, report func([]cluster.Sighting)) {
	faulty := map[int]bool{}
	var stopLooking context.CancelFunc
	defer func() {
		if stopLooking != nil {
			stopLooking()
		}
	}()
	for sightings, err := range conn.Watch(ctx, subjects) {
		if err != nil {
			return
		}
		for _, seen := range sightings {
			delete(faulty, seen.Subject)
			if seen.Fault != nil {
				faulty[seen.Subject] = true
			}
		}
		switch {
		case len(faulty) > 0 && stopLooking == nil:
			stopLooking = s.lookForCredentials(ctx)
		case len(faulty) == 0 && stopLooking != nil:
			stopLooking()
			stopLooking = nil
		}
		report(sightings)
	}
}

// lookForCredentials has the connector look at the kubeconfig, which with no run
// nobody else would. A changed one replaces the connection.
func (s *watchedCluster) lookForCredentials(ctx context.Context) context.CancelFunc {
	ctx, cancel := context.WithCancel(ctx)
	s.spawn(func() {
		for pause.For(ctx, reconnectEvery) == nil {
			_, _ = s.Clusters.Connect(s.access) // Until there is a good one, the fault stands.
		}
	})
	return cancel
}

func (s *watchedCluster) see(subjects []cluster.Subject, sightings []cluster.Sighting) {
	changedPods := map[cluster.Subject]bool{}
	for _, seen := range sightings {
		if seen.Subject < len(s.objects) {
			o := s.objects[seen.Subject]
			o.see(s, seen)
			if o.earlier != nil && o.earlier.sharesWatch() {
				o.earlier.see(s, seen)
			}
			continue
		}
		// Pods only give a workload's images and explain its trouble, so its health does not depend on seeing them.
		if s.pods == nil {
			s.pods = map[cluster.Subject]map[string]json.RawMessage{}
		}
		s.pods[subjects[seen.Subject]], changedPods[subjects[seen.Subject]] = seen.Objects, true
	}
	for i := 0; i < len(s.objects) && len(changedPods) > 0; i++ {
		if o := s.objects[i]; o.pods != nil && changedPods[*o.pods] {
			o.touch()
		}
	}
}

// down returns a fault if none of the cluster's objects can be seen.
func (s *watchedCluster) down() *cluster.Fault {
	if s.changed() {
		return identity.Changed(s.name)
	}
	if len(s.objects) == 0 || slices.ContainsFunc(s.objects, func(o *object) bool { return o.fault == nil }) {
		return nil
	}
	return s.objects[0].fault
}
