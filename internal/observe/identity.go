package observe

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/identity"
)

// An object with the UID of its receipt shows that the right cluster is watched. So a cluster
// is asked who it is only when an object is missing, or is another than the one that was applied.

// changed reports whether what is seen is of another cluster than the objects', and so says nothing about them.
func (s *watchedCluster) changed() bool { return s.sentTo.Differs(s.answers) }

// identify has all objects judged again if the cluster turns out to be another, or the right one after all.
func (s *watchedCluster) identify(sentTo, answers identity.ID) {
	before := s.changed()
	s.sentTo, s.answers = sentTo, answers
	if s.changed() != before {
		for _, o := range s.objects {
			o.touch()
		}
	}
}

// readIdentity runs on a goroutine of its own, so it must not touch the observer's state.
func (s *watchedCluster) readIdentity(conn cluster.Conn) error {
	id, err := identity.Of(s.life, conn)
	if err == nil {
		s.send(s.life, func() { s.identify(s.sentTo, id) })
	}
	return err
}

// checkUID compares a live object's UID with its receipt's, and asks the cluster who it is if that raises the question.
func (s *watchedCluster) checkUID(o *object, live *unstructured.Unstructured) {
	switch uid := live.GetUID(); {
	case uid == o.receipt.UID && s.sentTo == identity.Unknown:
		s.identifyByObject(o)
	case o.receipt.UID != "" && uid != o.receipt.UID && uid != o.unexpectedUID:
		o.unexpectedUID = uid
		s.recheckIdentity()
	}
}

// identifyByObject identifies a cluster that no run has identified yet, as after an upgrade, so that the next run does not take any
// cluster that answers for the right one. It asks once, and reads the witness again from the cluster that has answered.
func (s *watchedCluster) identifyByObject(witness *object) {
	name := s.name
	if _, asked := s.identified[name]; asked {
		return
	}
	s.identified[name] = identity.Unknown
	witnesses, o, life := []identity.Witness{{Ref: witness.ref, UID: witness.receipt.UID}}, s.observer, s.observer.life
	o.spawn(func() {
		var id identity.ID
		var found bool
		conn, err := o.Clusters.Connect(s.access)
		if err == nil {
			id, err = identity.Of(life, conn)
		}
		if err == nil && id != identity.Unknown {
			found, err = (&identity.Hearing{Conn: conn}).HasAny(life, witnesses)
		}
		o.send(life, func() {
			if err != nil {
				delete(o.identified, name)
			} else if found {
				o.recordIdentity(name, id)
			}
		})
	})
}

func (o *observer) recordIdentity(name string, id identity.ID) {
	o.identified[name] = id
	if o.claim.Lineage.Name != "" {
		o.pins = append(o.pins, o.Pin(name, id)...)
	}
	if o.tree == nil {
		return
	}
	if s := o.tree.clusters[name]; s != nil && s.sentTo == identity.Unknown {
		s.identify(id, s.answers)
	}
}

func (s *watchedCluster) recheckIdentity() {
	if s.rechecking || s.sentTo == identity.Unknown {
		return
	}
	s.rechecking = true
	s.spawn(func() {
		conn, err := s.Clusters.Connect(s.access)
		if err == nil {
			err = s.readIdentity(conn)
		}
		s.send(s.life, func() {
			s.rechecking = false
			if err != nil {
				s.later(5*watchLag, s.recheckIdentity)
			}
		})
	})
}

// reconfirmIdentity takes a cluster for the right one again, once a watch brings an object with the UID that was applied.
func (s *watchedCluster) reconfirmIdentity(o *object) {
	if s.changed() && o.raw != nil && o.fault == nil && decode(o.raw).GetUID() == o.receipt.UID {
		for _, other := range s.objects {
			other.unexpectedUID = ""
		}
		s.identify(s.sentTo, identity.Unknown)
	}
}
