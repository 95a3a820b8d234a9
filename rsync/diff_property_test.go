package rsync

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

var (
	diffSeed  = flag.Uint64("diff.seed", 1, "the first seed of TestTheDiffIsThePlan")
	diffSeeds = flag.Uint64("diff.seeds", 3, "how many histories TestTheDiffIsThePlan tries")
)

// TestTheDiffIsThePlan changes a chart with hooks and an app with plans at random, with edits by hand, failing
// Jobs and rollbacks in between. The writes that each diff predicts must be those that the API servers then see.
func TestTheDiffIsThePlan(t *testing.T) {
	t.Parallel()
	for seed := *diffSeed; seed < *diffSeed+*diffSeeds; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			h := newDiffHistory(newWorld(t), seed)
			for step := 0; step < 8 && !t.Failed(); step++ {
				h.change()
				h.diffAndApply(step)
			}
		})
	}
}

var (
	historyClusters = []string{"c1", "c2"}
	// historyKinds are as [te.Kube] takes them, by their resource in a URL.
	historyKinds = map[string]string{
		"configmaps": "ConfigMap", "secrets": "Secret", "jobs": "Job.batch", "deployments": deploymentKind, "persistentvolumeclaims": "PersistentVolumeClaim",
	}
)

// diffHistory is the files of an application, as they change.
type diffHistory struct {
	*world
	random *rand.Rand
	// templates are the chart's, by name. Each has VALUE where its value goes. values has those that are in the chart now.
	templates map[string]string
	values    map[string]int
	// params are those of the app with plans, and gates the keys that hold the chart's app back.
	params         map[string]int
	gates          string
	chart, plans   bool
	failing, fails bool
}

func newDiffHistory(w *world, seed uint64) *diffHistory {
	r := rand.New(rand.NewPCG(seed, 16))
	h := &diffHistory{world: w, random: r, values: map[string]int{}, params: map[string]int{"nodes": 2, "heap": 1, "image": 1}, chart: true, plans: true}
	h.gates = pick(r, "", "rollout: {steps: [1, 100%]},", "dependsOn: [db],")
	h.templates = map[string]string{
		"plain":  te.ConfigMap("plain", "VALUE"),
		"kept":   te.WithMetadata(te.ConfigMap("kept", "VALUE"), "annotations: {helm.sh/resource-policy: keep}"),
		"login":  te.Secret("login", "password-VALUE"),
		"web":    strings.Replace(te.Deployment("web", 1), "app:1", "app:VALUE", 1),
		"scaled": te.WithMetadata(te.Deployment("scaled", 1), `labels: {version: "VALUE"}`),
		"once":   strings.Replace(job("once", `annotations: {mcsync.io/recreate: "true"}`, "", false), "job:1", "job:VALUE", 1),
	}
	for i := range 4 {
		events := []string{"pre-install", "post-install", "pre-upgrade", "post-upgrade", "pre-upgrade", "post-upgrade", "pre-delete", "post-delete"}
		r.Shuffle(len(events), func(i, j int) { events[i], events[j] = events[j], events[i] })
		events = slices.Compact(slices.Sorted(slices.Values(events[:1+r.IntN(4)])))
		name, marks := fmt.Sprint("hook-", i), hook(strings.Join(events, ","), r.IntN(3), pick(r, "", "hook-succeeded", "before-hook-creation,hook-succeeded", "hook-failed"))
		h.templates[name] = pick(r,
			strings.Replace(job(name, marks, "", false), "job:1", "job:VALUE", 1), strings.Replace(job(name, marks, "", false), "job:1", "job:VALUE", 1),
			te.WithMetadata(te.ConfigMap(name, "VALUE"), marks), te.WithMetadata(te.Secret(name, "password-VALUE"), marks),
			te.WithMetadata(te.Bare("PersistentVolumeClaim", name), marks)+"spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}\n",
		)
	}
	for _, name := range slices.Sorted(maps.Keys(h.templates)) {
		if r.IntN(4) > 0 {
			h.values[name] = 1
		}
	}
	return h
}

// change edits the files, and may disturb the clusters.
func (h *diffHistory) change() {
	r := h.random
	if h.fails = false; h.failing {
		// What has failed is tried again as it is, or is mended.
		if h.failing = r.IntN(2) == 0; h.failing {
			h.fails = true
			return
		}
	}
	for range r.IntN(5) {
		name := pick(r, slices.Sorted(maps.Keys(h.templates))...)
		if h.values[name]++; r.IntN(4) == 0 {
			delete(h.values, name)
		}
	}
	if r.IntN(2) == 0 {
		h.params[pick(r, "nodes", "heap", "image")] = 1 + r.IntN(3)
	}
	switch kube := h.kubes[pick(r, historyClusters...)]; r.IntN(10) {
	case 0:
		h.chart, h.plans = !h.chart, true
	case 1:
		h.plans = !h.plans || !h.chart || strings.HasPrefix(h.gates, "dependsOn")
	case 2, 3:
		if kube.Get("ConfigMap", "plain") != nil {
			kube.Patch("ConfigMap", "plain", `{"data":{"key":"by hand"}}`)
		}
	case 4:
		if kube.Get("ConfigMap", "member-0") != nil {
			kube.Delete("ConfigMap", "member-0")
		}
	case 5:
		if run, err := h.Rollback(h.Context(), "shop", RollbackOptions{}); err == nil {
			h.ends(run, ac.Instantiated)
		}
	case 6:
		h.failing, h.fails = h.chart, h.chart
	}
}

func (h *diffHistory) files() (folder, []string) {
	files := folder{
		"app.yaml":         "apps:\n",
		"chart/Chart.yaml": chartYAML, "chart/templates/a.yaml": te.ConfigMap("a", "1"),
	}
	for name, value := range h.values {
		files["chart/templates/"+name+".yaml"] = strings.ReplaceAll(h.templates[name], "VALUE", fmt.Sprint(value))
	}
	if h.failing {
		files["chart/templates/failing.yaml"] = job("failing", hook("post-install,post-upgrade", 9, ""), "", true)
	}
	if h.chart {
		files["app.yaml"] += "- {name: web, clusters: [c1, c2], " + h.gates + " helm: {chart: chart}}\n"
	}
	var params []string
	if h.plans {
		for name, value := range h.params {
			params = append(params, fmt.Sprint(name, "=", value))
		}
		files["app.yaml"] += `- name: db
  clusters: [c1, c2]
  plans:
    deploy:
    - {apply: [base.yaml]}
    - name: members
      each: {i: "${{ range(params.nodes) }}"}
      steps: [{run: [join.yaml], when: "${{ item.new && !run.first }}"}, {apply: [member.yaml]}]
      onRemove: [{run: [leave.yaml]}]
    update: [{run: [backup.yaml]}, {plan: deploy}, {run: [backup.yaml], name: again}]
    resize: [{apply: [notice.yaml]}, {delete: [base.yaml]}, {plan: deploy}, {delete: [notice.yaml]}]
params: {nodes: {default: 1}, heap: {default: 1, triggers: resize}, image: {default: 1}}
`
		files["base.yaml"], files["notice.yaml"] = te.ConfigMap("base", "v${{ params.image }}"), te.ConfigMap("notice", "1")
		files["member.yaml"] = te.ConfigMap("member-${{ item.i }}", "v${{ params.heap }}")
		files["join.yaml"], files["leave.yaml"], files["backup.yaml"] = job("join-${{ item.i }}", "", "", false), job("leave", "", "", false), job("backup", "", "", false)
	}
	return files, params
}

// writeHistory has each object's writes in order, as in "delete create". An object is as in "c1 Job migrate".
type writeHistory map[string]string

func (ws writeHistory) add(object, write string) {
	// An update may take two requests, and one that was just created may be applied again.
	if write != "update" || ws[object] == "" || strings.HasSuffix(ws[object], "delete") {
		ws[object] = strings.TrimSpace(ws[object] + " " + write)
	}
}

func (h *diffHistory) diffAndApply(step int) {
	files, params := h.files()
	before, differences := h.podTemplates(), h.differences(files, params...)
	predicted, restarting := h.predict(differences, before)
	h.observe()

	run := h.deploy(files, params...)
	final := h.until(run.ID, "the end of the run", func(s statuses) bool { return s[""].State.Final() })
	seen, after := h.observe(), h.podTemplates()
	fail := func(format string, args ...any) {
		h.Errorf("step %d: %s\nthe diff was\n  %s", step, fmt.Sprintf(format, args...), strings.Join(h.linesOf(differences), "\n  "))
	}
	if failed := final[""].State == ac.Failed; failed != h.fails {
		fail("the run ended\n%v", final)
		return
	}
	for _, object := range slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(seen)), maps.Keys(predicted))))) {
		// A run that fails stops short.
		if seen[object] != predicted[object] && (!h.fails || !strings.HasPrefix(predicted[object], seen[object])) {
			fail("%s got %q, where the diff said %q", object, seen[object], predicted[object])
		}
	}
	if h.fails {
		return
	}
	for object, template := range before {
		if now, there := after[object]; there && strings.Contains(object, "Deployment") && restarting[object] != (now != template) {
			fail("%s was to restart: %t, and its template went from %s to %s", object, restarting[object], template, now)
		}
	}
	for _, d := range h.differences(files, params...) {
		if d.Reason != ac.ReasonLeftAsIs {
			fail("afterwards the diff has %+v", d)
		}
	}
}

// predict turns differences into writes. existing has the objects that are there before.
func (h *diffHistory) predict(differences []Difference, existing map[string]string) (writeHistory, map[string]bool) {
	writes, restarting := writeHistory{}, map[string]bool{}
	for _, d := range differences {
		for _, name := range d.Clusters {
			object := name + " " + strings.Replace(d.Object, h.ns+"/", "", 1)
			restarting[object] = restarting[object] || d.Restarts
			_, there := existing[object]
			if writes[object] != "" {
				there = !strings.HasSuffix(writes[object], "delete")
			}
			switch {
			case d.Change == ChangePlan, d.Change == ChangeWarning, d.Reason == ac.ReasonLeftAsIs, d.Message == "it is not ours":
			case d.Change == ChangeRecreate, d.Change == ChangeRun && there:
				writes.add(object, "delete create")
			case d.Change == ChangeCreate, d.Change == ChangeRun:
				writes.add(object, "create")
			case d.Change == ChangeUpdate, d.Change == ChangeKeep:
				writes.add(object, "update")
			case d.Change == ChangeDelete, d.Change == ChangePrune:
				writes.add(object, "delete")
			default:
				h.Errorf("the diff has %+v", d)
			}
		}
	}
	return writes, restarting
}

// observe returns the writes that the API servers have accepted since the last call.
func (h *diffHistory) observe() writeHistory {
	writes := writeHistory{}
	for _, name := range historyClusters {
		requests := h.relays[name].Requests()
		for _, r := range requests[h.read[name]:] {
			if !r.IsWrite() || strings.Contains(r.Query, "dryRun") || r.Code >= http.StatusMultipleChoices {
				continue
			}
			path := strings.Split(r.Path, "/")
			kind, _, _ := strings.Cut(historyKinds[path[len(path)-2]], ".")
			switch object := name + " " + kind + " " + path[len(path)-1]; {
			case r.Method == http.MethodDelete:
				writes.add(object, "delete")
			case r.Code == http.StatusCreated:
				writes.add(object, "create")
			default:
				writes.add(object, "update")
			}
		}
		h.read[name] = len(requests)
	}
	return writes
}

// podTemplates has every object in the namespaces, with its pod template if it has one.
func (h *diffHistory) podTemplates() map[string]string {
	templates := map[string]string{}
	for _, name := range historyClusters {
		for _, kind := range historyKinds {
			for _, u := range h.kubes[name].List(kind, "") {
				spec, _ := u.Object["spec"].(map[string]any)
				templates[name+" "+u.GetKind()+" "+u.GetName()] = fmt.Sprint(spec["template"])
			}
		}
	}
	return templates
}
