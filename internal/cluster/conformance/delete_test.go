package conformance

import (
	"encoding/base64"
	"testing"

	"github.com/mcsync/mcsync/internal/cluster"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestDeleteTellsGoneFromGoing(t *testing.T) {
	eachWay(t, func(s site) {
		plain := s.create(te.ConfigMap("plain", "1"))
		s.delete(plain, cluster.Gone)
		s.equal("the value", s.value("plain"), "absent")
		s.delete(plain, cluster.Gone)

		held := s.create(te.WithMetadata(te.ConfigMap("held", "1"), "finalizers: [example.com/hold]"))
		s.equal("the receipt", s.delete(held, cluster.Going).Receipt, cluster.Receipt{UID: held.UID})
		if s.kube.Get("ConfigMap", "held").GetDeletionTimestamp() == nil {
			s.Error("the object with a finalizer was not deleted")
		}
	})
}

func TestDeleteKeepsAnObjectUnlessTheRequestOverrulesTheReason(t *testing.T) {
	eachWay(t, func(s site) {
		keptUntil := func(req cluster.DeleteRequest, why string, overrule func(*cluster.DeleteRequest)) {
			s.Helper()
			s.equal("why "+req.Name+" is kept", s.delete(req, cluster.Kept).Note, why)
			s.equal("the value of "+req.Name, s.value(req.Name), "1")
			overrule(&req)
			s.delete(req, cluster.Gone)
			s.equal("the value of "+req.Name, s.value(req.Name), "absent")
		}
		byOthers := func(text string) cluster.DeleteRequest {
			s.kube.Create(text)
			return cluster.DeleteRequest{Ref: s.ref(text), Claim: claim("shop")}
		}
		keptUntil(byOthers(te.ConfigMap("theirs", "1")), "it is not ours", func(req *cluster.DeleteRequest) { req.TakeOver = true })

		original := byOthers(te.WithMetadata(te.ConfigMap("original", "1"), "labels: {"+cluster.TrackingLabel+": shop-web}"))
		keptUntil(original, "it is not ours", func(req *cluster.DeleteRequest) { req.Lineage, req.Inherited = "shop", true })

		remade := s.create(te.ConfigMap("remade", "1"))
		remade.UID = "an-earlier-one"
		keptUntil(remade, "someone else has made it again", func(req *cluster.DeleteRequest) { req.UID = "" })

		// A hook's replacement spares what is marked, and so leaves it ours for the second request.
		marked := s.create(te.WithMetadata(te.ConfigMap("marked", "1"), `annotations: {mcsync.io/keep: "true"}`))
		marked.Cause = cluster.Replacement
		s.equal("why it is spared", s.delete(marked, cluster.Spared).Note, "it is marked to keep")
		marked.Cause = cluster.Unwanted
		s.equal("why it is kept", s.delete(marked, cluster.Kept).Note, "it is marked to keep")
		s.equal("the value of marked", s.value("marked"), "1")
	})
}

func TestADryRunOfDeletingASecretReturnsItsValues(t *testing.T) {
	eachWay(t, func(s site) {
		req := s.create(te.Secret("login", "hunter2"))
		req.DryRun = true
		before := s.decode(s.delete(req, cluster.Going).Before)
		s.equal("the value", dataOf(before), base64.StdEncoding.EncodeToString([]byte("hunter2")))
		s.equal("the number of writes, with the create", len(s.writes()), 1)
	})
}
