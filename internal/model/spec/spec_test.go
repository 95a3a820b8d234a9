package spec

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/mcsync/mcsync/appcontext"
)

func edgeFleet() Fleet {
	return Fleet{Labels: map[string]map[string]string{"b": {"tier": "edge"}, "a": {"tier": "edge"}, "z": {"tier": "edge"}, "core": nil}}
}

func TestNamedClustersComeFirstAndOnce(t *testing.T) {
	got := App{Clusters: []string{"z", "unlisted"}, Selector: "tier=edge"}.Select(edgeFleet())
	if want := []string{"z", "unlisted", "a", "b"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOnlyTheSelectedClustersMatterToARevision(t *testing.T) {
	revision := &Revision{Apps: []App{{Name: "web", Selector: "tier=edge"}}, Targets: map[appcontext.Path]Target{{App: "web", Cluster: "a"}: {}}}
	for name, tt := range map[string]struct {
		change              func(*Fleet)
		matters, unselected bool
	}{
		"one joins":             {func(f *Fleet) { f.Labels["c"] = f.Labels["a"] }, true, false},
		"one is relabelled":     {func(f *Fleet) { f.Labels["a"]["zone"] = "1" }, true, false},
		"one stops matching":    {func(f *Fleet) { f.Labels["a"] = nil }, true, true},
		"one is removed":        {func(f *Fleet) { f.Removed = map[string]bool{"a": true} }, true, false},
		"another is relabelled": {func(f *Fleet) { f.Labels["core"] = map[string]string{"zone": "1"} }, false, false},
		"another is removed":    {func(f *Fleet) { f.Removed = map[string]bool{"core": true} }, false, false},
	} {
		fleet := edgeFleet()
		tt.change(&fleet)
		matters := revision.Fingerprint(fleet) != revision.Fingerprint(edgeFleet())
		if unselected := revision.Unselected(fleet); matters != tt.matters || unselected != tt.unselected {
			t.Errorf("%s: it matters (%v), and leaves a target unselected (%v)", name, matters, unselected)
		}
	}
}

func TestAnAmountRoundsUpAndStaysWithinItsTotal(t *testing.T) {
	for amount, want := range map[Amount]int{{N: 1, Percent: true}: 1, {N: 25, Percent: true}: 3, {N: 100, Percent: true}: 10, {N: 4}: 4, {N: 11}: 10} {
		if got := amount.Of(10); got != want {
			t.Errorf("%+v of 10 is %d, want %d", amount, got, want)
		}
	}
}

func TestARenderingsIDCoversWhatAClusterGets(t *testing.T) {
	idAfter := func(change func(*Rendered)) string {
		r := &Rendered{Resources: []appcontext.Resource{{Name: "a", Manifest: "{}"}}}
		change(r)
		r.Identify()
		return r.ID
	}
	plain := idAfter(func(*Rendered) {})
	for name, tt := range map[string]struct {
		change func(*Rendered)
		same   bool
	}{
		"a manifest":       {func(r *Rendered) { r.Resources[0].Manifest = "{ }" }, false},
		"a step":           {func(r *Rendered) { r.Steps = []Step{{Name: "a"}} }, false},
		"the inputs":       {func(r *Rendered) { r.All = "other" }, false},
		"the release":      {func(r *Rendered) { r.Release.Name = "web" }, true},
		"identified twice": {(*Rendered).Identify, true},
	} {
		if same := idAfter(tt.change) == plain; same != tt.same {
			t.Errorf("%s: the ID is the same (%v)", name, same)
		}
	}
}

func TestATargetIsStoredWithOnlyWhatIsSet(t *testing.T) {
	for want, target := range map[string]Target{`{}`: {Rendered: &Rendered{}}, `{"Provisional":true}`: {Provisional: true}} {
		if got, err := json.Marshal(target); err != nil || string(got) != want {
			t.Errorf("got %s, %v, want %s", got, err, want)
		}
	}
}
