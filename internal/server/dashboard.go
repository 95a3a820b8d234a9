package server

import (
	"context"
	"errors"
	"net/http"

	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc"

	"github.com/mcsync/mcsync/internal/server/auth"
	"github.com/mcsync/mcsync/internal/server/dashboard"
)

// mountDashboard has the page call the same gRPC server as everyone else, and so pass the same gate.
// That server must have all of its services. guarded is set if it knows its callers.
func mountDashboard(ctx context.Context, group *errgroup.Group, mux *http.ServeMux, rpc *grpc.Server, guarded bool) {
	relay := auth.NewRelay()
	dashboard := dashboard.New(relay.Connect, guarded)
	dashboard.Mount(mux)
	group.Go(func() error {
		if err := rpc.Serve(relay); !errors.Is(err, grpc.ErrServerStopped) {
			return err
		}
		return nil
	})
	group.Go(func() error {
		<-ctx.Done()
		dashboard.Close()
		return nil
	})
}
