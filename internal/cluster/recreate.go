package cluster

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/appcontext"
)

// recreate replaces an object whose update was refused as immutable, if that was
// asked for, and if an uninstall would have been allowed to delete it.
func (a applier) recreate(ctx context.Context, live *unstructured.Unstructured, next marks, refusal *Fault) (Result, error) {
	refuse := func(why string) (Result, error) {
		return Result{}, fatal(appcontext.ReasonImmutable, refusal.Message+"; "+why)
	}
	recreate, takeOver := "set recreate: true, or pass --recreate,", "set takeOver: true"
	if a.req.Lineage != "" {
		// An orchestrator has no such settings.
		recreate, takeOver = "annotate it with "+recreateAnnotation+`: "true"`, "annotate it with "+takeOverAnnotation+`: "true"`
	}
	switch {
	case a.req.IsNamespace() || a.req.IsCRD():
		return refuse("it is never recreated, since that would delete all that it holds")
	case !a.req.Recreate && !optsIn(a.manifest, recreateAnnotation):
		return refuse(recreate + " to replace it")
	case len(next.owners) > 1:
		return refuse("it cannot be recreated while it is shared")
	case !next.created:
		return refuse("it was adopted, so " + takeOver + " as well to replace it")
	case a.req.madeAgain(live) && !a.takesOver():
		return refuse("someone else has made it again, so " + takeOver + " as well to replace it")
	case markedToKeep(live):
		return refuse("it is marked to keep, so it is not recreated")
	}

	// A create is validated and admitted before the store finds its name taken,
	// so a conflict here means that the new object is good.
	trial := a.object
	trial.dryRun = true
	if err := trial.post(ctx, a.fresh()); err != nil && signOf(err) != raced {
		f := AsFault(err)
		f.Message = "it was not recreated, because a dry run of its replacement failed: " + f.Message
		return Result{}, f
	}
	if a.dryRun {
		result := a.result(Recreated, live, a.fresh())
		result.Note = refusal.Message
		return result, nil
	}
	if _, err := a.remove(ctx, live); err != nil {
		return Result{}, err
	}
	result, err := a.create(ctx)
	if err != nil {
		return Result{}, err
	}
	result.Outcome = Recreated
	return result, nil
}
