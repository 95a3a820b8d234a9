package e2e

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/client-go/kubernetes"

	"github.com/mcsync/mcsync/internal/test/testenv"
)

// container is the real binary, run as a kubelet would run a pod that the sandbox only simulates.
// Its arguments are the pod's, but for its paths, which are under a folder, and its addresses, which are on loopback.
type container struct {
	*testing.T
	spec corev1.Container
	log  string
	// ports has the port that each --…listen flag had in the pod.
	ports map[string]string
}

func runPod(t *testing.T, kube kubernetes.Interface, pod corev1.Pod, more ...string) *container {
	t.Helper()
	root := t.TempDir()
	c := &container{T: t, spec: pod.Spec.Containers[0], log: filepath.Join(root, "log"), ports: map[string]string{}}
	secret := func(name string) map[string][]byte {
		return must(kube.CoreV1().Secrets(pod.Namespace).Get(t.Context(), name, metav1.GetOptions{}))(t).Data
	}
	for _, mount := range c.spec.VolumeMounts {
		volume := pod.Spec.Volumes[slices.IndexFunc(pod.Spec.Volumes, func(v corev1.Volume) bool { return v.Name == mount.Name })]
		dir := filepath.Join(root, mount.MountPath)
		must(dir, os.MkdirAll(dir, 0o700))(t)
		if volume.Secret != nil {
			mountSecret(t, dir, secret(volume.Secret.SecretName), os.FileMode(*volume.Secret.DefaultMode))
		}
	}

	cmd := exec.CommandContext(t.Context(), testenv.Binary(t))
	cmd.Env = []string{}
	var references []string
	for _, variable := range c.spec.Env {
		switch from := variable.ValueFrom; {
		case from == nil:
		case from.SecretKeyRef != nil:
			variable.Value = string(secret(from.SecretKeyRef.Name)[from.SecretKeyRef.Key])
		case from.FieldRef.FieldPath == "status.podIP":
			variable.Value = "127.0.0.1"
		}
		cmd.Env, references = append(cmd.Env, variable.Name+"="+variable.Value), append(references, "$("+variable.Name+")", variable.Value)
	}
	for _, arg := range c.spec.Args {
		arg = strings.NewReplacer(references...).Replace(arg)
		switch flag, value, _ := strings.Cut(arg, "="); {
		case strings.HasPrefix(value, "/"):
			if !slices.ContainsFunc(c.spec.VolumeMounts, func(m corev1.VolumeMount) bool { return strings.HasPrefix(value+"/", m.MountPath+"/") }) {
				t.Fatalf("%s is on no volume", arg)
			}
			arg = flag + "=" + root + value
		case strings.HasSuffix(flag, "listen"):
			host, port, err := net.SplitHostPort(value)
			if err != nil || host != "" && host != "127.0.0.1" {
				t.Fatalf("%s: %v", arg, err)
			}
			if arg = flag + "=127.0.0.1:0"; host == "" {
				c.ports[flag] = port
			}
		}
		cmd.Args = append(cmd.Args, arg)
	}
	cmd.Args = append(cmd.Args, more...)
	log := must(os.Create(c.log))(t)
	cmd.Stderr = log
	must(cmd, cmd.Start())(t)
	t.Cleanup(func() {
		_, _ = cmd.Wait(), log.Close() // The end of the test has killed it.
		if t.Failed() {
			t.Logf("%s logged:\n%s", cmd.Args, must(os.ReadFile(c.log))(t))
		}
	})
	return c
}

// mountSecret lays files out as a kubelet does, behind links into a hidden folder.
func mountSecret(t *testing.T, dir string, files map[string][]byte, mode os.FileMode) {
	must(dir, os.Mkdir(filepath.Join(dir, "..1"), 0o700))(t)
	must(dir, os.Symlink("..1", filepath.Join(dir, "..data")))(t)
	for name, content := range files {
		must(name, os.WriteFile(filepath.Join(dir, "..1", name), content, mode))(t)
		must(name, os.Symlink(filepath.Join("..data", name), filepath.Join(dir, name)))(t)
	}
}

// address is where a server's named port has gone, if the pod listened there on all its addresses.
func (c *container) address(port intstr.IntOrString) (address string) {
	c.Helper()
	field := ""
	for _, named := range c.spec.Ports {
		for flag, logged := range map[string]string{"--listen": "listen", "--http-listen": "url"} {
			if named.Name == port.StrVal && c.ports[flag] == strconv.Itoa(int(named.ContainerPort)) {
				field = logged
			}
		}
	}
	if field == "" {
		c.Fatalf("nothing listens on port %s", &port)
	}
	serving := regexp.MustCompile(`msg=serving.* ` + field + `="(?:https?://)?([\d.:]+)`)
	testenv.Eventually(c, "the server to serve", func() error {
		text := must(os.ReadFile(c.log))(c)
		match := serving.FindSubmatch(text)
		if match == nil {
			return fmt.Errorf("its log is %q", text)
		}
		address = string(match[1])
		return nil
	})
	return address
}

// passProbes, like a kubelet, has no token and no certificate.
func (c *container) passProbes(caFile string) {
	c.Helper()
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(must(os.ReadFile(caFile))(c))
	client := http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}, DisableKeepAlives: true}}
	for _, probe := range []*corev1.Probe{c.spec.StartupProbe, c.spec.LivenessProbe, c.spec.ReadinessProbe} {
		url := strings.ToLower(string(probe.HTTPGet.Scheme)) + "://" + c.address(probe.HTTPGet.Port) + probe.HTTPGet.Path
		testenv.Eventually(c, url, func() error {
			response, err := client.Do(must(http.NewRequestWithContext(c.Context(), http.MethodGet, url, nil))(c))
			if err != nil {
				return err
			}
			defer response.Body.Close()
			// The dashboard might answer a misspelt path with a page.
			if kind := response.Header.Get("Content-Type"); response.StatusCode != http.StatusOK || !strings.HasPrefix(kind, "text/plain") {
				return fmt.Errorf("%s, %s", response.Status, kind)
			}
			return nil
		})
	}
}
