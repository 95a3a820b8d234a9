package diff

import (
	"cmp"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
)

// Change is what an apply would do.
type Change string

// The changes. Package rsync says what each means.
const (
	Create   Change = "Create"
	Update   Change = "Update"
	Recreate Change = "Recreate"
	Run      Change = "Run"
	Delete   Change = "Delete"
	Prune    Change = "Prune"
	Keep     Change = "Keep"
	Plan     Change = "Plan"
	Unknown  Change = "Unknown"
	Warning  Change = "Warning"
	Error    Change = "Error"
)

// Difference is one change, and all the clusters that have it.
type Difference struct {
	Change      Change
	Clusters    []string
	App, Object string
	Patch       string
	Reason      appcontext.Reason
	Message     string
	Step        string
	Restarts    bool
	Offline     bool
}

// section orders the differences. The zero section has what is applied. Within one they are in the order of the graph.
type section uint8

const (
	// removing has the prunes, and the hooks that go around an app's removal.
	removing section = iota + 1
	warning
	failing
)

// finding is a difference on one cluster.
type finding struct {
	Difference
	section section
	// edits are the changed lines of its patch. The lines around them may differ between clusters, as a Service's address does.
	edits string
}

// likeness is equal for findings that are shown as one.
type likeness struct {
	change                            Change
	app, object, step, message, edits string
	restarts, offline                 bool
	// repetition counts the equal findings before it on the same cluster, as when a step is repeated.
	repetition int
}

// findings gathers the clusters that have the same difference.
type findings struct {
	all   []finding
	index map[likeness]int
}

func (fs *findings) add(cluster string, f finding) {
	key := likeness{f.Change, f.App, f.Object, f.Step, f.Message, f.edits, f.Restarts, f.Offline, 0}
	for ; ; key.repetition++ {
		i, known := fs.index[key]
		if !known {
			f.Clusters = []string{cluster}
			fs.index[key] = len(fs.all)
			fs.all = append(fs.all, f)
			return
		}
		if like := &fs.all[i]; like.Clusters[len(like.Clusters)-1] != cluster {
			like.Clusters = append(like.Clusters, cluster)
			return
		}
		if f.Object == "" || f.section >= warning {
			return // Only a write is worth telling twice.
		}
	}
}

func (fs *findings) differences() []Difference {
	slices.SortStableFunc(fs.all, func(a, b finding) int { return cmp.Compare(a.section, b.section) })
	var differences []Difference
	for _, f := range fs.all {
		differences = append(differences, f.Difference)
	}
	return differences
}
