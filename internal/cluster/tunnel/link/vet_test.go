package link

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/durationpb"
	"google.golang.org/protobuf/types/known/timestamppb"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/clustertest"
	pb "github.com/mcsync/mcsync/proto/mcsync/agent/v1"
)

// The tasks that an untrustworthy end is given.
const applying, watching, getting = 1, 2, 3

// refusal gives the tasks to an end that answers with reports, and returns why the link ended.
func refusal(t *testing.T, reports ...*pb.Report) (ended error) {
	synctest.Test(t, func(t *testing.T) {
		p, req := newCaller(t), named("a")
		req.Others = map[string]bool{"known": true}
		_ = p.far().Send(&pb.Reports{})
		wrote := make(chan error)
		go func() {
			_, err := p.Apply(clustertest.Permitted(t.Context()), req)
			wrote <- err
		}()
		synctest.Wait()
		go func() {
			for range p.Watch(t.Context(), make([]cluster.Subject, 1)) {
				continue
			}
		}()
		synctest.Wait()
		go func() { _, _ = p.Get(t.Context(), req.Ref) }()
		synctest.Wait()
		go func() {
			for _, report := range reports {
				_ = p.far().Send(&pb.Reports{Reports: []*pb.Report{report}})
			}
		}()
		ended = <-p.over
		if err := <-wrote; err == nil || !cluster.AsFault(err).Unsure {
			t.Errorf("the write gave %#v, want a doubt", err)
		}
	})
	return ended
}

func TestAReportThatNoClusterCouldGiveEndsItsLink(t *testing.T) {
	result := func(r *pb.Result) *pb.Report { return &pb.Report{Id: applying, Outcome: &pb.Report_Result{Result: r}} }
	fault := func(id uint64, f *pb.Fault) *pb.Report {
		return &pb.Report{Id: id, Outcome: &pb.Report_Fault{Fault: f}}
	}
	sighting := func(s *pb.Sighting) *pb.Report {
		return &pb.Report{Id: watching, Outcome: &pb.Report_Sighting{Sighting: s}}
	}
	long := func(n int) string { return strings.Repeat("x", n) }
	const bad, big = codes.InvalidArgument, codes.ResourceExhausted
	for name, c := range map[string]struct {
		report *pb.Report
		code   codes.Code
		text   string
	}{
		"a task never given":       {&pb.Report{Id: 4, Outcome: &pb.Report_Pong{}}, bad, "never given"},
		"no task":                  {&pb.Report{Outcome: &pb.Report_Pong{}}, bad, "never given"},
		"no outcome":               {&pb.Report{Id: applying}, bad, "no answer"},
		"another task's outcome":   {&pb.Report{Id: applying, Outcome: &pb.Report_Pong{}}, bad, "no answer"},
		"an apply that deleted":    {result(&pb.Result{Outcome: "Gone"}), bad, "no answer"},
		"an object that is cut":    {result(&pb.Result{Outcome: "Created", After: []byte(`{"a":`)}), bad, "not JSON"},
		"an object that is null":   {&pb.Report{Id: getting, Outcome: &pb.Report_Found{Found: []byte("null")}}, bad, "not JSON"},
		"a long UID":               {result(&pb.Result{Outcome: "Created", Receipt: &pb.Receipt{Uid: long(257)}}), big, "256 bytes"},
		"a receipt to fill etcd":   {result(&pb.Result{Outcome: "Created", Receipt: &pb.Receipt{Fields: long(17 << 10)}}), big, "manifest allows"},
		"a long note":              {result(&pb.Result{Outcome: "Created", Note: long(maxWordsBytes + 1)}), big, "note"},
		"many warnings":            {result(&pb.Result{Outcome: "Created", Warnings: []string{long(maxWordsBytes / 2), long(maxWordsBytes / 2)}}), big, "warnings"},
		"free fields to fill etcd": {result(&pb.Result{Outcome: "Created", Receipt: &pb.Receipt{Free: long(17 << 10)}}), big, "manifest allows"},
		"the engine's own reason":  {fault(applying, &pb.Fault{Reason: "Deferred"}), bad, "no reason"},
		"a long message":           {fault(applying, &pb.Fault{Reason: "Invalid", Message: long(maxWordsBytes + 1)}), big, "message"},
		"a pause of a day":         {fault(applying, &pb.Fault{Reason: "Throttled", RetryAfter: durationpb.New(24 * time.Hour)}), bad, "pause"},
		"owners asked for again":   {fault(applying, &pb.Fault{Reason: "Conflict", Strangers: []string{"known"}}), bad, "owners"},
		"owners of a read":         {fault(getting, &pb.Fault{Reason: "Conflict", Strangers: []string{"new"}}), bad, "owners"},
		"owners without end":       {fault(applying, &pb.Fault{Reason: "Conflict", Strangers: make([]string, 20000)}), big, "owners"},
		"an unknown subject":       {sighting(&pb.Sighting{Subject: 1}), bad, "no subject"},
		"a result for a watch":     {&pb.Report{Id: watching, Outcome: &pb.Report_Pong{}}, bad, "no subject"},
		"a sighting of garbage":    {sighting(&pb.Sighting{Objects: map[string][]byte{"a": {0xff}}}), bad, "not JSON"},
		"the year 33658":           {sighting(&pb.Sighting{LastSeen: &timestamppb.Timestamp{Seconds: 1e12}}), bad, "time"},
	} {
		t.Run(name, func(t *testing.T) {
			if err := refusal(t, c.report); status.Code(err) != c.code || !strings.Contains(err.Error(), c.text) {
				t.Errorf("got %v, want %s with %q", err, c.code, c.text)
			}
		})
	}
}

func TestTheFullestBatchIsWithinTheCountOfFields(t *testing.T) {
	piece := &pb.Sighting{Subject: 1, More: true, Objects: map[string][]byte{}}
	for i := range pieceObjects {
		piece.Objects[fmt.Sprint(i)] = nil
	}
	batch := &pb.Reports{Reports: slices.Repeat([]*pb.Report{{Id: 1, Outcome: &pb.Report_Sighting{Sighting: piece}}}, batchItems)}
	data, _ := proto.Marshal(batch)
	if got, want := countFields(data, batch.ProtoReflect().Descriptor()), batchItems*(5+3*pieceObjects); got != want || got > maxFields {
		t.Errorf("counted %d, want %d, and the limit is %d", got, want, maxFields)
	}
}

// A reason that is missing would break the link of a cluster that has done nothing wrong.
func TestEveryReasonOfADirectConnectionMayCross(t *testing.T) {
	var files []string
	for _, dir := range []string{".", "kube", "ownership", "credentials"} {
		inDir, _ := filepath.Glob(filepath.Join("../..", dir, "*.go"))
		if len(inDir) == 0 {
			t.Fatalf("there is no source in %s", dir)
		}
		files = append(files, inDir...)
	}
	var source []byte
	for _, file := range slices.DeleteFunc(files, func(file string) bool { return strings.HasSuffix(file, "_test.go") }) {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		source = append(source, text...)
	}
	// Only a folder of kubeconfigs gives this one.
	source = bytes.ReplaceAll(source, []byte("ReasonUnknownCluster"), nil)
	found := regexp.MustCompile(`appcontext\.Reason(\w+)`).FindAllSubmatch(source, -1)
	if len(found) < len(reasons) {
		t.Fatalf("found only %d reasons", len(found))
	}
	for _, match := range found {
		if !slices.Contains(reasons, ac.Reason(match[1])) {
			t.Errorf("%s is not in reasons", match[1])
		}
	}
}
