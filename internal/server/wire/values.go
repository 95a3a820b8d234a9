package wire

import (
	"google.golang.org/protobuf/types/known/timestamppb"

	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

// FromSecret converts a stored secret, which has no values in either form.
func FromSecret(s rsync.Secret) *mcsyncv1.Secret {
	return &mcsyncv1.Secret{Name: s.Name, Applications: s.Applications, UsedBy: s.UsedBy, Values: Each(s.Values, func(v rsync.SecretValue) *mcsyncv1.SecretValue {
		return &mcsyncv1.SecretValue{Selector: v.Selector, ChangeTime: timestamppb.New(v.ChangeTime)}
	})}
}

// ToSecret undoes [FromSecret].
func ToSecret(s *mcsyncv1.Secret) rsync.Secret {
	return rsync.Secret{Name: s.GetName(), Applications: s.GetApplications(), UsedBy: s.GetUsedBy(), Values: Each(s.GetValues(), func(v *mcsyncv1.SecretValue) rsync.SecretValue {
		return rsync.SecretValue{Selector: v.GetSelector(), ChangeTime: v.GetChangeTime().AsTime()}
	})}
}

// FromOutput converts an output.
func FromOutput(o rsync.Output) *mcsyncv1.Output {
	return &mcsyncv1.Output{App: o.App, Cluster: o.Cluster, Name: o.Name, Json: string(o.Value), Secret: o.Secret, Missing: o.Missing, Changing: o.Changing}
}

// ToOutput undoes [FromOutput].
func ToOutput(o *mcsyncv1.Output) rsync.Output {
	output := rsync.Output{App: o.GetApp(), Cluster: o.GetCluster(), Name: o.GetName(), Secret: o.GetSecret(), Missing: o.GetMissing(), Changing: o.GetChanging()}
	if o.GetJson() != "" {
		output.Value = []byte(o.GetJson())
	}
	return output
}
