package sandbox

import (
	"context"
	"errors"
	"fmt"
	"net"
	"path/filepath"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"
)

const (
	loopback     = "127.0.0.1"
	portAttempts = 5
)

// launcher holds what the clusters of one sandbox share while they start.
type launcher struct {
	apiServer         string
	controllerManager string // empty for API servers only
	etcdURL           string
	cloud             bool
	freePort          func(context.Context) (int, error)
}

func newLauncher(opts Options) (*launcher, error) {
	l := &launcher{cloud: opts.Cloud, freePort: opts.freePort}
	if l.freePort == nil {
		l.freePort = freePort
	}
	var err error
	if l.apiServer, err = FindProgram(opts.BinDir, "kube-apiserver"); err != nil {
		return nil, err
	}
	if !opts.NoControllers {
		if l.controllerManager, err = FindProgram(opts.BinDir, "kube-controller-manager"); err != nil {
			return nil, err
		}
	}
	return l, nil
}

// start brings c up. The caller stops c, also after an error.
func (l *launcher) start(ctx context.Context, c *Cluster) error {
	creds, err := newCredentials(c.dir)
	if err != nil {
		return err
	}
	// kube-apiserver takes neither port 0 nor an open socket, so another process
	// can win the port between our finding it free and the server's binding it.
	var master *rest.Config
	for range portAttempts {
		master, err = l.startAPIServer(ctx, c, creds)
		if !lostPort(err) {
			break
		}
		_ = c.stop() // It could only repeat err.
	}
	if err != nil {
		return err
	}
	if c.Config, err = newAccount(ctx, master); err != nil {
		return err
	}
	if err := c.awaitAccount(ctx); err != nil {
		return err
	}
	if err := WriteKubeconfig(c.Kubeconfig, c.Name, c.Config); err != nil {
		return err
	}
	if l.controllerManager == "" {
		return nil
	}
	return l.startControllers(ctx, c, creds, master)
}

// startAPIServer returns the configuration of the sandbox's own identity.
func (l *launcher) startAPIServer(ctx context.Context, c *Cluster, creds credentials) (*rest.Config, error) {
	port, err := l.freePort(ctx)
	if err != nil {
		return nil, err
	}
	master := &rest.Config{
		Host:            "https://" + net.JoinHostPort(loopback, strconv.Itoa(port)),
		BearerToken:     creds.token,
		TLSClientConfig: rest.TLSClientConfig{CAData: creds.cert},
		QPS:             -1,
	}
	core, err := corev1client.NewForConfig(master)
	if err != nil {
		return nil, err
	}
	err = c.run(l.apiServer,
		"--etcd-servers="+l.etcdURL,
		"--etcd-prefix=/"+c.Name,
		"--bind-address="+loopback,
		"--secure-port="+strconv.Itoa(port),
		// A loopback address is not a valid endpoint for the "kubernetes" Service.
		"--advertise-address="+loopback,
		"--endpoint-reconciler-type=none",
		"--tls-cert-file="+creds.certFile,
		"--tls-private-key-file="+creds.keyFile,
		"--token-auth-file="+creds.tokenFile,
		"--authorization-mode=RBAC",
		"--service-account-key-file="+creds.signingKeyFile,
		"--service-account-signing-key-file="+creds.signingKeyFile,
		"--service-account-issuer=https://"+loopback,
		"--service-cluster-ip-range=10.96.0.0/16",
		// Reach a webhook's Service through its endpoints, of which there are none,
		// rather than send packets to a cluster IP on the host's real network.
		"--enable-aggregator-routing=true",
		// As in most real clusters: node agents' manifests are refused without it.
		"--allow-privileged=true",
		// No node controller runs to lift the taint that this puts on a new node.
		"--disable-admission-plugins=TaintNodesByCondition",
		"--profiling=false",
	)
	if err != nil {
		return nil, err
	}
	return master, c.await(ctx, "the API server", func(ctx context.Context) error { return serves(ctx, core) })
}

// serves fails until the API server is ready for this client.
func serves(ctx context.Context, core *corev1client.CoreV1Client) error {
	if err := core.RESTClient().Get().AbsPath("/readyz").Do(ctx).Error(); err != nil {
		return err
	}
	// readyz does not wait for the system namespaces.
	for _, name := range []string{metav1.NamespaceDefault, metav1.NamespaceSystem} {
		if _, err := core.Namespaces().Get(ctx, name, metav1.GetOptions{}); err != nil {
			return err
		}
	}
	return nil
}

func (l *launcher) startControllers(ctx context.Context, c *Cluster, creds credentials, master *rest.Config) error {
	core, err := corev1client.NewForConfig(master)
	if err != nil {
		return err
	}
	life, stop := context.WithCancel(context.WithoutCancel(ctx))
	c.stopSimulators = stop
	server, autoscalerPeriod := master, "15s"
	if l.cloud {
		// With the default period, a new autoscaler would hold up a wait for 15 seconds.
		autoscalerPeriod = "2s"
		if server, err = c.serveMetrics(life, creds, master, core); err != nil {
			return err
		}
	}
	kubeconfig := filepath.Join(c.dir, "controller-manager.kubeconfig")
	if err := WriteKubeconfig(kubeconfig, c.Name, server); err != nil {
		return err
	}
	err = c.run(l.controllerManager,
		"--kubeconfig="+kubeconfig,
		"--leader-elect=false",
		"--secure-port=0",
		"--root-ca-file="+creds.certFile,
		"--service-account-private-key-file="+creds.signingKeyFile,
		// The simulated node sends no heartbeats, and must not be declared dead.
		"--controllers=*,-node-lifecycle-controller",
		// The default of 20 requests a second would pace every rollout.
		"--kube-api-qps=500",
		"--kube-api-burst=1000",
		"--horizontal-pod-autoscaler-sync-period="+autoscalerPeriod,
		// The default is a system folder, which it would try to create.
		"--flex-volume-plugin-dir="+filepath.Join(c.dir, "volume-plugins"),
	)
	if err != nil {
		return err
	}

	kubelet, err := c.serveTLS(life, creds, logHandler(core))
	if err != nil {
		return err
	}
	if err := registerNode(ctx, core, kubelet.Port); err != nil {
		return err
	}
	c.simulators.Go(func() { runKubelet(life, core) })
	if l.cloud {
		cloud, err := newCloud(master)
		if err != nil {
			return err
		}
		c.simulators.Go(func() { cloud.run(life) })
	}

	// Pods are refused until a controller has made this account.
	return c.await(ctx, "the default ServiceAccount", func(ctx context.Context) error {
		_, err := core.ServiceAccounts(metav1.NamespaceDefault).Get(ctx, "default", metav1.GetOptions{})
		return err
	})
}

// run starts a program as part of c, with its log in c's folder.
func (c *Cluster) run(path string, args ...string) error {
	p, err := startProcess(path, args, filepath.Join(c.dir, filepath.Base(path)+".log"))
	if err != nil {
		return err
	}
	c.processes = append(c.processes, p)
	return nil
}

func freePort(ctx context.Context) (int, error) {
	l, err := new(net.ListenConfig).Listen(ctx, "tcp", loopback+":0")
	if err != nil {
		return 0, fmt.Errorf("find a free port: %w", err)
	}
	return l.Addr().(*net.TCPAddr).Port, l.Close()
}

func lostPort(err error) bool {
	exit, ok := errors.AsType[*exitError](err)
	return ok && strings.Contains(exit.logTail, "address already in use")
}
