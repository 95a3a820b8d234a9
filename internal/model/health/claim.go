package health

import "cmp"

func judgeClaim(claim fields, expected Expectation) Verdict {
	switch phase := claim.text("status", "phase"); {
	case phase == "Bound":
		return ready()
	case phase == "Lost":
		return degraded("ClaimLost", "its volume no longer exists")
	case expected == FirstConsumer && unconsumed(claim):
		// Nothing more happens until a pod uses it, and that pod may be waiting for this verdict.
		return ready()
	default:
		return progressing("NotBound", "PVC is not Bound. phase: "+cmp.Or(phase, "unknown"))
	}
}

// unconsumed reports whether nothing has set out to bind a claim: it names no volume, and the scheduler has chosen no node for it.
func unconsumed(claim fields) bool {
	return claim.text("spec", "volumeName") == "" && claim.text("metadata", "annotations", "volume.kubernetes.io/selected-node") == ""
}
