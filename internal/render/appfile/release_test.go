package appfile

import (
	"slices"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/render/helm"
)

func TestABranchNamesItsReleaseAndItsCRDs(t *testing.T) {
	crd := func(name string) string {
		return object("apiextensions.k8s.io/v1", "CustomResourceDefinition", "", name)
	}
	f := files{"crds.yaml": crd("a.x.io") + crd("b.x.io"), "rendered.yaml": crd("b.x.io") + crd("c.x.io") + pod("a")}
	b := must(f.render(web("namespace: shop, helm: {chart: c, releaseName: r}")))(t)
	if want := (spec.Release{Namespace: "shop", Name: "r"}); b.Release != want {
		t.Errorf("the release is %v, want %v", b.Release, want)
	}
	if want := []string{"a.x.io+CustomResourceDefinition", "b.x.io+CustomResourceDefinition"}; !slices.Equal(b.CRDs, want) {
		t.Errorf("the CRDs are %v, want %v", b.CRDs, want)
	}
	if b := must(f.render(web("manifests: [crds.yaml]")))(t); b.Release != (spec.Release{}) || b.CRDs != nil {
		t.Errorf("manifests have the release %v and the CRDs %v", b.Release, b.CRDs)
	}
}

const releaseApp = "params: {size: {default: 3, immutable: true}}\n" +
	"apps: [{name: one, clusters: [paris], helm: {chart: c, releaseName: r, values: {size: '${{ params.size }}'}}}]"

func releaseBranch(t *testing.T, app string, site Site) *spec.Rendered {
	t.Helper()
	out := &helm.Output{
		CRDs:      []helm.File{{Content: []byte(object("apiextensions.k8s.io/v1", "CustomResourceDefinition", "", "a.x.io"))}},
		Manifests: []helm.File{{Content: []byte(pod("a") + hookOf("Pod", "setup", "pre-upgrade", "0", ""))}},
	}
	b := must(files{}.resolve(t, app, site).Render(out, state.LastApplied{}))(t)
	b.Identify()
	return b
}

// A cluster that is given a rendering with another ID runs its hooks, so these digests are a stored format.
func TestDigestsAreThoseThatServersHaveStored(t *testing.T) {
	got := []string{must(Parse(files{}.bundle(releaseApp), ""))(t).Digest(), releaseBranch(t, releaseApp, paris).ID}
	if want := []string{"dc33ae758980146906d53a2cdd4f571ae1b35725", "b04faa37d306d477f37ff3c56c8a4ca9010ead78"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestARenamedAppKeepsItsDigests(t *testing.T) {
	before, renamed := releaseBranch(t, releaseApp, paris), strings.Replace(releaseApp, "name: one", "name: two", 1)
	if releaseBranch(t, renamed, paris).ID == before.ID {
		t.Error("two apps have one rendering")
	}
	if after := releaseBranch(t, renamed, Site{Name: "paris", As: "one"}); after.ID != before.ID {
		t.Errorf("the inputs were %v, and are %v", before.Inputs, after.Inputs)
	}
	if got := releaseBranch(t, web("helm: {chart: c}"), Site{Name: "paris", As: "one"}).Release.Name; got != "web" {
		t.Errorf("the release is called %s, and not after its app", got)
	}
}
