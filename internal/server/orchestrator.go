package server

import (
	"context"
	"fmt"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/proto/installapp"
	"github.com/mcsync/mcsync/rsync"
)

// installService is the service that ONAP's and EMCO's orchestrators call.
type installService struct {
	installapp.UnimplementedInstallappServer
	sync *rsync.Synchronizer
}

func (s installService) InstallApp(ctx context.Context, req *installapp.InstallAppRequest) (*installapp.InstallAppResponse, error) {
	c, err := s.sync.Install(ctx, appcontext.ID(req.GetAppContext()))
	if err != nil {
		return nil, err
	}
	return &installapp.InstallAppResponse{AppContextInstalled: true, AppContextInstallMessage: accepted(c)}, nil
}

func (s installService) UninstallApp(ctx context.Context, req *installapp.UninstallAppRequest) (*installapp.UninstallAppResponse, error) {
	c, err := s.sync.Uninstall(ctx, req.GetAppContext(), rsync.UninstallOptions{})
	if err != nil {
		return nil, err
	}
	return &installapp.UninstallAppResponse{AppContextUninstalled: true, AppContextUninstallMessage: accepted(c)}, nil
}

func accepted(c rsync.Context) string { return fmt.Sprintf("context %s is %s", c.ID, c.Status.State) }
