package server

import (
	"context"
	"slices"

	"github.com/sirupsen/logrus"
	"google.golang.org/grpc"

	"github.com/mcsync/mcsync/internal/server/auth"
	"github.com/mcsync/mcsync/rsync"
)

// guardedStore is the synchronizer as a gate sees it.
type guardedStore struct{ sync *rsync.Synchronizer }

func (*guardedStore) Guard(ctx context.Context, call *auth.Call) context.Context {
	return rsync.WithGuard(ctx, callGuard{call})
}

// callGuard is a call as an [rsync.DependencyGuard].
type callGuard struct{ *auth.Call }

func (g callGuard) Dependencies() (read, deploy rsync.Guard) {
	return g.As(auth.Viewer), g.As(auth.Deployer)
}

// sourceGuard is whoever has added a source, as an [rsync.Subject] and an [rsync.DependencyGuard].
type sourceGuard struct{ auth.Unattended }

func (g sourceGuard) Dependencies() (read, deploy rsync.Guard) {
	return callGuard{g.Call}.Dependencies()
}

func subjectsOf(gate *auth.Gate) func(string) (rsync.Subject, error) {
	return func(name string) (rsync.Subject, error) {
		unattended, err := gate.Unattended(name)
		if err != nil {
			return nil, err
		}
		return sourceGuard{unattended}, nil
	}
}

func (g *guardedStore) Find(ctx context.Context, ref string) error {
	_, err := g.sync.Get(ctx, ref)
	return err
}

// intercepted has the order that every listener needs: the audit log sees an
// error with its code, and a failure to authorize gets one.
func intercepted(serving context.Context, gate *auth.Gate, store *guardedStore, log logrus.FieldLogger, own ...grpc.ServerOption) *grpc.Server {
	concluding := []grpc.ServerOption{
		grpc.ChainUnaryInterceptor(unaryInterceptor(log)),
		grpc.ChainStreamInterceptor(streamInterceptor(serving, log)),
	}
	return grpc.NewServer(slices.Concat(gate.Options(), concluding, gate.Authorize(store), own)...)
}
