package server

import (
	"context"
	"net/http"

	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc"

	"github.com/mcsync/mcsync/internal/access"
)

// mountDashboard is where "/" is served. It is called only if there is an HTTP listener,
// once the gRPC server has all of its services. What it starts runs in the group until the context ends.
//
// On loopback with no access file, the listener has checked the Host header of every request.
// It identifies nobody. A request's context ends at shutdown, and an answer has a minute to be
// written, so a stream must move its deadline with [http.ResponseController].
func mountDashboard(context.Context, *errgroup.Group, *http.ServeMux, *access.Gate, *grpc.Server) {}
