package expr

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/text/spell"
)

// Placeholder stands for an output that is not known yet. It is base64 too, so that it can stand in a Secret's data.
const Placeholder = "KnownAfterApply0"

var errReference = errors.New("write apps.APP.outputs.NAME, apps.APP.clusters or run.outputs.NAME, with applications.NAME in front for another application; " +
	"a name with a hyphen is written as in apps['my-app']")

// runOutputs is the key in [Scope.External] of the names that the app's own steps have given, and runOutputKey that of one's value.
const runOutputs = "run.outputs"

func runOutputKey(name string) string { return runOutputs + "." + name }

// takeReferences replaces each reference to an output with a lookup in one map, and returns what they read.
// The names must be written out, since a reference is a dependency, and those are known before anything is evaluated.
func (e *Env) takeReferences(parsed *ast.AST) (u Uses, _ error) {
	root, factory, id := ast.NavigateAST(parsed), ast.NewExprFactory(), ast.MaxID(parsed)
	local := map[string]bool{}
	for _, loop := range ast.MatchDescendants(root, ast.KindMatcher(ast.ComprehensionKind)) {
		local[loop.AsComprehension().IterVar()] = true
	}
	lookups, mentions := map[ast.NavigableExpr]string{}, mentionsIn(root)
	for _, node := range ast.MatchDescendants(root, ast.KindMatcher(ast.IdentKind)) {
		name := node.AsIdent()
		if local[name] || name != "apps" && name != "applications" && name != "run" {
			continue
		}
		path, nodes := pathFrom(node)
		if name == "run" && (len(path) < 2 || path[1] != "outputs") {
			continue
		}
		if name == "run" && len(path) > 2 {
			lookups[nodes[2]], u.Run, u.RunOutputs = runOutputKey(path[2]), true, union(u.RunOutputs, path[2:3])
			continue
		}
		if test, ok := nodes[len(nodes)-1].Parent(); ok && name == "run" && test.Kind() == ast.SelectKind && test.AsSelect().IsTestOnly() {
			lookups[nodes[1]], u.Run, u.Tested = runOutputs, true, union(u.Tested, []string{test.AsSelect().FieldName()})
			continue
		}
		ref, length := referenceAt(path)
		if length == 0 {
			return u, errReference
		}
		secret, err := e.describe(&ref, mentions, nodes[length-1])
		if err != nil {
			return u, err
		}
		lookups[nodes[length-1]], u = ref.Key(), u.Add(Uses{References: []spec.Reference{ref}, Secret: secret})
	}
	for node, key := range lookups {
		id += 2
		node.SetKindCase(factory.NewCall(node.ID(), operators.Index, factory.NewIdent(id-1, external), factory.NewLiteral(id, types.String(key))))
	}
	return u, nil
}

// pathFrom returns the keys that are written out after a variable, that first, and the node that ends with each.
func pathFrom(node ast.NavigableExpr) (path []string, nodes []ast.NavigableExpr) {
	for key, required := node.AsIdent(), true; required; {
		path, nodes = append(path, key), append(nodes, node)
		key, required = keyOf(node)
		node, _ = node.Parent()
	}
	return path, nodes
}

var appName = regexp.MustCompile(`^[A-Za-z0-9][-\w.]{0,252}$`)

// referenceAt reads the reference that a path begins with, and returns how many of its keys that takes. That is 0 if there is none.
func referenceAt(path []string) (ref spec.Reference, length int) {
	if path[0] == "applications" && len(path) > 2 && appName.MatchString(path[1]) {
		ref.Application, path, length = path[1], path[2:], 2
	}
	if len(path) < 3 || path[0] != "apps" || !appName.MatchString(path[1]) {
		return ref, 0
	}
	switch ref.App = path[1]; {
	case path[2] == "clusters":
		ref.Clusters = true
		return ref, length + 3
	case path[2] == "outputs" && len(path) > 3 && appName.MatchString(path[3]):
		ref.Output = path[3]
		return ref, length + 4
	}
	return ref, 0
}

// mentionsIn returns the keys that an expression reads of anything but a variable of ours, as [spec.Reference.Mentions] has them.
func mentionsIn(root ast.NavigableExpr) string {
	var keys []string
	for _, node := range ast.MatchDescendants(root, ast.AllMatcher()) {
		key, required := keyOf(node)
		if !appName.MatchString(key) || spellsVariable(node) {
			continue
		}
		if !required {
			key = "?" + key
		}
		keys = union(keys, []string{key})
	}
	return strings.Join(keys, " ")
}

// spellsVariable reports whether the key that is read of a node belongs to the name of a parameter, a label or a reference.
func spellsVariable(node ast.NavigableExpr) bool {
	depth := 1
	for ; len(node.Children()) > 0 && (node.Kind() == ast.SelectKind || node.Kind() == ast.CallKind && node.AsCall().FunctionName() == operators.Index); depth++ {
		node = node.Children()[0]
	}
	switch node.AsIdent() {
	case "params", "cluster", "run", item:
		return true
	case "apps", "applications":
		path, _ := pathFrom(node)
		_, length := referenceAt(path)
		return depth < length
	}
	return false
}

// describe checks a reference's names and completes it. It returns what [Uses.Secret] is to say of it.
// Any output of another application counts as secret, since that application may make it so at any time.
func (e *Env) describe(ref *spec.Reference, mentions string, node ast.NavigableExpr) (secret string, _ error) {
	name := ref.Output
	if ref.Clusters {
		ref.Mentions = mentions
		if entry, ok := node.Parent(); ok && entry.Kind() == ast.CallKind && entry.AsCall().FunctionName() == operators.Index {
			name, _ = keyOf(entry)
		}
	}
	if ref.Application != "" {
		return ref.String(), nil
	}
	outputs, known := e.outputs[ref.App]
	switch {
	case !known:
		return "", fmt.Errorf("unknown app %.64q%s", ref.App, spell.Hint(ref.App, slices.Sorted(maps.Keys(e.outputs))))
	case len(outputs) == 0:
		return "", fmt.Errorf("app %s has no outputs", ref.App)
	}
	var names []string
	for _, output := range outputs {
		names = append(names, output.Name)
		if mentioned, _ := ref.Mentioned(output.Name); output.Secret && (mentioned || output.Name == name) {
			secret = spec.Reference{AppName: ref.AppName, Output: output.Name}.String()
		}
	}
	if name != "" && !slices.Contains(names, name) {
		return "", fmt.Errorf("app %s has no output %.64q%s", ref.App, name, spell.Hint(name, names))
	}
	return secret, nil
}
