package cluster

import (
	"encoding/json"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster/kubejson"
)

// Condition judges an object that a watch has yielded, which is nil if it is absent. It returns what is still awaited,
// or "" once the condition holds. It fails if waiting longer is of no use.
type Condition func(object json.RawMessage) (awaited string, err error)

// Established holds once a CRD's kind is served.
func Established(object json.RawMessage) (string, error) {
	if object == nil {
		return "", Fatal(appcontext.ReasonConflict, "someone deleted it before it was established")
	}
	// A CRD's schema may be a megabyte, and is of no use here.
	var part struct {
		Status map[string]any `json:"status"`
	}
	if err := json.Unmarshal(object, &part); err != nil {
		return "", Unreadable(err)
	}
	crd := &unstructured.Unstructured{Object: map[string]any{"status": part.Status}}
	if c := kubejson.Condition(crd, "NamesAccepted"); c.Status == "False" {
		return "", Fatal(appcontext.ReasonInvalid, "its names are not accepted: "+c.Message)
	}
	if kubejson.Condition(crd, "Established").Status != "True" {
		return "not yet established", nil
	}
	return "", nil
}

// Vanished holds once the object with this UID is gone.
func Vanished(uid types.UID) Condition {
	return func(object json.RawMessage) (string, error) {
		if object == nil {
			return "", nil
		}
		live, err := kubejson.Decode(object)
		if err != nil {
			return "", Unreadable(err)
		}
		if live.GetUID() != uid {
			return "", nil
		}
		return "being deleted" + DeletionBlockers(live), nil
	}
}

// DeletionBlockers says what keeps a terminating object from going away. The text is the end of a sentence, or "".
func DeletionBlockers(live *unstructured.Unstructured) string {
	finalizers := live.GetFinalizers()
	// A namespace's controller says what it cannot clear.
	for _, name := range []string{"NamespaceFinalizersRemaining", "NamespaceDeletionDiscoveryFailure", "NamespaceDeletionContentFailure"} {
		if c := kubejson.Condition(live, name); c.Status == "True" {
			return ": " + c.Message
		}
	}
	if len(finalizers) == 0 {
		return ""
	}
	return ", held by the finalizer " + strings.Join(finalizers, " and ")
}
