package observe

import (
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/health"
)

// maxImages bounds those of one target's record.
const maxImages = 50

// runningImages returns those that an object runs. The pods decide, since they may be older than their workload's
// template, and a webhook may have changed them. The template stands in only for a CronJob, and for ready pods that cannot be seen.
func runningImages(live *unstructured.Unstructured, pods []*unstructured.Unstructured) []string {
	switch kind := live.GroupVersionKind().GroupKind(); {
	case kind == cluster.JobKind:
		return nil
	case kind == cluster.PodKind.GroupKind():
		pods = []*unstructured.Unstructured{live}
	case len(pods) == 0 && (!cluster.HasPods(kind) || health.HasReadyPods(live)):
		return health.Images(cluster.PodTemplate(live))
	}
	var images []string
	for _, pod := range pods {
		if !health.Ended(pod) {
			images = append(images, health.Images(pod.Object)...)
		}
	}
	return sortedSet(images)
}

func sortedSet(texts []string) []string {
	slices.Sort(texts)
	return slices.Clone(slices.Compact(texts))
}

// images returns those that a target's objects run.
func (g *group) images() (images []string) {
	for _, r := range slices.Concat(g.resources, g.dropped) {
		for _, o := range r.present() {
			for _, image := range o.images {
				images = append(images, g.cluster.redactor.HideInName(image))
			}
		}
	}
	images = sortedSet(images)
	return images[:min(len(images), maxImages)]
}

// chart returns that of the revision which a target's cluster has.
func (g *group) chart() string {
	target, _ := g.cluster.spec.Target(g.path)
	if target.Rendered != nil && (g.holding.arrival == arrived || target.Interim != 0 && g.holding.arrival != empty) {
		return target.Rendered.Chart
	}
	for _, r := range g.cluster.past.read {
		if r.number == g.holding.revision {
			rendered, _ := r.at(g.path, target.From, g.lastApplied.Formerly)
			return rendered.chart
		}
	}
	return ""
}
