package health

// judgeCSR does not wait for the certificate: nothing says that the request's signer exists.
func judgeCSR(csr fields) Verdict {
	if c := csr.condition("Denied"); c.holds() {
		return degraded("Denied", withDetail("the request was denied", c.message))
	}
	if c := csr.condition("Failed"); c.holds() {
		return degraded("SigningFailed", withDetail("the signer failed", c.message))
	}
	if !csr.condition("Approved").holds() {
		return progressing("NotApproved", "waiting for approval")
	}
	return ready()
}
