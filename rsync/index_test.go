package rsync

import (
	"regexp"
	"slices"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/store/layout"
)

var (
	statusKey = regexp.MustCompile(`^/context/([^/]+)/app/([^/]+)/(?:status|cluster/([^/]+)/(?:syncstatus|resource/[^/]+/status))/$`)
	indexKey  = regexp.MustCompile(`^/context/[^/]+/(?:app|cluster)index/`)
)

// indexIsExact checks that each context which has statuses lists their places, and no others.
func (w *world) indexIsExact() {
	w.Helper()
	keys, needed := w.keys("/context/"), map[string]bool{}
	for key := range keys {
		if m := statusKey.FindStringSubmatch(key); m != nil {
			needed[layout.Indexed(ac.ID(m[1]))] = true
			for _, path := range []ac.Path{{App: m[2]}, {App: m[2], Cluster: m[3]}} {
				needed[layout.Index(ac.ID(m[1]), path)] = true
			}
		}
	}
	for key := range keys {
		if indexKey.MatchString(key) && !needed[key] {
			w.Errorf("%s lists a place with no status", key)
		}
	}
	for key := range needed {
		if keys[key] == "" {
			w.Errorf("%s is missing", key)
		}
	}
}

// summarises checks the roll-ups against those that a scan finds.
func (w *world) summarises(id ac.ID, want int) {
	w.Helper()
	w.indexIsExact()
	scanned := slices.DeleteFunc(must(w.contexts.Query(w.Context(), id, ac.Query{}))(w).Entries, func(e ac.Entry) bool { return e.Path.Level() == ac.LevelResource })
	listed := must(w.contexts.Query(w.Context(), id, ac.Query{Depth: ac.LevelCluster}))(w).Entries
	if len(listed) != want || !slices.EqualFunc(listed, scanned, func(a, b ac.Entry) bool { return a.Path == b.Path }) {
		w.Errorf("the summary should have %d entries, and is %v; a scan finds %v", want, listed, scanned)
	}
}

func TestTheIndexHasWhatIsPrunedUntilItsStatusGoes(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.ends(w.apply("shop", web("c1,c2", "a=1"), app("db", "c3", configMaps("b=1")...)), ac.Instantiated)
	second := w.apply("shop", web("c1", "a=1"))
	w.ends(second, ac.Instantiated)
	w.summarises(second.ID, 5)
	w.ends(w.uninstall(second.ID), ac.Terminated)
	w.summarises(second.ID, 2)
}

func TestTheIndexTakesInAnotherProgramsStatuses(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	id := w.write(web("c1", "a=1"))
	w.put(ac.Path{App: "unlisted", Cluster: "c2", Resource: "r"}.StatusKey(id), `{"Status":"Deleted"}`)
	found := func() {
		t.Helper()
		if entries := must(w.contexts.Query(t.Context(), id, ac.Query{Cluster: "c2", Resource: "r"}))(t).Entries; len(entries) != 1 {
			t.Errorf("got %v", entries)
		}
	}
	found()
	w.ends(w.install(id), ac.Instantiated)
	found()
	w.summarises(id, 4)
}

func TestTheIndexOfAFirstContextHasWhatIsMirroredThere(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	write := func(id ac.ID, apps ...ac.App) ac.ID {
		tree := w.tree(apps...)
		tree.ID, tree.StatusID = id, "1"
		return must(w.contexts.Create(t.Context(), tree))(t)
	}
	w.ends(w.install(write("1", web("c1", "a=1"))), ac.Instantiated)
	w.ends(must(w.Update(t.Context(), "1", write("2", app("db", "c2", configMaps("b=1")...))))(t), ac.Instantiated)
	w.summarises("1", 2)
	w.summarises("2", 4)
}
