package server

import (
	"context"
	"maps"
	"slices"

	"google.golang.org/grpc"

	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/server/wire"
	"github.com/mcsync/mcsync/internal/store/kv"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

// inspectService is mcsync.v1.InspectService.
type inspectService struct {
	mcsyncv1.UnimplementedInspectServiceServer
	sync      *rsync.Synchronizer
	readiness *readiness
}

// read makes a stream's one read, again if etcd is compacted meanwhile.
func read[T any](ctx context.Context, r *readiness, f func(context.Context) (T, error)) (answer T, _ error) {
	err := r.unlessOutage(ctx, func(ctx context.Context) (err error) {
		answer, err = kv.Reread(func() (T, error) { return f(ctx) })
		return err
	})
	return answer, err
}

func (s inspectService) GetVersions(req *mcsyncv1.GetVersionsRequest, stream grpc.ServerStreamingServer[mcsyncv1.GetVersionsResponse]) error {
	versions, err := read(stream.Context(), s.readiness, func(ctx context.Context) ([]rsync.Version, error) {
		return s.sync.Versions(ctx, req.GetContext(), req.GetCluster())
	})
	for left := wire.Each(versions, wire.FromVersion); err == nil && len(left) > 0; {
		n := fitting(left)
		left, err = left[n:], stream.Send(&mcsyncv1.GetVersionsResponse{Versions: left[:n]})
	}
	return err
}

func (s inspectService) GetManifests(req *mcsyncv1.GetManifestsRequest, stream grpc.ServerStreamingServer[mcsyncv1.GetManifestsResponse]) error {
	type response = mcsyncv1.GetManifestsResponse
	renderings, err := read(stream.Context(), s.readiness, func(ctx context.Context) ([]rsync.Rendering, error) {
		return s.sync.Manifests(ctx, req.GetContext(), rsync.ManifestQuery{Revision: req.GetRevision(), App: req.GetApp(), Cluster: req.GetCluster()})
	})
	if err != nil {
		return err
	}
	return sendRenderings(renderings, func(r *mcsyncv1.Rendering) error {
		return stream.Send(&response{Part: &mcsyncv1.GetManifestsResponse_Rendering{Rendering: r}})
	}, func(o *mcsyncv1.RenderedObject) error {
		return stream.Send(&response{Part: &mcsyncv1.GetManifestsResponse_Object{Object: o}})
	})
}

func (s inspectService) GetFiles(req *mcsyncv1.GetFilesRequest, stream grpc.ServerStreamingServer[mcsyncv1.GetFilesResponse]) error {
	type response = mcsyncv1.GetFilesResponse
	e, err := read(stream.Context(), s.readiness, func(ctx context.Context) (rsync.Export, error) {
		return s.sync.Export(ctx, req.GetContext(), req.GetRevision())
	})
	if err != nil {
		return err
	}
	export := &mcsyncv1.Export{Bundle: wire.FromBundle((*bundle.Bundle)(&e.Bundle)), Revision: e.Revision, HiddenFiles: e.HiddenFiles, HiddenParams: e.HiddenParams}
	if err := stream.Send(&response{Part: &mcsyncv1.GetFilesResponse_Export{Export: export}}); err != nil {
		return err
	}
	contents := map[string][]byte{}
	for _, file := range export.GetBundle().GetFiles() {
		contents[file.GetSha256()] = e.Bundle.Files[file.GetName()]
	}
	for _, digest := range slices.Sorted(maps.Keys(contents)) {
		for data := range slices.Chunk(contents[digest], wire.MaxChunkBytes) {
			if err := stream.Send(&response{Part: &mcsyncv1.GetFilesResponse_Chunk{Chunk: &mcsyncv1.Chunk{Sha256: digest, Data: data}}}); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s inspectService) DiffRevisions(req *mcsyncv1.DiffRevisionsRequest, stream grpc.ServerStreamingServer[mcsyncv1.DiffRevisionsResponse]) error {
	differences, err := read(stream.Context(), s.readiness, func(ctx context.Context) ([]rsync.Difference, error) {
		return s.sync.DiffRevisions(ctx, req.GetContext(), req.GetFrom(), req.GetTo())
	})
	for i := 0; err == nil && i < len(differences); i++ {
		err = stream.Send(&mcsyncv1.DiffRevisionsResponse{Difference: wire.FromDifference(differences[i])})
	}
	return err
}

func toPodScope(s *mcsyncv1.PodScope) rsync.PodScope {
	return rsync.PodScope{Cluster: s.GetCluster(), App: s.GetApp(), Resource: s.GetResource(), Pod: s.GetPod()}
}

func (s inspectService) GetPods(ctx context.Context, req *mcsyncv1.GetPodsRequest) (*mcsyncv1.GetPodsResponse, error) {
	report, err := s.sync.Pods(ctx, req.GetContext(), toPodScope(req.GetScope()))
	return wire.FromPodReport(report), err
}

func (s inspectService) GetLogs(req *mcsyncv1.GetLogsRequest, stream grpc.ServerStreamingServer[mcsyncv1.GetLogsResponse]) error {
	options := rsync.LogOptions{Container: req.GetContainer(), Tail: int(req.GetTail()), Previous: req.GetPrevious(), Follow: req.GetFollow()}
	return s.readiness.unlessOutage(stream.Context(), func(ctx context.Context) error {
		return s.sync.Logs(ctx, req.GetContext(), toPodScope(req.GetScope()), options, func(part rsync.LogPart) error {
			return stream.Send(&mcsyncv1.GetLogsResponse{Pod: part.Pod, Container: part.Container, Lines: part.Lines, Problem: part.Problem})
		})
	})
}
