package pull

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	chart "helm.sh/helm/v4/pkg/chart/v2"

	"github.com/mcsync/mcsync/internal/render/helm"
)

// addDependencies adds to c what `helm dependency build` would put in charts/.
// What is there already stays, whatever its version, as with `helm install`.
func (p *puller) addDependencies(ctx context.Context, c helm.Chart, loaded *chart.Chart, dir string) error {
	added := map[[2]string]bool{} // by name and version, since aliases share a chart
	for i, dep := range loaded.Metadata.Dependencies {
		if slices.ContainsFunc(loaded.Dependencies(), func(sub *chart.Chart) bool { return sub.Name() == dep.Name }) {
			continue
		}
		sub, meta, err := p.dependency(ctx, dep, i, loaded.Lock, dir)
		if err != nil {
			return fmt.Errorf("dependency %s: %w", Source{Chart: dep.Name, Repo: dep.Repository, Version: dep.Version}, err)
		}
		if key := [2]string{meta.Name, meta.Version}; !added[key] {
			added[key] = true
			if err := c.AddSubchart(sub); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p *puller) dependency(ctx context.Context, dep *chart.Dependency, position int, lock *chart.Lock, dir string) (helm.Chart, *chart.Metadata, error) {
	if dep.Repository == "" {
		return nil, nil, errors.New("it is not in charts/ and names no repository")
	}
	version, err := lockedVersion(dep, position, lock)
	if err != nil {
		return nil, nil, err
	}
	var sub helm.Chart
	if path, ok := strings.CutPrefix(dep.Repository, "file://"); ok {
		if !filepath.IsAbs(path) {
			path = "./" + path
		}
		sub, err = p.local(ctx, Source{Chart: path, Dir: dir, Version: version})
	} else {
		sub, err = p.get(ctx, Source{Chart: dep.Name, Repo: dep.Repository, Version: version})
	}
	if err != nil {
		return nil, nil, err
	}
	meta, err := sub.Metadata()
	if err == nil && meta.Name != dep.Name {
		err = fmt.Errorf("the chart there is named %s", meta.Name)
	}
	return sub, meta, err
}

// lockedVersion returns the version that the lock pins, or without a lock the
// constraint. A lock lists dependencies in the order of Chart.yaml, which tells
// apart the aliases of one chart.
func lockedVersion(dep *chart.Dependency, position int, lock *chart.Lock) (string, error) {
	if lock == nil {
		return dep.Version, nil
	}
	_, byAlias := aliasOf(dep.Repository) // The lock has its URL.
	n := min(position, len(lock.Dependencies))
	for _, locked := range slices.Concat(lock.Dependencies[n:], lock.Dependencies[:n]) {
		if locked != nil && locked.Name == dep.Name && satisfies(locked.Version, dep.Version) &&
			(byAlias || sameURL(locked.Repository, dep.Repository)) {
			return locked.Version, nil
		}
	}
	return "", errors.New("the lock file is out of step with Chart.yaml; run `helm dependency update`")
}
