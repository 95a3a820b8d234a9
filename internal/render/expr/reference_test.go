package expr

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/model/spec"
)

func TestReferences(t *testing.T) {
	env := NewEnv(nil, map[string][]spec.Output{"db": {{Name: "host"}, {Name: "key", Secret: true}}, "my-web": {{Name: "ip"}}, "logs": nil})
	for source, want := range map[string]string{
		"apps.db.outputs.host + apps['db'].outputs['host']": "[apps.db.outputs.host] ",
		"apps['my-web'].outputs.ip.split('.')[0]":           "[apps['my-web'].outputs.ip] ",
		"apps.db.outputs.key":                               "[apps.db.outputs.key] apps.db.outputs.key",
		"apps.db.clusters.size()":                           "[apps.db.clusters] ",
		"apps.db.clusters[cluster.name].key":                "[apps.db.clusters] apps.db.outputs.key",
		"applications.base.apps.dns.outputs.ip":             "[applications.base.apps.dns.outputs.ip] applications.base.apps.dns.outputs.ip",
		"[{'db': 1}].map(apps, apps.db)":                    "[] ",

		"apps.bd.outputs.host":              `unknown app "bd"`,
		"apps.db.outputs.hots":              `app db has no output "hots"; did you mean "host"?`,
		"apps.db.clusters['core'].hots":     `app db has no output "hots"`,
		"apps.logs.clusters":                "app logs has no outputs",
		"apps.my-web.outputs.ip":            "apps['my-app']",
		"apps[cluster.name].outputs.host":   "write apps.APP.outputs.NAME",
		"apps.db.outputs":                   "write apps.APP.outputs.NAME",
		"has(apps.db.outputs.host)":         "write apps.APP.outputs.NAME",
		"apps.db.outputs.?host.orValue('')": "write apps.APP.outputs.NAME",
	} {
		template, err := env.Compile("${{ " + source + " }}")
		if err != nil {
			if strings.HasPrefix(want, "[") || !strings.Contains(err.Error(), want) {
				t.Errorf("%s\n got %v\nwant %s", source, err, want)
			}
		} else if got := fmt.Sprint(template.Uses().References, " ", template.Uses().Secret); got != want {
			t.Errorf("%s\n got %s\nwant %s", source, got, want)
		}
	}
}

func TestAnObjectLeavesOutWhatAnExpressionGivesNullFor(t *testing.T) {
	template, err := env().Compile(map[string]any{
		"gone": "${{ params.n > 5 ? params.n : null }}", "kept": "${{ params.n < 5 ? params.n : null }}", "written": nil,
		"list": []any{"${{ null }}", "a", nil, map[string]any{"gone": "${{ params.m.c }}"}},
		"made": "${{ {'a': [null, {'b': null}], 'c': null} }}",
	})
	if err != nil {
		t.Fatal(err)
	}
	object, err := template.EvalObject(scope())
	if got, _ := json.Marshal(object); err != nil || string(got) != `{"kept":3,"list":["a",null,{}],"made":{"a":[{}]},"written":null}` {
		t.Errorf("got %s and %v", got, err)
	}
}
