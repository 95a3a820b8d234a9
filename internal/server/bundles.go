package server

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/mcsync/mcsync/internal/server/auth"
	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

// bundleService is mcsync.v1.BundleService. Its calls may take minutes, and so
// end at an outage of etcd rather than at their deadlines.
type bundleService struct {
	mcsyncv1.UnimplementedBundleServiceServer
	sync      *rsync.Synchronizer
	readiness *readiness
	// silence is how long an upload may pause.
	silence time.Duration
}

func toOptions(ctx context.Context, h *mcsyncv1.ApplyHeader) rsync.ApplyOptions {
	return rsync.ApplyOptions{IfRevision: h.IfRevision, PruneClusters: h.GetPruneClusters(), Author: authorOf(ctx, h.GetAuthor()), Message: h.GetMessage()}
}

// authorOf takes the caller's word only where the server does not know its callers.
func authorOf(ctx context.Context, stated string) string {
	return cmp.Or(auth.CallOf(ctx).Author(), stated)
}

func (s bundleService) Apply(stream mcsyncv1.BundleService_ApplyServer) error {
	type response = mcsyncv1.BundleServiceApplyResponse
	return s.readiness.unlessOutage(stream.Context(), func(ctx context.Context) error {
		h, b, err := receiveBundle(ctx, s, stream.Recv, func(m *mcsyncv1.Missing) error {
			return stream.Send(&response{Part: &mcsyncv1.BundleServiceApplyResponse_Missing{Missing: m}})
		})
		if err != nil {
			return err
		}
		c, err := s.sync.ApplyBundle(ctx, b, toOptions(ctx, h))
		if err != nil {
			return err
		}
		return stream.Send(&response{Part: &mcsyncv1.BundleServiceApplyResponse_Context{Context: wire.FromContext(c)}})
	})
}

func (s bundleService) Diff(stream mcsyncv1.BundleService_DiffServer) error {
	type response = mcsyncv1.BundleServiceDiffResponse
	return s.readiness.unlessOutage(stream.Context(), func(ctx context.Context) error {
		h, b, err := receiveBundle(ctx, s, stream.Recv, func(m *mcsyncv1.Missing) error {
			return stream.Send(&response{Part: &mcsyncv1.BundleServiceDiffResponse_Missing{Missing: m}})
		})
		if err != nil {
			return err
		}
		differences, err := s.sync.DiffBundle(ctx, b, toOptions(ctx, h))
		if err != nil {
			return err
		}
		for _, d := range differences {
			if err := stream.Send(&response{Part: &mcsyncv1.BundleServiceDiffResponse_Difference{Difference: wire.FromDifference(d)}}); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s bundleService) Render(stream mcsyncv1.BundleService_RenderServer) error {
	type response = mcsyncv1.BundleServiceRenderResponse
	return s.readiness.unlessOutage(stream.Context(), func(ctx context.Context) error {
		h, b, err := receiveBundle(ctx, s, stream.Recv, func(m *mcsyncv1.Missing) error {
			return stream.Send(&response{Part: &mcsyncv1.BundleServiceRenderResponse_Missing{Missing: m}})
		})
		if err != nil {
			return err
		}
		renderings, err := s.sync.Render(ctx, b, rsync.RenderOptions{Clusters: h.GetClusters(), App: h.GetApp(), ShowSecrets: h.GetShowSecrets()})
		if err != nil {
			return err
		}
		return sendRenderings(renderings, func(r *mcsyncv1.Rendering) error {
			return stream.Send(&response{Part: &mcsyncv1.BundleServiceRenderResponse_Rendering{Rendering: r}})
		}, func(o *mcsyncv1.RenderedObject) error {
			return stream.Send(&response{Part: &mcsyncv1.BundleServiceRenderResponse_Object{Object: o}})
		})
	})
}

// sendRenderings announces each, and then sends its objects.
func sendRenderings(renderings []rsync.Rendering, announce func(*mcsyncv1.Rendering) error, send func(*mcsyncv1.RenderedObject) error) error {
	for _, r := range renderings {
		if err := announce(&mcsyncv1.Rendering{App: r.App, Clusters: r.Clusters, Hidden: r.Hidden, Missing: r.Missing}); err != nil {
			return err
		}
		for i, resource := range slices.Concat(r.Resources, r.Extras) {
			if err := send(&mcsyncv1.RenderedObject{Manifest: resource.Manifest, Extra: i >= len(r.Resources)}); err != nil {
				return err
			}
		}
	}
	return nil
}
