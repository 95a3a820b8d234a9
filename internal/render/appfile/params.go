package appfile

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/render/expr"
	"github.com/mcsync/mcsync/internal/text/paste"
)

// Exported fields, here and in the other parts of an app file, make up its digests.
type param struct {
	Type expr.Type
	// Default is nil if the parameter is required. Given is what --set gave.
	Default, Given    *value
	Immutable, Secret bool
	Triggers          string
	// From names the stored secret that gives its value.
	From string `json:",omitempty"`

	name       string
	at         place
	triggersAt *yaml.Node
}

var identifier = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]{0,62}$`)

func checkIdentifier(what, name string) error {
	if !identifier.MatchString(name) || slices.Contains([]string{"true", "false", "null", "in"}, name) {
		return fmt.Errorf(`%s %.64q cannot be written in an expression; use letters, digits and "_", as in maxNodes`, what, name)
	}
	return nil
}

// params also sets r.env, which needs their types.
func (r *reader) params(root mapping, outputs map[string][]spec.Output) map[string]*param {
	params, declared, defaults := map[string]*param{}, map[string]expr.Param{}, map[*param]*yaml.Node{}
	var order []*param
	for name, node := range root.named("params") {
		if len(params) == MaxParams {
			r.fail(name, fmt.Errorf("params has more than the limit of %d entries", MaxParams))
			break
		}
		if err := checkIdentifier("the parameter", name.Value); err != nil {
			r.fail(name, err)
			continue
		}
		p := &param{Type: expr.String, name: name.Value, at: r.place(name)}
		if !isNull(node) {
			fields := r.mapping(node, aParam)
			p.Immutable, p.Secret = fields.boolean("immutable", false), fields.boolean("secret", false)
			fields.optionalText("description")
			if p.triggersAt = fields.optionalText("triggers"); p.triggersAt != nil {
				p.Triggers = p.triggersAt.Value
			}
			defaults[p] = fields.fields["default"]
			r.stored(p, fields)
		}
		params[p.name], declared[p.name], order = p, expr.Param{Type: expr.Any}, append(order, p)
	}

	r.env, declared = expr.NewEnv(declared, outputs), map[string]expr.Param{}
	for _, p := range order {
		if node := defaults[p]; node != nil {
			p.Type = expr.Any
			if p.Default = r.paramValue(p, node); p.Default != nil {
				p.Type = p.Default.Type()
			}
		}
		declared[p.name] = expr.Param{Type: p.Type, Secret: p.Secret}
	}
	r.env = expr.NewEnv(declared, outputs)
	return params
}

// stored reads the key from.
func (r *reader) stored(p *param, fields mapping) {
	if p.From = fields.label("from"); p.From == "" {
		return
	}
	if p.Secret = fields.boolean("secret", true); !p.Secret || fields.has("default") {
		r.fail(fields.fields["from"], errors.New("a parameter that comes from a stored secret is secret, and has no default"))
	}
}

// reference reports false unless the parameter comes from a stored secret. --set wins over that.
func (p *param) reference() (_ spec.Reference, stored bool) {
	return spec.Reference{Secret: p.From}, p.From != "" && p.Given == nil
}

func (r *reader) paramValue(p *param, node *yaml.Node) *value {
	if isNull(node) {
		r.fail(node, fmt.Errorf(`the value of %s is missing; "" is an empty string`, p.name))
		return nil
	}
	faults := len(r.faults)
	v := r.value(node, inParam)
	if v != nil {
		r.fail(node, checkType("the parameter "+p.name, v.Type(), p.Type))
	} else if p.Secret {
		r.faults = r.faults[:faults]
		r.fail(node, fmt.Errorf("the value of %s is faulty; the cause is not shown, since it is secret", p.name))
	}
	return v
}

func (r *reader) checkTriggers(d *Definition) {
	plans := nameSet{spec.Deploy: true}
	for _, a := range d.Apps {
		for name := range a.plans {
			plans[name] = true
		}
	}
	for _, name := range slices.Sorted(maps.Keys(d.params)) {
		if p := d.params[name]; p.Triggers != "" && !plans[p.Triggers] {
			r.fail(p.triggersAt, errUnknown("plan", p.Triggers, slices.Sorted(maps.Keys(plans))))
		}
	}
}

// set takes what --set gave.
func (r *reader) set(params map[string]*param, given map[string]string) {
	names := slices.Sorted(maps.Keys(params))
	for _, name := range slices.Sorted(maps.Keys(given)) {
		p := params[name]
		switch {
		case len(r.faults) >= maxFaults:
			return
		case p == nil:
			r.failElsewhere(fmt.Errorf("--set: %w", errUnknown("parameter", name, names)))
			continue
		case !utf8.ValidString(given[name]):
			r.failElsewhere(fmt.Errorf("--set %s: the value is not UTF-8 text; give binary data in base64", name))
			continue
		}
		converted, err := convert(given[name], p.Type)
		if errors.Is(err, errLargeValue) {
			r.failElsewhere(fmt.Errorf("--set %s: %w", name, err))
			continue
		}
		if err != nil {
			err = paste.Explain([]byte(given[name]), fmt.Errorf("the value must be %s, as the default is%w", p.Type, err), func(text []byte) error {
				_, err := convert(string(text), p.Type)
				return err
			})
			r.failElsewhere(fmt.Errorf("--set %s: %w", name, err))
			continue
		}
		if (p.Type == expr.List || p.Type == expr.Map) && strings.ContainsFunc(given[name], paste.IsOddSpace) {
			if keys := sortedKeys(misindentedKeys([]byte(given[name]))); len(keys) > 0 {
				r.misindented = append(r.misindented, fault{math.MaxInt, fmt.Errorf("--set %s: %s", name, paste.Advise(paste.Indentation(keys[0])))})
			}
		}
		p.Given = &value{Template: expr.Literal(converted)}
	}
}

var errLargeValue = fmt.Errorf("the value is past the limit of %d MiB, or of %d levels, for a list or a map", 2*MaxAppFileBytes>>20, manifest.MaxDepth)

// convert reads text as a type. Any error but errLargeValue is an example, and never quotes the text.
func convert(text string, t expr.Type) (any, error) {
	trimmed := strings.TrimSpace(strings.TrimPrefix(text, "\ufeff"))
	switch t {
	case expr.Int:
		if n, err := strconv.ParseInt(trimmed, 10, 64); err == nil {
			return n, nil
		}
		return nil, errors.New(", such as 3")
	case expr.Number:
		if n, err := strconv.ParseFloat(trimmed, 64); err == nil && !math.IsNaN(n) && !math.IsInf(n, 0) {
			return n, nil
		}
		return nil, errors.New(", such as 0.5")
	case expr.Bool, expr.List, expr.Map:
		if len(text) > 2*MaxAppFileBytes {
			return nil, errLargeValue
		}
		documents, err := parseDocuments([]byte(text))
		if err == nil && len(documents) == 1 {
			if checkExpansion(documents[0]) != nil {
				return nil, errLargeValue
			}
			var r reader
			if data := r.data(documents[0], func(*yaml.Node) {}); len(r.faults) == 0 && expr.TypeOf(data) == t {
				return data, nil
			}
		}
		return nil, errors.New(", such as " + map[expr.Type]string{expr.Bool: "true", expr.List: "[a, b]", expr.Map: "{a: b}"}[t])
	}
	return text, nil
}

// eval gives v, one of the parameter's values, its type.
func (p *param) eval(v *value, s expr.Scope) (any, error) {
	if v == nil {
		return nil, p.at.wrap(fmt.Errorf("the parameter %s has no value; give --set %s=…, a default or an override", p.name, p.name))
	}
	result, err := v.Raw(), error(nil)
	if !v.IsLiteral() {
		result, err = v.eval(s)
	}
	switch whole, isInt := result.(int64); {
	case err != nil && p.Secret:
		return nil, v.placeOf(err).wrap(fmt.Errorf("the value of %s fails; the cause is not shown, since it is secret", p.name))
	case err != nil:
		return nil, err
	case isInt && p.Type == expr.Number:
		return float64(whole), nil
	}
	return result, v.at.wrap(checkType("the parameter "+p.name, expr.TypeOf(result), p.Type))
}

// leaves appends the strings and numbers in a value.
func leaves(texts []string, data any) []string {
	switch data := data.(type) {
	case []any:
		for _, element := range data {
			texts = leaves(texts, element)
		}
	case map[string]any:
		for _, element := range data {
			texts = leaves(texts, element)
		}
	case bool:
	default:
		if text, _ := expr.Text(data); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}
