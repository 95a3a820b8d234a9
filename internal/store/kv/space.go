package kv

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
)

const (
	// announceHeader is the gRPC metadata that [Announce] sets.
	announceHeader = "mcsync-announced-bytes"
	// refusalPrefix tells a [Refusal] from gRPC's other errors with the same code.
	refusalPrefix = "the embedded etcd is full: "
	// noSpaceAdvice is for an outside etcd, since the embedded one raises no alarm.
	noSpaceAdvice = "etcd is full (database space exceeded); run etcdctl compact, defrag and alarm disarm, " +
		"and give etcd --auto-compaction-retention or a larger --quota-backend-bytes so that it does not fill again"
)

// Announce marks a write as the first of several that add about this many bytes. The embedded etcd
// refuses that write unless all of them fit, so nothing is left half stored. Other etcds ignore the mark.
func Announce(ctx context.Context, bytes int) context.Context {
	return metadata.AppendToOutgoingContext(ctx, announceHeader, strconv.Itoa(bytes))
}

// Announced returns what the sender of an incoming request gave to [Announce], or 0.
func Announced(ctx context.Context) int64 {
	for _, text := range metadata.ValueFromIncomingContext(ctx, announceHeader) {
		if bytes, err := strconv.ParseUint(text, 10, 48); err == nil {
			return int64(bytes)
		}
	}
	return 0
}

// Refusal is the embedded etcd's answer to an announced write that does not fit.
func Refusal(why string) error { return status.Error(codes.ResourceExhausted, refusalPrefix+why) }

// IsFull reports whether etcd refused a write for lack of space.
func IsFull(err error) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && whyFull(failure.Err) != ""
}

// whyFull explains an error of etcd's client, or returns "" if that is not about space.
func whyFull(err error) string {
	if errors.Is(err, rpctypes.ErrNoSpace) {
		return noSpaceAdvice
	}
	if message := status.Convert(err).Message(); strings.HasPrefix(message, refusalPrefix) {
		return message
	}
	return ""
}
