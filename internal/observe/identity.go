package observe

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/identity"
)

// An object with the UID of its receipt shows that the right cluster is watched. So a cluster
// is asked who it is only when an object is missing, or is another than the one that was applied.

// changed reports whether what is seen is of another cluster than the objects', and so says nothing about them.
func (s *site) changed() bool { return s.sentTo.Differs(s.answers) }

// identify has all objects judged again if the cluster turns out to be another, or the right one after all.
func (s *site) identify(sentTo, answers identity.ID) {
	before := s.changed()
	if s.sentTo, s.answers = sentTo, answers; s.changed() != before {
		for _, o := range s.objects {
			o.touch()
		}
	}
}

// recognise runs on a helper's goroutine.
func (s *site) recognise(conn cluster.Conn) error {
	id, err := identity.Of(s.life, conn)
	if err == nil {
		s.send(s.life, func() { s.identify(s.sentTo, id) })
	}
	return err
}

// examine is given each live object that is judged.
func (s *site) examine(o *object, live *unstructured.Unstructured) {
	switch uid := live.GetUID(); {
	case uid == o.receipt.UID && s.sentTo == identity.Unknown:
		s.vouch(o)
	case o.receipt.UID != "" && uid != o.receipt.UID && uid != o.suspected:
		o.suspected = uid
		s.suspect()
	}
}

// vouch identifies a cluster to which no run has yet, as after an upgrade, so that the next run does not take any
// cluster that answers for the right one. It asks once, and reads the witness again from the cluster that has answered.
func (s *site) vouch(witness *object) {
	name := s.target.Name
	if _, asked := s.vouched[name]; asked {
		return
	}
	s.vouched[name] = identity.Unknown
	witnesses, o, life := []identity.Witness{{Ref: witness.ref, UID: witness.receipt.UID}}, s.observer, s.observer.life
	o.spawn(func() {
		var id identity.ID
		var found bool
		conn, err := o.Clusters.Connect(s.target)
		if err == nil {
			id, err = identity.Of(life, conn)
		}
		if err == nil && id != identity.Unknown {
			found, err = (&identity.Hearing{Conn: conn}).HasAny(life, witnesses)
		}
		o.send(life, func() {
			if err != nil {
				delete(o.vouched, name)
			} else if found {
				o.vouchFor(name, id)
			}
		})
	})
}

func (o *observer) vouchFor(name string, id identity.ID) {
	if o.vouched[name] = id; o.post.Lineage.Name != "" {
		o.pins = append(o.pins, o.Pin(name, id)...)
	}
	if o.scene == nil {
		return
	}
	if s := o.scene.sites[name]; s != nil && s.sentTo == identity.Unknown {
		s.identify(id, s.answers)
	}
}

func (s *site) suspect() {
	if s.suspecting || s.sentTo == identity.Unknown {
		return
	}
	s.suspecting = true
	s.spawn(func() {
		conn, err := s.Clusters.Connect(s.target)
		if err == nil {
			err = s.recognise(conn)
		}
		s.send(s.life, func() {
			if s.suspecting = false; err != nil {
				s.later(5*watchLag, s.suspect)
			}
		})
	})
}

// vindicate is given each object that a watch has just brought.
func (s *site) vindicate(o *object) {
	if s.changed() && o.raw != nil && o.fault == nil && decode(o.raw).GetUID() == o.receipt.UID {
		for _, other := range s.objects {
			other.suspected = ""
		}
		s.identify(s.sentTo, identity.Unknown)
	}
}
