package rsync

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func (w *world) differs(files folder, param string, want ...string) {
	w.Helper()
	w.sameLines(w.linesOf(w.differences(files, strings.Fields(param)...)), want...)
}

// migration is a Job whose image has the chart's value v.
func migration(metadata string) string {
	return strings.Replace(job("migrate", metadata, "", false), "job:1", "job:{{ .Values.v }}", 1)
}

func TestDiffShowsEachHookWithItsChange(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := chart(
		migration(hook("pre-install,pre-upgrade", 1, "hook-succeeded")),
		te.WithMetadata(te.ConfigMap("settings", "{{ .Values.v }}"), hook("pre-install,pre-upgrade", 0, "")),
		strings.Replace(job("", hook("post-upgrade", 0, ""), "", false), `name: ""`, "generateName: check-", 1),
		job("farewell", hook("pre-delete", 0, ""), "", false),
	).with("chart/templates/a.yaml", te.ConfigMap("a", "1"))
	w.differs(files, "",
		"Plan web on c1 deploy runs pre-install, apply",
		"Create ConfigMap ns/settings on c1 by pre-install",
		"Run Job ns/migrate on c1 by pre-install",
		"Delete Job ns/migrate on c1 by pre-install",
		"Create ConfigMap ns/a on c1",
	)
	w.deployed(files)
	w.differs(files, "")

	// Only the hooks use the value.
	w.differs(files, "v=2",
		"Plan web on c1 deploy runs pre-upgrade, apply, post-upgrade",
		`Recreate ConfigMap ns/settings on c1 by pre-upgrade | -key: "1" | +key: "2"`,
		"Run Job ns/migrate on c1 by pre-upgrade | -- image: example.com/job:1 | +- image: example.com/job:2",
		"Delete Job ns/migrate on c1 by pre-upgrade",
		"Run Job ns/check-* on c1 by post-upgrade",
	)
	w.differs(shopOf("").replacing("name: web", "name: other"), "",
		"Create ConfigMap ns/canary on c1",
		"Plan web on c1 uninstall runs pre-delete",
		"Run Job ns/farewell on c1 by pre-delete",
		"Prune ConfigMap ns/a on c1",
		"Prune Job ns/farewell on c1",
		"Prune ConfigMap ns/settings on c1",
	)
}

func TestDiffDoesNotPruneAnObjectThatBecomesAHook(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.deployed(chart(te.ConfigMap("settings", "1")))
	w.differs(chart(te.WithMetadata(te.ConfigMap("settings", "1"), `annotations: {helm.sh/hook: pre-upgrade}`)), "",
		"Plan web on c1 deploy runs pre-upgrade, apply",
		"Recreate ConfigMap ns/settings on c1 by pre-upgrade | +annotations: | +helm.sh/hook: pre-upgrade",
	)
}

func TestDiffHidesASecretThatOnlyAnOldHookHolds(t *testing.T) {
	t.Parallel()
	for keep, want := range map[int]string{
		10: "Recreate ConfigMap ns/url on c1 by pre-upgrade | -key: db://[redacted] | +key: db://[redacted] (changed)",
		1:  "Recreate ConfigMap ns/url on c1 what it holds now is not shown",
	} {
		t.Run(fmt.Sprint(keep, " revisions kept"), func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, withKey, func(c *Config) { c.KeepRevisions = keep })
			files := func(events string) folder {
				return chart(te.WithMetadata(te.ConfigMap("url", "db://{{ .Values.v }}"), hook(events, 0, ""))).replacing("default: 1", "secret: true")
			}
			for _, password := range []string{"first", "second", "third", "fourth"} {
				w.deployed(files("pre-install"), "v="+password+"-password")
			}
			differences := w.differences(files("pre-install,pre-upgrade"), "v=fourth-password")
			if got := w.linesOf(differences); len(got) != 2 || !strings.HasPrefix(got[1], want) || strings.Contains(fmt.Sprint(differences), "-password") {
				t.Errorf("want %q, got %v", want, differences)
			}
		})
	}
}

func TestDiffHasTheClusterCheckAHook(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	good := job("migrate", hook("pre-install,pre-upgrade", 0, ""), "", false)
	w.deployed(chart(good))
	for _, name := range []string{"migrate", "new"} {
		bad := strings.NewReplacer("backoffLimit: 0", "backoffLimit: -1", "migrate", name).Replace(good)
		want := "Error Job ns/" + name + " on c1 Invalid"
		if got := w.linesOf(w.differences(chart(bad))); !strings.HasPrefix(got[len(got)-1], want) || !strings.Contains(got[len(got)-1], "backoffLimit") {
			t.Errorf("want %q last, got %q", want, got)
		}
	}
}

func TestDiffShowsThePlanThatAChangeTriggers(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	files := folder{
		"app.yaml": `params: {size: {default: 1, triggers: resize}}
apps:
- name: db
  clusters: [c1, c2]
  rollout: {steps: [1, 100%]}
  plans:
    deploy: [{name: main, apply: [a.yaml]}]
    resize: [{name: backup, run: [backup.yaml], onError: [{name: page, run: [page.yaml]}]}, {name: stop, delete: [a.yaml]}]`,
		"a.yaml": te.ConfigMap("a", "1"), "backup.yaml": job("backup", "", "", false), "page.yaml": job("page", "", "", false),
	}
	w.deployed(files)
	w.differs(files, "size=2",
		"Plan db on c1,c2 resize runs resize/backup, resize/stop, deploy/main; more steps run if one of these fails: resize/backup",
		"Run Job ns/backup on c1,c2 by resize/backup",
		"Delete Job ns/backup on c1,c2 by resize/backup",
		"Delete ConfigMap ns/a on c1,c2 by resize/stop",
		"Create ConfigMap ns/a on c1,c2",
	)
}

func TestDiffKnowsTheObjectsOfACRDThatChanges(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	group := w.ns + ".example.com"
	crd := func(versions ...string) string {
		for i, version := range versions {
			versions[i] = "{" + version + ", schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {size: {type: integer}, MORE}}}}}}"
		}
		return fmt.Sprintf(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: widgets.%s},
  spec: {group: %[1]s, scope: Namespaced, names: {plural: widgets, kind: Widget}, versions: [%s]}}`, group, strings.Join(versions, ", "))
	}
	widget := func(version, name, spec string) string {
		return fmt.Sprintf("{apiVersion: %s/%s, kind: Widget, metadata: {name: %s}, spec: {%s}}", group, version, name, spec)
	}
	widgets := func(manifests ...string) []string {
		return w.linesOf(w.differences(shopOf("", manifests...)))[1:] // The first is the CRD.
	}
	const alpha, unchecked = "name: v1alpha1, served: true, storage: true", " on c1 the cluster can check it only once its CRD is applied"
	w.deployed(shopOf("", strings.ReplaceAll(crd(alpha), "MORE", ""), widget("v1alpha1", "a", "size: 1"), widget("v1alpha1", "b", "size: 1")))

	versions := strings.ReplaceAll(crd("name: v1alpha1, served: false, storage: false", "name: v1, served: true, storage: true"), "MORE", "")
	w.sameLines(widgets(versions, widget("v1", "a", "size: 2"), widget("v1", "c", "size: 1")),
		"Update Widget ns/a"+unchecked+" | -apiVersion: ns.example.com/v1alpha1 | +apiVersion: ns.example.com/v1 | -size: 1 | +size: 2",
		"Create Widget ns/c"+unchecked,
		"Prune Widget ns/b on c1",
	)
	field := strings.ReplaceAll(crd(alpha), "MORE", "colour: {type: string}")
	w.sameLines(widgets(field, widget("v1alpha1", "a", "colour: red"), widget("v1alpha1", "b", "size: 1"), widget("v1alpha1", "c", "colour: red")),
		"Update Widget ns/a"+unchecked+" | -size: 1 | +colour: red",
		"Create Widget ns/c"+unchecked,
	)
	labelled := strings.Replace(strings.ReplaceAll(crd(alpha), "MORE", ""), "metadata: {", "metadata: {labels: {a: b}, ", 1)
	w.sameLines(widgets(labelled, widget("v1alpha1", "a", "colour: red"), widget("v1alpha1", "b", "size: 1")),
		"Error Widget ns/a on c1 Invalid spec.colour: field not declared in schema",
	)
}

func TestDiffSaysWhatItCannotKnow(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	widget := te.Widget(w.ns+".example.com", "w")
	got := w.linesOf(w.differences(chart(widget, job("install-crds", hook("pre-install", 0, ""), "", false))))
	if want := "Unknown Widget ns/w on c1 UnknownKind"; !strings.HasPrefix(got[len(got)-1], want) {
		t.Errorf("a Job may install the CRD, so want %q, got %q", want, got)
	}
	got = w.linesOf(w.differences(chart(widget)))
	if want := "Error Widget ns/w on c1 UnknownKind"; !strings.HasPrefix(got[len(got)-1], want) {
		t.Errorf("nothing can install the CRD, so want %q, got %q", want, got)
	}

	// The cluster that does not answer may be c1 under a new name.
	w.deployed(chart())
	w.secondName().Down()
	got = w.linesOf(w.differences(chart().replacing("[c1]", "[paris]")))
	w.sameLines(got[:len(got)-1],
		"Unknown web on paris it can be rendered only once the cluster answers (offline)",
		"Unknown ConfigMap ns/a on c1 whether it is pruned depends on web on paris",
	)
}

func TestDiffRefusesWhatAnApplyWouldRefuse(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.deployed(chart())
	slip := w.pack(chart().replacing("[c1]", "[cl]"))
	_, applying := w.ApplyBundle(t.Context(), slip, ApplyOptions{})
	if _, err := w.DiffBundle(t.Context(), slip, ApplyOptions{}); !errors.Is(err, ErrRefused) || err.Error() != applying.Error() {
		t.Errorf("the diff got %v, and the apply %v", err, applying)
	}
}

func TestDiffOfATakeOverShowsWhatGoesAndWhatRestarts(t *testing.T) {
	t.Parallel()
	for manager, marks := range map[string]string{"helm": "", "kubectl-client-side-apply": `kubectl.kubernetes.io/last-applied-configuration: "{}"`} {
		t.Run(manager, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t)
			for name, fields := range map[string]string{"web": ", env: [{name: MODE, value: fast}]", "same": ""} {
				installed := te.WithMetadata(strings.Replace(te.Deployment(name, 1), `app:1"`, `app:1"`+fields, 1), "annotations: {"+marks+"}")
				w.createAs(manager, deploymentKind, installed)
			}
			files := shopOf("", te.Deployment("web", 1), te.Deployment("same", 1)).replacing("name: web,", "name: web, takeOver: true,")
			w.differs(files, "",
				"Create ConfigMap ns/canary on c1",
				"Update Deployment ns/web on c1 it exists, and will be taken over (restarts) | -- env: | -- name: MODE | -value: fast | -image: example.com/app:1 | +- image: example.com/app:1",
				"Update Deployment ns/same on c1 it exists, and will be taken over",
			)
			w.deployed(files)
			w.has(deploymentKind, "web", container+".env", "<nil>")
		})
	}
}

func TestDiffComparesManifestsForAClusterThatIsOffline(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const password = `{{- $old := lookup "v1" "Secret" .Release.Namespace "login" }}
{apiVersion: v1, kind: Secret, metadata: {name: login}, data: {password: {{ dig "data" "password" (randAlphaNum 20 | b64enc) $old | quote }} }}`
	const conditional = `{{- if .Capabilities.APIVersions.Has "v1/Service" }}
{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{port: 80}]}}
{{- end }}`
	kept := te.WithMetadata(te.ConfigMap("kept", "1"), "annotations: {helm.sh/resource-policy: keep}")
	common := []string{password, conditional, strings.Replace(te.Deployment("web", 1), "app:1", "app:{{ .Values.v }}", 1), migration(hook("pre-install,pre-upgrade", 0, ""))}
	files := chart(append(common, te.ConfigMap("dropped", "1"), kept)...).replacing("[c1]", "[c1, c2]")
	w.deployed(files)
	w.relays["c2"].Down()
	onC2 := func(files folder, params ...string) (lines []string) {
		t.Helper()
		all := w.linesOf(w.differences(files, params...))
		if last := all[len(all)-1]; !strings.HasPrefix(last, "Error on c2 Unreachable") || !strings.HasSuffix(last, "not with its objects (offline)") {
			t.Errorf("the last is %q", last)
		}
		var onC1 []string
		for _, line := range all[:len(all)-1] {
			if rest := strings.Replace(line, " (offline)", "", 1); rest != line {
				lines = append(lines, strings.Replace(rest, " on c2", "", 1))
			} else {
				onC1 = append(onC1, strings.Replace(line, " on c1", "", 1))
			}
		}
		w.sameLines(lines, onC1...)
		return lines
	}
	w.sameLines(onC2(files))
	w.sameLines(onC2(chart(append(common, te.ConfigMap("added", "1"))...).replacing("[c1]", "[c1, c2]"), "v=2"),
		"Plan web deploy runs pre-upgrade, apply",
		"Run Job ns/migrate by pre-upgrade | -- image: example.com/job:1 | +- image: example.com/job:2",
		`Update ConfigMap ns/a | -key: "1" | +key: "2"`,
		"Create ConfigMap ns/added",
		"Update Deployment ns/web (restarts) | -- image: example.com/app:1 | +- image: example.com/app:2",
		"Keep ConfigMap ns/kept it is marked to keep",
		"Prune ConfigMap ns/dropped",
	)

	// What we have not sent is not known to be absent.
	foreign := files.with("chart/templates/b.yaml", `{{ if lookup "v1" "ConfigMap" .Release.Namespace "theirs" }}{{ end }}`)
	if got := w.linesOf(w.differences(foreign)); !strings.Contains(fmt.Sprint(got), "Unknown web on c2 it can be rendered only once the cluster answers") {
		t.Errorf("got %q", got)
	}
}
