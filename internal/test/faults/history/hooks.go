package history

// hooks checks that install and delete hooks follow the cluster and the release, whatever their names are.
// Once a release is installed on a cluster, neither may start there until a request takes the release off it.
func (c *checker) hooks() {
	for _, w := range c.Writes {
		role := c.roles[w.Object]
		if !w.creates() || role != InstallHook && role != DeleteHook {
			continue
		}
		for _, id := range w.After.Owners {
			since, installed := c.installedSince(id, w)
			if (installed || role == DeleteHook) && c.throughout(id, since, w.Arrived, func(s Spec) bool { return s.hasChartOn(w.Object.Cluster) }) {
				c.report(HooksInTurn, "%s started the %s, and every request since %v had wanted the release there", w, role, since)
			}
		}
	}
}

// installedSince returns the last time before a write at which its release is known to have been installed on its cluster.
// A run that ends Instantiated shows that. So does the creation of the password, which follows the pre-install hooks.
func (c *checker) installedSince(id string, w Write) (since Time, installed bool) {
	for _, made := range c.creations(id, w.Object.Cluster, Password) {
		if made.End > w.Arrived {
			break
		}
		// The request that it served may have been replaced by the time that it arrived.
		if claim, ok := c.claim(id, made); ok {
			since, installed = claim.from.earliest, true
		}
	}
	for _, record := range c.keys[lineageKey(id)] {
		l := parse[lineage](record.Value)
		if !c.specs[l.Head.Context].hasChartOn(w.Object.Cluster) {
			continue
		}
		for _, v := range c.keys[statusKey(l.Head.Context)] {
			if s := parse[status](v.Value); s.Status == "Instantiated" && s.Run == l.Request.Run && v.from.latest < w.Arrived {
				since, installed = max(since, v.from.earliest), true
			}
		}
	}
	return since, installed
}
