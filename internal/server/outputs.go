package server

import (
	"slices"

	"google.golang.org/grpc"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// outputsPerMessage keeps a message under 4 MiB, even if each output is as large as it may be.
const outputsPerMessage = 100

func (s contextService) GetOutputs(req *mcsyncv1.GetOutputsRequest, stream grpc.ServerStreamingServer[mcsyncv1.GetOutputsResponse]) error {
	outputs, err := s.sync.Outputs(stream.Context(), req.GetContext(), appcontext.Path{App: req.GetApp(), Cluster: req.GetCluster()})
	for some := range slices.Chunk(outputs, outputsPerMessage) {
		if err == nil {
			err = stream.Send(&mcsyncv1.GetOutputsResponse{Outputs: wire.Each(some, wire.FromOutput)})
		}
	}
	return err
}
