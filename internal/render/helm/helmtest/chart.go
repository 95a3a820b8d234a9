// Package helmtest gives tests a chart repository and an OCI registry on
// loopback, and Helm settings of their own.
package helmtest

import (
	"os"
	"path/filepath"
	"testing"

	"helm.sh/helm/v4/pkg/chart/v2/loader"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
)

// Files are a chart's files, by slash path.
type Files map[string]string

// Chart returns a small chart that renders one ConfigMap.
func Chart(name, version string) Files {
	return Files{
		"Chart.yaml":  "apiVersion: v2\nname: " + name + "\nversion: " + version + "\n",
		"values.yaml": "greeting: hello\n",
		"templates/configmap.yaml": `apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-{{ .Chart.Name }}
data:
  greeting: {{ .Values.greeting | quote }}
  version: {{ .Chart.Version | quote }}
`,
	}
}

// Write writes the files under dir, and returns dir.
func (f Files) Write(t testing.TB, dir string) string {
	t.Helper()
	for name, content := range f {
		write(t, filepath.Join(dir, name), []byte(content))
	}
	return dir
}

// Archive returns what `helm package` makes of the files.
func (f Files) Archive(t testing.TB) []byte {
	t.Helper()
	c, err := loader.LoadDir(f.Write(t, t.TempDir()))
	check(t, err)
	path, err := chartutil.Save(c, t.TempDir())
	check(t, err)
	tgz, err := os.ReadFile(path)
	check(t, err)
	return tgz
}

func write(t testing.TB, path string, content []byte) {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(path), 0o700))
	check(t, os.WriteFile(path, content, 0o600))
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
