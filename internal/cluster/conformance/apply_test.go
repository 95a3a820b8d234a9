package conformance

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestApplyCreatesLeavesAloneAndPutsBack(t *testing.T) {
	eachWay(t, func(s site) {
		req := s.request(te.ConfigMap("a", "1"))
		receipt := s.apply(req, cluster.Created).Receipt
		live := s.kube.Get("ConfigMap", "a")
		s.equal("the label", live.GetLabels()[cluster.TrackingLabel], req.Label)
		s.equal("the owners", live.GetAnnotations()["mcsync.io/owners"], req.Owner)
		s.equal("the receipt", receipt, cluster.Receipt{
			UID: live.GetUID(), ResourceVersion: live.GetResourceVersion(), Hash: req.Hash, Fields: receipt.Fields, Values: receipt.Values, Free: "{}",
		})

		// Only a receipt with the right fields and values saves the write, and it comes back whole.
		req.Receipt = receipt
		req.Completed = true
		s.equal("the second result", s.apply(req, cluster.Unchanged), cluster.Result{Outcome: cluster.Unchanged, Receipt: req.Receipt})
		s.equal("the number of writes", len(s.writes()), 1)

		s.kube.Patch("ConfigMap", "a", `{"data":{"key":"edited"}}`)
		s.apply(req, cluster.Configured)
		s.equal("the value", s.value("a"), "1")
	})
}

func TestApplyCarriesTheLargestObject(t *testing.T) {
	eachWay(t, func(s site) {
		value := strings.Repeat("x", 1<<20-len("key"))
		made := s.create(te.ConfigMap("a", value))
		if got := dataOf(s.decode(must(s.conn.Get(s.Context(), made.Ref))(s))); got != value {
			s.Errorf("%d bytes came back, want %d", len(got), len(value))
		}
	})
}

func TestADryRunShowsBothSidesAndChangesNothing(t *testing.T) {
	eachWay(t, func(s site) {
		req := s.request(te.ConfigMap("a", "new"))
		req.DryRun = true
		result := s.apply(req, cluster.Created)
		s.equal("before a create", result.Before, json.RawMessage(nil))
		s.equal("after a create", dataOf(s.decode(result.After)), "new")

		s.kube.Create(te.ConfigMap("a", "old"))
		req.TakeOver = true
		result = s.apply(req, cluster.Configured)
		s.equal("before an update", dataOf(s.decode(result.Before)), "old")
		s.equal("after an update", dataOf(s.decode(result.After)), "new")
		s.equal("the number of writes", len(s.writes()), 0)
	})
}

func TestAnObjectThatExistsIsLeftAdoptedOrTakenOver(t *testing.T) {
	eachWay(t, func(s site) {
		s.kube.Create(te.ConfigMap("a", "theirs"))
		req := s.request(te.ConfigMap("a", "ours"))
		req.IfAbsent = true
		s.apply(req, cluster.Unchanged)
		s.equal("the value", s.value("a"), "theirs")

		req.IfAbsent = false
		s.fails("adopting it with another value", errorOf(s.conn.Apply(s.Context(), req)), cluster.Fault{Reason: ac.ReasonOwnedByOther, Message: `"someone" has set data.key`})
		s.equal("the note", s.apply(s.request(te.ConfigMap("a", "theirs")), cluster.Configured).Note, "it exists, and will be adopted")
		req.TakeOver = true
		s.equal("the note", s.apply(req, cluster.Configured).Note, "it exists, and will be taken over")
		s.equal("the value", s.value("a"), "ours")
	})
}

func TestAnImmutableObjectIsRecreatedOnlyIfAsked(t *testing.T) {
	eachWay(t, func(s site) {
		const immutable = "immutable: true\n"
		old := s.create(te.ConfigMap("a", "1") + immutable)
		req := s.request(te.ConfigMap("a", "2") + immutable)
		req.Receipt = old.Receipt
		s.fails("the update", errorOf(s.conn.Apply(s.Context(), req)), cluster.Fault{Reason: ac.ReasonImmutable, Message: "data is immutable", Claimed: true})

		req.Recreate = true
		s.apply(req, cluster.Recreated)
		s.equal("the value", s.value("a"), "2")
	})
}

func TestTheCallerIsAskedAboutOtherOwners(t *testing.T) {
	eachWay(t, func(s site) {
		first := s.create(te.ConfigMap("a", "1"))
		req := s.request(te.ConfigMap("a", "2"))
		req.Claim = claim("second")
		owned := cluster.Fault{Reason: ac.ReasonOwnedByOther, Message: "context shop holds it"}
		s.fails("with nil for the others", errorOf(s.conn.Apply(s.Context(), req)), owned)

		req.Others = map[string]bool{}
		asks := cluster.Fault{Reason: ac.ReasonConflict, Message: "other owners", Transient: true, Strangers: []string{first.Owner}}
		s.fails("with no word of the others", errorOf(s.conn.Apply(s.Context(), req)), asks)
		s.fails("a delete with no word of them", errorOf(s.conn.Delete(s.Context(), cluster.DeleteRequest{Ref: req.Ref, Claim: req.Claim})), asks)

		req.Others[first.Owner] = true
		s.fails("with an owner that exists", errorOf(s.conn.Apply(s.Context(), req)), owned)
		req.Others[first.Owner] = false
		s.apply(req, cluster.Configured)
		s.equal("the owners", s.kube.Get("ConfigMap", "a").GetAnnotations()["mcsync.io/owners"], req.Owner)
	})
}

func TestApplyApprovesACertificateSigningRequest(t *testing.T) {
	eachWay(t, func(s site) {
		_, key, err := ed25519.GenerateKey(nil)
		der := must(x509.CreateCertificateRequest(rand.Reader, &x509.CertificateRequest{}, must(key, err)(s)))(s)
		req := s.request(fmt.Sprintf(`apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequest
metadata: {name: %s}
spec: {signerName: example.com/nobody, usages: [client auth], request: %s}
`, s.ns, base64.StdEncoding.EncodeToString(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE REQUEST", Bytes: der}))))
		// "Approved" is the default, and so would not show that the type has arrived.
		req.Approval = &ac.Approval{Type: "Denied", Reason: "ByTest", Message: "not this one", LastUpdateTime: "2020-01-02T03:04:05Z"}
		s.apply(req, cluster.Created)

		live := s.kube.In("").Get("CertificateSigningRequest.certificates.k8s.io", s.ns)
		conditions, _, _ := unstructured.NestedSlice(live.Object, "status", "conditions")
		if len(conditions) != 1 {
			s.Fatalf("the conditions are %v, want one", conditions)
		}
		got := conditions[0].(map[string]any)
		delete(got, "lastTransitionTime")
		s.equal("the condition", got, map[string]any{
			"type": "Denied", "status": "True", "reason": "ByTest", "message": "not this one", "lastUpdateTime": "2020-01-02T03:04:05Z",
		})
	})
}

func TestAFailedWriteSaysWhatItMayHaveLeft(t *testing.T) {
	eachWay(t, func(s site) {
		misspelt := s.request(te.ConfigMap("a", "1") + "dta: {}\n")
		s.fails("a misspelt field", errorOf(s.conn.Apply(s.Context(), misspelt)), cluster.Fault{Reason: ac.ReasonInvalid, Message: "dta"})

		made := s.create(te.ConfigMap("a", "1"))
		update := s.request(te.ConfigMap("a", "2"))
		update.Receipt = made.Receipt
		s.refuse(http.MethodPatch, http.StatusForbidden, nil)
		s.fails("a denied update", errorOf(s.conn.Apply(s.Context(), update)), cluster.Fault{Reason: ac.ReasonDenied, Message: refusal, Claimed: true})

		unsure := cluster.Fault{Reason: ac.ReasonServerError, Message: refusal, Transient: true, Unsure: true}
		s.refuse(http.MethodPatch, http.StatusBadGateway, nil)
		s.fails("a create with no clear answer", errorOf(s.conn.Apply(s.Context(), s.request(te.ConfigMap("b", "1")))), unsure)
		s.refuse(http.MethodDelete, http.StatusBadGateway, nil)
		s.fails("a delete with no clear answer", errorOf(s.conn.Delete(s.Context(), made)), unsure)
	})
}
