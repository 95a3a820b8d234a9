package server

import (
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
)

const (
	defaultPage, maxPage, maxObjectsPage = 500, 2000, 100
	// maxListBytes leaves room for a message's other fields within a client's default of 4 MB.
	maxListBytes = 3 << 20
)

func pageSize(asked int32) (int, error) {
	switch {
	case asked < 0:
		return 0, status.Errorf(codes.InvalidArgument, "page_size %d is negative", asked)
	case asked == 0:
		return defaultPage, nil
	}
	return min(int(asked), maxPage), nil
}

// fitting counts the leading items that one message can hold. The first always counts.
func fitting[M proto.Message](items []M) int {
	size := 0
	for i, item := range items {
		size += protowire.SizeTag(1) + protowire.SizeBytes(proto.Size(item))
		if i == maxPage || i > 0 && size > maxListBytes {
			return i
		}
	}
	return len(items)
}

// fitPage reads a page, and again with a lower limit while it is too large for
// one message. It cannot just be cut short, since only its source can make its token.
func fitPage[M proto.Message](limit int, read func(limit int) ([]M, error)) ([]M, error) {
	for {
		items, err := read(limit)
		if err != nil {
			return nil, err
		}
		if limit = fitting(items); limit == len(items) {
			return items, nil
		}
	}
}
