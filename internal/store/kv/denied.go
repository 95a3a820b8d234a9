package kv

import (
	"slices"
	"strings"

	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
)

var denials = []error{
	rpctypes.ErrPermissionDenied, rpctypes.ErrAuthFailed, rpctypes.ErrUserEmpty, rpctypes.ErrInvalidAuthToken, rpctypes.ErrAuthOldRevision,
}

// IsDenied reports whether etcd refused a request because of the client's login or permissions.
// It compares text, since that is all that etcd's client keeps of why a watch was refused.
func IsDenied(err error) bool {
	return err != nil && slices.ContainsFunc(denials, func(denial error) bool { return strings.HasSuffix(err.Error(), denial.Error()) })
}
