package wire

import (
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/mcsync/mcsync/appcontext"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

// FromContext leaves out what is observed.
func FromContext(c rsync.Context) *mcsyncv1.Context {
	return &mcsyncv1.Context{Id: string(c.ID), Name: c.Name, Revision: c.Revision, Status: FromStatus(c.Status), Unchanged: c.Unchanged, Paused: c.Paused, Notice: c.Notice, HasOutputs: c.HasOutputs}
}

// FromSource converts how a source stands.
func FromSource(s rsync.Source) *mcsyncv1.Source {
	source := &mcsyncv1.Source{
		Name: s.Name, Url: s.URL, Ref: s.Ref, Path: s.Path, Interval: durationpb.New(s.Interval), Params: s.Params, Webhook: s.Webhook, Subject: s.Subject,
		State: string(s.State), Reason: s.Reason, Message: s.Message, Since: FromTime(s.Since),
		SeenRef: s.SeenRef, Seen: s.Seen, Tried: s.Tried, Applied: s.Applied, Revision: s.Revision, Charts: s.Charts,
	}
	if s.Application.ID != "" {
		source.Application = FromContext(s.Application)
	}
	return source
}

// ToSource undoes [FromSource].
func ToSource(s *mcsyncv1.Source) rsync.Source {
	source := rsync.Source{
		Name: s.GetName(), URL: s.GetUrl(), Ref: s.GetRef(), Path: s.GetPath(), Interval: s.GetInterval().AsDuration(), Params: s.GetParams(), Webhook: s.GetWebhook(), Subject: s.GetSubject(),
		State: rsync.SourceState(s.GetState()), Reason: s.GetReason(), Message: s.GetMessage(), Since: ToTime(s.GetSince()),
		SeenRef: s.GetSeenRef(), Seen: s.GetSeen(), Tried: s.GetTried(), Applied: s.GetApplied(), Revision: s.GetRevision(), Charts: s.GetCharts(),
	}
	if c := s.GetApplication(); c != nil {
		source.Application = rsync.Context{ID: appcontext.ID(c.GetId()), Name: c.GetName(), Revision: c.GetRevision(), Status: ToStatus(c.GetStatus()), Paused: c.GetPaused(), HasOutputs: c.GetHasOutputs()}
	}
	return source
}

// ToSourceSpec converts a source as it is given.
func ToSourceSpec(r *mcsyncv1.AddSourceRequest) rsync.SourceSpec {
	toLogin := func(l *mcsyncv1.Login) rsync.Login {
		return rsync.Login{Username: l.GetUsername(), Password: l.GetPassword()}
	}
	spec := rsync.SourceSpec{
		Name: r.GetName(), Ref: r.GetRef(), Path: r.GetPath(), Interval: r.GetInterval().AsDuration(),
		Remote: rsync.SourceRemote{URL: r.GetUrl(), PlainHTTP: r.GetPlainHttp(), Login: toLogin(r.GetLogin()), CA: r.GetCa(), SSHKey: r.GetSshKey(), KnownHosts: r.GetKnownHosts()},
		Settings: rsync.SourceSettings{
			Namespace: r.GetNamespace(), Clusters: r.GetClusters(), Selector: r.GetSelector(), Values: r.GetValues(), Params: r.GetParams(),
			Drift: r.GetDrift(), TakeOver: r.GetTakeOver(), Recreate: r.GetRecreate(), PruneClusters: r.GetPruneClusters(),
		},
		Hosts: r.GetHosts(), ChartLogins: map[string]rsync.Login{}, SOPSKeys: r.GetSopsKeys(), WebhookSecret: r.GetWebhookSecret(),
	}
	for host, login := range r.GetChartLogins() {
		spec.ChartLogins[host] = toLogin(login)
	}
	return spec
}
