package pull

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWhatPastingLeavesInAChartIsNamed(t *testing.T) {
	const metadata = "apiVersion: v2\nname: c\nversion: 1.0.0\n"
	for _, tt := range []struct{ name, content, want string }{
		{"values.yaml", "a: 1\nb:\u00a02\n", "values.yaml:2: a no-break space"},
		{"Chart.yaml", strings.Replace(metadata, " c", "\u00a0c", 1), "Chart.yaml:2: a no-break space"},
		{"charts/sub/values.yaml", "```yaml\na: 1\n```\n", "sub/values.yaml:1: a Markdown code fence"},
		{"values.yaml", "a:\n\u00a0\u00a0b: 1\n", "<nil>"}, // Helm takes it.
	} {
		dir := t.TempDir()
		if err := os.MkdirAll(filepath.Join(dir, "charts", "sub"), 0o700); err != nil {
			t.Fatal(err)
		}
		for _, file := range [][2]string{{"Chart.yaml", metadata}, {"charts/sub/Chart.yaml", metadata}, {tt.name, tt.content}} {
			if err := os.WriteFile(filepath.Join(dir, file[0]), []byte(file[1]), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if _, err := Chart(t.Context(), Source{Chart: dir}); !strings.Contains(fmt.Sprint(err), tt.want) {
			t.Errorf("%s: got %v, want %q", tt.name, err, tt.want)
		}
	}
}
