package link

import (
	"maps"
	"strings"

	"google.golang.org/protobuf/types/known/durationpb"
	"google.golang.org/protobuf/types/known/timestamppb"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	pb "github.com/mcsync/mcsync/proto/mcsync/agent/v1"
)

// text is for strings that did not come out of JSON. One that is not UTF-8 would fail its whole batch.
func text(s string) string { return strings.ToValidUTF8(s, "\uFFFD") }

func texts(all []string) []string {
	var valid []string
	for _, s := range all {
		valid = append(valid, text(s))
	}
	return valid
}

func fromKind(k schema.GroupVersionKind) *pb.Kind {
	return &pb.Kind{Group: text(k.Group), Version: text(k.Version), Kind: text(k.Kind)}
}

func toKind(k *pb.Kind) schema.GroupVersionKind {
	return schema.GroupVersionKind{Group: k.GetGroup(), Version: k.GetVersion(), Kind: k.GetKind()}
}

func fromRef(r cluster.Ref) *pb.Ref {
	return &pb.Ref{Kind: fromKind(r.GroupVersionKind()), Namespace: text(r.Namespace), Name: text(r.Name)}
}

func toRef(r *pb.Ref) cluster.Ref {
	k := toKind(r.GetKind())
	return cluster.Ref{Identity: manifest.Identity{Group: k.Group, Kind: k.Kind, Namespace: r.GetNamespace(), Name: r.GetName()}, Version: k.Version}
}

func fromClaim(c cluster.Claim) *pb.Claim {
	claim := &pb.Claim{
		Owner: text(c.Owner), Label: text(c.Label), Services: c.Services, Lineage: text(c.Lineage), Between: c.Between, Receipt: fromReceipt(c.Receipt),
	}
	if c.Others != nil {
		// The caller may add to the map while a task that it has given up on is still queued.
		claim.Others = &pb.Others{Exist: maps.Clone(c.Others)}
	}
	return claim
}

func toClaim(c *pb.Claim) cluster.Claim {
	claim := cluster.Claim{
		Owner: c.GetOwner(), Label: c.GetLabel(), Services: c.GetServices(), Lineage: c.GetLineage(), Between: c.GetBetween(), Receipt: toReceipt(c.GetReceipt()),
	}
	if c.GetOthers() != nil {
		claim.Others = map[string]bool{}
		maps.Copy(claim.Others, c.GetOthers().GetExist())
	}
	return claim
}

func fromReceipt(r cluster.Receipt) *pb.Receipt {
	return &pb.Receipt{
		Uid: string(r.UID), Hash: r.Hash, ResourceVersion: r.ResourceVersion, Fields: r.Fields, Values: r.Values, Free: r.Free,
		Completed: r.Completed, Inherited: r.Inherited, AsIs: r.AsIs,
	}
}

func toReceipt(r *pb.Receipt) cluster.Receipt {
	return cluster.Receipt{
		UID: types.UID(r.GetUid()), Hash: r.GetHash(), ResourceVersion: r.GetResourceVersion(), Fields: r.GetFields(), Values: r.GetValues(),
		Free: r.GetFree(), Completed: r.GetCompleted(), Inherited: r.GetInherited(), AsIs: r.GetAsIs(),
	}
}

func fromApply(r cluster.ApplyRequest) *pb.Apply {
	apply := &pb.Apply{
		Ref: fromRef(r.Ref), Claim: fromClaim(r.Claim), Manifest: r.Manifest, Hash: r.Hash,
		TakeOver: r.TakeOver, Recreate: r.Recreate, IfAbsent: r.IfAbsent, IfOurs: r.IfOurs, DryRun: r.DryRun,
		KeyedHash: r.KeyedHash, HoldsSecrets: r.HoldsSecrets, Ignore: texts(r.Ignore),
		Release: &pb.Release{Namespace: text(r.Release.Namespace), Name: text(r.Release.Name)},
	}
	if a := r.Approval; a != nil {
		apply.Approval = &pb.Approval{LastUpdateTime: a.LastUpdateTime, Message: a.Message, Reason: a.Reason, Type: a.Type}
	}
	return apply
}

func toApply(r *pb.Apply) cluster.ApplyRequest {
	req := cluster.ApplyRequest{
		Ref: toRef(r.GetRef()), Claim: toClaim(r.GetClaim()), Manifest: r.GetManifest(), Hash: r.GetHash(),
		TakeOver: r.GetTakeOver(), Recreate: r.GetRecreate(), IfAbsent: r.GetIfAbsent(), IfOurs: r.GetIfOurs(), DryRun: r.GetDryRun(),
		KeyedHash: r.GetKeyedHash(), HoldsSecrets: r.GetHoldsSecrets(), Ignore: r.GetIgnore(),
		Release: cluster.Release{Namespace: r.GetRelease().GetNamespace(), Name: r.GetRelease().GetName()},
	}
	if a := r.GetApproval(); a != nil {
		req.Approval = &appcontext.Approval{LastUpdateTime: a.GetLastUpdateTime(), Message: a.GetMessage(), Reason: a.GetReason(), Type: a.GetType()}
	}
	return req
}

func fromDelete(r cluster.DeleteRequest) *pb.Delete {
	return &pb.Delete{
		Ref: fromRef(r.Ref), Claim: fromClaim(r.Claim), TakeOver: r.TakeOver, DryRun: r.DryRun,
		Replace: r.Cause == cluster.Replacement, ByStep: r.Cause == cluster.ByStep, MakeWay: r.Cause == cluster.MakeWay,
	}
}

func toDelete(r *pb.Delete) cluster.DeleteRequest {
	req := cluster.DeleteRequest{Ref: toRef(r.GetRef()), Claim: toClaim(r.GetClaim()), TakeOver: r.GetTakeOver(), DryRun: r.GetDryRun()}
	switch {
	case r.GetReplace():
		req.Cause = cluster.Replacement
	case r.GetByStep():
		req.Cause = cluster.ByStep
	case r.GetMakeWay():
		req.Cause = cluster.MakeWay
	}
	return req
}

func fromList(r cluster.ListRequest) *pb.List {
	return &pb.List{Kind: fromKind(r.Kind), Namespace: text(r.Namespace), LabelSelector: text(r.LabelSelector), MetadataOnly: r.MetadataOnly}
}

func toList(r *pb.List) cluster.ListRequest {
	return cluster.ListRequest{Kind: toKind(r.GetKind()), Namespace: r.GetNamespace(), LabelSelector: r.GetLabelSelector(), MetadataOnly: r.GetMetadataOnly()}
}

func fromSubjects(subjects []cluster.Subject) *pb.Watch {
	watch := &pb.Watch{Subjects: make([]*pb.Subject, len(subjects))}
	for i, s := range subjects {
		watch.Subjects[i] = &pb.Subject{Ref: fromRef(s.Ref), Label: text(s.Label), Selector: text(s.Selector), Unlabelled: s.Unlabelled}
	}
	return watch
}

func toSubjects(watch *pb.Watch) []cluster.Subject {
	subjects := make([]cluster.Subject, len(watch.GetSubjects()))
	for i, s := range watch.GetSubjects() {
		subjects[i] = cluster.Subject{Ref: toRef(s.GetRef()), Label: s.GetLabel(), Selector: s.GetSelector(), Unlabelled: s.GetUnlabelled()}
	}
	return subjects
}

func fromResult(r cluster.Result) *pb.Result {
	return &pb.Result{Outcome: string(r.Outcome), Receipt: fromReceipt(r.Receipt), Note: text(r.Note), Warnings: texts(r.Warnings), Before: r.Before, After: r.After}
}

func toResult(r *pb.Result) cluster.Result {
	return cluster.Result{
		Outcome: cluster.Outcome(r.GetOutcome()), Receipt: toReceipt(r.GetReceipt()), Note: r.GetNote(), Warnings: r.GetWarnings(),
		Before: orNil(r.GetBefore()), After: orNil(r.GetAfter()),
	}
}

// orNil is for JSON, where callers take nil for none.
func orNil(data []byte) []byte {
	if len(data) == 0 {
		return nil
	}
	return data
}

func fromCapabilities(c cluster.Capabilities) *pb.Capabilities {
	return &pb.Capabilities{Version: c.Version, Major: c.Major, Minor: c.Minor, Apis: c.APIs}
}

func toCapabilities(c *pb.Capabilities) cluster.Capabilities {
	return cluster.Capabilities{Version: c.GetVersion(), Major: c.GetMajor(), Minor: c.GetMinor(), APIs: c.GetApis()}
}

func fromFault(f *cluster.Fault) *pb.Fault {
	return &pb.Fault{
		Reason: string(f.Reason), Message: text(f.Message), Transient: f.Transient, Unsure: f.Unsure, Claimed: f.Claimed,
		Patience: durationpb.New(f.RetryFor), RetryAfter: durationpb.New(f.RetryAfter), Strangers: f.Strangers, Removed: f.Removed,
	}
}

func toFault(f *pb.Fault) *cluster.Fault {
	return &cluster.Fault{
		Reason: appcontext.Reason(f.GetReason()), Message: f.GetMessage(), Transient: f.GetTransient(), Unsure: f.GetUnsure(), Claimed: f.GetClaimed(),
		RetryFor: f.GetPatience().AsDuration(), RetryAfter: f.GetRetryAfter().AsDuration(), Strangers: f.GetStrangers(), Removed: f.GetRemoved(),
	}
}

func fromLogs(r cluster.LogRequest) *pb.Logs {
	return &pb.Logs{Namespace: r.Namespace, Pod: r.Pod, Container: r.Container, Previous: r.Previous, Tail: int32(r.Tail), Since: timestamppb.New(r.Since)}
}

func toLogs(r *pb.Logs) cluster.LogRequest {
	return cluster.LogRequest{
		Namespace: r.GetNamespace(), Pod: r.GetPod(), Container: r.GetContainer(), Previous: r.GetPrevious(), Tail: int(r.GetTail()), Since: r.GetSince().AsTime(),
	}
}
