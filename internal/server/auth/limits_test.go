package auth

import (
	"context"
	"fmt"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/emptypb"
)

func TestCallsAndAgentsAtTheirDefaultLimits(t *testing.T) {
	for _, tt := range []struct {
		pool         pool
		limit        int
		what, method string
		admitted     codes.Code
	}{
		{calls, 1024, "calls", "/mcsync.v1.ContextService/List", codes.OK},
		// The fixture has no service for agents, so this is what one gets that has passed the gate.
		{agents, 16384, "agents", "/mcsync.agent.v1.AgentService/Connect", codes.Unimplemented},
	} {
		t.Run(tt.what, func(t *testing.T) {
			f := serve(t, Config{})
			conn := f.dial(Client{})
			call := func() error {
				return conn.Invoke(t.Context(), tt.method, &emptypb.Empty{}, &emptypb.Empty{}, grpc.WaitForReady(true))
			}
			last, release := context.WithCancel(t.Context())
			defer release()
			for range tt.limit - 1 {
				f.expect(f.gate.pools[tt.pool].take(t.Context()), codes.OK, "")
			}
			f.expect(f.gate.pools[tt.pool].take(last), codes.OK, "")
			f.expect(call(), codes.ResourceExhausted, fmt.Sprintf("limit of %d %s at once", tt.limit, tt.what))

			release()
			for deadline := time.Now().Add(time.Minute); status.Code(call()) != tt.admitted; time.Sleep(5 * time.Millisecond) {
				if time.Now().After(deadline) {
					t.Fatal("the last slot admits no call")
				}
			}
		})
	}
}
