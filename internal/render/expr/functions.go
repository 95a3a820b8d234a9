package expr

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/overloads"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"
	"cel.dev/cel-go/ext"
	kjson "k8s.io/apimachinery/pkg/util/json"
)

// maxString bounds what one call makes. CEL charges for a call when it has
// returned, which is too late for its own replace, join and format.
const maxString = 4 << 20

const ordered = "@ordered"

func functions() []cel.EnvOption {
	str, strs := cel.StringType, cel.ListType(cel.StringType)
	k, v := cel.TypeParamType("K"), cel.TypeParamType("V")
	method := func(name string, args []*cel.Type, result *cel.Type, f func(...ref.Val) ref.Val) cel.EnvOption {
		return cel.Function(name, cel.MemberOverload(name, args, result, cel.FunctionBinding(f)))
	}
	mapping := func(name string, f func(string) string) cel.EnvOption {
		return method(name, []*cel.Type{str}, str, func(args ...ref.Val) ref.Val { return types.String(f(textOf(args[0]))) })
	}
	return []cel.EnvOption{
		cel.OptionalTypes(),
		cel.CrossTypeNumericComparisons(true),
		cel.ASTValidators(cel.ValidateRegexLiterals()),
		ext.Encoders(ext.EncodersVersion(0)),
		cel.Function("range", cel.Overload("range", []*cel.Type{cel.IntType}, cel.ListType(cel.IntType), cel.UnaryBinding(count))),
		cel.Function(ordered,
			cel.Overload("ordered_list", []*cel.Type{cel.ListType(k)}, cel.ListType(k)),
			cel.Overload("ordered_map", []*cel.Type{cel.MapType(k, v)}, cel.ListType(k)),
			cel.SingletonUnaryBinding(inOrder)),
		mapping("lower", strings.ToLower), mapping("upper", strings.ToUpper), mapping("trim", strings.TrimSpace),
		method("replace", []*cel.Type{str, str, str}, str, replace),
		method("split", []*cel.Type{str, str}, strs, func(args ...ref.Val) ref.Val {
			return types.NewStringList(types.DefaultTypeAdapter, strings.Split(textOf(args[0]), textOf(args[1])))
		}),
		method("join", []*cel.Type{cel.ListType(k), str}, str, join),
		cel.Function("json.encode", cel.Overload("json_encode", []*cel.Type{cel.DynType}, str, cel.UnaryBinding(encodeJSON))),
		cel.Function("json.decode", cel.Overload("json_decode", []*cel.Type{str}, cel.DynType, cel.UnaryBinding(decodeJSON))),
	}
}

func textOf(value ref.Val) string {
	text, _ := value.(types.String)
	return string(text)
}

func count(value ref.Val) ref.Val {
	n, _ := value.(types.Int)
	if n < 0 || n > MaxRange {
		return types.NewErr("range takes 0 to %d, not %d", MaxRange, n)
	}
	list := make([]ref.Val, n)
	for i := range list {
		list[i] = types.Int(i)
	}
	return types.NewRefValList(types.DefaultTypeAdapter, list)
}

func tooLong() ref.Val {
	return types.NewErr("the string grows past the limit of %d MiB", maxString>>20)
}

func replace(args ...ref.Val) ref.Val {
	text, from, to := textOf(args[0]), textOf(args[1]), textOf(args[2])
	if len(text)+strings.Count(text, from)*(len(to)-len(from)) > maxString {
		return tooLong()
	}
	return types.String(strings.ReplaceAll(text, from, to))
}

func join(args ...ref.Val) ref.Val {
	var parts []string
	size := 0
	for _, element := range elements(args[0]) {
		part, ok := Text(element.Value())
		if !ok {
			return types.NewErr("join takes a list of strings, numbers or bools")
		}
		if size += len(part) + len(textOf(args[1])); size > maxString {
			return tooLong()
		}
		parts = append(parts, part)
	}
	return types.String(strings.Join(parts, textOf(args[1])))
}

func encodeJSON(value ref.Val) ref.Val {
	data, err := (&Budget{bytes: MaxBytes - maxString}).native(value)
	if err != nil {
		return types.NewErr("json.encode takes strings, numbers, bools, lists and maps, of at most %d MiB", maxString>>20)
	}
	text, _ := json.Marshal(data) // Unstructured data always encodes.
	return types.String(text)
}

func decodeJSON(text ref.Val) ref.Val {
	var data any
	if kjson.Unmarshal([]byte(textOf(text)), &data) != nil {
		return types.NewErr("json.decode was given text that is not JSON")
	}
	return types.DefaultTypeAdapter.NativeToValue(data)
}

// elements returns a list's elements, or a map's keys.
func elements(value ref.Val) []ref.Val {
	var all []ref.Val
	if iterable, ok := value.(traits.Iterable); ok {
		for it := iterable.Iterator(); it.HasNext() == types.True; {
			all = append(all, it.Next())
		}
	}
	return all
}

// adapt changes a parsed expression in two ways. Every loop over a map goes in the order of its keys, since in Go's random order
// an unchanged app would render differently each time. And "cond ? x : null" is accepted, although its branches differ in type.
func adapt(parsed *ast.AST) {
	factory, id := ast.NewExprFactory(), ast.MaxID(parsed)
	ast.PostOrderVisit(parsed.Expr(), ast.NewExprVisitor(func(e ast.Expr) {
		switch {
		case e.Kind() == ast.ComprehensionKind:
			id++
			c := e.AsComprehension()
			e.SetKindCase(factory.NewComprehension(e.ID(), factory.NewCall(id, ordered, c.IterRange()),
				c.IterVar(), c.AccuVar(), c.AccuInit(), c.LoopCondition(), c.LoopStep(), c.Result()))
		case e.Kind() == ast.CallKind && e.AsCall().FunctionName() == operators.Conditional:
			for _, branch := range e.AsCall().Args()[1:] {
				if branch.AsLiteral() == types.NullValue {
					id++
					branch.SetKindCase(factory.NewCall(branch.ID(), overloads.TypeConvertDyn, factory.NewLiteral(id, types.NullValue)))
				}
			}
		}
	}))
}

func inOrder(value ref.Val) ref.Val {
	if _, ok := value.(traits.Mapper); !ok {
		return value
	}
	keys := elements(value)
	slices.SortFunc(keys, func(a, b ref.Val) int { return cmp.Compare(fmt.Sprint(a.Value()), fmt.Sprint(b.Value())) })
	return types.NewRefValList(types.DefaultTypeAdapter, keys)
}

// costs charges for the size of what calls make. CEL takes a list for cheap
// since it shares its parts, so a few doublings would make one that nothing can walk.
type costs struct{}

func (costs) CallCost(function, _ string, args []ref.Val, result ref.Val) *uint64 {
	switch function {
	case operators.Add:
		if _, isLoop := args[0].(traits.MutableLister); isLoop {
			result = args[1]
		}
	case "range", "replace", "split", "join", "lower", "upper", "trim", "base64.encode", "base64.decode", "json.encode", "json.decode",
		"optional.of", "optional.ofNonZeroValue", ordered:
	default:
		return nil
	}
	return new(weigh(result, 0))
}

// weigh adds the size of value to total, and stops at the limit.
func weigh(value ref.Val, total uint64) uint64 {
	total++
	switch value := value.(type) {
	case types.String:
		return total + uint64(len(value))/10
	case types.Bytes:
		return total + uint64(len(value))/10
	case *types.Optional:
		if value.HasValue() {
			return weigh(value.GetValue(), total)
		}
	case traits.Iterable:
		for it := value.Iterator(); total <= MaxCost && it.HasNext() == types.True; {
			element := it.Next()
			total = weigh(element, total)
			if m, ok := value.(traits.Mapper); ok {
				total = weigh(m.Get(element), total)
			}
		}
	}
	return total
}
