package expr

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func env() *Env {
	return NewEnv(map[string]Param{"n": {Type: Int}, "m": {Type: Map}, "big": {Type: String}, "key": {Type: String, Secret: true}}, nil)
}

func scope() Scope {
	return Scope{
		Params: map[string]any{"n": int64(3), "m": map[string]any{"c": nil, "a": 1.5, "b": []any{"x"}}, "big": strings.Repeat("x", 1<<20), "key": "hunter2"},
		Name:   "paris", Labels: map[string]string{"size": "s", "x.io/zone": "1"}, Item: map[string]any{"i": int64(2)}, Budget: &Budget{},
	}
}

// result returns JSON, or else the error.
func result(value any) string {
	t, err := env().Compile(value)
	if err == nil {
		value, err = t.Eval(scope())
	}
	if err != nil {
		return err.Error()
	}
	encoded, _ := json.Marshal(value)
	return string(encoded)
}

func TestResults(t *testing.T) {
	for text, want := range map[string]string{
		"${a} {{ b }} $ }}":                                                  `"${a} {{ b }} $ }}"`,
		"$${{ a }} ${{ '${{' }} $${{":                                        `"${{ a }} ${{ ${{"`,
		"${{params.n}}":                                                      `3`,
		"${{ params.n }}${{ item.i }}":                                       `"32"`,
		"${{ params.m }}":                                                    `{"a":1.5,"b":["x"],"c":null}`,
		"${{ {'a': {'b': '}}'}} }}":                                          `{"a":{"b":"}}"}}`,
		"${{ 9007199254740993 }}":                                            `9007199254740993`,
		"=${{ 1e9 }},${{ !run.first }}":                                      `"=1000000000,true"`,
		"${{ range(0) }}":                                                    `[]`,
		"${{ cluster.labels['x.io/zone'] }}":                                 `"1"`,
		"${{ cluster.labels.?x.orValue('') }}":                               `""`,
		"${{ has(cluster.labels.size) }}":                                    `true`,
		"${{ params.m.map(k, k) }}":                                          `["a","b","c"]`,
		"${{ {'z': 1, 'y': 1, 'x': 1, 'w': 1}.filter(k, k != 'y') }}":        `["w","x","z"]`,
		"${{ range(params.n).map(i, 'db-' + string(i)).join(',') }}":         `"db-0,db-1,db-2"`,
		"${{ ' A.b '.trim().lower().replace('.', '-').upper().split('-') }}": `["A","B"]`,
		"${{ base64.encode(bytes(params.key)) }}":                            `"aHVudGVyMg=="`,
		"${{ json.encode(params.m) }}":                                       `"{\"a\":1.5,\"b\":[\"x\"],\"c\":null}"`,
		"${{ json.decode('[9007199254740993]')[0] + 1 }}":                    `9007199254740994`,
		"${{ range(10000).map(i, i * 2).size() }}":                           `10000`,
	} {
		if got := result(text); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
	if got := result(map[string]any{"${{ params.n }}": []any{"${{ null }}"}}); got != `{"3":[null]}` {
		t.Error(got)
	}
}

func TestFaults(t *testing.T) {
	const costly = "costs more than the limit"
	for source, want := range map[string]string{
		"1 / (params.n - 3)":                            "division by zero",
		"1.0 / 0.0":                                     "not finite",
		"{1: 2}":                                        "keys are not strings",
		"duration('1s')":                                "convert it with string",
		"18446744073709551615u":                         "overflow",
		"[cluster.labels.?x]":                           "orValue",
		"cluster.labels['x.io/y']":                      `no label "x.io/y"; for a default, write cluster.labels[?'x.io/y'].orValue`,
		"int(params.key)":                               "not shown, since key is secret",
		"range(10001)":                                  "range takes 0 to 10000",
		"range(-1)":                                     "range takes 0 to 10000",
		"range(9999).map(i, range(9999))":               costly,
		"range(9999).map(i, params.big)":                costly,
		"params.big.replace('', params.big)":            "the string grows past",
		"range(9999).join(params.big)":                  "the string grows past",
		"[[1]]" + strings.Repeat(".map(a, a + a)", 60):  costly,
		"[[1]]" + strings.Repeat(".map(a, [a, a])", 60): costly,
		"[optional.of(1)" + strings.Repeat(".optMap(a, [a, a])", 9) + "]": "orValue",
		"[" + strings.Repeat("params.big, ", 70) + "]":                    "the values grow past",
		strings.Repeat("1+", MaxLength):                                   "longer than the limit",
	} {
		if got := result("${{ " + source + " }}"); !strings.Contains(got, want) {
			t.Errorf("%.80s\n got %.400s\nwant %s", source, got, want)
		}
	}
	if got := result(slices.Repeat([]any{"${{ range(90).map(i, range(4000)).size() }}"}, 100)); !strings.Contains(got, "together cost more") {
		t.Error(got)
	}
}

func TestUses(t *testing.T) {
	for source, want := range map[string]Uses{
		"[1].map(params, params)":            {},
		"string(.params.n) + params.key":     {Params: []string{"key", "n"}, Secret: "key"},
		"[item.i, item['j'], has(item.k)]":   {Item: true, ItemKeys: []string{"i", "j"}},
		"run.first ? cluster.name : ''":      {Run: true, Cluster: true, name: true},
		"cluster.labels.?a.orValue('')":      {Cluster: true, labels: []string{"a"}},
		"cluster.labels.exists(k, k == 'a')": {Cluster: true, allLabels: true, labels: []string{""}},
	} {
		compiled, err := env().Compile("${{ " + source + " }}")
		if err != nil || !reflect.DeepEqual(compiled.Uses(), want) {
			t.Errorf("%s uses %+v, want %+v: %v", source, compiled.Uses(), want, err)
		}
	}
}
