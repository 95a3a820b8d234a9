package rsync

import (
	"net/http"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
)

func TestACreateThatLandsLateDoesNotRunAFinishedJobAgain(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	deliver := w.lateWrite(http.MethodPatch, "ok")
	run := w.deploy(planned(`{deploy: [{run: [ok.yaml]}]}`))
	w.until(run.ID, "the Job to finish", func(s statuses) bool { return s[""].Reason == ac.ReasonDraining || s[""].State.Final() })
	if code := deliver(); code != http.StatusConflict {
		t.Errorf("the late create answered %d", code)
	}
	w.ends(run, ac.Instantiated)
	w.absent("Job.batch", "ok")
}
