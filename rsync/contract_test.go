package rsync

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/compat/emco/emcotest"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// double reads JSON inside a JSON string.
func double[T any](value string) (v T, err error) {
	var inner string
	if err := json.Unmarshal([]byte(value), &inner); err != nil {
		return v, fmt.Errorf("%q: %w", value, err)
	}
	return v, json.Unmarshal([]byte(inner), &v)
}

func (w *world) monitors(cluster string, check func(m emcotest.Collected, keys map[string]string) bool) {
	w.Helper()
	te.Eventually(w, "the collected status under "+cluster, func() error {
		keys := map[string]string{}
		for key, value := range w.keys(cluster) {
			keys[strings.TrimPrefix(key, cluster)] = value
		}
		m, err := emcotest.Decode(keys["status/"])
		if err == nil && !check(m, keys) {
			err = fmt.Errorf("it is %v", keys)
		}
		return err
	})
}

func TestTheOrchestratorsStatusKeys(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	write := func(id ac.ID, replicas int) ac.ID {
		tree := w.tree(app("web", "c1", te.Secret("login", "password"), te.Deployment("web", replicas)))
		tree.ID, tree.StatusID = id, "1"
		return must(w.contexts.Create(t.Context(), tree))(t)
	}
	readyWith := func(pods int) func(emcotest.Collected, map[string]string) bool {
		return func(m emcotest.Collected, keys map[string]string) bool {
			return m.Ready && m.ResourceCount == 2+pods && len(m.PodStatuses) == pods && m.PodStatuses[0].Status.Phase == corev1.PodRunning &&
				m.DeploymentStatuses[0].Kind == "Deployment" && int(m.DeploymentStatuses[0].Status.ReadyReplicas) == pods &&
				m.SecretStatuses[0].Name == "login" && m.SecretStatuses[0].Data == nil &&
				keys["readystatus/"] == `"Available"` && keys["resourcesready/"] == "true" && keys["resource/web+Deployment/resready/"] == "true"
		}
	}
	const first, second = "/context/1/app/web/cluster/c1/", "/context/2/app/web/cluster/c1/"
	w.install(write("1", 1))
	w.monitors(first, readyWith(1))

	w.ends(must(w.Update(t.Context(), "1", write("2", 2)))(t), ac.Instantiated)
	w.monitors(second, readyWith(2))
	w.monitors(first, readyWith(2))

	w.relay.Down()
	w.monitors(first, func(m emcotest.Collected, keys map[string]string) bool {
		return !m.Ready && keys["readystatus/"] == `"Retrying"` && keys["resourcesready/"] == "false" && keys["resource/web+Deployment/resready/"] == "false"
	})
}

func TestACertificateSigningRequestIsApprovedAndItsCertificateShown(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	_, key, err := ed25519.GenerateKey(rand.Reader)
	der := must(x509.CreateCertificateRequest(rand.Reader, &x509.CertificateRequest{Subject: pkix.Name{CommonName: "db"}}, must(key, err)(t)))(t)
	request := base64.StdEncoding.EncodeToString(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE REQUEST", Bytes: der}))
	db := app("db", "c1", fmt.Sprintf("apiVersion: certificates.k8s.io/v1\nkind: CertificateSigningRequest\nmetadata: {name: %s}\n"+
		"spec: {request: %s, signerName: example.com/test, usages: [client auth]}\n", w.ns, request))
	db.Clusters[0].Resources[0].Approval = &ac.Approval{Type: "Approved", Reason: "Example", Message: "for a test", LastUpdateTime: "2020-10-01T00:00:00Z"}
	id := w.installed(db)

	const kind = "CertificateSigningRequest.certificates.k8s.io"
	if status := fmt.Sprint(w.kube.In("").Get(kind, w.ns).Object["status"]); !strings.Contains(status, "reason:Example status:True type:Approved") {
		t.Fatalf("its status is %s", status)
	}
	w.ends(w.install(id), ac.Instantiated)
	if got := w.writes(); len(got) != 2 {
		t.Errorf("it should be applied once, and approved once: %v", got)
	}

	// The test plays the signer.
	certificate := te.Clusters(t)[0].Config.CAData
	w.kube.In("").Patch(kind, w.ns, `{"status":{"certificate":"`+base64.StdEncoding.EncodeToString(certificate)+`"}}`, "status")
	w.monitors(id.Key()+"app/db/cluster/c1/", func(m emcotest.Collected, _ map[string]string) bool {
		return len(m.CsrStatuses) == 1 && string(m.CsrStatuses[0].Status.Certificate) == string(certificate)
	})
}

func TestReadAppContext(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.kube.Create(te.Secret("login", "password"))
	name := func(kind, name string) string {
		return fmt.Sprintf(`{"GVK":{"Group":"","Version":"v1","Kind":%q},"name":%q,"namespace":%q}`, kind, name, w.ns)
	}
	id := w.write(app("read", "c1", name("Secret", "login"), name("ConfigMap", "none")))
	s := w.ends(must(w.Read(t.Context(), id))(t), ac.Failed)
	w.expect(s, "read/c1/unnamed0", ac.Applied, "")
	w.expect(s, "read/c1/unnamed1", ac.Failed, ac.ReasonNotFound, "ConfigMap "+w.ns+"/none")
	key := id.Key() + "app/read/cluster/c1/resource/unnamed0/definition/"
	if secret := must(double[corev1.Secret](w.keys(key)[key]))(t); string(secret.Data["key"]) != "password" {
		t.Errorf("the definition is %v", secret)
	}

	w.ends(w.uninstall(id), ac.Terminated)
	if len(w.writes()) > 0 {
		t.Errorf("a read wrote %v", w.writes())
	}
	_, err := w.Read(t.Context(), w.write(web("c1", "a=1")))
	if _, malformed := errors.AsType[*ac.MalformedError](err); !malformed {
		t.Errorf("a read of manifests gave %v", err)
	}
}
