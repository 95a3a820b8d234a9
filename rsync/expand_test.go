package rsync

import (
	"errors"
	"strings"
	"testing"

	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestAParameterReachesAManifestOnlyIfItIsExpanded(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := folder{
		"app.yaml": "params: {v: {}}\napps: [{name: web, clusters: [c1], manifests: [a.yaml]}]",
		"a.yaml":   te.ConfigMap("a", "${{ params.v }}"),
	}
	literal := w.pack(files, "v=1")
	w.refuses(literal, "parameter v", "expand: true")
	_, diffErr := w.DiffBundle(t.Context(), literal, ApplyOptions{})
	_, renderErr := w.Render(t.Context(), literal, RenderOptions{})
	for _, err := range []error{diffErr, renderErr} {
		if !errors.Is(err, ErrInvalid) || !strings.Contains(err.Error(), "expand: true") {
			t.Errorf("got %v", err)
		}
	}
	expanded := files.replacing("[a.yaml]", "[{path: a.yaml, expand: true}]")
	w.deployed(expanded, "v=1")
	w.holds("c1", "a=1")
	w.deployed(expanded, "v=2")
	w.holds("c1", "a=2")
}
