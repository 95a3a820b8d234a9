package sandbox

import (
	"context"
	"fmt"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	rbacv1client "k8s.io/client-go/kubernetes/typed/rbac/v1"
	"k8s.io/client-go/rest"
)

const (
	// accountName is that of the ServiceAccount in kube-system, and of its ClusterRoleBinding.
	accountName = "sandbox-admin"
	// tokenLife outlasts any sandbox. The next start signs with a new key, which ends the token.
	tokenLife = 10 * 365 * 24 * time.Hour
)

// newAccount returns the configuration of a ServiceAccount that is bound to cluster-admin.
//
// The sandbox's own identity, master, is in system:masters and is never handed out. The API
// server exempts that group from RBAC and from flow control, so a client that used it
// would never meet the refusals that it meets on a real cluster.
func newAccount(ctx context.Context, master *rest.Config) (*rest.Config, error) {
	core, err := corev1client.NewForConfig(master)
	if err != nil {
		return nil, err
	}
	rbac, err := rbacv1client.NewForConfig(master)
	if err != nil {
		return nil, err
	}
	accounts, named := core.ServiceAccounts(metav1.NamespaceSystem), metav1.ObjectMeta{Name: accountName}

	// Both objects are there already if the sandbox's folder has been used before.
	_, err = accounts.Create(ctx, &corev1.ServiceAccount{ObjectMeta: named}, metav1.CreateOptions{})
	if err != nil && !apierrors.IsAlreadyExists(err) {
		return nil, fmt.Errorf("create ServiceAccount %s: %w", accountName, err)
	}
	_, err = rbac.ClusterRoleBindings().Create(ctx, &rbacv1.ClusterRoleBinding{
		ObjectMeta: named,
		RoleRef:    rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: "cluster-admin"},
		Subjects:   []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Namespace: metav1.NamespaceSystem, Name: accountName}},
	}, metav1.CreateOptions{})
	if err != nil && !apierrors.IsAlreadyExists(err) {
		return nil, fmt.Errorf("create ClusterRoleBinding %s: %w", accountName, err)
	}

	request := &authenticationv1.TokenRequest{Spec: authenticationv1.TokenRequestSpec{ExpirationSeconds: new(int64(tokenLife.Seconds()))}}
	issued, err := accounts.CreateToken(ctx, accountName, request, metav1.CreateOptions{})
	if err != nil {
		return nil, fmt.Errorf("make a token for ServiceAccount %s: %w", accountName, err)
	}
	config := rest.CopyConfig(master)
	config.BearerToken = issued.Status.Token
	return config, nil
}

// awaitAccount returns once the API server accepts [Cluster.Config], and RBAC has seen its binding.
func (c *Cluster) awaitAccount(ctx context.Context) error {
	core, err := corev1client.NewForConfig(c.Config)
	if err != nil {
		return err
	}
	return c.await(ctx, "the rights of ServiceAccount "+accountName, func(ctx context.Context) error { return serves(ctx, core) })
}
