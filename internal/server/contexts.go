package server

import (
	"context"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

// contextService is mcsync.v1.ContextService.
type contextService struct {
	mcsyncv1.UnimplementedContextServiceServer
	sync      *rsync.Synchronizer
	store     *appcontext.Store
	etcd      *clientv3.Client
	readiness *readiness
}

func (s contextService) Apply(ctx context.Context, req *mcsyncv1.ApplyRequest) (*mcsyncv1.ApplyResponse, error) {
	plain := appfile.Plain{Name: req.GetName(), Namespace: req.GetNamespace(), Kinds: wire.ToKindRules(req.GetKinds())}
	for _, app := range req.GetApps() {
		a := appfile.PlainApp{Name: app.GetName(), Clusters: app.GetClusters(), Selector: app.GetClusterSelector()}
		a.Policy = appcontext.Policy{TakeOver: app.GetTakeOver(), Recreate: app.GetRecreate(), CorrectDrift: app.GetCorrectDrift()}
		for _, file := range app.GetFiles() {
			a.Files = append(a.Files, appfile.File{Name: file.GetName(), Content: file.GetContent()})
		}
		plain.Apps = append(plain.Apps, a)
	}
	options := rsync.ApplyOptions{IfRevision: req.IfRevision, Author: authorOf(ctx, req.GetAuthor()), Message: req.GetMessage()}
	c, err := s.sync.ApplyBundle(ctx, rsync.Bundle(*plain.Bundle()), options)
	return &mcsyncv1.ApplyResponse{Context: wire.FromContext(c)}, err
}

func (s contextService) Uninstall(ctx context.Context, req *mcsyncv1.UninstallRequest) (*mcsyncv1.UninstallResponse, error) {
	c, err := s.sync.Uninstall(ctx, req.GetContext(), rsync.UninstallOptions{Force: req.GetForce()})
	return &mcsyncv1.UninstallResponse{Context: wire.FromContext(c)}, err
}

func (s contextService) Retry(ctx context.Context, req *mcsyncv1.RetryRequest) (*mcsyncv1.RetryResponse, error) {
	c, err := s.sync.Retry(ctx, req.GetContext())
	return &mcsyncv1.RetryResponse{Context: wire.FromContext(c)}, err
}

func (s contextService) Cancel(ctx context.Context, req *mcsyncv1.CancelRequest) (*mcsyncv1.CancelResponse, error) {
	c, err := s.sync.Cancel(ctx, req.GetContext())
	return &mcsyncv1.CancelResponse{Context: wire.FromContext(c)}, err
}

func (s contextService) Delete(ctx context.Context, req *mcsyncv1.DeleteRequest) (*mcsyncv1.DeleteResponse, error) {
	return &mcsyncv1.DeleteResponse{}, s.sync.Delete(ctx, req.GetContext())
}
