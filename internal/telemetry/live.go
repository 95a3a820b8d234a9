package telemetry

import (
	"sync"

	"github.com/mcsync/mcsync/appcontext"
)

// Sight is what an observer last stored of its lineage.
type Sight struct {
	Counts appcontext.HealthCounts
	// Failed is set if its last install or update did.
	Failed bool
	// Unreachable names the clusters on which none of its objects can be seen.
	Unreachable []string
}

// Live sums up the lineages that this server observes. Each has one observer, so servers' figures add up.
type Live struct {
	group
	mu     sync.Mutex
	sights map[*Post]Sight
}

// NewLive starts with no lineages.
func NewLive() *Live {
	l := &Live{sights: map[*Post]Sight{}}
	l.group = group{
		gauge("mcsync_applications", "Applications and orchestrators' deployments that this server observes.", func() float64 {
			return l.sum(func(Sight) int { return 1 })
		}),
		gauge("mcsync_applications_failed", "Those of them whose last install or update failed.", func() float64 {
			return l.sum(func(s Sight) int {
				if s.Failed {
					return 1
				}
				return 0
			})
		}),
		gaugesBy("mcsync_resources", "Their resources, one for each cluster that it is on.", "health", func() map[string]float64 {
			return map[string]float64{
				string(appcontext.Ready):       l.sum(func(s Sight) int { return s.Counts.Ready }),
				string(appcontext.Progressing): l.sum(func(s Sight) int { return s.Counts.Progressing }),
				string(appcontext.Degraded):    l.sum(func(s Sight) int { return s.Counts.Degraded }),
				string(appcontext.Unknown):     l.sum(func(s Sight) int { return s.Counts.Unknown }),
			}
		}),
		gauge("mcsync_resources_drifted", "Those resources that were changed or deleted on their clusters.", func() float64 {
			return l.sum(func(s Sight) int { return s.Counts.Drifted })
		}),
		gauge("mcsync_clusters_unreachable", "Clusters on which one of those applications cannot be seen at all.", l.unreachable),
	}
	return l
}

// Post is one observer's part of the sums.
type Post struct{ live *Live }

// Post counts from its first [Post.Set] until [Post.Close].
func (l *Live) Post() *Post { return &Post{l} }

// Set replaces what is known of the lineage.
func (p *Post) Set(sight Sight) {
	p.live.mu.Lock()
	defer p.live.mu.Unlock()
	p.live.sights[p] = sight
}

// Close takes the lineage out of the sums.
func (p *Post) Close() {
	p.live.mu.Lock()
	defer p.live.mu.Unlock()
	delete(p.live.sights, p)
}

func (l *Live) sum(of func(Sight) int) (total float64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, sight := range l.sights {
		total += float64(of(sight))
	}
	return total
}

func (l *Live) unreachable() float64 {
	l.mu.Lock()
	defer l.mu.Unlock()
	clusters := map[string]bool{}
	for _, sight := range l.sights {
		for _, name := range sight.Unreachable {
			clusters[name] = true
		}
	}
	return float64(len(clusters))
}
