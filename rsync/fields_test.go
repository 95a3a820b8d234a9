package rsync

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/field"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// This file has what the tests of who owns a field share. Their application is called shop.

const deploymentKind = "Deployment.apps"

// address is the URL of a webhook configuration, or of an object in the world's namespace.
func (w *world) address(kind, name string) string {
	kind, group, _ := strings.Cut(kind, ".")
	root := "/api/v1"
	if group != "" {
		root = "/apis/" + group + "/v1"
	}
	plural := strings.Replace(strings.ToLower(kind)+"s", "policys", "policies", 1)
	if strings.HasSuffix(kind, "Configuration") {
		return root + "/" + plural + "/" + name
	}
	return root + "/namespaces/" + w.ns + "/" + plural + "/" + name
}

// patchAs sends a patch, written in YAML, as a field manager. The name may end in a subresource, as in "web/scale".
func (w *world) patchAs(manager, kind, name, patch string) {
	w.Helper()
	how := types.StrategicMergePatchType
	switch {
	case strings.HasPrefix(patch, "["):
		how = types.JSONPatchType
	case strings.HasPrefix(patch, "apiVersion"):
		how = types.ApplyPatchType
	case strings.HasPrefix(kind, "Widget"):
		how = types.MergePatchType
	}
	body := must(yaml.YAMLToJSON([]byte(patch)))(w)
	if answer, err := w.admin().Patch(how).AbsPath(w.address(kind, name)).Param("fieldManager", manager).Body(body).DoRaw(w.Context()); err != nil {
		w.Fatalf("%v: %s", err, answer)
	}
}

// createAs creates an object in the world's namespace, as a field manager.
func (w *world) createAs(manager, kind, manifest string) {
	w.Helper()
	request := w.admin().Post().AbsPath(w.address(kind, "")).Param("fieldManager", manager).SetHeader("Content-Type", "application/yaml")
	if answer, err := request.Body([]byte(manifest)).DoRaw(w.Context()); err != nil {
		w.Fatalf("%v: %s", err, answer)
	}
}

// has is [world.hasField] for a path as in an app file's ignore.
func (w *world) has(kind, name, path, want string) {
	w.Helper()
	if got, _ := must(field.Parse(path))(w).Get(w.object(kind, name).Object); fmt.Sprint(got) != want {
		w.Errorf("%s %s: %s is %v, want %s", kind, name, path, got, want)
	}
}

// container is the path of the container of [workload].
const container = "spec.template.spec.containers[name=main]"

// workload is a Deployment with no pods. Its container has these fields too, and its spec these lines.
func workload(name, containerFields string, spec ...string) string {
	text := strings.Replace(te.Deployment(name, 0), `app:1"}`, `app:1", `+containerFields+"}", 1)
	for _, line := range spec {
		text += "  " + line + "\n"
	}
	return text
}

// inContainer is a patch for the container of [workload].
func inContainer(fields string) string {
	return "{spec: {template: {spec: {containers: [{name: main, " + fields + "}]}}}}"
}

// shopOf is an app file with these manifests on c1, and with more keys.
func shopOf(keys string, manifests ...string) folder {
	return folder{
		"app.yaml": keys + "\napps: [{name: web, clusters: [c1], manifests: [a.yaml]}]",
		"a.yaml":   strings.Join(append(manifests, te.ConfigMap("canary", "1")), "\n---\n"),
	}
}

// changes is the lines that a diff adds and removes, and its errors.
func (w *world) changes(files folder) []string {
	w.Helper()
	var lines []string
	w.writesNothing("a diff", func() {
		for _, d := range must(w.DiffBundle(w.Context(), w.pack(files), ApplyOptions{}))(w) {
			if d.Change == ChangeError {
				lines = append(lines, string(d.Reason))
			}
			for line := range strings.Lines(d.Patch) {
				if strings.ContainsAny(line[:1], "+-") {
					lines = append(lines, line[:1]+strings.TrimSpace(line[1:]))
				}
			}
		}
	})
	return lines
}

// drifting returns the resources of a [shopOf] that have drifted. The canary's own drift shows that the observer is at work.
func (w *world) drifting(run Context) []string {
	w.Helper()
	const canary = "web/c1/canary+ConfigMap"
	var seen sights
	for _, step := range []struct {
		value string
		drift ac.Drift
	}{{"2", ac.Changed}, {"1", ""}} {
		w.kube.Patch("ConfigMap", "canary", fmt.Sprintf(`{"data":{"key":%q}}`, step.value))
		seen = w.sees(run.ID, "the canary", func(s sights) bool { return s[canary].Drift == step.drift && s[""].Run == run.Status.Run })
	}
	var names []string
	for path, observed := range seen {
		if observed.Drift != "" {
			names = append(names, strings.TrimPrefix(path, "web/c1/"))
		}
	}
	slices.Sort(names)
	return names
}

// agreed checks that drift and diff both find the cluster as the files have it.
func (w *world) agreed(run Context, files folder) {
	w.Helper()
	w.sameLines(w.drifting(run))
	w.sameLines(w.changes(files))
}

// reappliesNothing checks that applying the files again writes nothing.
func (w *world) reappliesNothing(files folder) {
	w.Helper()
	w.writesNothing("an unchanged apply", func() { w.deployed(files) })
}

// warned checks that an event warns with these words.
func (w *world) warned(text string) {
	w.Helper()
	events := must(w.Events(w.Context(), "shop"))(w)
	for _, e := range events {
		if e.Warning && strings.Contains(e.Message, text) {
			return
		}
	}
	w.Errorf("no event warns that %q: %v", text, events)
}
