package wire

import (
	"encoding/json"
	"strings"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/mcsync/mcsync/appcontext"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

var healths = map[appcontext.Health]mcsyncv1.Health{
	appcontext.Ready:       mcsyncv1.Health_HEALTH_READY,
	appcontext.Progressing: mcsyncv1.Health_HEALTH_PROGRESSING,
	appcontext.Degraded:    mcsyncv1.Health_HEALTH_DEGRADED,
	appcontext.Unknown:     mcsyncv1.Health_HEALTH_UNKNOWN,
}

var drifts = map[appcontext.Drift]mcsyncv1.Drift{
	appcontext.Changed: mcsyncv1.Drift_DRIFT_CHANGED,
	appcontext.Missing: mcsyncv1.Drift_DRIFT_MISSING,
}

// FromHealth gives HEALTH_UNSPECIFIED for a word that is no health.
func FromHealth(h appcontext.Health) mcsyncv1.Health { return healths[h] }

// ToHealth gives "" for a number that is no health.
func ToHealth(h mcsyncv1.Health) appcontext.Health { return keyOf(healths, h) }

// FromObserved converts what is observed for sending, and gives nil for nil.
func FromObserved(o *appcontext.Observed) *mcsyncv1.Observed {
	if o == nil {
		return nil
	}
	out := &mcsyncv1.Observed{
		Health: FromHealth(o.Health), Reason: string(o.Reason), Message: o.Message, Progress: o.Progress,
		ChangeTime: FromTime(o.ChangeTime), LastSeenTime: FromTime(o.LastSeenTime), Drift: drifts[o.Drift], Run: o.Run,
		Behind: o.Behind, Revision: o.Revision, Partial: o.Partial, Hold: o.Hold, Drifts: mapValues(o.Drifts, func(d appcontext.Drift) mcsyncv1.Drift { return drifts[d] }),
	}
	for _, object := range o.Objects {
		// Raw JSON is not checked on its way from etcd, and one bad byte would fail the whole message.
		status := strings.ToValidUTF8(string(object.Status), "\uFFFD")
		out.Objects = append(out.Objects, &mcsyncv1.ObjectStatus{Object: object.Object, StatusJson: status, Truncated: object.Truncated})
	}
	if c := o.Counts; c != nil {
		out.Counts = &mcsyncv1.HealthCounts{
			Ready: int32(c.Ready), Progressing: int32(c.Progressing), Degraded: int32(c.Degraded), Unknown: int32(c.Unknown), Drifted: int32(c.Drifted),
			Behind: int32(c.Behind),
		}
	}
	return out
}

// ToObserved converts what was received, and gives nil for nil.
func ToObserved(o *mcsyncv1.Observed) *appcontext.Observed {
	if o == nil {
		return nil
	}
	out := &appcontext.Observed{
		Health: ToHealth(o.GetHealth()), Reason: appcontext.Reason(o.GetReason()), Message: o.GetMessage(), Progress: o.GetProgress(),
		ChangeTime: ToTime(o.GetChangeTime()), LastSeenTime: ToTime(o.GetLastSeenTime()), Drift: keyOf(drifts, o.GetDrift()), Run: o.GetRun(),
		Behind: o.GetBehind(), Revision: o.GetRevision(), Partial: o.GetPartial(), Hold: o.GetHold(),
		Drifts: mapValues(o.GetDrifts(), func(d mcsyncv1.Drift) appcontext.Drift { return keyOf(drifts, d) }),
	}
	for _, object := range o.GetObjects() {
		status := appcontext.ObjectStatus{Object: object.GetObject(), Truncated: object.GetTruncated()}
		// An empty RawMessage, unlike a nil one, cannot be encoded.
		if text := object.GetStatusJson(); text != "" {
			status.Status = json.RawMessage(text)
		}
		out.Objects = append(out.Objects, status)
	}
	if c := o.GetCounts(); c != nil {
		out.Counts = &appcontext.HealthCounts{
			Ready: int(c.GetReady()), Progressing: int(c.GetProgressing()), Degraded: int(c.GetDegraded()), Unknown: int(c.GetUnknown()), Drifted: int(c.GetDrifted()),
			Behind: int(c.GetBehind()),
		}
	}
	return out
}

// mapValues gives nil for an empty map.
func mapValues[From, To any](m map[string]From, convert func(From) To) map[string]To {
	if len(m) == 0 {
		return nil
	}
	out := make(map[string]To, len(m))
	for key, value := range m {
		out[key] = convert(value)
	}
	return out
}

// FromKindRules converts rules for sending.
func FromKindRules(rules []appcontext.KindRule) (out []*mcsyncv1.KindRule) {
	for _, r := range rules {
		out = append(out, &mcsyncv1.KindRule{
			Group: r.Group, Kind: r.Kind, Ready: r.Ready, Degraded: r.Degraded, Message: r.Message, SkipStatus: r.SkipStatus,
		})
	}
	return out
}

// ToKindRules converts rules that were received.
func ToKindRules(rules []*mcsyncv1.KindRule) (out []appcontext.KindRule) {
	for _, r := range rules {
		out = append(out, appcontext.KindRule{
			Group: r.GetGroup(), Kind: r.GetKind(), Ready: r.GetReady(), Degraded: r.GetDegraded(), Message: r.GetMessage(), SkipStatus: r.GetSkipStatus(),
		})
	}
	return out
}

// FromTime gives nil for the zero time.
func FromTime(t time.Time) *timestamppb.Timestamp {
	if t.IsZero() {
		return nil
	}
	return timestamppb.New(t)
}

// ToTime gives the zero time for nil.
func ToTime(t *timestamppb.Timestamp) time.Time {
	if t == nil {
		return time.Time{}
	}
	return t.AsTime()
}
