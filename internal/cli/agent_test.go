package cli

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	"github.com/mcsync/mcsync/internal/server/auth/authtest"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

// madeUpToken has the form of an agent's, and no server knows it.
const madeUpToken = "mcsync_agent_AAAAAAAAAAAAAAAAAAAAAAAAAA.oslo"

func TestAgentUsage(t *testing.T) {
	tr := newTranscript(t)
	dir := t.TempDir()
	for name, content := range map[string]string{"token": madeUpToken + "\n", "ada.token": "mcsync_ada"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	const manifest = "--token-file DIR/token --print-manifest --image mcsync:1 "
	const good = manifest + "--tls --server hub.example:9031"
	for _, flags := range []string{
		"", "--token-file DIR/absent", "--token-file DIR/ada.token", "--token-file DIR/token --kubeconfig DIR/absent",
		"--token-file DIR/token --allow-namespace shop", good + " --kubeconfig x", good + " --allow-namespace=", good + " --allow-namespace=a,",
		good + " --agent-namespace Shop", good + " --image=", good + " --server-ca-file DIR/token", good + " --client-cert-file DIR/token",
		manifest + "--server hub.example:9031", manifest + "--tls", manifest + "--tls --server LocalHost.:1", manifest + "--tls --server [::1]:1",
		manifest + "--tls --server :1", manifest + "--tls --server 0.0.0.0:1", manifest + "--tls --server $(HOME):1",
		good,
	} {
		tr.run(strings.TrimSpace("mcsync agent " + strings.ReplaceAll(flags, "DIR", dir)))
	}
	text := strings.ReplaceAll(tr.text.String(), dir+"/", "")
	tr.text.Reset()
	tr.text.WriteString(text)
}

func TestTheDefaultImageHasAValidTag(t *testing.T) {
	for version, want := range map[string]string{"v1.2.0": "mcsync:v1.2.0", "(devel)": "mcsync:devel", "v0.0.0-2026-abc+dirty": "mcsync:v0.0.0-2026-abc-dirty"} {
		if got := defaultImage(version); got != want {
			t.Errorf("%s: got %s", version, got)
		}
	}
}

func TestAnAgentServesItsClusterUntilItIsRevoked(t *testing.T) {
	s := newStory(t)
	dir := t.TempDir()
	s.must(os.Rename(filepath.Join(s.config.KubeconfigDir, "c3.yaml"), filepath.Join(dir, "c3.yaml")))
	aside := &transcript{t: t, env: s.env}
	aside.run("mcsync cluster add oslo --pull --label tier=edge --token-file " + filepath.Join(dir, "token"))
	agent := aside.start("MCSYNC_TOKEN=mcsync_ada mcsync agent --token-file " + filepath.Join(dir, "token") + " --kubeconfig " + filepath.Join(dir, "c3.yaml"))
	s.settle("mcsync cluster list -l tier=edge", "Reachable")
	s.settle("mcsync cluster list -l tier=edge -o yaml", "version: "+buildVersion())
	s.run("mcsync apply -f testdata/manifests/hello.yaml --name hello --clusters oslo")
	s.run("mcsync cluster revoke oslo")
	agent.await("or revoked")
	s.comment("A chart that counts on lookup cannot be tried without its cluster.")
	s.run("mcsync apply -f testdata/lookup/app.yaml")
	s.settle("mcsync cluster list -l tier=edge -o yaml", "online: false")
	s.run("mcsync cluster list -l tier=edge")
	agent.interrupt()
	if out := agent.wait(); agent.status != exitSuccess || strings.Contains(out, "mcsync_agent_") {
		t.Errorf("exit %d: %s", agent.status, out)
	}
}

func TestAnAgentsManifestIsAdmittedAndGrantsWhatItSays(t *testing.T) {
	t.Parallel()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	read := func(path string) []byte {
		data, err := os.ReadFile(path)
		must(err)
		return data
	}
	site := testenv.Cluster(t)
	kube := kubernetes.NewForConfigOrDie(site.Config)
	kubectl := func(stdin string, args ...string) {
		t.Helper()
		cmd := exec.CommandContext(t.Context(), testenv.Tool(t, "kubectl"), append(args, "--kubeconfig", site.Kubeconfig, "--cache-dir", t.TempDir(), "--warnings-as-errors")...)
		cmd.Stdin = strings.NewReader(stdin)
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("kubectl %s: %v\n%s", args, err, out)
		}
	}

	authority, dir := authtest.NewAuthority(t), t.TempDir()
	certFile, keyFile := authority.Issue("oslo")
	_, otherKey := authority.Issue("other")
	tokenFile, caFile := filepath.Join(dir, "token"), filepath.Join(dir, "ca.pem")
	must(os.WriteFile(caFile, slices.Concat(read(authority.File), read(otherKey)), 0o600))
	// install returns the agent's pod, once there is one that has this token.
	install := func(namespace, token, flags string, before corev1.Pod) (pod corev1.Pod) {
		t.Helper()
		must(os.WriteFile(tokenFile, []byte(token+"\n"), 0o600))
		kubectl((&transcript{t: t}).run(fmt.Sprintf(
			"mcsync agent --print-manifest --server hub.example:9031 --token-file %s --server-ca-file %s --client-cert-file %s --client-key-file %s --agent-namespace %s %s",
			tokenFile, caFile, certFile, keyFile, namespace, flags)), "apply", "-f", "-")
		testenv.Eventually(t, "the agent's pod", func() error {
			pods, err := kube.CoreV1().Pods(namespace).List(t.Context(), metav1.ListOptions{})
			if err != nil || len(pods.Items) != 1 || pods.Items[0].Name == before.Name {
				return errors.Join(err, errors.New("there is no new one, alone"))
			}
			pod = pods.Items[0]
			return nil
		})

		// Each file that an argument names is mounted there, and is what the flag was given.
		container := pod.Spec.Containers[0]
		secret, err := kube.CoreV1().Secrets(namespace).Get(t.Context(), pod.Spec.Volumes[0].Secret.SecretName, metav1.GetOptions{})
		must(err)
		cmd, args, err := newRoot(Process{Getenv: func(string) string { return "" }}).Find(container.Args)
		must(errors.Join(err, cmd.ParseFlags(args)))
		for flag, want := range map[string][]byte{
			"token-file": []byte(token), "server-ca-file": read(authority.File), "client-cert-file": read(certFile), "client-key-file": read(keyFile),
		} {
			if got := secret.Data[strings.TrimPrefix(cmd.Flag(flag).Value.String(), container.VolumeMounts[0].MountPath+"/")]; !bytes.Equal(got, want) {
				t.Errorf("--%s leads to %q", flag, got)
			}
		}
		return pod
	}
	may := func(pod corev1.Pod, want bool, verb, group, resource, namespace string) {
		t.Helper()
		testenv.Eventually(t, fmt.Sprint("the right to ", verb, " ", resource, " in ", namespace, " to be ", want), func() error {
			review, err := kube.AuthorizationV1().SubjectAccessReviews().Create(t.Context(), &authorizationv1.SubjectAccessReview{
				Spec: authorizationv1.SubjectAccessReviewSpec{
					User:               "system:serviceaccount:" + pod.Namespace + ":" + pod.Spec.ServiceAccountName,
					ResourceAttributes: &authorizationv1.ResourceAttributes{Verb: verb, Group: group, Resource: resource, Namespace: namespace},
				},
			}, metav1.CreateOptions{})
			if err == nil && review.Status.Allowed != want {
				err = errors.New("it is not")
			}
			return err
		})
	}

	wide, narrow, shop, billing := testenv.Namespace(t, site), testenv.Namespace(t, site), testenv.Namespace(t, site), testenv.Namespace(t, site)
	kubectl("", "label", "namespace", wide, narrow, "pod-security.kubernetes.io/enforce=restricted", "pod-security.kubernetes.io/warn=restricted")
	t.Cleanup(func() {
		testenv.NewKube(t, site, "").Delete("ClusterRoleBinding.rbac.authorization.k8s.io", "mcsync-agent:"+wide)
	})

	pod := install(wide, madeUpToken, "", corev1.Pod{})
	may(pod, true, "create", "apiextensions.k8s.io", "customresourcedefinitions", "")
	may(pod, true, "watch", "", "secrets", "")
	install(wide, strings.Replace(madeUpToken, "A", "B", 1), "", pod)

	// Were it not quoted, YAML would take this image for a number.
	pod = install(narrow, madeUpToken, "--image 1e3 --allow-namespace "+shop+" --allow-namespace "+billing+","+shop, corev1.Pod{})
	if got := pod.Spec.Containers[0].Image; got != "1e3" {
		t.Errorf("the image is %q", got)
	}
	may(pod, true, "patch", "apps", "deployments", shop)
	may(pod, true, "watch", "", "pods", billing)
	may(pod, false, "get", "", "secrets", narrow)
	may(pod, false, "list", "", "pods", "")
	may(pod, false, "create", "", "namespaces", "")
}
