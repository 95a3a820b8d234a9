package rsync

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/compat/emco/emcotest"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// The contexts in testdata/emco.
const (
	hooksContext                ac.ID = "648647078508191583"
	beforeUpdate, afterUpdate   ac.ID = "6523210958625542480", "7948904967418902931"
	smallFirst, smallSecond     ac.ID = "1916939711819883478", "5667302458919843096"
	parentContext, childContext ac.ID = "6843635267429508908", "5874523114632112203"
	cloudContext                ac.ID = "7398419762952117952"
)

// newEMCO is a world that stands in for EMCO's rsync. Its clusters are also called lab+c1 to lab+c3.
func newEMCO(t *testing.T, options ...func(*Config)) *world {
	t.Helper()
	w := newWorld(t, append(options, func(c *Config) { c.Dialect = ac.DialectEMCO })...)
	for name, relay := range w.relays {
		w.addCluster("lab+"+name, relay)
	}
	return w
}

// replay writes a recorded context under an id, for the world's namespace. changes are pairs
// of a text and its replacement, in keys and in stored values. Each must apply somewhere.
func (w *world) replay(file string, recorded, id ac.ID, changes ...string) ac.ID {
	w.Helper()
	var pairs []string
	for line := range strings.Lines(string(must(os.ReadFile("testdata/emco/" + file + ".jsonl"))(w))) {
		var pair struct{ Key, Value string }
		must(pair, json.Unmarshal([]byte(line), &pair))(w)
		if strings.HasPrefix(pair.Key, recorded.Key()) {
			pairs = append(pairs, pair.Key, pair.Value)
		}
	}
	for change := range slices.Chunk(changes, 2) {
		if !slices.ContainsFunc(pairs, func(text string) bool { return strings.Contains(text, change[0]) }) {
			w.Fatalf("context %s of %s has no %s", recorded, file, change[0])
		}
	}
	replacer := strings.NewReplacer(append(changes, string(recorded), string(id), `"Namespace":"default"`, `"Namespace":"`+w.ns+`"`)...)
	for pair := range slices.Chunk(pairs, 2) {
		w.put(replacer.Replace(pair[0]), replacer.Replace(pair[1]))
	}
	return id
}

func (w *world) update(from, to ac.ID) Context {
	w.Helper()
	return must(w.Update(w.Context(), from, to))(w)
}

// deployment is where the orchestrator looks: its last context, and the one that it instantiated.
type deployment struct{ current, first ac.ID }

// answers waits until a query about "app/cluster" gives want.
func (w *world) answers(d deployment, place, want string, ask func(emcotest.Query) (string, error)) {
	w.Helper()
	app, cluster, _ := strings.Cut(place, "/")
	te.Eventually(w, "the orchestrator's answer about "+place, func() error {
		got, err := ask(emcotest.Query{Keys: w.keys("/context/"), Current: d.current, First: d.first, App: app, Cluster: "lab+" + cluster})
		if err == nil && got != want {
			err = fmt.Errorf("it is %q, want %q", got, want)
		}
		return err
	})
}

// deployed, readiness and connectivity are the orchestrator's queries. The first two give "a+Kind=Word b+Kind=Word".
func deployed(q emcotest.Query) (string, error) { return listed(q.Deployed()), nil }

func readiness(q emcotest.Query) (string, error) {
	verdicts, err := q.Readiness()
	return listed(verdicts), err
}

func connectivity(q emcotest.Query) (string, error) { return q.Connectivity(), nil }

func listed(words map[string]string) string {
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(words)) {
		pairs = append(pairs, name+"="+words[name])
	}
	return strings.Join(pairs, " ")
}

// reads waits until a context's status is spelt as the orchestrator expects.
func (w *world) reads(id ac.ID, want string) {
	w.Helper()
	te.Eventually(w, fmt.Sprintf("context %s to be %s", id, want), func() error {
		keys := w.keys(ac.Path{}.StatusKey(id))
		if emcotest.Word(keys, id.Key()) != want {
			return fmt.Errorf("its status is %v", keys)
		}
		return nil
	})
}

// leavesNothing checks that no cluster has an object with our label, but for pods, which their controllers delete.
func (w *world) leavesNothing() {
	w.Helper()
	for name, kube := range w.kubes {
		for _, kind := range []string{"ConfigMap", "Secret", "Service", "ServiceAccount", "Deployment.apps", "StatefulSet.apps", "DaemonSet.apps", "Job.batch"} {
			for _, u := range kube.List(kind, "") {
				if u.GetName() != "default" && u.GetName() != "kube-root-ca.crt" {
					w.Errorf("%s %s is left on %s", kind, u.GetName(), name)
				}
			}
		}
	}
}
