package server

import (
	"context"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/proto/installapp"
	"github.com/mcsync/mcsync/proto/readynotify"
	"github.com/mcsync/mcsync/proto/updateapp"
	"github.com/mcsync/mcsync/rsync"
)

// unnamedOnly keeps callers with no credentials from the lineages that were made through mcsync's own API.
type unnamedOnly struct{ sync *rsync.Synchronizer }

// intercept denies a request that it does not know, so that a new call is not open by oversight.
func (u unnamedOnly) intercept(ctx context.Context, req any, info *grpc.UnaryServerInfo, handler grpc.UnaryHandler) (any, error) {
	var refs []string
	switch r := req.(type) {
	case *installapp.InstallAppRequest:
		refs = []string{r.GetAppContext()}
	case *installapp.UninstallAppRequest:
		refs = []string{r.GetAppContext()}
	case *installapp.ReadAppContextRequest:
		refs = []string{r.GetAppContext()}
	case *updateapp.UpdateAppRequest:
		refs = []string{r.GetUpdateFromAppContext(), r.GetUpdateToAppContext()}
	case *updateapp.RollbackAppRequest:
		refs = []string{r.GetRollbackFromAppContext(), r.GetRollbackToAppContext()}
	case *readynotify.Topic: // Unsubscribe ends only this listener's own streams.
	case *healthpb.HealthCheckRequest, *healthpb.HealthListRequest:
	default:
		return nil, status.Errorf(codes.PermissionDenied, "%s is not open to an orchestrator", info.FullMethod)
	}
	for _, ref := range refs {
		if err := u.check(ctx, ref); err != nil {
			return nil, err
		}
	}
	return handler(ctx, req)
}

// check holds for the call that follows it, since a lineage never gains a name.
func (u unnamedOnly) check(ctx context.Context, ref string) error {
	c, err := u.sync.Get(ctx, ref)
	if err == nil && c.Name != "" {
		return status.Errorf(codes.PermissionDenied, "context %q belongs to mcsync's own API, and is not open to an orchestrator; use the server's --listen", ref)
	}
	return err
}

type unnamedAlerts struct {
	*notifyService
	own unnamedOnly
}

func (a unnamedAlerts) Alert(topic *readynotify.Topic, stream grpc.ServerStreamingServer[readynotify.Notification]) error {
	ctx, stop := a.readiness.untilOutage(stream.Context())
	err := a.own.check(ctx, topic.GetAppContext())
	if stop(); err != nil {
		return err
	}
	return a.notifyService.Alert(topic, stream)
}
