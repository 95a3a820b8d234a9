package link

import (
	"context"
	"encoding/json"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/ownership"
	pb "github.com/mcsync/mcsync/proto/mcsync/agent/v1"
)

// Ping implements [cluster.Conn].
func (c *Caller) Ping(ctx context.Context) error {
	_, err := c.call(ctx, &pb.Task{Action: &pb.Task_Ping{}}, false)
	return err
}

// Endpoint implements [cluster.Conn].
func (*Caller) Endpoint() string { return cluster.AgentEndpoint }

// Namespaced implements [cluster.Conn].
func (c *Caller) Namespaced(ctx context.Context, kind schema.GroupVersionKind) (bool, error) {
	report, err := c.call(ctx, &pb.Task{Action: &pb.Task_Namespaced{Namespaced: fromKind(kind)}}, false)
	return report.GetNamespaced(), err
}

// Apply implements [cluster.Conn].
func (c *Caller) Apply(ctx context.Context, req cluster.ApplyRequest) (cluster.Result, error) {
	if c.Unguarded {
		live, err := c.Get(ctx, req.Ref)
		if err != nil {
			return cluster.Result{}, err
		}
		if ownership.Overwrites(req, live) {
			return cluster.Result{}, &cluster.Fault{
				Reason:  appcontext.ReasonOwnedByOther,
				Message: "this cluster's agent would overwrite values that are not ours to change; upgrade the agent, and retry",
			}
		}
	}
	withheld := c.Unguarded && cluster.RecreationRisksData(req.GroupKind())
	req.Recreate = req.Recreate && !withheld
	report, err := c.call(ctx, &pb.Task{Action: &pb.Task_Apply{Apply: fromApply(req)}}, !req.DryRun)
	if withheld && err != nil && cluster.AsFault(err).Reason == appcontext.ReasonImmutable {
		cluster.AsFault(err).Message += "; this cluster's agent must be upgraded first, since it recreates without regard for data"
	}
	return toResult(report.GetResult()), err
}

// Delete implements [cluster.Conn].
func (c *Caller) Delete(ctx context.Context, req cluster.DeleteRequest) (cluster.Result, error) {
	if c.Unguarded {
		live, err := c.Get(ctx, req.Ref)
		if result, stays := ownership.Screen(req, live); stays || err != nil {
			return result, err
		}
	}
	report, err := c.call(ctx, &pb.Task{Action: &pb.Task_Delete{Delete: fromDelete(req)}}, !req.DryRun)
	return toResult(report.GetResult()), err
}

// Get implements [cluster.Conn].
func (c *Caller) Get(ctx context.Context, ref cluster.Ref) (json.RawMessage, error) {
	report, err := c.call(ctx, &pb.Task{Action: &pb.Task_Get{Get: fromRef(ref)}}, false)
	return orNil(report.GetFound()), err
}

// List implements [cluster.Conn].
func (c *Caller) List(ctx context.Context, req cluster.ListRequest) (json.RawMessage, error) {
	report, err := c.call(ctx, &pb.Task{Action: &pb.Task_List{List: fromList(req)}}, false)
	return orNil(report.GetFound()), err
}

// Capabilities implements [cluster.Conn].
func (c *Caller) Capabilities(ctx context.Context) (cluster.Capabilities, error) {
	report, err := c.call(ctx, &pb.Task{Action: &pb.Task_Capabilities{}}, false)
	return toCapabilities(report.GetCapabilities()), err
}

// Logs implements [cluster.Conn].
func (c *Caller) Logs(ctx context.Context, req cluster.LogRequest) ([]byte, error) {
	report, err := c.call(ctx, &pb.Task{Action: &pb.Task_Logs{Logs: fromLogs(req)}}, false)
	if err != nil && err.Error() == errUnknownTask.Message {
		err = cluster.Fatal(appcontext.ReasonInternal, "this cluster's agent is too old to read logs; it must be upgraded")
	}
	return report.GetLog(), err
}

// perform is the other half of the calls above.
func perform(ctx context.Context, conn cluster.Conn, task *pb.Task, report *pb.Report) error {
	switch action := task.GetAction().(type) {
	case *pb.Task_Ping:
		report.Outcome = &pb.Report_Pong{}
		return conn.Ping(ctx)
	case *pb.Task_Namespaced:
		namespaced, err := conn.Namespaced(ctx, toKind(action.Namespaced))
		report.Outcome = &pb.Report_Namespaced{Namespaced: namespaced}
		return err
	case *pb.Task_Apply:
		result, err := conn.Apply(ctx, toApply(action.Apply))
		report.Outcome = &pb.Report_Result{Result: fromResult(result)}
		return err
	case *pb.Task_Delete:
		result, err := conn.Delete(ctx, toDelete(action.Delete))
		report.Outcome = &pb.Report_Result{Result: fromResult(result)}
		return err
	case *pb.Task_Get:
		found, err := conn.Get(ctx, toRef(action.Get))
		report.Outcome = &pb.Report_Found{Found: found}
		return err
	case *pb.Task_List:
		found, err := conn.List(ctx, toList(action.List))
		report.Outcome = &pb.Report_Found{Found: found}
		return err
	case *pb.Task_Capabilities:
		capabilities, err := conn.Capabilities(ctx)
		report.Outcome = &pb.Report_Capabilities{Capabilities: fromCapabilities(capabilities)}
		return err
	case *pb.Task_Logs:
		log, err := conn.Logs(ctx, toLogs(action.Logs))
		report.Outcome = &pb.Report_Log{Log: log}
		return err
	default:
		return errUnknownTask
	}
}
