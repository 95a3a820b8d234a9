package cluster

import (
	"encoding/json"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/mcsync/mcsync/appcontext"
)

// Condition judges what a watch yields. It says what is still awaited, or ""
// once nothing is, and fails if waiting longer is of no use.
type Condition func(object json.RawMessage) (awaited string, err error)

// Established holds once a CRD's kind is served.
func Established(object json.RawMessage) (string, error) {
	if object == nil {
		return "", fatal(appcontext.ReasonConflict, "someone deleted it before it was established")
	}
	// A CRD's schema may be a megabyte, and is of no use here.
	var part struct {
		Status map[string]any `json:"status"`
	}
	if err := json.Unmarshal(object, &part); err != nil {
		return "", unreadable(err)
	}
	crd := &unstructured.Unstructured{Object: map[string]any{"status": part.Status}}
	if c := condition(crd, "NamesAccepted"); c.Status == "False" {
		return "", fatal(appcontext.ReasonInvalid, "its names are not accepted: "+c.Message)
	}
	if condition(crd, "Established").Status != "True" {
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
		live, err := decode(object)
		if err != nil {
			return "", unreadable(err)
		}
		if live.GetUID() != uid {
			return "", nil
		}
		return "being deleted" + heldBy(live), nil
	}
}

type statusCondition struct{ Status, Message string }

func condition(u *unstructured.Unstructured, name string) (c statusCondition) {
	conditions, _ := nestedMap(u, "status")["conditions"].([]any)
	for _, item := range conditions {
		if fields, _ := item.(map[string]any); fields["type"] == name {
			c.Status, _ = fields["status"].(string)
			c.Message, _ = fields["message"].(string)
		}
	}
	return c
}
