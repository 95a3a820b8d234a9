package appfile

import (
	"fmt"
	"strings"
	"testing"
)

// In each case the expression to blame is FAULT. An equal one in a comment, or in an object before it, is SAME.
func TestAnExpressionsErrorHasItsLine(t *testing.T) {
	const head = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n"
	expanded, chart := web("manifests: [{path: f.yaml, expand: true}]"), "apps:\n- name: web\n  clusters: [paris]\n  helm:\n    chart: c\n"
	cases := map[string]struct{ app, file string }{
		"a value":           {expanded, head + "# a: SAME\ndata:\n  a: FAULT\n"},
		"a key":             {expanded, head + "data:\n  a: b\n  FAULT: c\n"},
		"a block scalar":    {expanded, head + "data:\n  a: | # SAME\n    $SAME\n    ${{ '${{' }} é\n\n    x FAULT\n    y\n"},
		"a folded scalar":   {expanded, head + "data:\n  a: >-\n    one ${{ 1 }}\n    two\n    FAULT\n"},
		"a quoted scalar":   {expanded, head + "data: {é: '${{ 2 }}', a: \"one ${{ 1 }}\n  two\n  FAULT\"}\n"},
		"a later document":  {expanded, pod("b") + "---\n\n" + head + "data:\n  a: FAULT\n"},
		"Windows":           {expanded, "\ufeff" + strings.ReplaceAll(head+"data:\n  a: |\n    x\n    FAULT\n", "\n", "\r\n")},
		"a JSON stream":     {expanded, pod("b") + "{\"apiVersion\": \"v1\", \"kind\": \"Pod\",\n\t\"metadata\": {\"name\": \"a\"},\n\t\"x\": \"FAULT\"}"},
		"an item of a List": {expanded, "kind: List\nitems:\n- " + pod("b") + "- apiVersion: v1\n  kind: Pod\n  metadata: {name: a}\n  x: FAULT\n"},
		"a step's file":     {deploy("{apply: [f.yaml]}"), head + "data:\n  a: FAULT\n"},
		"a values file":     {web("helm: {chart: c, valuesFiles: [{path: f.yaml, expand: true}]}"), "a: SAME\n---\na: 1\nb:\n  c: FAULT\n"},
		"a patch's file":    {patched("f.yaml"), "kind: Pod\nmetadata: {name: a}\nspec:\n  a: FAULT\n"},
		"values":            {chart + "    values:\n      a: 1\n      b: |\n        x\n        FAULT\n", ""},
		"a setting":         {chart + "    timeout: >-\n      FAULT\n", ""},
		"an override":       {valued("{}") + "overrides:\n- values:\n    a: 1\n    b: FAULT\n", ""},
		"a parameter":       {valued("{a: '${{ params.p }}'}") + "params:\n  p:\n    default:\n      a: 1\n      b: FAULT\n", ""},
		"a patch":           {web("manifests: [pod.yaml]") + "overrides:\n- patches:\n  - kind: Pod\n    metadata: {name: a}\n    x: FAULT\n", ""},
		"a patch in a string": {
			web("manifests: [pod.yaml]") + "overrides:\n- patches:\n  - target: {}\n    patch: |\n      # SAME\n      a: ${{ 1 }}\n      b: FAULT\n", "",
		},
	}
	for name, tt := range cases {
		file, text := "f.yaml", tt.file
		if text == "" {
			file, text = "app.yaml", header+tt.app
		}
		before, _, _ := strings.Cut(text, "FAULT")
		line := strings.Count(before, "\n") + 1
		// One fails as it is compiled, and the other on a cluster.
		for _, fault := range []string{"${{ cluster.nam }}", "${{ cluster.labels.zone }}"} {
			write := strings.NewReplacer("FAULT", fault, "SAME", fault).Replace
			_, err := files{"f.yaml": write(tt.file)}.render(write(tt.app))
			if want := fmt.Sprintf("%s:%d: %s: ", file, line, fault); !strings.Contains(fmt.Sprint(err), want) {
				t.Errorf("%s: got %v, want %q", name, err, want)
			}
		}
	}
}

func TestWhatAnExpressionMayNotReadHasItsLine(t *testing.T) {
	const params, head = "params: {key: {secret: true}}\n", "apiVersion: v1\nkind: Pod\nmetadata:\n"
	expanded := params + web("manifests: [{path: f.yaml, expand: true}]")
	for _, tt := range []struct{ app, file, want string }{
		{expanded, head + "  name: ${{ run.first }}", "f.yaml:4: item and run are known only in steps"},
		{expanded, head + "  name: ${{ params.key }}", "f.yaml:4: an object's name is shown"},
		{expanded, head + "  name: ${{ a }}\nx: ${{ b", "\nf.yaml:5: an expression has no closing"},
		{expanded, head + "  name: a\n  ${{ 'name' }}: b", "f.yaml:5: an expression gives a key that its mapping has already"},
		{deploy("{apply: [f.yaml]}"), head + "  name: ${{ item.i }}", "f.yaml:4: item.i is not known"},
		{params + web("manifests: [f.yaml]"), head + "  name: a\nx: |\n  ${{ other }}\n  ${{ params.key }}", "f.yaml:7: Pod a: an expression names the parameter key"},
	} {
		d, err := Accept(files{"f.yaml": tt.file}.bundle(tt.app), "")
		if err == nil {
			_, err = d.Apps[0].Resolve(paris)
		}
		if !strings.Contains(fmt.Sprint(err), tt.want) {
			t.Errorf("got %v, want %q", err, tt.want)
		}
	}
}

func TestWhatPastingLeavesIsNamed(t *testing.T) {
	// In the files, "_" stands for a no-break space.
	const (
		noBreak = "a no-break space (U+00A0) is read as text, and not as a space; replace each one with a plain space"
		fence   = "a Markdown code fence is no part of YAML or JSON; remove the fences, and any text outside them"
		head    = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\n"
	)
	plain, values := web("manifests: [f.yaml]"), web("helm: {chart: c, valuesFiles: [f.yaml]}")
	for _, tt := range []struct{ app, file, set, want string }{
		{plain, "# a_b\napiVersion: v1\nkind: Pod\nmetadata:\n__name: a\n", "", "f.yaml:5: " + noBreak},
		{plain, head + "---\napiVersion: v1\nkind:_Pod\nmetadata: {name: a}", "", "f.yaml:7: " + noBreak},
		{plain, head + "data:\n__a: b\n", "", "f.yaml:6: " + noBreak},
		{plain, "{\n__\"apiVersion\": \"v1\", \"kind\": \"Pod\", \"metadata\": {\"name\": \"a\"}}", "", "f.yaml:2: " + noBreak},
		{plain, "\u200b" + head, "", "f.yaml:1: a zero-width space (U+200B) is read as text, though it cannot be seen; remove each one"},
		{plain, "Save this:\n\n```yaml\n" + head + "```\n", "", "f.yaml:3: " + fence},
		{plain, head + "~~~\n", "", "f.yaml:5: " + fence},
		{deploy("{apply: [f.yaml]}"), "apiVersion: x.io/v1\nkind: X\nmetadata:\n__name: ${{ cluster.name }}", "", "f.yaml:4: " + noBreak},
		{values, "a:_1", "", "f.yaml:1: " + noBreak},
		{values, "```\na: 1\n```", "", "f.yaml:1: " + fence},
		{"apps:\n- name: web\n__clusters: [a]\n__manifests: [pod.yaml]\n", "", "", "app.yaml:6: " + noBreak},
		{plain + "```\n", pod("a"), "", "app.yaml:5: " + fence},
		{valued("{a: 1,_b: 2}"), "", "", "app.yaml:4: " + noBreak},
		{"params: {p: {default: []}}\n" + plain, pod("a"), "-_a", "--set p: line 1: " + noBreak},
		{"params: {p: {default: {}}}\n" + plain, pod("a"), "a:\n__b: 1", "--set p: " + noBreak},
		{"params: {p: {default: {}}}\n" + plain, pod("a"), "```\na: 1\n```", "--set p: line 1: " + fence},

		// In a value they are text. Helm takes such values, and a CRD may allow such a field.
		{plain, head + "data:\n  a: b_c\n  d: |\n    _e\n    ```\n", "", "<nil>"},
		{values, "a:\n__b: 1", "", "<nil>"},
		// A key in quotes is meant, as in a table of entities. It does not hide one that is not.
		{valued(`{"_": "&nbsp;"}`), "", "", "<nil>"},
		{"params: {p: {default: {}}}\n" + plain, pod("a"), `{"_": "&nbsp;"}`, "<nil>"},
		{plain, "{apiVersion: apps/v1, kind: ControllerRevision, metadata: {name: a}, data: {'_': 1}}", "", "<nil>"},
		{plain, head + "a: {'_': 1}\nb:\n  c:\n  __d: e\n", "", "f.yaml:8: " + noBreak},
		{plain, "{apiVersion: x.io/v1, kind: X, metadata: {name: a}, _b: 1}", "", "<nil>"},
		{plain, "kind: Pod\nmetadata: {name: a}\nx: a_b\ny: |\n  ```\n", "", "f.yaml:1: Pod a: apiVersion is missing"},
	} {
		write := strings.NewReplacer("_", "\u00a0").Replace
		f := files{"f.yaml": write(tt.file)}
		if tt.set != "" {
			f["--set p"] = write(tt.set)
		}
		if _, err := Accept(f.bundle(write(tt.app)), ""); fmt.Sprint(err) != tt.want {
			t.Errorf("%s%s%s\n got %v\nwant %s", tt.app, tt.file, tt.set, err, tt.want)
		}
	}
	if is, _ := Is([]byte(strings.ReplaceAll(header, " ", "\u00a0"))); !is {
		t.Error("an app file with no-break spaces is taken for a manifest")
	}
}
