package auth

import (
	"context"

	"google.golang.org/grpc"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
)

// RegisterHealth serves health to anyone. gRPC has one limit for all of a server's
// messages, so with an access file a request is never read: a stranger could make
// it as large as an apply. Every answer is then for the server as a whole.
func (g *Gate) RegisterHealth(rpc grpc.ServiceRegistrar, health healthpb.HealthServer) {
	if g.policy == nil {
		healthpb.RegisterHealthServer(rpc, health)
		return
	}
	// On the wire, a unary call is a stream of one message each way.
	desc := healthpb.Health_ServiceDesc
	desc.Methods = nil
	desc.Streams = []grpc.StreamDesc{
		{StreamName: "Check", ServerStreams: true, Handler: unread(health.Check)},
		{StreamName: "List", ServerStreams: true, Handler: unread(health.List)},
		{StreamName: "Watch", ServerStreams: true, Handler: func(_ any, stream grpc.ServerStream) error {
			return health.Watch(&healthpb.HealthCheckRequest{}, &grpc.GenericServerStream[healthpb.HealthCheckRequest, healthpb.HealthCheckResponse]{ServerStream: stream})
		}},
	}
	rpc.RegisterService(&desc, health)
}

func unread[Request, Response any](answer func(context.Context, *Request) (*Response, error)) grpc.StreamHandler {
	return func(_ any, stream grpc.ServerStream) error {
		response, err := answer(stream.Context(), new(Request))
		if err != nil {
			return err
		}
		return stream.SendMsg(response)
	}
}
