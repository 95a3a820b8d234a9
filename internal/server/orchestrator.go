package server

import (
	"context"
	"fmt"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/proto/installapp"
	"github.com/mcsync/mcsync/proto/updateapp"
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

func (s installService) ReadAppContext(ctx context.Context, req *installapp.ReadAppContextRequest) (*installapp.ReadAppContextResponse, error) {
	c, err := s.sync.Read(ctx, appcontext.ID(req.GetAppContext()))
	if err != nil {
		return nil, err
	}
	return &installapp.ReadAppContextResponse{AppContextReadSuccessful: true, AppContextReadMessage: accepted(c)}, nil
}

// updateService is the service that EMCO's orchestrator calls.
type updateService struct {
	updateapp.UnimplementedUpdateappServer
	sync *rsync.Synchronizer
}

func (s updateService) UpdateApp(ctx context.Context, req *updateapp.UpdateAppRequest) (*updateapp.UpdateAppResponse, error) {
	c, err := s.sync.Update(ctx, appcontext.ID(req.GetUpdateFromAppContext()), appcontext.ID(req.GetUpdateToAppContext()))
	if err != nil {
		return nil, err
	}
	return &updateapp.UpdateAppResponse{AppContextUpdated: true, AppContextUpdateMessage: accepted(c)}, nil
}

func (s updateService) RollbackApp(ctx context.Context, req *updateapp.RollbackAppRequest) (*updateapp.RollbackAppResponse, error) {
	c, err := s.sync.Update(ctx, appcontext.ID(req.GetRollbackFromAppContext()), appcontext.ID(req.GetRollbackToAppContext()))
	if err != nil {
		return nil, err
	}
	return &updateapp.RollbackAppResponse{AppContextRolledback: true, AppContextRollbackMessage: accepted(c)}, nil
}

func accepted(c rsync.Context) string { return fmt.Sprintf("context %s is %s", c.ID, c.Status.State) }
