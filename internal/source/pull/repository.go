package pull

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	"helm.sh/helm/v4/pkg/registry"
	"sigs.k8s.io/yaml"

	"github.com/mcsync/mcsync/internal/render/helm"
)

// An index is a repository's index.yaml.
type index struct {
	APIVersion string               `json:"apiVersion"`
	Entries    map[string][]release `json:"entries"`
}

type release struct {
	Version string   `json:"version"`
	URLs    []string `json:"urls"`
}

func (p *puller) fromURL(ctx context.Context, address, version string) (helm.Chart, error) {
	target, err := parseURL(address)
	if err != nil {
		return nil, err
	}
	repo, err := repositoryHolding(address)
	if err != nil {
		return nil, err
	}
	tgz, err := repo.download(ctx, p.Network, target)
	if err != nil {
		return nil, err
	}
	c, err := helm.FromArchive(tgz)
	if err != nil {
		return nil, err
	}
	return c, checkVersion(c, version)
}

func (p *puller) fromRepository(ctx context.Context, repo repository, name, version string) (helm.Chart, error) {
	home, err := parseURL(repo.URL)
	if err != nil {
		return nil, err
	}
	indexURL := home.JoinPath("index.yaml")
	idx := p.indexes[repo.URL]
	if idx == nil {
		content, err := repo.download(ctx, p.Network, indexURL)
		if err != nil {
			return nil, err
		}
		idx = &index{}
		if yaml.Unmarshal(content, idx) != nil || idx.APIVersion == "" {
			return nil, fmt.Errorf("%s is not the index of a chart repository", redact(indexURL.String()))
		}
		p.indexes[repo.URL] = idx
	}
	address, err := idx.find(name, version)
	if err != nil {
		return nil, err
	}
	if registry.IsOCI(address) {
		return p.fromRegistry(ctx, address, "")
	}
	target, err := indexURL.Parse(address)
	if err != nil {
		return nil, fmt.Errorf("the index gives the bad URL %s", redact(address))
	}
	if !strings.Contains(address, "://") && target.RawQuery == "" {
		target.RawQuery = home.RawQuery // It may be a token for the whole repository.
	}
	tgz, err := repo.download(ctx, p.Network, target)
	if err != nil {
		return nil, err
	}
	return helm.FromArchive(tgz)
}

// find returns the URL of the newest release that matches.
func (idx *index) find(name, want string) (string, error) {
	urls := map[string]string{}
	var versions []*semver.Version
	for _, r := range idx.Entries[name] {
		if v, err := semver.NewVersion(r.Version); err == nil && len(r.URLs) > 0 && urls[r.Version] == "" {
			urls[r.Version] = r.URLs[0]
			versions = append(versions, v)
		}
	}
	if len(versions) == 0 {
		return "", errors.New("not found in the repository's index")
	}
	slices.SortStableFunc(versions, func(a, b *semver.Version) int { return b.Compare(a) })
	names := make([]string, len(versions))
	for i, v := range versions {
		names[i] = v.Original()
	}
	version, err := choose(names, want)
	return urls[version], err
}

// choose picks from versions, which are not empty and have the newest first.
func choose(versions []string, want string) (string, error) {
	version, err := registry.GetTagMatchingVersionOrConstraint(versions, want)
	if err == nil {
		return version, nil
	}
	if _, err := semver.NewConstraint(want); want != "" && err != nil {
		return "", fmt.Errorf("%q is not a version or a constraint", want)
	}
	return "", fmt.Errorf("no matching version was found; the newest are %s", strings.Join(versions[:min(3, len(versions))], ", "))
}
