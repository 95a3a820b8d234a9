package pull

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"sigs.k8s.io/yaml"

	"github.com/mcsync/mcsync/internal/text/paste"
)

// parsers read the files that Helm parses as it loads a chart.
var parsers = map[string]func([]byte) error{
	"values.yaml": func(text []byte) error {
		_, err := loader.LoadValues(bytes.NewReader(text))
		return err
	},
	"Chart.yaml": func(text []byte) error {
		// Helm takes a chart that has no apiVersion for one of v1.
		metadata := chart.Metadata{APIVersion: chart.APIVersionV1}
		if err := yaml.Unmarshal(text, &metadata); err != nil {
			return err
		}
		return metadata.Validate()
	},
}

// blamePaste returns what pasting has left in a chart that Helm cannot load, or in a subchart, or else nil.
func blamePaste(dir string) error {
	for _, name := range []string{"Chart.yaml", "values.yaml"} {
		path := filepath.Join(dir, name)
		text, _ := os.ReadFile(path) // Helm has reported a file that cannot be read.
		if artifact := paste.Blame(text, parsers[name]); artifact != nil && artifact.Sole {
			return fmt.Errorf("%s:%d: %w", path, artifact.Line, artifact)
		}
	}
	subcharts, _ := os.ReadDir(filepath.Join(dir, "charts"))
	for _, entry := range subcharts {
		if entry.Type() != fs.ModeDir {
			continue
		}
		if err := blamePaste(filepath.Join(dir, "charts", entry.Name())); err != nil {
			return err
		}
	}
	return nil
}
