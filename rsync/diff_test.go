package rsync

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// diff gives a line for each difference of a tree, and the whole of them as text.
func (w *world) diff(apps ...ac.App) (lines []string, whole string) {
	w.Helper()
	differences := w.changingNothing(func() ([]Difference, error) { return w.DiffTree(w.Context(), "shop", w.tree(apps...)) })
	return w.linesOf(differences), fmt.Sprint(differences)
}

// differences are those of an app file.
func (w *world) differences(files folder, params ...string) []Difference {
	w.Helper()
	return w.changingNothing(func() ([]Difference, error) {
		return w.DiffBundle(w.Context(), w.pack(files, params...), ApplyOptions{})
	})
}

func (w *world) changingNothing(diff func() ([]Difference, error)) []Difference {
	w.Helper()
	before, sent := w.records(), len(w.writes())
	differences := must(diff())(w)
	if w.records() != before || len(w.writes()) != sent {
		w.Error("a diff changed something")
	}
	return differences
}

// linesOf has only the changed lines of each patch, and none of an object that is all new.
func (w *world) linesOf(differences []Difference) (lines []string) {
	for _, d := range differences {
		words := []string{string(d.Change), cmp.Or(d.Object, d.App), "on", strings.Join(d.Clusters, ","), string(d.Reason), d.Message}
		if d.Step != "" {
			words = append(words, "by", d.Step)
		}
		if d.Restarts {
			words = append(words, "(restarts)")
		}
		if d.Offline {
			words = append(words, "(offline)")
		}
		for line := range strings.Lines(d.Patch) {
			if !strings.HasPrefix(d.Patch, "@@ -0,0 ") && strings.ContainsAny(line[:1], "+-") {
				words = append(words, "|", line[:1]+strings.TrimSpace(line[1:]))
			}
		}
		lines = append(lines, strings.ReplaceAll(strings.Join(strings.Fields(strings.Join(words, " ")), " "), w.ns, "ns"))
	}
	return lines
}

func (w *world) sameLines(got []string, want ...string) {
	w.Helper()
	if !slices.Equal(got, want) {
		w.Errorf("got\n  %s\nwant\n  %s", strings.Join(got, "\n  "), strings.Join(want, "\n  "))
	}
}

func TestDiffShowsWhatAnApplyWouldDo(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	kept := te.WithMetadata(te.ConfigMap("kept", "1"), `annotations: {mcsync.io/keep: "true"}`)
	first := app("web", "c1,c2,c3", te.ConfigMap("same", "1"), te.ConfigMap("dropped", "1"), kept, te.Service("web"), te.Job("job", "old"))
	w.ends(w.apply("shop", first), ac.Instantiated)
	got, _ := w.diff(first)
	w.sameLines(got)

	w.kubes["c2"].Patch("ConfigMap", "same", `{"data":{"key":"edited"}}`)
	w.kubes["c3"].Create(te.Bare("ConfigMap", "added") + "data: {theirs: x}")
	second := app("web", "c1,c2,c3",
		te.ConfigMap("same", "1"), te.ConfigMap("added", "1"), strings.Replace(te.Service("web"), "port: 80", "port: 80, targetPort: 8080", 1), te.Job("job", "new"))
	second.Policy.Recreate = true
	got, _ = w.diff(second)
	w.sameLines(got,
		"Create ConfigMap ns/added on c1,c2",
		"Update Service ns/web on c1,c2,c3 | -targetPort: 80 | +targetPort: 8080",
		"Recreate Job ns/job on c1,c2,c3 spec.template is immutable | -- old | +- new",
		`Update ConfigMap ns/same on c2 | -key: edited | +key: "1"`,
		`Update ConfigMap ns/added on c3 it exists, and will be adopted | +key: "1"`,
		"Keep ConfigMap ns/kept on c1,c2,c3 it is marked to keep",
		"Prune ConfigMap ns/dropped on c1,c2,c3",
	)

	w.ends(w.apply("shop", second), ac.Instantiated)
	got, _ = w.diff(second)
	w.sameLines(got)
}

func TestDiffOfAFirstInstallSeesPastWhatIsNotThereYet(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.relays["c2"].Down()
	group, namespace := w.ns+".example.com", w.ns+"-new"
	got, _ := w.diff(
		app("web", "c1,c2", te.Deployment("bad", -1), te.WithMetadata(te.ConfigMap("a", "1"), "namespace: "+namespace),
			te.Widget(group, "w"), te.CRD(group), te.Bare("Namespace", namespace)))
	last := len(got) - 1
	w.sameLines(got[:last],
		"Create CustomResourceDefinition widgets.ns.example.com on c1",
		"Create Namespace ns-new on c1 the cluster can check what goes into it only once this is applied",
		"Create ConfigMap ns-new/a on c1",
		"Create Widget ns/w on c1 the cluster can check it only once its CRD is applied",
		"Create CustomResourceDefinition widgets.ns.example.com on c2 (offline)",
		"Create Namespace ns-new on c2 (offline)",
		"Create Deployment ns/bad on c2 (offline)",
		"Create ConfigMap ns-new/a on c2 (offline)",
		"Create Widget ns/w on c2 (offline)",
		"Error Deployment ns/bad on c1 Invalid spec.replicas: Invalid value: -1: must be greater than or equal to 0",
	)
	if !strings.HasPrefix(got[last], "Error on c2 Unreachable") {
		t.Errorf("the last is %q", got[last])
	}
}

func TestDiffHidesASecretThatOnlyAnEarlierRevisionHas(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const value = "a-former-password"
	w.ends(w.apply("shop", app("web", "c1", te.Secret("login", value), te.ConfigMap("url", "db://"+value))), ac.Instantiated)
	w.ends(w.apply("shop", app("web", "c1", te.Deployment("bad", -1), te.ConfigMap("url", "db://"))), ac.Failed)
	got, _ := w.diff(web("c1", "url=db://"))
	w.sameLines(got, "Update ConfigMap ns/url on c1 | -key: db://[redacted] | +key: db://", "Prune Secret ns/login on c1")
}

func TestDiffMasksSecretValuesButShowsTheirChange(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const old, next, live, same = "old-password", "new-password", "set-by-kubectl", "stays-the-same"
	manifests := func(password string) []string {
		return []string{
			te.Bare("Secret", "login") + fmt.Sprintf("stringData: {password: %s, other: %s}\n", password, same),
			te.ConfigMap("url", "db://admin:"+password+"@host"),
		}
	}
	w.ends(w.apply("shop", app("web", "c1", manifests(old)...)), ac.Instantiated)
	w.kube.Create(te.WithMetadata(te.Secret("theirs", live),
		`annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"stringData":{"key":"`+live+`"}}', copy: `+live+`}`))

	got, whole := w.diff(app("web", "c1", append(manifests(next), te.WithMetadata(te.Secret("theirs", next), `annotations: {mcsync.io/take-over: "true"}`), te.Secret("fresh", next))...))
	w.sameLines(got,
		"Update Secret ns/login on c1 | -password: '*** (before)' | +password: '*** (after)'",
		"Update ConfigMap ns/url on c1 | -key: db://admin:[redacted]@host | +key: db://admin:[redacted]@host (changed)",
		`Update Secret ns/theirs on c1 it exists, and will be taken over | -key: '*** (before)' | +key: '*** (after)' | -copy: '[redacted]' | +mcsync.io/take-over: "true"`,
		"Create Secret ns/fresh on c1",
	)
	for _, value := range []string{old, next, live, same} {
		if strings.Contains(whole, value) || strings.Contains(whole, base64.StdEncoding.EncodeToString([]byte(value))) {
			t.Errorf("%q shows in %s", value, whole)
		}
	}
}
