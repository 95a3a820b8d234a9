package server

import (
	"context"

	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
	"github.com/mcsync/mcsync/rsync"
)

type secretService struct {
	mcsyncv1.UnimplementedSecretServiceServer
	sync *rsync.Synchronizer
}

func (s secretService) SetSecret(ctx context.Context, req *mcsyncv1.SetSecretRequest) (*mcsyncv1.SetSecretResponse, error) {
	change, err := s.sync.SetSecret(ctx, rsync.SecretSpec{Name: req.GetName(), Value: req.GetValue(), Applications: req.GetApplications(), Selector: req.GetSelector()})
	return &mcsyncv1.SetSecretResponse{Secret: wire.FromSecret(change.Secret), Changed: change.Changed, Unmatched: change.Unmatched}, err
}

func (s secretService) ListSecrets(ctx context.Context, _ *mcsyncv1.ListSecretsRequest) (*mcsyncv1.ListSecretsResponse, error) {
	secrets, err := s.sync.ListSecrets(ctx)
	return &mcsyncv1.ListSecretsResponse{Secrets: wire.Each(secrets, wire.FromSecret)}, err
}

func (s secretService) RemoveSecret(ctx context.Context, req *mcsyncv1.RemoveSecretRequest) (*mcsyncv1.RemoveSecretResponse, error) {
	return &mcsyncv1.RemoveSecretResponse{}, s.sync.RemoveSecret(ctx, req.GetName(), req.GetSelector())
}
