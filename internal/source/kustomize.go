package source

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/api/krusty"
)

func isKustomization(folder string) bool {
	return slices.ContainsFunc(konfig.RecognizedKustomizationFileNames(), func(name string) bool {
		_, err := os.Stat(filepath.Join(folder, name))
		return err == nil
	})
}

// kustomize builds a folder as kubectl does by default: with no plugins, no Helm and no files from outside it.
func (r *reading) kustomize(folder string) ([]byte, error) {
	if err := r.Checkout.Check(folder); err != nil {
		return nil, fmt.Errorf("%s: %w", folder, err)
	}
	if !isKustomization(folder) {
		return nil, fmt.Errorf("%s: no such folder with a kustomization.yaml", folder)
	}
	// Kustomize would take a relative path such as github.com/a/b for a repository.
	absolute, err := filepath.Abs(folder)
	if err != nil {
		return nil, err
	}
	options := krusty.MakeDefaultOptions()
	options.Reorder = krusty.ReorderOptionUnspecified
	files := newWatchedFiles(r)
	built, err := krusty.MakeKustomizer(options).Run(files, absolute)
	if err != nil {
		return nil, cmp.Or(files.explain(), fmt.Errorf("%s: %w", folder, err))
	}
	return built.AsYaml()
}
