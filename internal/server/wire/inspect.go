package wire

import (
	"github.com/mcsync/mcsync/appcontext"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

// FromVersion converts a version for sending.
func FromVersion(v rsync.Version) *mcsyncv1.Version {
	return &mcsyncv1.Version{
		Application: v.Application, App: v.App, Clusters: v.Clusters, Revision: v.Revision, Partial: v.Partial,
		Chart: v.Chart, Images: v.Images, Health: FromHealth(v.Health), Reason: string(v.Reason), Hold: v.Hold,
		Behind: v.Behind, RunFailed: v.RunFailed, Drifted: v.Drifted,
	}
}

// ToVersion converts a version that was received.
func ToVersion(v *mcsyncv1.Version) rsync.Version {
	return rsync.Version{
		Application: v.GetApplication(), App: v.GetApp(), Clusters: v.GetClusters(), Revision: v.GetRevision(), Partial: v.GetPartial(),
		Chart: v.GetChart(), Images: v.GetImages(), Health: ToHealth(v.GetHealth()), Reason: appcontext.Reason(v.GetReason()), Hold: v.GetHold(),
		Behind: v.GetBehind(), RunFailed: v.GetRunFailed(), Drifted: v.GetDrifted(),
	}
}

// FromPodReport converts a report for sending.
func FromPodReport(r rsync.PodReport) *mcsyncv1.GetPodsResponse {
	container := func(c rsync.Container) *mcsyncv1.Container {
		return &mcsyncv1.Container{Name: c.Name, Image: c.Image, Init: c.Init, Ready: c.Ready, Restarts: int32(c.Restarts)}
	}
	pod := func(p rsync.Pod) *mcsyncv1.Pod {
		return &mcsyncv1.Pod{
			App: p.App, Resource: p.Resource, Namespace: p.Namespace, Name: p.Name, Health: FromHealth(p.Health), Reason: string(p.Reason),
			Message: p.Message, Node: p.Node, CreateTime: FromTime(p.CreateTime), Containers: Each(p.Containers, container),
		}
	}
	event := func(e rsync.KubernetesEvent) *mcsyncv1.KubernetesEvent {
		return &mcsyncv1.KubernetesEvent{Time: FromTime(e.Time), Object: e.Object, Reason: e.Reason, Message: e.Message, Warning: e.Warning, Count: int32(e.Count)}
	}
	return &mcsyncv1.GetPodsResponse{Pods: Each(r.Pods, pod), Total: int32(r.Total), Events: Each(r.Events, event), EventsError: r.EventsError}
}

// ToPodReport converts a report that was received.
func ToPodReport(r *mcsyncv1.GetPodsResponse) rsync.PodReport {
	container := func(c *mcsyncv1.Container) rsync.Container {
		return rsync.Container{Name: c.GetName(), Image: c.GetImage(), Init: c.GetInit(), Ready: c.GetReady(), Restarts: int(c.GetRestarts())}
	}
	pod := func(p *mcsyncv1.Pod) rsync.Pod {
		return rsync.Pod{
			App: p.GetApp(), Resource: p.GetResource(), Namespace: p.GetNamespace(), Name: p.GetName(), Health: ToHealth(p.GetHealth()), Reason: appcontext.Reason(p.GetReason()),
			Message: p.GetMessage(), Node: p.GetNode(), CreateTime: ToTime(p.GetCreateTime()), Containers: Each(p.GetContainers(), container),
		}
	}
	event := func(e *mcsyncv1.KubernetesEvent) rsync.KubernetesEvent {
		return rsync.KubernetesEvent{Time: ToTime(e.GetTime()), Object: e.GetObject(), Reason: e.GetReason(), Message: e.GetMessage(), Warning: e.GetWarning(), Count: int(e.GetCount())}
	}
	return rsync.PodReport{Pods: Each(r.GetPods(), pod), Total: int(r.GetTotal()), Events: Each(r.GetEvents(), event), EventsError: r.GetEventsError()}
}

// FromRemark converts a remark for sending.
func FromRemark(r rsync.Remark) *mcsyncv1.Remark {
	return &mcsyncv1.Remark{Reason: string(r.Reason), Message: r.Message, Warning: r.Warning}
}

// ToRemark converts a remark that was received.
func ToRemark(r *mcsyncv1.Remark) rsync.Remark {
	return rsync.Remark{Reason: appcontext.Reason(r.GetReason()), Message: r.GetMessage(), Warning: r.GetWarning()}
}
