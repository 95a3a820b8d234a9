package expr

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"unicode/utf8"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"
)

// Type is the type of a value, as messages name it.
type Type string

// The types. Any stands for one that only evaluation tells.
const (
	String Type = "a string"
	Int    Type = "an int"
	Number Type = "a number"
	Bool   Type = "a bool"
	List   Type = "a list"
	Map    Type = "a map"
	Null   Type = "null"
	Any    Type = "any value"
)

var celTypes = map[Type]*cel.Type{
	String: cel.StringType, Int: cel.IntType, Number: cel.DoubleType, Bool: cel.BoolType,
	List: cel.ListType(cel.DynType), Map: cel.MapType(cel.StringType, cel.DynType), Null: cel.DynType, Any: cel.DynType,
}

func typeFor(t *cel.Type) Type {
	for ours, theirs := range celTypes {
		if theirs.Kind() == t.Kind() && t.Kind() != types.DynKind {
			return ours
		}
	}
	return Any
}

// TypeOf returns the type of a value.
func TypeOf(value any) Type {
	switch value.(type) {
	case string:
		return String
	case int64, MarkedInt:
		return Int
	case float64:
		return Number
	case bool:
		return Bool
	case []any:
		return List
	case map[string]any:
		return Map
	}
	return Null
}

// Text returns a string, a number or a bool as it is put into a longer string.
func Text(value any) (text string, ok bool) {
	switch value := value.(type) {
	case string:
		return value, true
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64), true
	case int64, bool:
		return fmt.Sprint(value), true
	}
	return "", false
}

var errOptional = errors.New(`gives an optional value; end it with .orValue(…)`)

// A Budget bounds the work of many evaluations. Its zero value is unspent.
type Budget struct {
	cost  uint64
	bytes int
}

// perValue is about what a value takes in memory, besides its text.
const perValue = 8

func (b *Budget) spend(bytes int) error {
	if b.bytes += bytes + perValue; b.bytes > MaxBytes {
		return fmt.Errorf("the values grow past the limit of %d MiB", MaxBytes>>20)
	}
	return nil
}

// native returns a result as unstructured data that shares no map or list.
func (b *Budget) native(value ref.Val) (any, error) {
	text, _ := value.(types.String)
	if err := b.spend(len(text)); err != nil {
		return nil, err
	}
	switch value := value.(type) {
	case types.Null:
		return nil, nil
	case types.Bool, types.Int:
		return value.Value(), nil
	case types.String:
		if !utf8.ValidString(string(value)) {
			return nil, errors.New("gives text that is not UTF-8")
		}
		return string(value), nil
	case types.Uint:
		return b.native(value.ConvertToType(types.IntType))
	case types.Double:
		if math.IsNaN(float64(value)) || math.IsInf(float64(value), 0) {
			return nil, errors.New("gives a number that is not finite")
		}
		return float64(value), nil
	case *types.Optional:
		return nil, errOptional
	case *types.Err:
		return nil, value
	case traits.Mapper:
		return b.nativeMap(value)
	case traits.Lister:
		list := []any{}
		for it := value.Iterator(); it.HasNext() == types.True; {
			element, err := b.native(it.Next())
			if err != nil {
				return nil, err
			}
			list = append(list, element)
		}
		return list, nil
	}
	return nil, fmt.Errorf("gives %s, which YAML cannot hold; convert it with string(…)", value.Type().TypeName())
}

func (b *Budget) nativeMap(value traits.Mapper) (map[string]any, error) {
	out := map[string]any{}
	for it := value.Iterator(); it.HasNext() == types.True; {
		key, ok := it.Next().(types.String)
		if !ok {
			return nil, errors.New("gives a map whose keys are not strings")
		}
		element, err := b.native(value.Get(key))
		if err == nil {
			err = b.spend(len(key))
		}
		if err != nil {
			return nil, err
		}
		out[string(key)] = element
	}
	return out, nil
}
