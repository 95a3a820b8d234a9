package view

import (
	"encoding/json"

	kjson "k8s.io/apimachinery/pkg/util/json"

	"github.com/mcsync/mcsync/appcontext"
)

// These are the member "observed" of the documents, and as fixed as they are.
type (
	observedFields struct {
		Health       appcontext.Health `json:"health" yaml:"health"`
		Behind       bool              `json:"behind,omitempty" yaml:"behind,omitempty"`
		Revision     int64             `json:"revision,omitempty" yaml:"revision,omitempty"`
		Partial      bool              `json:"partial,omitempty" yaml:"partial,omitempty"`
		Hold         string            `json:"hold,omitempty" yaml:"hold,omitempty"`
		Progress     float64           `json:"progress" yaml:"progress"`
		Reason       appcontext.Reason `json:"reason,omitempty" yaml:"reason,omitempty"`
		Message      string            `json:"message,omitempty" yaml:"message,omitempty"`
		Drift        appcontext.Drift  `json:"drift,omitempty" yaml:"drift,omitempty"`
		ChangeTime   string            `json:"changeTime,omitempty" yaml:"changeTime,omitempty"`
		LastSeenTime string            `json:"lastSeenTime,omitempty" yaml:"lastSeenTime,omitempty"`
		Run          int64             `json:"run,omitempty" yaml:"run,omitempty"`
		Counts       *healthCounts     `json:"counts,omitempty" yaml:"counts,omitempty,flow"`
		Objects      []objectFields    `json:"objects,omitempty" yaml:"objects,omitempty"`
	}
	healthCounts struct {
		Ready       int `json:"ready" yaml:"ready"`
		Progressing int `json:"progressing" yaml:"progressing"`
		Degraded    int `json:"degraded" yaml:"degraded"`
		Unknown     int `json:"unknown" yaml:"unknown"`
		Drifted     int `json:"drifted" yaml:"drifted"`
		Behind      int `json:"behind,omitempty" yaml:"behind,omitempty"`
	}
	objectFields struct {
		Object    string       `json:"object" yaml:"object"`
		Truncated bool         `json:"truncated,omitempty" yaml:"truncated,omitempty"`
		Status    objectStatus `json:"status,omitempty" yaml:"status,omitempty"`
	}
)

func toObservedFields(o *appcontext.Observed) *observedFields {
	if o == nil {
		return nil
	}
	fields := &observedFields{
		Health: o.Health, Progress: o.Progress, Reason: o.Reason, Message: o.Message, Drift: o.Drift,
		Behind: o.Behind, Revision: o.Revision, Partial: o.Partial, Hold: o.Hold,
		ChangeTime: timestamp(o.ChangeTime), LastSeenTime: timestamp(o.LastSeenTime), Run: o.Run, Counts: (*healthCounts)(o.Counts),
	}
	for _, object := range o.Objects {
		fields.Objects = append(fields.Objects, objectFields{object.Object, object.Truncated, objectStatus(object.Status)})
	}
	return fields
}

// objectStatus is an object's own .status, as JSON.
type objectStatus json.RawMessage

func (s objectStatus) MarshalJSON() ([]byte, error) { return json.RawMessage(s).MarshalJSON() }

// MarshalYAML decodes as Kubernetes does, which keeps large integers exact.
func (s objectStatus) MarshalYAML() (value any, err error) {
	err = kjson.Unmarshal(s, &value)
	return value, err
}
