package source

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/source/pull"
	"github.com/mcsync/mcsync/internal/source/sops"
)

// A reading is how the files of one bundle are read, whether by us, by Helm or by Kustomize.
type reading struct {
	// ctx is kept here because Kustomize passes none on to its file system.
	ctx context.Context
	pull.Bounds
	decrypter sops.Decrypter
	// sealed leaves encrypted files as they are, for an artifact. hasCiphertext is set once there is one.
	sealed, hasCiphertext bool
}

func newPacker(ctx context.Context, flags Flags) *packer {
	return &packer{reading: &reading{ctx: ctx, Bounds: flags.Bounds, decrypter: sops.Decrypter{Server: flags.SOPS}}}
}

func (r *reading) stat(path string) (fs.FileInfo, error) {
	if err := r.Checkout.Check(path); err != nil {
		return nil, err
	}
	return os.Stat(path)
}

// plain returns the content that a file gives its bundle.
func (r *reading) plain(name string, content []byte) ([]byte, error) {
	if err := r.Checkout.CheckContent(content); err != nil {
		return nil, err
	}
	if r.sealed {
		r.hasCiphertext = r.hasCiphertext || sops.IsEncrypted(name, content)
		return content, nil
	}
	return r.decrypter.Decrypt(r.ctx, name, content)
}

// plainInput is plain for a file that Kustomize reads.
func (r *reading) plainInput(name string, content []byte) ([]byte, error) {
	if r.sealed && sops.IsEncrypted(name, content) {
		return nil, errors.New("it is encrypted with SOPS, and the artifact would hold what Kustomize builds from it in the clear; list it under manifests instead")
	}
	return r.plain(name, content)
}

// hide takes the decrypted values out of an error.
func (r *reading) hide(err error) error { return appfile.HideValues(r.decrypter.Values(), err) }

// fetchChart decrypts a local chart's own files too. Otherwise a template could copy their ciphertext, and each new encryption would change the chart.
func (r *reading) fetchChart(source appfile.ChartSource, dir string) (map[string][]byte, error) {
	from := pull.Source{Chart: source.Chart, Repo: source.Repo, Version: source.Version, Dir: dir, PlainHTTP: source.PlainHTTP, Bounds: r.Bounds}
	files, err := pull.Chart(r.ctx, from)
	if err != nil || !pull.IsLocal(from) {
		return files, err
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if _, err := os.Stat(filepath.Join(from.Path(), name)); err != nil && strings.HasPrefix(name, "charts/") {
			continue // It has come from an archive or a repository, whose author must not have our keys used.
		}
		if files[name], err = r.plain(name, files[name]); err != nil {
			return nil, fmt.Errorf("chart %s: %s: %w; if the chart does not need it, list it in .helmignore", from, name, err)
		}
	}
	return files, nil
}
