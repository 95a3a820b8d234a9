package execute

import (
	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
)

// Warning is something about an object that has not failed it. Secret values are hidden in it.
type Warning struct {
	Path   appcontext.Path
	Reason appcontext.Reason
	// Object is as in "Deployment shop/web".
	Object, Text string
}

func (s attempt) warn(t *plan.Task, id manifest.Identity, reason appcontext.Reason, text string) {
	s.listener.Warned(Warning{s.pathOf(t), reason, s.nameOf(id), s.Plan.Redactor.Redact(id, text)})
}
