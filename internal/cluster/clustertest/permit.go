// Package clustertest helps tests that call a [cluster.Conn] themselves.
package clustertest

import (
	"context"

	"github.com/mcsync/mcsync/internal/cluster"
)

// Permitted returns a context under which every write is allowed at once.
func Permitted(ctx context.Context) context.Context {
	return cluster.WithPermit(ctx, context.WithoutCancel(ctx), func(context.Context) (cluster.Grant, error) { return cluster.Grant{}, nil })
}
