package source_test

import (
	"encoding/base64"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/render"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/render/helm"
	"github.com/mcsync/mcsync/internal/source"
	"github.com/mcsync/mcsync/internal/source/sops"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

const secretManifest = "apiVersion: v1\nkind: Secret\nmetadata:\n  name: login\nstringData:\n  password: hunter2-manifest\n  database: login\n"

func withAge(t *testing.T) testenv.Age {
	age := testenv.NewAge(t)
	t.Setenv("PATH", age.Path())
	t.Setenv("SOPS_AGE_KEY", age.Key)
	return age
}

func written(t *testing.T, files map[string]string) (dir string) {
	dir = t.TempDir()
	for name, content := range files {
		path := filepath.Join(dir, name)
		if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, []byte(content), 0o600) != nil {
			t.Fatal("cannot write " + path)
		}
	}
	return dir
}

// everyKindOfFile encrypts its files anew each time.
func everyKindOfFile(age testenv.Age) map[string]string {
	return map[string]string{
		"app.yaml": `{apiVersion: mcsync/v1, kind: CompositeApp, name: shop, apps: [
  {name: plain, clusters: [c1], manifests: [plain/]},
  {name: built, clusters: [c1], kustomize: built},
  {name: chart, clusters: [c1], helm: {chart: chart, valuesFiles: [chart/secrets.yaml]}}]}`,
		"plain/a.yaml":                     strings.ReplaceAll("\ufeff"+age.Encrypt("a.yaml", secretManifest+"---\n"+testenv.ConfigMap("b", "hunter2-second"), "--encrypted-regex", "^(data|stringData)$"), "\n", "\r\n"),
		"plain/c.json":                     age.Encrypt("c.json", `{"kind": "ConfigMap", "apiVersion": "v1", "metadata": {"name": "c"}, "data": {"z": "hunter2-json", "a": "1"}}`),
		"built/kustomization.yaml":         "namePrefix: x-\nresources: [a.yaml]\nsecretGenerator: [{name: made, envs: [.env.prod], files: [key.enc, app.ini]}]",
		"built/a.yaml":                     age.Encrypt("a.yaml", strings.Replace(secretManifest, "manifest", "resource", 1)),
		"built/.env.prod":                  age.Encrypt("a.env", "TOKEN=hunter2-dotenv\n"),
		"built/key.enc":                    age.Encrypt("key", "hunter2-binary"),
		"built/app.ini":                    age.Encrypt("a.ini", "[db]\npassword = hunter2-ini\n"),
		"chart/Chart.yaml":                 "{apiVersion: v2, name: web, version: 1.0.0}",
		"chart/secrets.yaml":               age.Encrypt("secrets.yaml", "password: hunter2-values\nreplicas: 2\nenabled: true\n"),
		"chart/charts/db/Chart.yaml":       "{apiVersion: v2, name: db, version: 1.0.0}",
		"chart/charts/db/values.yaml":      age.Encrypt("values.yaml", "password: hunter2-subchart"),
		"chart/charts/db/templates/a.yaml": testenv.ConfigMap("f", "{{ .Values.password }}"),
		"chart/templates/a.yaml":           testenv.ConfigMap("d", "{{ .Values.password }} {{ .Values.replicas }}"),
	}
}

// preview gives all of a definition's manifests, with Secrets' data decoded.
func preview(t *testing.T, def *appfile.Definition, reveal bool) (text string, _ error) {
	charts := helm.NewRenderer(helm.Limits{})
	defer charts.Close()
	previews, err := render.NewGuesser(def, spec.Fleet{}, charts).Preview(t.Context(), render.Selection{}, reveal)
	for _, p := range previews {
		for _, r := range p.Resources {
			text += r.Manifest + "\n"
		}
	}
	for word := range strings.SplitSeq(text, `"`) {
		if decoded, err := base64.StdEncoding.DecodeString(word); err == nil {
			text += " " + string(decoded)
		}
	}
	return text, err
}

func accept(t *testing.T, path string, flags source.Flags) (*appfile.Definition, error) {
	b, dir, err := source.Load(t.Context(), []string{path}, nil, flags)
	if err != nil {
		return nil, err
	}
	return appfile.Accept(b, dir)
}

func TestEveryKindOfEncryptedFile(t *testing.T) {
	age := withAge(t)
	digests := map[string]bool{}
	for who, flags := range map[string]source.Flags{"a client": {}, "a server": {SOPS: &sops.Server{Program: age.Program, Keys: age.Key}}} {
		def, err := accept(t, filepath.Join(written(t, everyKindOfFile(age)), "app.yaml"), flags)
		if err != nil {
			t.Fatalf("%s: %v", who, err)
		}
		digests[def.Digest()] = true
		shown, err := preview(t, def, true)
		for _, value := range []string{"manifest", "second", "json", "resource", "dotenv", "binary", "ini", "subchart", "values 2"} {
			if err != nil || !strings.Contains(shown, "hunter2-"+value) || strings.Contains(shown, "ENC[") || strings.Contains(shown, "sops") {
				t.Errorf("%s lacks %s, or has ciphertext: %v\n%s", who, value, err, shown)
			}
		}
		if hidden, _ := preview(t, def, false); strings.Contains(hidden, "hunter2") || !strings.Contains(hidden, `"kind":"Secret"`) || !strings.Contains(hidden, "[redacted] 2") {
			t.Errorf("%s hides too little or too much:\n%s", who, hidden)
		}
	}
	if len(digests) != 1 {
		t.Error("encrypting the files again would make a revision")
	}
}

func TestWhatAChartMakesOfADecryptedValueIsHiddenToo(t *testing.T) {
	values := withAge(t).Encrypt("values.yaml", fmt.Sprintf("config: {quoted: \"#hunter2's\", long: %s, lines: \"hunter2-a\\nhunter2-b\\n\", pin: 987654321098, url: hunter2@/ x}", strings.Repeat("hunter2 word ", 12)))
	chart := func(template string) string {
		return written(t, map[string]string{"Chart.yaml": "{apiVersion: v2, name: web, version: 1.0.0}", "values.yaml": values, "templates/a.yaml": template})
	}
	flags := source.Flags{Name: "shop", Clusters: []string{"c1"}}
	def, err := accept(t, chart(`{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {public: stays, file: {{ toYaml .Values.config | quote }},
  pin: {{ .Values.config.pin | quote }}, dsn: "u:{{ .Values.config.url | urlquery }}@db", loud: {{ .Values.config.url | upper | quote }}}}`), flags)
	if err != nil {
		t.Fatal(err)
	}
	if hidden, err := preview(t, def, false); err != nil || strings.Contains(strings.ToLower(hidden), "hunter2") || strings.Contains(hidden, "7654") || !strings.Contains(hidden, "stays") {
		t.Errorf("it hides too little or too much: %v\n%s", err, hidden)
	}
	if shown, _ := preview(t, def, true); strings.Contains(shown, "redacted") {
		t.Errorf("whoever has decrypted the values may see them:\n%s", shown)
	}
	if def, err = accept(t, chart(`{{ fail (toYaml .Values.config) }}`), flags); err == nil {
		_, err = preview(t, def, false)
	}
	if err == nil || strings.Contains(err.Error(), "hunter2") || !strings.Contains(err.Error(), "quoted: ") {
		t.Errorf("the chart's failure reads %v", err)
	}
}

func TestCiphertextIsNeverApplied(t *testing.T) {
	age := withAge(t)
	encrypted := age.Encrypt("a.yaml", secretManifest, "--encrypted-regex", "^stringData$")
	cutOff, _, _ := strings.Cut(encrypted, "sops:")
	values, _, _ := strings.Cut(age.Encrypt("values.yaml", "password: hunter2"), "sops:")
	for want, files := range map[string]map[string]string{
		"a.yaml: it is encrypted with SOPS, and it does not match its MAC": {"a.yaml": strings.Replace(encrypted, "name: login", "name: other", 1)},
		"none of your keys opens it":                                       {"a.yaml": testenv.NewAge(t).Encrypt("a.yaml", secretManifest)},
		"Secret login: a value is still encrypted":                         {"a.yaml": cutOff},
		"ConfigMap d: a value is still encrypted": {
			"Chart.yaml": "{apiVersion: v2, name: web, version: 1.0.0}", "values.yaml": values, "templates/a.yaml": testenv.ConfigMap("d", "postgres://u:{{ .Values.password }}@db"),
		},
		"[redacted]": {"kustomization.yaml": "resources: [a.yaml]", "a.yaml": age.Encrypt("a.yaml", "{kind: Secret, metadata: {labels: {password: hunter2-quoted}}}")},
	} {
		def, err := accept(t, written(t, files), source.Flags{Name: "shop", Clusters: []string{"c1"}})
		if err == nil {
			_, err = preview(t, def, true)
		}
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got %v, want %q", err, want)
		}
	}

	// These two are for a program on the cluster that has the key.
	forOperator := age.Encrypt("a.yaml", "apiVersion: isindir.github.com/v1alpha3\nkind: SopsSecret\nmetadata: {name: a}\nspec: {secretTemplates: [{name: hunter2}]}", "--encrypted-suffix", "Templates")
	embedded := fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: b}, data: {file: %q}}", encrypted)
	def, err := accept(t, written(t, map[string]string{"a.yaml": forOperator, "b.yaml": embedded}), source.Flags{Name: "shop", Clusters: []string{"c1"}})
	if err != nil {
		t.Fatal(err)
	}
	if shown, err := preview(t, def, true); err != nil || strings.Contains(shown, "hunter2") {
		t.Errorf("they were decrypted or refused: %v\n%s", err, shown)
	}
}

func TestAnArtifactKeepsItsCiphertext(t *testing.T) {
	age := withAge(t)
	files := everyKindOfFile(age)
	if _, err := source.Pack(t.Context(), []string{filepath.Join(written(t, files), "app.yaml")}, nil, nil); err == nil || !strings.Contains(err.Error(), "in the clear") || strings.Contains(err.Error(), "\n") {
		t.Errorf("a kustomization with encrypted inputs gives %v", err)
	}

	files["built/kustomization.yaml"], files["built/a.yaml"] = "resources: [a.yaml]", testenv.ConfigMap("e", "public")
	path := filepath.Join(written(t, files), "app.yaml")
	t.Setenv("SOPS_AGE_KEY", "")
	packed, err := source.Pack(t.Context(), []string{path}, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	if all := slices.Concat(slices.Collect(maps.Values(packed.Files))...); strings.Contains(string(all), "hunter2") {
		t.Errorf("the artifact has a value in the clear:\n%s", all)
	}

	t.Setenv("SOPS_AGE_KEY", age.Key)
	b, err := source.Unpack(t.Context(), "the artifact", packed, source.Flags{})
	if err != nil {
		t.Fatal(err)
	}
	unpacked, unpackedErr := appfile.Accept(b, "")
	direct, directErr := accept(t, path, source.Flags{})
	if unpackedErr != nil || directErr != nil || unpacked.Digest() != direct.Digest() || !slices.Equal(unpacked.Apps[0].Decrypted(), direct.Apps[0].Decrypted()) {
		t.Errorf("the artifact does not stand for its files: %v, %v", unpackedErr, directErr)
	}
}
