package differential

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/internal/sandbox"
)

// The kinds are as [testenv.Kube] takes them. In a chart, GROUP stands for an API group that only one namespace uses.
const (
	configMapKind = "ConfigMap"
	secretKind    = "Secret"
	claimKind     = "PersistentVolumeClaim"
	jobKind       = "Job.batch"
	crdKind       = "CustomResourceDefinition.apiextensions.k8s.io"
	widgetKind    = "Widget.GROUP"
)

const beforeCreation = "before-hook-creation"

var (
	hookEvents = []string{"pre-install", "post-install", "pre-upgrade", "post-upgrade", "pre-rollback", "post-rollback", "pre-delete", "post-delete", "test"}
	// The empty policy means before-hook-creation.
	hookPolicies = []string{"", beforeCreation, "hook-succeeded", "hook-failed", beforeCreation + ",hook-succeeded", "hook-succeeded,hook-failed"}
	hookKinds    = []string{jobKind, jobKind, jobKind, configMapKind, secretKind, claimKind}
)

// part is one object that a chart may have.
type part struct {
	kind, name string
	// body is all of its template but the kind and the metadata.
	body string
	keep bool
	// A hook has events.
	events []string
	policy string
	weight int
}

func (p part) isHook() bool { return len(p.events) > 0 }

// isPrecious reports whether the part has a keep mark, or holds what no chart brings back.
func (p part) isPrecious() bool { return p.keep || p.kind == claimKind || p.kind == secretKind }

func (p part) replacedFirst() bool {
	return p.policy == "" || strings.Contains(p.policy, beforeCreation)
}

const (
	randomPassword = "data: {password: {{ randAlphaNum 20 | b64enc | quote }} }"
	claimBody      = "spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}"
)

func crdBody(kind string) string {
	return fmt.Sprintf(`spec: {group: GROUP, scope: Namespaced, names: {kind: %s, plural: %ss},
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}`, kind, strings.ToLower(kind))
}

var (
	// releasePart is in every chart. When it is written shows which hooks ran before the objects, and which after.
	releasePart = part{kind: configMapKind, name: "release", body: `data: {install: "{{ .Release.IsInstall }}", upgrade: "{{ .Release.IsUpgrade }}", name: {{ .Release.Name }} }`}
	// folderCRD is in crds/, and widgetPart is an instance of it.
	folderCRD  = part{kind: crdKind, name: "widgets.GROUP", body: crdBody("Widget")}
	widgetPart = part{kind: widgetKind, name: "widget", body: "spec: {size: 1}"}

	optionalParts = []part{
		{kind: configMapKind, name: "settings", body: "data: {a: b}"},
		{kind: configMapKind, name: "kept-settings", body: "data: {a: b}", keep: true},
		{kind: claimKind, name: "data", body: claimBody},
		{kind: claimKind, name: "kept-data", body: claimBody, keep: true},
		{kind: secretKind, name: "random", body: randomPassword},
		{kind: secretKind, name: "looked-up", body: lookedUpPassword("looked-up")},
		{kind: secretKind, name: "kept-looked-up", body: lookedUpPassword("kept-looked-up"), keep: true},
		{kind: crdKind, name: "gadgets.GROUP", body: crdBody("Gadget")},
	}
)

func lookedUpPassword(name string) string {
	return fmt.Sprintf("{{- with lookup \"v1\" \"Secret\" .Release.Namespace %q }}\ndata: {password: {{ .data.password | quote }} }\n{{- else }}\n%s\n{{- end }}", name, randomPassword)
}

// newParts returns the parts that the charts of one history choose from, besides releasePart and folderCRD.
func newParts(tr *trial, withCRDs bool) []part {
	parts := slices.DeleteFunc(slices.Clone(optionalParts), func(p part) bool { return tr.oneIn(3) || p.kind == crdKind && !withCRDs })
	if withCRDs {
		parts = append(parts, widgetPart)
	}
	for i := range 3 + tr.random.IntN(3) {
		hook := part{kind: pick(tr, hookKinds), name: fmt.Sprint("hook-", i), keep: tr.oneIn(5), policy: pick(tr, hookPolicies), weight: tr.random.IntN(3) - 1}
		hook.body = map[string]string{configMapKind: "data: {a: b}", secretKind: randomPassword, claimKind: claimBody}[hook.kind]
		for _, j := range tr.random.Perm(len(hookEvents))[:1+tr.random.IntN(4)] {
			hook.events = append(hook.events, hookEvents[j])
		}
		parts = append(parts, hook)
	}
	return parts
}

// chart is one version of a history's chart. Each object has that version in a label.
type chart struct {
	version int
	// parts are by name.
	parts map[string]part
	// failing names the Job that fails, if one does.
	failing string
}

// next returns a version in which some of the parts have come or gone.
func (c chart) next(tr *trial, version int, choices []part) chart {
	next := chart{version: version, parts: maps.Clone(c.parts)}
	var jobs []string
	for _, p := range choices {
		_, has := c.parts[p.name]
		switch {
		case has && tr.oneIn(5):
			tr.exercise("an object goes")
			delete(next.parts, p.name)
			continue
		case !has && tr.oneIn(4):
			continue
		case !has:
			tr.exercise("an object comes")
		}
		next.parts[p.name] = p
		if p.kind == jobKind {
			jobs = append(jobs, p.name)
		}
	}
	if len(jobs) > 0 && tr.oneIn(2) {
		next.failing = pick(tr, jobs)
	}
	return next
}

func (c chart) has(p part) bool { return c.parts[p.name].name != "" }

// failsAt reports whether a hook fails at an event.
func (c chart) failsAt(event string) bool { return slices.Contains(c.parts[c.failing].events, event) }

func (c chart) String() string {
	return fmt.Sprintf("version %d %v, failing: %q", c.version, slices.Sorted(maps.Keys(c.parts)), c.failing)
}

// withJobsReplaced gives every Job hook the policy before-hook-creation.
func (c chart) withJobsReplaced() chart {
	c.parts = maps.Clone(c.parts)
	for name, p := range c.parts {
		if p.kind == jobKind && !p.replacedFirst() {
			p.policy += "," + beforeCreation
			c.parts[name] = p
		}
	}
	return c
}

func (c chart) files(group string) folder {
	files := folder{"chart/Chart.yaml": "{apiVersion: v2, name: web, version: 1.0.0}"}
	for name, p := range c.parts {
		dir := "templates"
		if name == folderCRD.name {
			dir = "crds"
		}
		files["chart/"+dir+"/"+name+".yaml"] = strings.ReplaceAll(c.template(p), "GROUP", group)
	}
	return files
}

func (c chart) template(p part) string {
	var annotations []string
	if p.keep {
		annotations = append(annotations, "helm.sh/resource-policy: keep")
	}
	if p.isHook() {
		annotations = append(annotations, fmt.Sprintf(`helm.sh/hook: %q, helm.sh/hook-weight: "%d"`, strings.Join(p.events, ","), p.weight))
	}
	if p.policy != "" {
		annotations = append(annotations, fmt.Sprintf("helm.sh/hook-delete-policy: %q", p.policy))
	}
	if p.kind == jobKind {
		p.body = jobBody(c.failing == p.name)
	}
	kind, group, _ := strings.Cut(p.kind, ".")
	return fmt.Sprintf("apiVersion: %s\nkind: %s\nmetadata: {name: %s, labels: {version: \"%d\"}, annotations: {%s}}\n%s\n",
		strings.TrimPrefix(group+"/v1", "/"), kind, p.name, c.version, strings.Join(annotations, ", "), p.body)
}

func jobBody(fails bool) string {
	annotation := ""
	if fails {
		annotation = sandbox.FailAnnotation + ": x"
	}
	return `spec: {backoffLimit: 0, template: {metadata: {annotations: {` + annotation + `}}, spec: {restartPolicy: Never, containers: [{name: main, image: "example.com/job:1"}]}}}`
}
