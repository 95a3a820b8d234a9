package agent

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/netip"
	"path"
	"slices"
	"strings"
	"unicode"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/validation"
	apps "k8s.io/client-go/applyconfigurations/apps/v1"
	core "k8s.io/client-go/applyconfigurations/core/v1"
	meta "k8s.io/client-go/applyconfigurations/meta/v1"
	rbac "k8s.io/client-go/applyconfigurations/rbac/v1"
	"sigs.k8s.io/yaml"

	"github.com/mcsync/mcsync/internal/server/auth"
)

// DefaultNamespace is where an agent runs unless it is told otherwise.
const DefaultNamespace = "mcsync-agent"

const (
	objectName = "mcsync-agent"
	secretDir  = "/etc/mcsync"
	// secretMode lets the agent read its files under any user and group. Its pod has no other process.
	secretMode = 0o444
)

// Manifest describes an agent that runs in its cluster.
type Manifest struct {
	// Server must have passed [CheckServer]. It is spoken to with TLS.
	Server string
	// Token is required. Without a CA, the image's authorities are trusted.
	Token, CA, Cert, Key []byte
	// Image has mcsync as its entry point.
	Image     string
	Namespace string
	// AllowNamespaces are where the agent is admin. With none, it is cluster-admin.
	AllowNamespaces []string
}

// CheckServer reports why an agent in a pod could not use a server.
func CheckServer(address string, client auth.Client) error {
	host, _, _ := net.SplitHostPort(address)
	host = strings.TrimSuffix(strings.ToLower(host), ".")
	ip, notIP := netip.ParseAddr(host)
	switch ip = ip.Unmap(); {
	case host == "" || strings.HasSuffix("."+host, ".localhost") || ip.IsLoopback() || ip.IsUnspecified():
		return fmt.Errorf("server %s: in a pod that address is the pod's own; give --server one by which the cluster reaches the server", address)
	case notIP != nil && len(validation.IsDNS1123Subdomain(host)) > 0, ip.Zone() != "":
		return fmt.Errorf("server %q: its host is neither a DNS name nor an IP address", address)
	case !client.Secure():
		return fmt.Errorf("server %s: without TLS the token and every manifest would cross the network in plain; pass --tls or --server-ca-file", address)
	}
	return nil
}

// YAML returns the objects in the order in which they can be applied. It holds the token.
func (m Manifest) YAML() (string, error) {
	for _, name := range append([]string{m.Namespace}, m.AllowNamespaces...) {
		if len(validation.IsDNS1123Label(name)) > 0 {
			return "", fmt.Errorf("namespace %.80q: a name is up to 63 small letters, digits and -, beginning and ending with a letter or a digit", name)
		}
	}
	if m.Image == "" || strings.ContainsFunc(m.Image, unicode.IsSpace) {
		return "", errors.New("--image takes an image's name, which is one word")
	}
	files, args := m.secretFiles()
	objects := slices.Concat(
		[]any{core.Namespace(m.Namespace), core.ServiceAccount(objectName, m.Namespace).WithLabels(objectLabels)},
		m.bindings(),
		[]any{core.Secret(objectName, m.Namespace).WithLabels(objectLabels).WithData(files), m.deployment(files, args)},
	)
	documents := make([]string, len(objects))
	for i, object := range objects {
		text, err := yaml.Marshal(object)
		if err != nil {
			return "", err
		}
		documents[i] = string(text)
	}
	return strings.Join(documents, "---\n"), nil
}

var objectLabels = map[string]string{"app.kubernetes.io/name": objectName}

// secretFiles returns the Secret's content, and the arguments that name it.
func (m Manifest) secretFiles() (files map[string][]byte, args []string) {
	files = map[string][]byte{}
	add := func(flag, name string, content []byte) {
		if len(content) > 0 {
			files[name], args = content, append(args, flag+"="+path.Join(secretDir, name))
		}
	}
	add("--token-file", "token", m.Token)
	add("--server-ca-file", "ca.crt", m.CA)
	add("--client-cert-file", "tls.crt", m.Cert)
	add("--client-key-file", "tls.key", m.Key)
	return files, args
}

func (m Manifest) bindings() []any {
	// Agents of two servers may share a cluster, each in its own namespace.
	name := objectName + ":" + m.Namespace
	account := rbac.Subject().WithKind(rbacv1.ServiceAccountKind).WithName(objectName).WithNamespace(m.Namespace)
	role := func(name string) *rbac.RoleRefApplyConfiguration {
		return rbac.RoleRef().WithAPIGroup(rbacv1.GroupName).WithKind("ClusterRole").WithName(name)
	}
	if len(m.AllowNamespaces) == 0 {
		return []any{rbac.ClusterRoleBinding(name).WithLabels(objectLabels).WithSubjects(account).WithRoleRef(role("cluster-admin"))}
	}
	var bindings []any
	for _, namespace := range slices.Compact(slices.Sorted(slices.Values(m.AllowNamespaces))) {
		bindings = append(bindings, rbac.RoleBinding(name, namespace).WithLabels(objectLabels).WithSubjects(account).WithRoleRef(role("admin")))
	}
	return bindings
}

func (m Manifest) deployment(files map[string][]byte, args []string) *apps.DeploymentApplyConfiguration {
	// With this on the pod, applying a new token restarts the agent.
	digest := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		digest.Write(fmt.Appendf(nil, "%s %q\n", name, files[name]))
	}
	container := core.Container().WithName("agent").WithImage(m.Image).
		WithArgs("agent", "--server="+m.Server, "--tls").WithArgs(args...).
		WithResources(core.ResourceRequirements().WithRequests(corev1.ResourceList{
			corev1.ResourceCPU: resource.MustParse("50m"), corev1.ResourceMemory: resource.MustParse("100Mi"),
		})).
		WithSecurityContext(core.SecurityContext().WithAllowPrivilegeEscalation(false).WithReadOnlyRootFilesystem(true).
			WithCapabilities(core.Capabilities().WithDrop("ALL"))).
		WithVolumeMounts(core.VolumeMount().WithName("credentials").WithMountPath(secretDir).WithReadOnly(true))
	pod := core.PodSpec().WithServiceAccountName(objectName).WithContainers(container).
		WithEnableServiceLinks(false). // They could set MCSYNC_ variables.
		// The user is the image's, or on OpenShift the namespace's. OpenShift refuses a pod that names another.
		WithSecurityContext(core.PodSecurityContext().WithRunAsNonRoot(true).
			WithSeccompProfile(core.SeccompProfile().WithType(corev1.SeccompProfileTypeRuntimeDefault))).
		WithVolumes(core.Volume().WithName("credentials").WithSecret(core.SecretVolumeSource().WithSecretName(objectName).WithDefaultMode(secretMode)))
	return apps.Deployment(objectName, m.Namespace).WithLabels(objectLabels).WithSpec(apps.DeploymentSpec().
		// The server takes one agent for a cluster.
		WithReplicas(1).WithStrategy(apps.DeploymentStrategy().WithType(appsv1.RecreateDeploymentStrategyType)).
		WithSelector(meta.LabelSelector().WithMatchLabels(objectLabels)).
		WithTemplate(core.PodTemplateSpec().WithLabels(objectLabels).
			WithAnnotations(map[string]string{"checksum/secret": fmt.Sprintf("%x", digest.Sum(nil)[:8])}).WithSpec(pod)))
}
