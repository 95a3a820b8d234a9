package registry

import "github.com/mcsync/mcsync/internal/telemetry"

// Census counts the clusters as they were last heard of. It reads only memory.
func (f *Registry) Census() telemetry.Census {
	clusters, _ := f.Seen()
	census := telemetry.Census{Clusters: len(clusters.Labels)}
	for name := range f.current().agents {
		switch agent := f.Agents.Agent(name); {
		case agent.Revoked:
			census.Revoked++
		case agent.Online:
			census.Online++
		default:
			census.Offline++
		}
	}
	return census
}
