package appfile

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"sigs.k8s.io/yaml"
)

const schemaPath = "../../../schema/app.schema.json"

var shapes = map[string]shape{
	"": anAppFile, "app": anApp, "helm": aChart, "param": aParam, "override": anOverride, "patch": aPatch, "target": aTarget,
	"dependency": aDependency, "rollout": aRollout, "step": aStep, "rule": aRule, "path": aPath, "ignore": anIgnore,
	"stage": aStage, "check": aCheck, "output": anOutput,
}

func TestSchemaHasTheParsersKeys(t *testing.T) {
	type definition struct {
		Properties map[string]struct {
			Description string
			Ref         string `json:"$ref"`
		}
	}
	var schema struct {
		definition
		Definitions map[string]definition
	}
	if err := json.Unmarshal(must(os.ReadFile(schemaPath))(t), &schema); err != nil {
		t.Fatal(err)
	}
	schema.Definitions[""] = schema.definition
	manual := string(must(os.ReadFile("../../../docs/appfile.md"))(t))
	for _, name := range slices.Concat(sortedKeys(schema.Definitions), sortedKeys(shapes)) {
		properties := schema.Definitions[name].Properties
		if got, want := sortedKeys(properties), slices.Sorted(slices.Values(shapes[name].keys)); !slices.Equal(got, want) {
			t.Errorf("%q has the keys %v in the schema, and %v in the parser", name, got, want)
		}
		for key, property := range properties {
			if property.Description == "" && property.Ref == "" {
				t.Errorf("%s.%s has no description", name, key)
			}
			if name != "rule" && !strings.Contains(manual, "`"+key+"`") && !strings.Contains(manual, key+": ") {
				t.Errorf("%s.%s is not in the manual", name, key)
			}
		}
	}
}

// verdicts has the schema and the parser judge an app file, without the files that it names.
func verdicts(t *testing.T, schema *jsonschema.Schema, document any) (bySchema, byParser error) {
	b := files{"app.yaml": string(must(json.Marshal(document))(t))}.bundle("")
	b.Name = "given"
	r, _ := readBundle(b, "", true)
	return schema.Validate(document), r.err()
}

func decode(t *testing.T, text []byte) (document any) {
	if err := yaml.Unmarshal(text, &document); err != nil {
		t.Fatal(err)
	}
	return document
}

// Each key in turn is spoilt, and left out. That shows that the parser reads it, and does not just allow it.
func TestSchemaAndParserAgreeOnEveryKey(t *testing.T) {
	schema := must(jsonschema.NewCompiler().Compile(schemaPath))(t)
	document := decode(t, must(os.ReadFile("testdata/everything.yaml"))(t))
	if bySchema, byParser := verdicts(t, schema, document); bySchema != nil || byParser != nil {
		t.Fatal(bySchema, byParser)
	}
	free := regexp.MustCompile(`\.(values|patch|each|overrides\.params)\.|\.patches\.(kind|metadata)`)
	seen := nameSet{}
	var vary func(path string, part any)
	vary = func(path string, part any) {
		list, _ := part.([]any)
		for _, element := range list {
			vary(path, element)
		}
		fields, _ := part.(map[string]any)
		for _, key := range sortedKeys(fields) {
			path, original := path+"."+key, fields[key]
			if seen[key] = true; free.MatchString(path) {
				continue
			}
			if fields[key] = []any{[]any{}}; key == "default" {
				fields[key] = nil
			}
			if bySchema, byParser := verdicts(t, schema, document); bySchema == nil || byParser == nil && key != "patch" {
				t.Errorf("with %s spoilt, the schema says %v, and the parser %v", path, bySchema, byParser)
			}
			delete(fields, key)
			bySchema, byParser := verdicts(t, schema, document)
			if bySchema != nil && byParser == nil || bySchema == nil && byParser != nil && strings.Contains(byParser.Error(), " needs ") && key != "app" {
				t.Errorf("without %s, the schema says %v, and the parser %v", path, bySchema, byParser)
			}
			fields[key] = original
			vary(path, original)
		}
	}
	vary("", document)
	for _, s := range shapes {
		for _, key := range s.keys {
			if !seen[key] {
				t.Errorf("everything.yaml lacks the key %s of %s", key, s.what)
			}
		}
	}
}

func TestExamplesFitTheSchema(t *testing.T) {
	schema := must(jsonschema.NewCompiler().Compile(schemaPath))(t)
	examples := []string{header + queue}
	for _, block := range regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(string(must(os.ReadFile("../../../docs/appfile.md"))(t)), -1) {
		text := header + strings.TrimPrefix(block[1], header)
		if !strings.Contains(text, "\napps:") {
			text += web("manifests: [web]")
		}
		examples = append(examples, text)
	}
	err := filepath.WalkDir("../../../examples", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && IsManifestName(path) {
			content := must(os.ReadFile(path))(t)
			if is, _ := Is(content); is {
				examples = append(examples, string(content))
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range examples {
		if bySchema, byParser := verdicts(t, schema, decode(t, []byte(text))); bySchema != nil || byParser != nil {
			t.Errorf("%s\nthe schema says %v, and the parser %v", text, bySchema, byParser)
		}
	}
}
