package appfile

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// perCluster are the ways to give each of a fleet's clusters an override. Each is formatted with its number.
var perCluster = map[string]string{
	"by name":               "{clusters: [site-%[1]d], params: {n: %[1]d}}",
	"by label":              "{clusterSelector: serial=%[1]d, values: {m: %[1]d}}",
	"by two labels":         "{clusterSelector: 'size in (s,m,l),serial in (%[1]d),!absent', values: {m: %[1]d}}",
	"by a label's key":      "{clusterSelector: 'size,is-%[1]d', params: {n: %[1]d}}",
	"by name, with patches": "{clusters: [site-%[1]d], app: web, patches: [{kind: Pod, metadata: {name: a}, m: %[1]d}]}",
}

func overriddenFleet(override string, n int) (app string, sites []Site) {
	var text strings.Builder
	text.WriteString("params: {n: {default: -1}}\n" + valued("{n: '${{ params.n }}'}") + "overrides:\n")
	sites = fleet(n)
	for i, site := range sites {
		site.Labels[fmt.Sprint("is-", i)] = ""
		fmt.Fprintf(&text, "- "+override+"\n", i)
	}
	return text.String(), sites
}

func TestASiteTriesOnlyItsOwnOverrides(t *testing.T) {
	for name, override := range perCluster {
		app, sites := overriddenFleet(override, 200)
		d := must(Parse(files{}.bundle(app), ""))(t)
		for i, site := range sites {
			if got := d.index.candidates(d.Apps[0], site); !slices.Equal(got, []int{i}) {
				t.Fatalf("%s: %s tries the overrides %v", name, site.Name, got)
			}
		}
	}
}

func TestTheIndexFindsEveryOverrideInOrder(t *testing.T) {
	app := "params: {n: {default: 0}}\napps:\n- {name: web, clusters: [a], manifests: [pod.yaml]}\n- {name: db, clusters: [a], manifests: [pod.yaml]}\noverrides:\n"
	for _, selector := range []string{"", "*", "size=s", "size==m", "size!=s", "size", "!size", "size in (s,l)", "size notin (s)", "serial>3", "serial<2", "size=s,serial=3", "size=", "size=s,size=m"} {
		for _, keys := range []string{"", "app: db, ", "clusters: [site-1, bare], ", "app: web, clusters: [site-3], "} {
			if selector != "" {
				keys += "clusterSelector: '" + selector + "', "
			}
			app += "- {" + keys + "params: {n: 1}}\n"
		}
	}
	d := must(Parse(files{}.bundle(app), ""))(t)
	for _, site := range append(fleet(6), Site{Name: "bare"}, Site{Name: "blank", Labels: map[string]string{"size": ""}}) {
		for _, a := range d.Apps {
			want := slices.DeleteFunc(slices.Clone(d.overrides), func(o *override) bool { return !o.isFor(a) || !o.isOn(site) })
			if got := d.index.matching(a, site); !slices.Equal(got, want) {
				t.Errorf("%s on %s has %d overrides, want %d in the file's order", a.Name, site.Name, len(got), len(want))
			}
		}
	}
}

func TestASitesWorkDoesNotGrowWithTheFleet(t *testing.T) {
	// work counts the allocations for one site, and for the first guess at one.
	work := func(n int) float64 {
		var table, overrides strings.Builder
		for i := range n {
			fmt.Fprintf(&table, "site-%d: {size: s%[1]d}, ", i)
			fmt.Fprintf(&overrides, "- {clusterSelector: serial=%d, params: {m: 1}}\n", i)
		}
		app := "params: {m: {default: 0}, sites: {default: {" + table.String() + "}}}\n" +
			web("manifests: [{path: a.yaml, expand: true}]") + "overrides:\n" + overrides.String()
		a := must(Parse(files{"a.yaml": pod("${{ params.sites[cluster.name].size }}")}.bundle(app), ""))(t).Apps[0]
		samples, site := a.Samples(), fleet(1)[0]
		return testing.AllocsPerRun(5, func() {
			must(a.Resolve(site))(t)
			for _, guesses := range samples {
				for range guesses {
					break
				}
			}
		})
	}
	if few, many := work(10), work(500); many > 1.5*few {
		t.Errorf("a site takes %v allocations among 10, and %v among 500", few, many)
	}
}

func BenchmarkAnOverrideForEachCluster(b *testing.B) {
	for _, name := range sortedKeys(perCluster) {
		for _, n := range []int{1000, 10_000} {
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				app, sites := overriddenFleet(perCluster[name], n)
				bundle := files{}.bundle(app)
				for b.Loop() {
					a := must(Parse(bundle, ""))(b).Apps[0]
					for _, site := range sites {
						must(a.Resolve(site))(b)
					}
				}
			})
		}
	}
}
