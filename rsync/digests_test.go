package rsync

import (
	"maps"
	"slices"
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

const weakPassword = "hunter2-hunter2"

// checksummed is a chart that puts its Secret's checksum on another object, as most charts do.
var checksummed = folder{
	"app.yaml":                    "apps: [{name: web, clusters: [c1], helm: {chart: chart}}]\nignore: [{target: {kind: Secret}, fields: [data]}]",
	"chart/Chart.yaml":            chartYAML,
	"chart/templates/secret.yaml": te.Secret("of-chart", weakPassword),
	"chart/templates/user.yaml":   te.ConfigMap("user", `{{ sha256sum `+"`"+weakPassword+"`"+` }}`),
}

// storeSecrets stores the same password in each way that there is, in current and in earlier
// revisions. It returns the plain digests that the server has made of them.
func (w *world) storeSecrets() []string {
	w.ends(w.apply("tree", app("db", "c1", te.Secret("of-tree", weakPassword))), ac.Instantiated)
	w.ends(w.apply("tree", app("db", "c1", te.Secret("of-tree", weakPassword+"!"))), ac.Instantiated)
	w.deployed(vault, "password="+weakPassword)
	w.deployed(vault, "password="+weakPassword+"!")
	chart := w.pack(checksummed)
	chart.Name = "chart"
	w.ends(must(w.ApplyBundle(w.Context(), chart, ApplyOptions{}))(w), ac.Instantiated)

	digests := []string{bundle.Digest([]byte(weakPassword))}
	for _, name := range []string{"tree", "shop", "chart"} {
		lineage := must(w.store.FindName(w.Context(), name))(w).Lineage
		for _, revision := range must(w.store.History(w.Context(), lineage))(w) {
			digests = append(digests, w.digestsOf(lineage, revision.Context)...)
		}
		for _, entry := range must(w.store.Inventory(w.Context(), lineage.ID, 0))(w).Entries()["c1"] {
			digests = append(digests, entry.Hash, entry.Values)
		}
	}
	return digests
}

func (w *world) digestsOf(lineage state.Lineage, id ac.ID) []string {
	c := must(w.store.Load(w.Context(), lineage, id))(w)
	digests := []string{store.Digest(c.Tree)}
	for _, resource := range c.Tree.Resources() {
		digests = append(digests, bundle.Digest([]byte(resource.Manifest)))
	}
	if c.Spec == nil {
		return digests
	}
	digests = append(digests, c.Spec.Digest)
	for _, place := range c.Spec.Targets {
		digests = append(digests, place.Rendered.ID, place.Rendered.All, place.Rendered.Source)
		digests = slices.AppendSeq(digests, maps.Values(place.Rendered.Params))
	}
	for _, file := range must(w.store.Bundle(w.Context(), lineage.ID, c))(w).Files {
		digests = append(digests, bundle.Digest(file))
	}
	return digests
}

func TestEtcdHoldsNoDigestThatConfirmsAPassword(t *testing.T) {
	t.Parallel()
	w := newWorld(t, keyed("a"))
	digests := w.storeSecrets()
	first := w.keys("/")
	for _, found := range te.FindDigests(t, first, digests) {
		t.Error(found)
	}

	// Whatever else is a plain digest of the same input, a store with another key has it too.
	for _, name := range []string{"tree", "shop", "chart"} {
		w.uninstalled(name)
	}
	other := newWorld(t, keyed("b"))
	other.ns = w.ns
	other.storeSecrets()
	var suspects []string
	for key, value := range other.keys("/") {
		// A revision's Fleet covers only the names and labels of clusters, which are no secret.
		if strings.HasSuffix(key, "/script/fleet") {
			continue
		}
		if strings.HasSuffix(key, "/script/") {
			value, _, _ = strings.Cut(value, `"Fleet"`)
		}
		suspects = append(suspects, te.DigestsIn(key+" "+value)...)
	}
	if len(suspects) == 0 {
		t.Fatal("the other store has nothing like a digest")
	}
	for _, found := range te.FindDigests(t, first, suspects) {
		t.Error("both stores have it:", found)
	}
}

func TestKeyedDigestsAreTheSameOnEveryServerAndAfterARotation(t *testing.T) {
	t.Parallel()
	const digest = "66ff2ca4de3128c639c0021c00887796140590df"
	w := newIdleWorld(t)
	want := w.store.Keyed(digest)
	for _, step := range []struct{ keys, logs string }{{"a", "is now encrypted"}, {"ba", rotated}, {"b", ""}} {
		next := w.join(step.keys)
		next.comesToLog(step.logs)
		next.stop()
		if got := next.store.Keyed(digest); got != want {
			t.Errorf("with the keys %q it is %s, and was %s", step.keys, got, want)
		}
	}
}
