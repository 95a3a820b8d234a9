package rsync

import (
	"fmt"
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/manifest"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// helmMarks is an object's release name, release namespace and managed-by label.
func (w *world) helmMarks(kube te.Kube, kind, name string) string {
	u := kube.Get(kind, name)
	annotations := u.GetAnnotations()
	marks := []string{annotations["meta.helm.sh/release-name"], annotations["meta.helm.sh/release-namespace"], u.GetLabels()["app.kubernetes.io/managed-by"]}
	return strings.ReplaceAll(strings.TrimSpace(strings.Join(marks, " ")), w.ns, "ns")
}

func TestAChartsObjectsHaveHelmsMarks(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	group := w.ns + ".example.com"
	const ownClaim = `{{- $old := lookup "v1" "ConfigMap" .Release.Namespace "own" }}
{{- if or (not $old) (eq (dig "metadata" "annotations" "meta.helm.sh/release-name" "" $old) .Release.Name) }}
{apiVersion: v1, kind: ConfigMap, metadata: {name: own}}
{{- end }}`
	files := chart(ownClaim, te.Deployment("web", 0), te.WithMetadata(te.ConfigMap("hook", "1"), hook("pre-install", 0, ""))).with("chart/crds/a.yaml", te.CRD(group))
	w.deployed(files, "v=1")
	w.sameLines([]string{
		w.helmMarks(w.kube, "ConfigMap", "own"), w.helmMarks(w.kube, deploymentKind, "web"),
		w.helmMarks(w.kube, "ConfigMap", "hook"), w.helmMarks(w.kube.In(""), definitionKind, "widgets."+group),
	}, "web ns Helm", "web ns Helm", "", "")
	if template := w.podTemplate(); strings.Contains(strings.ToLower(template), "helm") {
		t.Errorf("the pod template is %s", template)
	}
	w.deployed(files, "v=2")
	w.present("ConfigMap", "own")

	// An object that was applied without the marks is still recognised, and is not written for their sake.
	w.kube.Patch("ConfigMap", "own", `{"metadata":{"labels":{"app.kubernetes.io/managed-by":null},`+
		`"annotations":{"meta.helm.sh/release-name":null,"meta.helm.sh/release-namespace":null}}}`)
	w.sent("c1")
	w.deployed(files, "v=3")
	w.wasSent("c1", "+a")
}

func TestHelmsMarksDecideAnAdoptionAndSurviveATakeOver(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for _, name := range []string{"a", "plain"} {
		w.patchAs("helm", "ConfigMap", name, te.WithMetadata(te.ConfigMap(name, "1"),
			"labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: other, meta.helm.sh/release-namespace: "+w.ns+"}"))
	}
	w.expect(w.ends(w.deploy(chart()), ac.Failed), "web/c1/a+ConfigMap", ac.Failed, ac.ReasonOwnedByOther, `"helm"`, "release-name")
	w.deployed(chart().replacing("apps:", "takeOver: true\napps:"))
	for _, value := range []string{"2", "3"} {
		w.ends(w.web("plain", ac.Policy{TakeOver: true}, te.ConfigMap("plain", value)), ac.Instantiated)
	}
	w.sameLines([]string{w.helmMarks(w.kube, "ConfigMap", "a"), w.helmMarks(w.kube, "ConfigMap", "plain")}, "web ns Helm", "other ns Helm")

	// An application that shares the object leaves its marks as they are.
	w.applied("joiner", te.ConfigMap("a", "1"))
	w.sameLines([]string{w.helmMarks(w.kube, "ConfigMap", "a")}, "web ns Helm")
}

func TestTheHashOfAnObjectWithSecretsIsKeyed(t *testing.T) {
	t.Parallel()
	w := newWorld(t, withKey)
	const password, hashPath = "correct-horse", `metadata.annotations["mcsync.io/hash"]`
	plainHash := func(text string) string { return must(manifest.Parse("", []byte(text)))(t)[0].Hash }
	secret, deployment := te.Secret("login", password), workload("web", "env: [{name: PASSWORD, value: "+password+"}]")
	files := chart(te.Secret("login", "{{ .Values.p }}"), strings.Replace(deployment, password, "{{ .Values.p }}", 1),
		job("migrate", hook("pre-install,pre-upgrade", 0, ""), "", false)).
		replacing("params: {", "params: {p: {secret: true}, ").replacing("values: {", "values: {p: '${{ params.p }}', ")
	run := w.deployed(files, "p="+password)
	w.ready(run)
	w.has("ConfigMap", "a", hashPath, plainHash(te.ConfigMap("a", "1")))
	template, migration := w.podTemplate(), w.object("Job.batch", "migrate").GetUID()

	for _, o := range []struct{ kind, name, manifest string }{{"Secret", "login", secret}, {deploymentKind, "web", deployment}} {
		mark := func() string { return w.object(o.kind, o.name).GetAnnotations()["mcsync.io/hash"] }
		keyed := mark()
		if keyed == plainHash(o.manifest) {
			t.Fatalf("%s has the plain hash", o.kind)
		}
		// The plain hash that an earlier version has left is replaced unasked.
		w.patchAs("mcsync", o.kind, o.name, fmt.Sprintf("{metadata: {annotations: {mcsync.io/hash: %q}}}", plainHash(o.manifest)))
		te.Eventually(t, "the plain hash to be replaced", func() error {
			if mark() != keyed {
				return errNotYet
			}
			return nil
		})
		w.ready(run)

		// Another application, to which the password is no secret, shares the object.
		w.applied("joiner", o.manifest)
		w.has(o.kind, o.name, hashPath, keyed)
	}
	if w.podTemplate() != template || w.object("Job.batch", "migrate").GetUID() != migration {
		t.Error("pods were restarted, or the hook has run again")
	}
}
