// Package artifact keeps bundles in OCI registries. An artifact has one layer: the bundle's files as JSON, compressed with gzip.
package artifact

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	ocispec "github.com/opencontainers/image-spec/specs-go/v1"
	helmregistry "helm.sh/helm/v4/pkg/registry"
	"oras.land/oras-go/v2"
	"oras.land/oras-go/v2/content"

	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/gitops"
)

// These are part of the stored format.
const (
	artifactType = "application/vnd.mcsync.bundle.config.v1+json"
	layerType    = "application/vnd.mcsync.bundle.v1.json+gzip"
)

const (
	// maxLayerBytes has room for a whole bundle in base64.
	maxLayerBytes    = 2 * bundle.MaxBytes
	maxManifestBytes = 1 << 20
)

// layer is what an artifact keeps of a bundle.
type layer struct {
	AppFile string            `json:"appFile"`
	Files   map[string][]byte `json:"files"`
}

// push returns the manifest's digest, which is the same for the same files.
func (r *Repository) push(ctx context.Context, tag string, b *bundle.Bundle) (string, error) {
	var zipped bytes.Buffer
	zip := gzip.NewWriter(&zipped)
	if err := errors.Join(json.NewEncoder(zip).Encode(layer{b.AppFile, b.Files}), zip.Close()); err != nil {
		return "", err
	}
	stored, err := oras.PushBytes(ctx, r.remote, layerType, zipped.Bytes())
	if err != nil {
		return "", err
	}
	stored.Annotations = map[string]string{ocispec.AnnotationTitle: "bundle.json.gz"}
	// Every registry that takes Helm's charts takes this older form of manifest.
	manifest, err := oras.PackManifest(ctx, r.remote, oras.PackManifestVersion1_0, artifactType, oras.PackManifestOptions{
		Layers: []ocispec.Descriptor{stored}, ManifestAnnotations: map[string]string{ocispec.AnnotationCreated: "1970-01-01T00:00:00Z"},
	})
	if err != nil {
		return "", err
	}
	return manifest.Digest.String(), r.remote.Tag(ctx, manifest, tag)
}

// Fetch reads the artifact that has a digest, and checks it against that.
func (r *Repository) Fetch(ctx context.Context, digest string) (*bundle.Bundle, error) {
	_, text, err := oras.FetchBytes(ctx, r.remote, digest, oras.FetchBytesOptions{MaxBytes: maxManifestBytes})
	if err != nil {
		return nil, r.explain(err)
	}
	var manifest ocispec.Manifest
	switch _ = json.Unmarshal(text, &manifest); {
	case manifest.Config.MediaType == helmregistry.ConfigMediaType:
		return nil, gitops.Failure(gitops.Invalid, "it is a Helm chart, and not what `mcsync push` stores; name it under helm: in an app file")
	case len(manifest.Layers) != 1 || manifest.Layers[0].MediaType != layerType:
		return nil, gitops.Failure(gitops.Invalid, "it is not an artifact that `mcsync push` has stored")
	case manifest.Layers[0].Size > maxLayerBytes:
		return nil, errTooLarge()
	}
	zipped, err := content.FetchAll(ctx, r.remote, manifest.Layers[0])
	if err != nil {
		return nil, r.explain(err)
	}
	return decode(zipped)
}

func decode(zipped []byte) (*bundle.Bundle, error) {
	var l layer
	zip, err := gzip.NewReader(bytes.NewReader(zipped))
	limited := &io.LimitedReader{R: zip, N: maxLayerBytes}
	if err == nil {
		err = json.NewDecoder(limited).Decode(&l)
	}
	b := &bundle.Bundle{AppFile: l.AppFile, Files: l.Files}
	switch {
	case limited.N == 0, b.Check() != nil:
		return nil, errTooLarge()
	case err != nil:
		return nil, gitops.Failure(gitops.Invalid, "its layer is damaged: %v", err)
	}
	return b, nil
}

func errTooLarge() error {
	return &gitops.Problem{Reason: gitops.TooLarge, Message: fmt.Sprintf("it is past a bundle's limits of %d MiB and %d files", bundle.MaxBytes>>20, bundle.MaxFiles)}
}
