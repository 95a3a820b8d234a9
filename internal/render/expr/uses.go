package expr

import (
	"cmp"
	"slices"
	"strings"

	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"

	"github.com/mcsync/mcsync/internal/model/spec"
)

// Uses is what expressions read. Its lists are sorted.
type Uses struct {
	Params []string
	// References are to the outputs of apps, and RunOutputs name those of the app's own steps. Tested are those of which has() asks.
	References         []spec.Reference
	RunOutputs, Tested []string
	// Secret names a parameter that is secret, or spells a reference that may be, if there is any.
	Secret string
	// Cluster, Item and Run are set if any part of that variable is read.
	Cluster, Item, Run bool
	// ItemKeys are those that item must have.
	ItemKeys []string

	name, allLabels bool
	labels          []string
}

// Add returns what both read.
func (u Uses) Add(v Uses) Uses {
	return Uses{
		Params: union(u.Params, v.Params), Secret: cmp.Or(u.Secret, v.Secret),
		Cluster: u.Cluster || v.Cluster, Item: u.Item || v.Item, Run: u.Run || v.Run,
		ItemKeys: union(u.ItemKeys, v.ItemKeys), RunOutputs: union(u.RunOutputs, v.RunOutputs), Tested: union(u.Tested, v.Tested),
		References: spec.SortReferences(slices.Concat(u.References, v.References)),
		name:       u.name || v.name, allLabels: u.allLabels || v.allLabels, labels: union(u.labels, v.labels),
	}
}

// varies reports whether anything is read at all.
func (u Uses) varies() bool {
	return len(u.Params) > 0 || len(u.References) > 0 || u.Cluster || u.Item || u.Run
}

func union(a, b []string) []string {
	for _, name := range b {
		if at, found := slices.BinarySearch(a, name); !found {
			a = slices.Insert(slices.Clip(a), at, name) // a copy, since a is shared
		}
	}
	return a
}

func (e *Env) usesOf(checked *ast.AST) Uses {
	var u Uses
	for _, node := range ast.MatchDescendants(ast.NavigateAST(checked), ast.KindMatcher(ast.IdentKind)) {
		switch name := strings.TrimPrefix(node.AsIdent(), "."); name {
		case clusterName:
			u.Cluster, u.name = true, true
		case clusterLabels:
			key, _ := keyOf(node)
			u.Cluster, u.allLabels, u.labels = true, u.allLabels || key == "", union(u.labels, []string{key})
		case runFirst:
			u.Run = true
		case item:
			u.Item = true
			if key, required := keyOf(node); required {
				u.ItemKeys = union(u.ItemKeys, []string{key})
			}
		default:
			if param, ok := strings.CutPrefix(name, paramPrefix); ok {
				u.Params = union(u.Params, []string{param})
				if e.params[param].Secret {
					u.Secret = param
				}
			}
		}
	}
	return u
}

// keyOf returns the one key that is read of a map, or "" if that cannot be told.
func keyOf(node ast.NavigableExpr) (key string, required bool) {
	parent, ok := node.Parent()
	switch {
	case !ok:
	case parent.Kind() == ast.SelectKind:
		return parent.AsSelect().FieldName(), !parent.AsSelect().IsTestOnly()
	case parent.Kind() == ast.CallKind:
		call := parent.AsCall()
		if slices.Contains([]string{operators.Index, operators.OptIndex, operators.OptSelect}, call.FunctionName()) {
			literal, ok := call.Args()[1].AsLiteral().(types.String)
			return string(literal), ok && call.FunctionName() == operators.Index
		}
	}
	return "", false
}
