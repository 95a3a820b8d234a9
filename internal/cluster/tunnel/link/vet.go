package link

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	pb "github.com/mcsync/mcsync/proto/mcsync/agent/v1"
)

// What one link can make the server hold or store.
const (
	maxHeldBytes = 256 << 20
	// maxWordsBytes leaves room for an API server that quotes a whole manifest.
	maxWordsBytes = 4 << 20
	maxNameBytes  = 256
	// maxOwnersBytes is more than fits in an object's annotations.
	maxOwnersBytes = 1 << 20
	// A receipt goes into etcd with those of other clusters. Its fields grow with its manifest.
	maxReceiptBytes, receiptBase, receiptFactor = 1200 << 10, 16 << 10, 8
	maxPause                                    = time.Minute
)

// reasons are those that a direct connection can give, and a relay.
var reasons = []appcontext.Reason{
	appcontext.ReasonBadCredentials, appcontext.ReasonCancelled, appcontext.ReasonConflict, appcontext.ReasonDenied,
	appcontext.ReasonImmutable, appcontext.ReasonInternal, appcontext.ReasonInvalid, appcontext.ReasonOwnedByOther,
	appcontext.ReasonServerError, appcontext.ReasonTerminating, appcontext.ReasonThrottled, appcontext.ReasonTimeout,
	appcontext.ReasonUnauthorized, appcontext.ReasonUnknownKind, appcontext.ReasonUnknownNamespace,
	appcontext.ReasonUnreachable, appcontext.ReasonWebhookUnavailable,
}

func malformed(format string, args ...any) error {
	return status.Error(codes.InvalidArgument, "a report is malformed: "+fmt.Sprintf(format, args...))
}

func oversized(format string, args ...any) error {
	return status.Error(codes.ResourceExhausted, "a report is too large: "+fmt.Sprintf(format, args...))
}

// vet holds a report to what the engine assumes of a [cluster.Conn].
func vet(task *pb.Task, report *pb.Report) error {
	var fits bool
	var err error
	switch outcome := report.GetOutcome().(type) {
	case *pb.Report_Fault:
		claim := task.GetApply().GetClaim()
		if claim == nil {
			claim = task.GetDelete().GetClaim()
		}
		return vetFault(outcome.Fault, claim.GetOthers())
	case *pb.Report_Pong:
		_, fits = task.GetAction().(*pb.Task_Ping)
	case *pb.Report_Namespaced:
		fits = task.GetNamespaced() != nil
	case *pb.Report_Capabilities:
		_, fits = task.GetAction().(*pb.Task_Capabilities)
		c := outcome.Capabilities
		err = vetNames(c.GetVersion(), c.GetMajor(), c.GetMinor())
	case *pb.Report_Found:
		fits, err = task.GetGet() != nil || task.GetList() != nil, vetJSON(outcome.Found)
	case *pb.Report_Log:
		fits = task.GetLogs() != nil
		if len(outcome.Log) > cluster.MaxLogBytes {
			err = oversized("a log has more than %d MiB", cluster.MaxLogBytes>>20)
		}
	case *pb.Report_Result:
		switch cluster.Outcome(outcome.Result.GetOutcome()) {
		case cluster.Created, cluster.Configured, cluster.Recreated, cluster.Unchanged:
			fits = task.GetApply() != nil
		case cluster.Gone, cluster.Going, cluster.Kept, cluster.Spared:
			fits = task.GetDelete() != nil
		}
		err = vetResult(outcome.Result, task.GetApply())
	}
	if !fits {
		return malformed("it is no answer to task %d", task.GetId())
	}
	return err
}

func vetResult(result *pb.Result, apply *pb.Apply) error {
	r := result.GetReceipt()
	if err := vetNames(r.GetUid(), r.GetHash(), r.GetResourceVersion(), r.GetValues()); err != nil {
		return err
	}
	presented := apply.GetClaim().GetReceipt()
	if fields := r.GetFields() + r.GetFree(); fields != "" && fields != presented.GetFields()+presented.GetFree() {
		stored, _ := json.Marshal(fields) // A string always can be.
		if limit := min(maxReceiptBytes, receiptBase+receiptFactor*(len(apply.GetManifest())+len(strings.Join(apply.GetIgnore(), "")))); len(stored) > limit {
			return oversized("a receipt has %d bytes of fields, where its manifest allows %d", len(stored), limit)
		}
	}
	if len(result.GetNote()) > maxWordsBytes {
		return oversized("a note has more than %d MiB", maxWordsBytes>>20)
	}
	if warnings := result.GetWarnings(); len(warnings)*entryBytes+len(strings.Join(warnings, "")) > maxWordsBytes {
		return oversized("the warnings come to more than %d MiB", maxWordsBytes>>20)
	}
	return vetJSON(result.GetBefore(), result.GetAfter())
}

// vetFault lets strangers be named only in answer to a claim, and only while that leads somewhere.
func vetFault(fault *pb.Fault, others *pb.Others) error {
	strangers := fault.GetStrangers()
	unheardOf := func(owner string) bool {
		_, known := others.GetExist()[owner]
		return !known
	}
	switch pause := fault.GetRetryAfter().AsDuration(); {
	case !slices.Contains(reasons, appcontext.Reason(fault.GetReason())):
		return malformed("there is no reason %.40q", fault.GetReason())
	case len(fault.GetMessage()) > maxWordsBytes:
		return oversized("a message has more than %d MiB", maxWordsBytes>>20)
	case pause < 0 || pause > maxPause || fault.GetPatience().AsDuration() < 0:
		return malformed("it asks for a pause of less than nothing, or of more than %v", maxPause)
	case len(strangers) > 0 && (others == nil || !slices.ContainsFunc(strangers, unheardOf)):
		return malformed("it asks about owners that it was told of, or has no need of")
	}
	size := 0
	for _, owner := range slices.AppendSeq(slices.Clip(strangers), maps.Keys(others.GetExist())) {
		size += len(owner) + entryBytes
	}
	if size > maxOwnersBytes {
		return oversized("an object's owners come to more than %d MiB", maxOwnersBytes>>20)
	}
	return nil
}

func vetWatched(report *pb.Report, subjects int) error {
	if report.GetFault() != nil {
		return vetFault(report.GetFault(), nil)
	}
	seen := report.GetSighting()
	switch {
	case seen == nil || int64(seen.GetSubject()) >= int64(subjects):
		return malformed("it is about no subject of watch %d", report.GetId())
	case seen.GetLastSeen() != nil && !seen.GetLastSeen().IsValid():
		return malformed("it has a time that cannot be")
	case seen.GetFault() != nil:
		return vetFault(seen.GetFault(), nil)
	}
	for _, object := range seen.GetObjects() {
		if err := vetJSON(object); err != nil {
			return err
		}
	}
	if err := vetNames(seen.GetExpected()); err != nil {
		return err
	}
	return vetJSON(seen.GetLast())
}

func vetNames(names ...string) error {
	if slices.ContainsFunc(names, func(name string) bool { return len(name) > maxNameBytes }) {
		return oversized("an id or a version has more than %d bytes", maxNameBytes)
	}
	return nil
}

func vetJSON(objects ...[]byte) error {
	if slices.ContainsFunc(objects, func(o []byte) bool { return len(o) > 0 && (o[0] != '{' || !json.Valid(o)) }) {
		return malformed("an object is not JSON")
	}
	return nil
}
