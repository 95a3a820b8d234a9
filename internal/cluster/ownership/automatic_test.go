package ownership

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestALabelWithNoFieldManagersProvesNothing(t *testing.T) {
	item := &metav1.PartialObjectMetadata{}
	item.Labels = map[string]string{"generate.kyverno.io/trigger-kind": "Namespace"}
	if selfEvident("Secret", item) {
		t.Error("a Secret whose managedFields were cleared counts as automatic")
	}
}
