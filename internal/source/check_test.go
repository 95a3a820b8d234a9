package source_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/source"
)

func TestCheck(t *testing.T) {
	const faulty = "web/bad.yaml:1: not a Kubernetes object: apiVersion and kind are missing"
	for _, tt := range []struct {
		name        string
		files       files
		paths, want string
	}{
		{"manifests", files{"b.json": pod("b")}, "web b.json", "2 objects"},
		{"app file", files{"app.yaml": smallest + "  - {name: db, clusters: [a, b], manifests: [web]}"}, "app.yaml", "2 objects"},
		{"nothing", files{"a.yaml": "# later"}, "a.yaml", "the app has no objects: its files are empty or hold only comments"},
		{"twice", nil, "web web", "web/pod.yaml:1: Pod a: the app already has this object, from web/pod.yaml:1"},
		{"a missing file and a faulty one", files{"web/bad.yaml": "a: b"}, "gone web", "gone: no such file or directory\n" + faulty},
		{
			"a faulty app file and a faulty manifest",
			files{"app.yaml": smallest + "recreate: 2", "web/bad.yaml": "a: b"},
			"app.yaml",
			"app.yaml:8: recreate must be true or false\n" + faulty,
		},
	} {
		t.Run(tt.name, func(t *testing.T) {
			tt.files.enter(t)
			objects, _, err := source.Check(t.Context(), strings.Fields(tt.paths), nil, source.Flags{})
			got := fmt.Sprint(objects, " objects")
			if err != nil {
				got = err.Error()
			}
			if got != tt.want {
				t.Errorf("\n got %s\nwant %s", got, tt.want)
			}
		})
	}
}
