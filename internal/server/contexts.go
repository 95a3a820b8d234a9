package server

import (
	"context"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/appfile"
	"github.com/mcsync/mcsync/internal/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

// contextService is mcsync.v1.ContextService.
type contextService struct {
	mcsyncv1.UnimplementedContextServiceServer
	sync      *rsync.Synchronizer
	store     *appcontext.Store
	readiness *readiness
}

func fromContext(c rsync.Context) *mcsyncv1.Context {
	return &mcsyncv1.Context{Id: string(c.ID), Name: c.Name, Revision: c.Revision, Status: wire.FromStatus(c.Status)}
}

func toTree(name, namespace string, apps []*mcsyncv1.App, kinds []*mcsyncv1.KindRule) (*appcontext.Tree, error) {
	spec := appfile.Spec{Name: name, Namespace: namespace}
	for _, app := range apps {
		a := appfile.PlainApp{Name: app.GetName(), Clusters: app.GetClusters()}
		a.Policy = appcontext.Policy{TakeOver: app.GetTakeOver(), Recreate: app.GetRecreate(), CorrectDrift: app.GetCorrectDrift()}
		for _, file := range app.GetFiles() {
			a.Files = append(a.Files, appfile.File{Name: file.GetName(), Content: file.GetContent()})
		}
		spec.Apps = append(spec.Apps, a)
	}
	tree, err := spec.Tree()
	if err != nil {
		return nil, status.Error(codes.InvalidArgument, err.Error())
	}
	tree.Kinds = wire.ToKindRules(kinds)
	return tree, nil
}

func (s contextService) Apply(ctx context.Context, req *mcsyncv1.ApplyRequest) (*mcsyncv1.ApplyResponse, error) {
	tree, err := toTree(req.GetName(), req.GetNamespace(), req.GetApps(), req.GetKinds())
	if err != nil {
		return nil, err
	}
	c, err := s.sync.Apply(ctx, req.GetName(), tree, rsync.ApplyOptions{IfRevision: req.IfRevision})
	return &mcsyncv1.ApplyResponse{Context: fromContext(c)}, err
}

func (s contextService) Uninstall(ctx context.Context, req *mcsyncv1.UninstallRequest) (*mcsyncv1.UninstallResponse, error) {
	c, err := s.sync.Uninstall(ctx, req.GetContext(), rsync.UninstallOptions{Force: req.GetForce()})
	return &mcsyncv1.UninstallResponse{Context: fromContext(c)}, err
}

func (s contextService) Retry(ctx context.Context, req *mcsyncv1.RetryRequest) (*mcsyncv1.RetryResponse, error) {
	c, err := s.sync.Retry(ctx, req.GetContext())
	return &mcsyncv1.RetryResponse{Context: fromContext(c)}, err
}

func (s contextService) Cancel(ctx context.Context, req *mcsyncv1.CancelRequest) (*mcsyncv1.CancelResponse, error) {
	c, err := s.sync.Cancel(ctx, req.GetContext())
	return &mcsyncv1.CancelResponse{Context: fromContext(c)}, err
}

func (s contextService) Delete(ctx context.Context, req *mcsyncv1.DeleteRequest) (*mcsyncv1.DeleteResponse, error) {
	return &mcsyncv1.DeleteResponse{}, s.sync.Delete(ctx, req.GetContext())
}
