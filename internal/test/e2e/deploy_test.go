package e2e

import (
	"encoding/base64"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"go.etcd.io/etcd/client/pkg/v3/transport"
	"go.etcd.io/etcd/server/v3/embed"
	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/internal/server/auth"
	"github.com/mcsync/mcsync/internal/server/auth/authtest"
	"github.com/mcsync/mcsync/internal/store/etcd"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// hosting is a namespace of c1 that admits only restricted pods, and has the Secrets that the
// chart's server can use. A server of its own installs the chart there.
type hosting struct {
	*testing.T
	installer      *process
	cluster        *sandbox.Cluster
	kube           kubernetes.Interface
	namespace, dir string
	authority      *authtest.Authority
	// asAdmin and asCarol are a client's flags: with a token, and with a certificate.
	asAdmin, asCarol []string
}

func newHosting(t *testing.T) *hosting {
	t.Parallel()
	cluster := te.Clusters(t)[0]
	h := &hosting{
		T: t, cluster: cluster, kube: kubernetes.NewForConfigOrDie(cluster.Config), namespace: te.Namespace(t, cluster), dir: t.TempDir(),
		installer: serve(t, append(embedded(t), "--kubeconfig-dir", filepath.Dir(cluster.Kubeconfig))...), authority: authtest.NewAuthority(t),
	}
	te.NewKube(t, cluster, "").Patch("Namespace", h.namespace, `{"metadata": {"labels": {"pod-security.kubernetes.io/enforce": "restricted"}}}`)
	token, entry := auth.NewToken("admin", auth.Grant{Role: auth.Admin})
	certFile, keyFile := h.authority.Issue("carol")
	h.asAdmin = []string{"--server-ca-file", h.authority.File, "--client-token-file", h.write("admin.token", token)}
	h.asCarol = []string{"--server-ca-file", h.authority.File, "--client-cert-file", certFile, "--client-key-file", keyFile}
	h.secret("access", "access.yaml", "subjects:\n"+entry+"  - {name: carol, certificate: carol, grants: [{role: viewer}]}\n")
	certFile, keyFile = h.authority.Issue("server")
	h.secret("tls", "tls.crt", h.read(certFile), "tls.key", h.read(keyFile))
	h.secret("ca", "ca.crt", h.read(h.authority.File))
	h.secret("key", "key", base64.StdEncoding.EncodeToString([]byte(strings.Repeat("k", 32))))
	h.secret("clusters", "home", h.read(cluster.Kubeconfig))
	return h
}

func (h *hosting) read(path string) string { return string(must(os.ReadFile(path))(h)) }

func (h *hosting) write(name, text string) string {
	path := filepath.Join(h.dir, name)
	return must(path, os.WriteFile(path, []byte(text), 0o600))(h)
}

func (h *hosting) secret(name string, pairs ...string) {
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: name}, StringData: map[string]string{}}
	for i := 0; i < len(pairs); i += 2 {
		secret.StringData[pairs[i]] = pairs[i+1]
	}
	must(h.kube.CoreV1().Secrets(h.namespace).Create(h.Context(), secret, metav1.CreateOptions{}))(h)
}

func (h *hosting) install(release, values string) {
	h.Helper()
	h.installer.mcsync("apply", "--wait", "ready", "-n", h.namespace, "-f", h.write("app.yaml", fmt.Sprintf(
		"{apiVersion: mcsync/v1, kind: CompositeApp, name: %[1]s, apps: [{name: %[1]s, clusters: [c1], helm: {chart: %q, values: {image: mcsync, %s}}}]}",
		release, must(filepath.Abs(ownChart))(h), values)))
}

func (h *hosting) pods(selector labels.Set, want int) []corev1.Pod {
	h.Helper()
	pods := must(h.kube.CoreV1().Pods(h.namespace).List(h.Context(), metav1.ListOptions{LabelSelector: selector.String()}))(h).Items
	if len(pods) != want {
		h.Fatalf("%d pods have the labels %s, want %d", len(pods), selector, want)
	}
	return pods
}

// servers runs the pods behind a Service until they are ready, and returns where its gRPC port leads.
func (h *hosting) servers(name string, want int) (addresses []string) {
	h.Helper()
	service := must(h.kube.CoreV1().Services(h.namespace).Get(h.Context(), name, metav1.GetOptions{}))(h)
	for _, pod := range h.pods(service.Spec.Selector, want) {
		c := runPod(h.T, h.kube, pod)
		c.passProbes(h.authority.File)
		addresses = append(addresses, c.address(service.Spec.Ports[0].TargetPort))
	}
	return addresses
}

func (h *hosting) call(server string, as []string, args ...string) string {
	h.Helper()
	return run(h, te.Binary(h), append(append(args, "--server", server), as...)...)
}

// agent installs and runs one that is admin of one namespace, as its own ServiceAccount.
func (h *hosting) agent(server, namespace string) {
	h.Helper()
	token := filepath.Join(h.dir, "oslo.token")
	h.call(server, h.asAdmin, "cluster", "add", "oslo", "--pull", "--token-file", token)
	h.secret("oslo", "token", h.read(token), "ca.crt", h.read(h.authority.File))
	h.install("agent", "role: agent, agent: {server: 'hub.example:9031', credentialsSecret: oslo, serverCA: true, allowNamespaces: ["+namespace+"]}")

	pod := h.pods(labels.Set{"app.kubernetes.io/name": "mcsync-agent"}, 1)[0]
	account := must(h.kube.CoreV1().ServiceAccounts(h.namespace).CreateToken(h.Context(), pod.Spec.ServiceAccountName, &authenticationv1.TokenRequest{}, metav1.CreateOptions{}))(h)
	config := must(clientcmd.LoadFromFile(h.cluster.Kubeconfig))(h)
	config.AuthInfos[config.Contexts[config.CurrentContext].AuthInfo] = &clientcmdapi.AuthInfo{Token: account.Status.Token}
	runPod(h.T, h.kube, pod, "--server", server, "--kubeconfig", h.write("oslo.yaml", string(must(clientcmd.Write(*config))(h))))
}

// deliver has a server put a ConfigMap on one of its clusters, all of which are c1.
func (h *hosting) deliver(server string, as []string, cluster, namespace string) {
	h.Helper()
	h.call(server, as, "apply", "--name", "hello", "--clusters", cluster, "-n", namespace,
		"-f", h.write("hello.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: hello}}"))
	if te.NewKube(h, h.cluster, namespace).Get("ConfigMap", "hello") == nil {
		h.Error("the ConfigMap has not arrived")
	}
}

func TestTheChartRunsAServerOnAVolume(t *testing.T) {
	h := newHosting(t)
	h.install("mcsync", "server: {tlsSecret: tls, accessSecret: access, keySecret: key, kubeconfigSecret: clusters, storage: {size: 1Gi, className: fast}}")
	server := h.servers("mcsync", 1)[0]
	if out, err := exec.CommandContext(t.Context(), te.Binary(t), "list", "--server", server, "--server-ca-file", h.authority.File).CombinedOutput(); !strings.Contains(string(out), "does not know you") {
		t.Errorf("a stranger got %v: %s", err, out)
	}
	h.deliver(server, h.asAdmin, "home", h.namespace)
	if args := h.pods(nil, 1)[0].Spec.Containers[0].Args; strings.Contains(fmt.Sprint(args), "--etcd-listen") {
		t.Errorf("the pod opens etcd's port: %v", args)
	}
	h.call(server, h.asAdmin, "backup", filepath.Join(h.dir, "backup.db"))

	h.installer.mcsync("uninstall", "mcsync")
	kube := te.NewKube(t, h.cluster, h.namespace)
	if kube.Get("StatefulSet.apps", "mcsync") != nil || kube.Get("PersistentVolumeClaim", "data-mcsync-0") == nil {
		t.Error("an uninstall must take the server, and leave its volume")
	}
}

func TestTheChartRunsAnInsecureServerWhenAsked(t *testing.T) {
	h := newHosting(t)
	h.install("lab", "server: {insecure: true, keySecret: key}, extraArgs: [--keep-revisions=3], env: [{name: GOGC, value: '50'}], "+
		"podAnnotations: {a: '1'}, serviceAccountAnnotations: {a: '1'}, nodeSelector: {a: '1'}, tolerations: [{operator: Exists}], imagePullSecrets: [{name: pull}]")
	h.call(h.servers("mcsync-lab", 1)[0], nil, "list")
	// On loopback the server would have started without the flag.
	if spec := h.pods(nil, 1)[0].Spec; !strings.Contains(fmt.Sprint(spec.Containers[0].Args), " --insecure ") || spec.NodeSelector["a"] != "1" || len(spec.ImagePullSecrets) != 1 {
		t.Errorf("the pod is %+v", spec)
	}
}

func TestTheChartRunsReplicasAndAnAgent(t *testing.T) {
	h := newHosting(t)
	h.secret("login", "username", "root", "password", "hunter2")
	h.install("mcsync", "server: {replicas: 2, tlsSecret: tls, accessSecret: access, keySecret: key, clientCASecret: ca, "+
		"etcd: {endpoints: ['"+h.guardedEtcd("hunter2")+"'], caSecret: ca, clientSecret: tls, loginSecret: login}}")
	servers, site := h.servers("mcsync", 2), te.Namespace(t, h.cluster)
	h.agent(servers[0], site)
	h.deliver(servers[1], h.asAdmin, "oslo", site)
	if out := h.call(servers[0], h.asCarol, "list"); !strings.Contains(out, "hello") {
		t.Errorf("the other replica lists:\n%s", out)
	}
}

// guardedEtcd returns the URL of an etcd that wants a client certificate, and a login as root.
func (h *hosting) guardedEtcd(password string) string {
	config := embed.NewConfig()
	config.Dir, config.UnsafeNoFsync, config.LogLevel, config.EnableGRPCGateway = h.TempDir(), true, "panic", false
	config.ListenClientUrls, config.ListenPeerUrls = []url.URL{{Scheme: "https", Host: "127.0.0.1:0"}}, nil
	certFile, keyFile := h.authority.Issue("etcd")
	config.ClientTLSInfo = transport.TLSInfo{CertFile: certFile, KeyFile: keyFile, TrustedCAFile: h.authority.File, ClientCertAuth: true}
	// A client logs in for each stream, and under the race detector the usual cost outlasts a lease.
	config.BcryptCost = 4
	server := must(embed.StartEtcd(config))(h)
	h.Cleanup(server.Close)
	<-server.Server.ReadyNotify()

	endpoint := "https://" + server.Clients[0].Addr().String()
	client := must(etcd.Dial(h.Context(), etcd.Config{Endpoints: []string{endpoint}, CAFile: h.authority.File, CertFile: certFile, KeyFile: keyFile}))(h)
	defer client.Close()
	must(client.UserAdd(h.Context(), "root", password))(h)
	must(client.UserGrantRole(h.Context(), "root", "root"))(h)
	must(client.AuthEnable(h.Context()))(h)
	return endpoint
}
