package sandbox_test

import (
	"slices"
	"testing"

	authenticationv1 "k8s.io/api/authentication/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	authenticationv1client "k8s.io/client-go/kubernetes/typed/authentication/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/mcsync/mcsync/internal/test/testenv"
)

func TestAClusterHandsOutAServiceAccountThatIsSubjectToRBAC(t *testing.T) {
	c := testenv.Cluster(t)
	fromFile, err := clientcmd.BuildConfigFromFlags("", c.Kubeconfig)
	check(t, err)
	for name, config := range map[string]*rest.Config{"Config": c.Config, "Kubeconfig": fromFile} {
		reviews := authenticationv1client.NewForConfigOrDie(config).SelfSubjectReviews()
		review, err := reviews.Create(t.Context(), &authenticationv1.SelfSubjectReview{}, metav1.CreateOptions{})
		check(t, err)
		user := review.Status.UserInfo
		if user.Username != "system:serviceaccount:kube-system:sandbox-admin" || slices.Contains(user.Groups, "system:masters") {
			t.Errorf("%s is %s, in the groups %v", name, user.Username, user.Groups)
		}
	}
}
