package helm

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/chart/loader/archive"
	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"sigs.k8s.io/yaml"
)

const (
	// MaxChartSize bounds a chart and all its subcharts, unpacked. Helm has the
	// same bound, but grants it anew to each nested archive.
	MaxChartSize = 100 << 20
	maxNesting   = 16
)

var errTooLarge = fmt.Errorf("the chart unpacks to more than the limit of %s", byteSize(MaxChartSize))

// subchartArchive matches the files that Helm would unpack as subcharts.
var subchartArchive = regexp.MustCompile(`^(charts/[^/_.][^/]*/)*charts/[^/_.][^/]*\.tgz$`)

// A Chart is a chart's files, by slash path within the chart.
type Chart map[string][]byte

// Title is its name and version, as `helm list` shows them. It is for a chart that has been rendered, and so is valid.
func (c Chart) Title() string {
	var metadata chart.Metadata
	_ = yaml.Unmarshal(c["Chart.yaml"], &metadata)
	return metadata.Name + "-" + metadata.Version
}

// FromArchive reads a packaged chart, with its subcharts unpacked.
func FromArchive(tgz []byte) (Chart, error) {
	u := unpacker{left: MaxChartSize}
	return u.archive(tgz, 0)
}

// Unpacked returns the chart with a folder in place of each subchart's archive.
func (c Chart) Unpacked() (Chart, error) {
	u := unpacker{left: MaxChartSize - c.size()}
	if u.left < 0 {
		return nil, errTooLarge
	}
	return u.subcharts(c, 0)
}

// An unpacker charges every archive that it opens to one budget.
type unpacker struct{ left int64 }

func (u *unpacker) archive(tgz []byte, depth int) (Chart, error) {
	if depth > maxNesting {
		return nil, fmt.Errorf("archives are nested more than %d deep", maxNesting)
	}
	// Measuring first keeps nothing in memory, and counts tar's headers too.
	unzipped, err := gzip.NewReader(bytes.NewReader(tgz))
	if err != nil {
		return nil, errors.New("not a chart archive (.tgz)")
	}
	n, _ := io.CopyN(io.Discard, unzipped, u.left+1) // Helm reports damage below.
	if u.left -= n; u.left < 0 {
		return nil, errTooLarge
	}
	files, err := archive.LoadArchiveFiles(bytes.NewReader(tgz))
	if err != nil {
		return nil, fmt.Errorf("bad chart archive: %w", err)
	}
	c := make(Chart, len(files))
	for _, f := range files {
		c[f.Name] = f.Data
	}
	// Sparse files are larger than the tar that holds them.
	if u.left -= max(0, c.size()-n); u.left < 0 {
		return nil, errTooLarge
	}
	return u.subcharts(c, depth)
}

func (u *unpacker) subcharts(c Chart, depth int) (Chart, error) {
	out := maps.Clone(c)
	for _, name := range c.names() {
		if !subchartArchive.MatchString(name) {
			continue
		}
		sub, err := u.archive(c[name], depth+1)
		if err == nil {
			delete(out, name)
			err = out.addSubchart(path.Dir(name), sub)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return out, nil
}

// AddSubchart puts sub in a new folder of charts/.
func (c Chart) AddSubchart(sub Chart) error { return c.addSubchart("charts", sub) }

func (c Chart) addSubchart(parent string, sub Chart) error {
	meta, err := sub.Metadata()
	if err != nil {
		return err
	}
	// The folder is named as by `helm package` where possible. Helm reads no
	// meaning into the name, except that it skips some and unpacks others.
	base := strings.ReplaceAll(path.Base(meta.Name), ".tgz", "-tgz")
	if strings.IndexAny(base, "_./") == 0 {
		base = "chart"
	}
	dir := path.Join(parent, base)
	for n := 2; c[dir+"/Chart.yaml"] != nil; n++ {
		dir = path.Join(parent, fmt.Sprintf("%s-%d", base, n))
	}
	for name, content := range sub {
		c[dir+"/"+name] = content
	}
	return nil
}

// Metadata parses Chart.yaml.
func (c Chart) Metadata() (*chart.Metadata, error) {
	if len(c["Chart.yaml"]) == 0 {
		return nil, errors.New("no Chart.yaml")
	}
	var meta chart.Metadata
	if err := yaml.Unmarshal(c["Chart.yaml"], &meta); err != nil {
		return nil, fmt.Errorf("bad Chart.yaml: %w", err)
	}
	return &meta, nil
}

// Load gives an unpacked chart to Helm. The result shares nothing with c.
func (c Chart) Load() (*chart.Chart, error) {
	files := make([]*archive.BufferedFile, 0, len(c))
	for _, name := range c.names() {
		files = append(files, &archive.BufferedFile{Name: name, Data: bytes.Clone(c[name])})
	}
	loaded, err := loader.LoadFiles(files)
	if err != nil {
		return nil, err
	}
	sortSubcharts(loaded)
	return loaded, nil
}

// sortSubcharts undoes the map order in which Helm loads subcharts.
func sortSubcharts(c *chart.Chart) {
	slices.SortFunc(c.Dependencies(), func(a, b *chart.Chart) int {
		return strings.Compare(a.Name()+" "+a.Metadata.Version, b.Name()+" "+b.Metadata.Version)
	})
	for _, sub := range c.Dependencies() {
		sortSubcharts(sub)
	}
}

func (c Chart) names() []string { return slices.Sorted(maps.Keys(c)) }

func (c Chart) size() (n int64) {
	for name, content := range c {
		n += int64(len(name) + len(content))
	}
	return n
}

type digest [sha256.Size]byte

func (c Chart) digest() digest {
	h := sha256.New()
	for _, name := range c.names() {
		fmt.Fprintf(h, "%q %d\n", name, len(c[name]))
		h.Write(c[name])
	}
	return digest(h.Sum(nil))
}
