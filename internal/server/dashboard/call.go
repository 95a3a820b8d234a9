package dashboard

import (
	"context"
	"encoding/json"
	"errors"
	"io"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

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

// messagesOf knows the only calls that a page may make, whatever its user's role. None changes anything.
func messagesOf(method string) (request, response proto.Message, _ error) {
	switch method {
	case v1.ContextService_WatchList_FullMethodName:
		return &v1.WatchListRequest{}, &v1.WatchListResponse{}, nil
	case v1.ContextService_WatchStatus_FullMethodName:
		return &v1.WatchStatusRequest{}, &v1.WatchStatusResponse{}, nil
	case v1.ContextService_History_FullMethodName:
		return &v1.HistoryRequest{}, &v1.HistoryResponse{}, nil
	case v1.ContextService_Events_FullMethodName:
		return &v1.EventsRequest{}, &v1.EventsResponse{}, nil
	case v1.PlanService_WatchPlans_FullMethodName:
		return &v1.WatchPlansRequest{}, &v1.WatchPlansResponse{}, nil
	case v1.PlanService_GetPlanGraph_FullMethodName:
		return &v1.GetPlanGraphRequest{}, &v1.GetPlanGraphResponse{}, nil
	default:
		return nil, nil, status.Errorf(codes.Unimplemented, "the dashboard does not make the call %.100q; use gRPC", method)
	}
}

// call carries out an order, and passes on each message in protobuf's JSON.
func call(ctx context.Context, conn *grpc.ClientConn, o order, send func(json.RawMessage) error) error {
	request, response, err := messagesOf(o.Method)
	if err != nil {
		return err
	}
	if err := protojson.Unmarshal(o.Request, request); err != nil {
		return status.Errorf(codes.InvalidArgument, "the request: %.200s", err)
	}
	if o.Token != "" {
		ctx = metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+o.Token)
	}
	// On the wire, a unary call is a stream of one message.
	stream, err := conn.NewStream(ctx, &grpc.StreamDesc{ServerStreams: true}, o.Method)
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
