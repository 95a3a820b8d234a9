package rsync

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

var (
	modelSeed  = flag.Uint64("model.seed", 1, "first seed of TestTwoLineagesAgainstAModel")
	modelSeeds = flag.Uint64("model.seeds", 4, "how many seeds it tries")
)

// thing is a ConfigMap as the model sees it.
type thing struct {
	value   string
	owners  map[string]bool
	created bool
	// foreign is set while someone else owns the value, which is until a lineage changes it.
	foreign bool
}

// model is one cluster, kept by the table of ownership and nothing else.
type model map[string]*thing

// wish is a revision. A broken one ends in a manifest that every cluster rejects.
type wish struct {
	clusters []string
	values   map[string]string
	broken   bool
}

func (w wish) String() string { return fmt.Sprint(w.clusters, w.values, " broken: ", w.broken) }

// match is the one operation. It reports whether it succeeded.
func (m model) match(lineage string, values map[string]string, broken bool) bool {
	ok := !broken
	for name, value := range values {
		switch t := m[name]; {
		case t == nil:
			m[name] = &thing{value: value, owners: map[string]bool{lineage: true}, created: true}
		case t.value != value && (len(t.owners) > 1 || len(t.owners) == 1 && !t.owners[lineage]):
			ok = false
		case t.value != value && len(t.owners) == 0 && t.foreign:
			ok = false
		default:
			t.foreign = t.foreign && t.value == value
			t.value, t.owners[lineage] = value, true
		}
	}
	for name, t := range m {
		if _, wanted := values[name]; ok && !wanted && t.owners[lineage] {
			if delete(t.owners, lineage); len(t.owners) == 0 && t.created {
				delete(m, name)
			}
		}
	}
	return ok
}

func (m model) String() string {
	var things []string
	for _, name := range slices.Sorted(maps.Keys(m)) {
		things = append(things, fmt.Sprintf("%s=%s owners:%d", name, m[name].value, len(m[name].owners)))
	}
	return strings.Join(things, ", ")
}

// observed is a real cluster in the model's words.
func (w *world) observed(name string) string {
	var things []string
	for _, u := range w.kubes[name].List("ConfigMap", "") {
		if data, _ := u.Object["data"].(map[string]any); data["key"] != nil {
			owners := strings.Count(u.GetAnnotations()["mcsync.io/owners"], "/")
			things = append(things, fmt.Sprintf("%s=%s owners:%d", u.GetName(), data["key"], owners))
		}
	}
	return strings.Join(things, ", ")
}

// story is a seeded run of random operations on a world and on its model.
type story struct {
	*world
	rand      *rand.Rand
	models    map[string]model
	revisions map[string][]wish // by lineage; revision n is at n-1
}

var storyNames = []string{"a", "b", "c", "d", "e"}

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

func TestTwoLineagesAgainstAModel(t *testing.T) {
	t.Parallel()
	for seed := *modelSeed; seed < *modelSeed+*modelSeeds; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			s := story{newWorld(t), rand.New(rand.NewPCG(seed, 0)), map[string]model{"c1": {}, "c2": {}}, map[string][]wish{}}
			for range 50 {
				s.step(pick(s.rand, "red", "blue"))
				s.compare()
			}
			for lineage := range s.revisions {
				s.uninstallLineage(lineage)
			}
			s.compare()
			if left := s.keys("/mcsync/inventory/"); len(left) > 0 {
				t.Errorf("the inventory still has %v", left)
			}
		})
	}
}

func (s story) compare() {
	for name, m := range s.models {
		if got := s.observed(name); got != m.String() {
			s.Fatalf("%s holds\n  %s\nand the model says\n  %s", name, got, m)
		}
	}
}

func (s story) step(lineage string) {
	known := s.revisions[lineage]
	switch dice := s.rand.IntN(10); {
	case dice < 2:
		s.meddle()
	case dice < 4 && len(known) > 0:
		to := len(known) - s.rand.IntN(min(len(known), DefaultKeepRevisions))
		s.Logf("%s rolls back to %d", lineage, to)
		s.follow(lineage, must(s.Rollback(s.Context(), lineage, RollbackOptions{To: int64(to)}))(s), known[to-1])
	case dice < 5 && len(known) > 0:
		s.uninstallLineage(lineage)
	default:
		w := wish{pick(s.rand, []string{"c1"}, []string{"c2"}, []string{"c1", "c2"}), map[string]string{}, s.rand.IntN(5) == 0}
		for range 1 + s.rand.IntN(3) {
			w.values[pick(s.rand, storyNames...)] = pick(s.rand, "1", "1", "2")
		}
		var manifests []string
		for _, name := range slices.Sorted(maps.Keys(w.values)) {
			manifests = append(manifests, te.ConfigMap(name, w.values[name]))
		}
		if w.broken {
			manifests = append(manifests, te.Deployment("broken", -1))
		}
		// Which app has an object must make no difference.
		s.follow(lineage, s.apply(lineage, app(pick(s.rand, "web", "db"), strings.Join(w.clusters, ","), manifests...)), w)
	}
}

func (s story) follow(lineage string, run Context, w wish) {
	s.Logf("%s revision %d: %v", lineage, run.Revision, w)
	if int(run.Revision) > len(s.revisions[lineage]) {
		s.revisions[lineage] = append(s.revisions[lineage], w)
	}
	want := ac.Instantiated
	for name, m := range s.models {
		if !slices.Contains(w.clusters, name) {
			m.match(lineage, nil, false)
		} else if !m.match(lineage, w.values, w.broken) {
			want = ac.Failed
		}
	}
	s.ends(run, want)
}

func (s story) uninstallLineage(lineage string) {
	s.Logf("%s uninstalls", lineage)
	for _, m := range s.models {
		m.match(lineage, nil, false)
	}
	s.ends(must(s.Uninstall(s.Context(), lineage, UninstallOptions{}))(s), ac.Terminated)
}

// meddle deletes an object by hand, or makes a foreign one.
func (s story) meddle() {
	cluster, name := pick(s.rand, "c1", "c2"), pick(s.rand, storyNames...)
	s.kubes[cluster].Delete("ConfigMap", name)
	delete(s.models[cluster], name)
	if s.rand.IntN(3) > 0 {
		value := pick(s.rand, "1", "foreign")
		s.kubes[cluster].Create(te.ConfigMap(name, value))
		s.models[cluster][name] = &thing{value: value, owners: map[string]bool{}, foreign: true}
	}
	s.Logf("someone leaves %s on %s as %v", name, cluster, s.models[cluster][name])
}
