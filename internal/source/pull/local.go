package pull

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	"sigs.k8s.io/yaml"

	"github.com/mcsync/mcsync/internal/render/helm"
)

func (p *puller) local(ctx context.Context, s Source) (helm.Chart, error) {
	if err := p.Checkout.Check(s.Path()); err != nil {
		return nil, err
	}
	var c helm.Chart
	info, err := os.Stat(s.Path())
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, missingPath(s)
	case err != nil:
	case info.IsDir():
		c, err = p.folder(ctx, s.Path(), info)
	case !info.Mode().IsRegular():
		err = errors.New("not a folder or a chart archive (.tgz)")
	case info.Size() > helm.MaxChartSize:
		err = errTooLarge
	default:
		var tgz []byte
		if tgz, err = os.ReadFile(s.Path()); err == nil {
			c, err = helm.FromArchive(tgz)
		}
	}
	if err != nil {
		return nil, cmp.Or(p.Checkout.Blame(s.Path()), err)
	}
	return c, checkVersion(c, s.Version)
}

func missingPath(s Source) error {
	err := fmt.Errorf("%s does not exist", s.Path())
	switch parts := strings.Split(s.Chart, "/"); {
	case parts[0] == "" || strings.HasPrefix(s.Chart, ".") || strings.HasSuffix(s.Chart, ".tgz") || len(parts) > 2:
		return err
	case len(parts) == 2:
		return fmt.Errorf("%w, and Helm has no repository named %s; correct the path, or set repo", err, parts[0])
	}
	return fmt.Errorf("%w; correct the path, or set repo", err)
}

func (p *puller) folder(ctx context.Context, dir string, info os.FileInfo) (helm.Chart, error) {
	if slices.ContainsFunc(p.folders, func(outer os.FileInfo) bool { return os.SameFile(outer, info) }) {
		return nil, errors.New("the chart depends on itself")
	}
	p.folders = append(p.folders, info)
	defer func() { p.folders = p.folders[:len(p.folders)-1] }()

	loaded, err := loader.LoadDir(dir)
	if err != nil {
		return nil, cmp.Or(blamePaste(dir), err)
	}
	c := make(helm.Chart, len(loaded.Raw))
	for _, f := range loaded.Raw {
		if err := p.Checkout.CheckContent(f.Data); err != nil {
			return nil, fmt.Errorf("%s: %w", f.Name, err)
		}
		c[f.Name] = f.Data
	}
	if c, err = c.Unpacked(); err != nil {
		return nil, err
	}
	return c, p.addDependencies(ctx, c, loaded, dir)
}

// checkVersion is for sources that offer only one version.
func checkVersion(c helm.Chart, want string) error {
	meta, err := c.Metadata()
	if err == nil && !satisfies(meta.Version, want) {
		err = fmt.Errorf("its version is %s, not %s", meta.Version, want)
	}
	return err
}

func satisfies(version, want string) bool {
	return want == "" || want == version || chartutil.IsCompatibleRange(want, version)
}

var rewritten = regexp.MustCompile(`^(charts/[^/_.][^/]*/)*Chart\.(yaml|lock)$`)

// normalize checks a chart, and rewrites the files that `helm package` rewrites.
// Templates cannot read those files.
func normalize(c helm.Chart) (helm.Chart, error) {
	c, err := c.Unpacked() // for the limit on size, now that it has its dependencies
	if err != nil {
		return nil, err
	}
	if _, err := c.Load(); err != nil {
		return nil, err
	}
	for name, content := range c {
		switch {
		case !rewritten.MatchString(name):
		case strings.HasSuffix(name, ".lock"):
			c[name], err = rewrite[chart.Lock](content)
		default:
			c[name], err = rewrite[chart.Metadata](content)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return c, nil
}

func rewrite[T chart.Metadata | chart.Lock](content []byte) ([]byte, error) {
	var parsed T
	if err := yaml.Unmarshal(content, &parsed); err != nil {
		return nil, err
	}
	return yaml.Marshal(parsed)
}
