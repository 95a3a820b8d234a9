package health

import "fmt"

// judgeJob replaces kstatus, for which a Job is current as soon as it starts.
func judgeJob(job fields) Verdict {
	// FailureTarget is as final as Failed, which follows only once the pods are gone.
	for _, kind := range []string{"Failed", "FailureTarget"} {
		if c := job.condition(kind); c.holds() {
			return degraded("JobFailed", "failed").because(c.reason, c.message)
		}
	}
	switch {
	case job.condition("Complete").holds():
		return completed()
	case job.flag("spec", "suspend"):
		return progressing("Suspended", "it is suspended, and does not run until spec.suspend is false")
	case job.text("status", "startTime") == "":
		return progressing("JobNotStarted", "not started")
	}
	done, wanted := tally(kindJob, job)
	return progressing("JobRunning", fmt.Sprintf("%d of %d completions", done, wanted))
}
