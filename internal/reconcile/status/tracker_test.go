package status_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/reconcile/graph"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/reconcile/plan/plantest"
	"github.com/mcsync/mcsync/internal/reconcile/status"
)

func TestListOfKeptObjectsIsBounded(t *testing.T) {
	objects := make([]string, 100)
	for i := range objects {
		objects[i] = fmt.Sprint("ConfigMap/", i)
	}
	tree := plantest.Tree("web on c1: all=" + strings.Join(objects, "+"))
	r := begin(t, plantest.Request{Tree: tree, Inventory: plantest.Installed(tree), Uninstall: true}, store{})
	for len(r.running) > 0 {
		n, left := r.running[0], status.Note{}
		if step := n.step(); step.Action == plan.Vanish {
			left = status.Note{Reason: appcontext.ReasonKept, Message: fmt.Sprintf("%v: kept: %0100d", step.Task.Ref.Identity, 0)}
		}
		r.finish(n, graph.Outcome{}, left)
	}
	message := r.Final().Message
	if len(message) > 2100 || strings.Count(message, "kept") < 10 || strings.Count(message, "; and more") != 1 || !strings.HasSuffix(message, "; and more") {
		t.Errorf("the message has %d bytes: %s", len(message), message)
	}
}
