package link

import (
	"errors"
	"io"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/mcsync/mcsync/internal/cluster"
	pb "github.com/mcsync/mcsync/proto/mcsync/agent/v1"
)

const (
	// MaxReportsBytes bounds one batch. The largest is a List on its own.
	MaxReportsBytes = cluster.MaxListBytes + 4<<20
	// MaxTasksBytes bounds one batch. The largest is a watch of some 400,000 objects.
	MaxTasksBytes = 64 << 20
	// maxFields is more than a full batch of full sightings has.
	maxFields = 4 * batchItems * pieceObjects
)

// FromAgent is a stream whose batches are measured before they are decoded.
// Two bytes of an empty report would become a hundred in memory.
type FromAgent struct{ grpc.ServerStream }

// Send implements [Stream].
func (s FromAgent) Send(tasks *pb.Tasks) error { return s.SendMsg(tasks) }

// Recv implements [Stream].
func (s FromAgent) Recv() (*pb.Reports, error) {
	// A message that knows no fields keeps them all as they came.
	var opaque emptypb.Empty
	if err := s.RecvMsg(&opaque); err != nil {
		return nil, err
	}
	data, batch := opaque.ProtoReflect().GetUnknown(), &pb.Reports{}
	if len(data) > MaxReportsBytes {
		return nil, oversized("its batch has more than %d MiB", MaxReportsBytes>>20)
	}
	if countFields(data, batch.ProtoReflect().Descriptor()) > maxFields {
		return nil, oversized("its batch has more than %d fields", maxFields)
	}
	if err := (proto.UnmarshalOptions{DiscardUnknown: true}).Unmarshal(data, batch); err != nil {
		return nil, malformed("%v", err)
	}
	return batch, nil
}

// countFields stops at what cannot be read, as decoding will. No message holds its own kind.
func countFields(data []byte, message protoreflect.MessageDescriptor) (count int) {
	for ; count <= maxFields; count++ {
		number, kind, size := protowire.ConsumeField(data)
		if size < 0 {
			break
		}
		if field := message.Fields().ByNumber(number); field != nil && field.Message() != nil && kind == protowire.BytesType {
			_, _, tag := protowire.ConsumeTag(data)
			inner, _ := protowire.ConsumeBytes(data[tag:])
			count += countFields(inner, field.Message())
		}
		data = data[size:]
	}
	return count
}

// Explain says why a stream has ended, without gRPC's preamble.
func Explain(err error) string {
	st := status.Convert(err)
	if errors.Is(err, io.EOF) || st.Code() == codes.Canceled {
		return "the other end hung up"
	}
	return st.Message()
}
