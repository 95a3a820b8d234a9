package dashboard

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"

	"github.com/mcsync/mcsync/internal/server/auth"
	v1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// order is a frame from the page. Without a method, it cancels the call with that id.
type order struct {
	ID      int64           `json:"id"`
	Method  string          `json:"method"`
	Token   string          `json:"token"`
	Request json.RawMessage `json:"request"`
}

// answer is a frame to the page: one message of a call, or its end. An empty one is a heartbeat.
type answer struct {
	ID      int64           `json:"id,omitempty"`
	Message json.RawMessage `json:"message,omitempty"`
	// Code is set at the end, to a gRPC code's name.
	Code  string `json:"code,omitempty"`
	Error string `json:"error,omitempty"`
}

// methods are the only calls that a page may make, whatever its user's role.
var methods = []string{
	v1.ContextService_WatchList_FullMethodName, v1.ContextService_WatchStatus_FullMethodName, v1.ContextService_History_FullMethodName,
	v1.ContextService_Events_FullMethodName, v1.ContextService_GetOutputs_FullMethodName,
	v1.PlanService_WatchPlans_FullMethodName, v1.PlanService_GetPlanGraph_FullMethodName,
	v1.ClusterService_ListClusters_FullMethodName, v1.SourceService_ListSources_FullMethodName,
	v1.InspectService_GetVersions_FullMethodName, v1.InspectService_DiffRevisions_FullMethodName,
	v1.InspectService_GetPods_FullMethodName, v1.InspectService_GetLogs_FullMethodName,

	v1.ContextService_DiffRollback_FullMethodName, v1.ContextService_Rollback_FullMethodName, v1.ContextService_Retry_FullMethodName,
	v1.PlanService_ApproveStage_FullMethodName, v1.PlanService_PauseRollout_FullMethodName, v1.PlanService_ResumeRollout_FullMethodName,
	v1.PlanService_HoldClusters_FullMethodName, v1.PlanService_UnholdClusters_FullMethodName,
}

// messagesOf returns empty ones of a method's types.
func messagesOf(method string) (request, response proto.Message, _ error) {
	if !slices.Contains(methods, method) {
		return nil, nil, status.Errorf(codes.Unimplemented, "the dashboard does not make the call %.100q; use gRPC", method)
	}
	found, err := protoregistry.GlobalFiles.FindDescriptorByName(protoreflect.FullName(strings.ReplaceAll(method[1:], "/", ".")))
	if err != nil {
		return nil, nil, err
	}
	described := found.(protoreflect.MethodDescriptor)
	in, inErr := protoregistry.GlobalTypes.FindMessageByName(described.Input().FullName())
	out, outErr := protoregistry.GlobalTypes.FindMessageByName(described.Output().FullName())
	if err := errors.Join(inErr, outErr); err != nil {
		return nil, nil, err
	}
	return in.New().Interface(), out.New().Interface(), nil
}

var errUncertainHost = status.Error(codes.PermissionDenied,
	"with no --access-file and no TLS, a page that was opened by a host's name may do only what a viewer may, since any site can point a name at this server; open it by its IP address")

// call carries out an order, and passes on each message in protobuf's JSON.
func (s *socket) call(ctx context.Context, o order, send func(json.RawMessage) error) error {
	request, response, err := messagesOf(o.Method)
	if err != nil {
		return err
	}
	if s.viewOnly && !auth.OnlyReads(o.Method) {
		return errUncertainHost
	}
	if err := protojson.Unmarshal(o.Request, request); err != nil {
		return status.Errorf(codes.InvalidArgument, "the request: %.200s", err)
	}
	if o.Token != "" {
		ctx = metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+o.Token)
	}
	// On the wire, a unary call is a stream of one message.
	stream, err := s.rpc.NewStream(ctx, &grpc.StreamDesc{ServerStreams: true}, o.Method)
	if err != nil {
		return err
	}
	if err := stream.SendMsg(request); err != nil {
		return err
	}
	for {
		if err := stream.RecvMsg(response); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		message, err := protojson.Marshal(response)
		if err == nil {
			err = send(message)
		}
		if err != nil {
			return err
		}
	}
}
