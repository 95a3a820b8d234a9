package health

import (
	"fmt"
	"slices"
	"time"
)

// condition is one item of a list of conditions in an object's status.
type condition struct {
	kind, status, reason, message string
	// generation is 0 if the controller does not say which one it speaks of.
	generation int64
}

func (c condition) holds() bool { return c.status == "True" }

func (c condition) fails() bool { return c.status == "False" }

// stale reports whether the condition says that it is about a generation before this one.
func (c condition) stale(generation int64) bool { return c.generation > 0 && c.generation < generation }

// explains gives v the condition's own reason and message. Where it has no message, its type and status
// stand in, except for Ready, of which v's own message speaks already.
func (c condition) explains(v Verdict) Verdict {
	if c.kind != "Ready" {
		v.Message = fmt.Sprintf("its condition %s is %s", c.kind, c.status)
	}
	return v.because(c.reason, c.message)
}

func readConditions(items []fields) []condition {
	var conditions []condition
	for _, c := range items {
		status := c.text("status")
		// A loose schema lets a controller write the status as a boolean.
		switch c["status"] {
		case true, "true":
			status = "True"
		case false, "false":
			status = "False"
		}
		conditions = append(conditions, condition{
			kind: c.text("type"), status: status, reason: c.text("reason"), message: c.text("message"),
			generation: c.count("observedGeneration"),
		})
	}
	return conditions
}

func (f fields) conditions() []condition { return readConditions(f.objects("status", "conditions")) }

// condition returns the zero condition if the object has none of that type.
func (f fields) condition(kind string) condition {
	for _, c := range f.conditions() {
		if c.kind == kind {
			return c
		}
	}
	return condition{}
}

// current is like condition, and also returns the zero condition in place of a stale one.
func (f fields) current(kind string) condition {
	if c := f.condition(kind); !c.stale(f.generation()) {
		return c
	}
	return condition{}
}

func (f fields) generation() int64 { return f.count("metadata", "generation") }

// maxClockSkew is how far the controller manager's clock may be ahead of the API server's.
const maxClockSkew = 30 * time.Second

// missedDeadline reports whether a Deployment has passed the progress deadline of its current template.
//
// A Deployment's conditions name no generation. When it returns to a ReplicaSet that still
// exists, as in a rollback, the controller raises status.observedGeneration and leaves the old
// ProgressDeadlineExceeded in place until some count changes. Only the times tell the two apart:
// the deadline of a template cannot pass before that template was written, nor just after.
func missedDeadline(deployment fields) bool {
	margin := min(time.Duration(deployment.count("spec", "progressDeadlineSeconds"))*time.Second/2, maxClockSkew)
	return slices.ContainsFunc(deployment.objects("status", "conditions"), func(c fields) bool {
		if c.text("type") != "Progressing" || c.text("reason") != string(reasonDeadline) {
			return false
		}
		noted := c.time("lastUpdateTime")
		return noted.IsZero() || noted.After(templateWritten(deployment).Add(margin))
	})
}

// templateWritten is the last write by any manager of the pod template, or the zero time if none is recorded.
func templateWritten(workload fields) (last time.Time) {
	for _, entry := range workload.objects("metadata", "managedFields") {
		if at := entry.time("time"); entry.object("fieldsV1", "f:spec", "f:template") != nil && at.After(last) {
			last = at
		}
	}
	return last
}
