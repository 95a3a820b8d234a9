package source

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWhatKustomizeIsSparedAndCannotExplain(t *testing.T) {
	const pod = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\n"
	for _, tt := range []struct{ kustomization, file, want string }{
		{"resources: [f.yaml]", pod + "x: [" + strings.Repeat("1,", 800_000) + "]", "f.yaml:1: Pod a: is far over the limit of 1408 KiB"},
		{"secretGenerator: [{name: a, files: [key=f.yaml]}]", strings.Repeat("x", 3<<20), "f.yaml: would make a ConfigMap or a Secret far over the limit of 1408 KiB"},
		{"resources: [f.yaml]", "```yaml\n" + pod + "```\n", "f.yaml:1: a Markdown code fence"},
		{"resources: [f.yaml]", strings.ReplaceAll(pod, "  ", "\u00a0\u00a0"), "f.yaml:4: a no-break space"},
		{"resources:\n-\u00a0f.yaml", pod, "kustomization.yaml:2: a no-break space"},
		{"configMapGenerator: [{name: a, files: [f.yaml]}]", "```\n", "<nil>"},
	} {
		folder := t.TempDir()
		for name, content := range map[string]string{"kustomization.yaml": tt.kustomization, "f.yaml": tt.file} {
			if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if _, err := newPacker(t.Context(), Flags{}).kustomize(folder); !strings.Contains(fmt.Sprint(err), tt.want) {
			t.Errorf("%s: got %.300v, want %q", tt.kustomization, err, tt.want)
		}
	}
}

func TestAClusterThatAFlagNamesTwice(t *testing.T) {
	_, _, err := Load(t.Context(), []string{"-"}, strings.NewReader("{}"), Flags{Name: "a", Clusters: []string{"c1", "c2", "c1", "c1"}})
	if want := `--clusters: cluster "c1" is listed twice; give each name once`; fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
