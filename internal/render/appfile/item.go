package appfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/render/expr"
)

const (
	newKey = "new"
	// maxItemBytes bounds an item as JSON, since a snapshot holds them all.
	maxItemBytes = 512
)

var errTooManyItems = fmt.Errorf("each gives more items than the limit of %d steps for one plan", spec.MaxSteps)

func (r *reader) each(s *step, fields mapping) {
	if !fields.has("each") {
		return
	}
	s.Each = map[string]*value{}
	faults := len(r.faults)
	for key, node := range fields.named("each") {
		if r.fail(key, checkIdentifier("the key", key.Value)); key.Value == newKey {
			r.fail(key, errors.New("item.new tells whether an item is new, so each cannot have a key of that name"))
		}
		v := r.public(node, r.value(node, inStep), "an item")
		if s.Each[key.Value] = v; v == nil {
			continue
		}
		if v.Constant() {
			_, err := v.list(expr.Scope{Budget: &r.budget})
			r.fail(node, err)
		} else if t := v.Type(); t != expr.List && t != expr.String && t != expr.Any {
			r.fail(node, errNoList(t))
		}
	}
	if len(s.Each) == 0 && len(r.faults) == faults {
		r.fail(fields.fields["each"], errors.New("each is empty"))
	}
}

func errNoList(t expr.Type) error {
	return fmt.Errorf(`each takes lists, such as [a, b], "1..3, spare" or "${{ range(3) }}", not %s`, t)
}

// list evaluates one of the lists of an each.
func (v *value) list(s expr.Scope) ([]any, error) {
	result, err := v.Eval(s)
	if err != nil {
		return nil, err
	}
	elements, isList := result.([]any)
	text, isText := result.(string)
	if !isList && !isText {
		return nil, errNoList(expr.TypeOf(result))
	}
	for word := range strings.SplitSeq(text, ",") {
		word = strings.TrimSpace(word)
		if n, err := strconv.ParseInt(word, 10, 64); err == nil && strconv.FormatInt(n, 10) == word {
			elements = append(elements, n)
		} else if word != "" {
			elements = append(elements, word)
		}
	}
	var list []any
	seen := nameSet{}
	for _, element := range elements {
		span, err := spanOf(element)
		if err != nil {
			return nil, err
		}
		for _, one := range span {
			if key := jsonOf(one); seen[key] {
				return nil, fmt.Errorf("each has the item %.64s twice", key)
			} else if seen[key], list = true, append(list, one); len(list) > spec.MaxSteps {
				return nil, errTooManyItems
			}
		}
	}
	return list, nil
}

var spanPattern = regexp.MustCompile(`^(-?\d{1,18}) *\.\. *(-?\d{1,18})$`)

// spanOf returns the numbers of "1..3", and any other element as it is.
func spanOf(element any) ([]any, error) {
	text, _ := element.(string)
	ends := spanPattern.FindStringSubmatch(text)
	if ends == nil {
		return []any{element}, nil
	}
	first, _ := strconv.ParseInt(ends[1], 10, 64) // eighteen digits fit
	last, _ := strconv.ParseInt(ends[2], 10, 64)
	switch {
	case last < first-1: // 1..0 is empty, for the sake of "1..${{ params.nodes }}"
		return nil, fmt.Errorf("the range %s counts down; list its numbers instead", text)
	case last-first >= spec.MaxSteps:
		return nil, errTooManyItems
	}
	var span []any
	for n := first; n <= last; n++ {
		span = append(span, n)
	}
	return span, nil
}

// An item holds a value for each key of an each.
type item map[string]any

// items returns the product of the step's lists. The first key, by name, changes slowest.
func (s *step) items(scope expr.Scope) ([]item, error) {
	items := []item{{}}
	for _, key := range sortedKeys(s.Each) {
		list, err := s.Each[key].list(scope)
		if err != nil {
			return nil, err
		}
		if len(items)*len(list) > spec.MaxSteps {
			return nil, errTooManyItems
		}
		var longer []item
		for _, it := range items {
			for _, it[key] = range list {
				if len(jsonOf(it)) > maxItemBytes {
					return nil, fmt.Errorf("an item takes more than the limit of %d bytes; repeat over names, and look the rest up", maxItemBytes)
				}
				longer = append(longer, maps.Clone(it))
			}
		}
		items = longer
	}
	return items, nil
}

// name is "i=3" or "disk=a,i=3". A value that is not shown whole is followed by a digest.
func (it item) name() string {
	var parts []string
	for _, key := range sortedKeys(it) {
		text, isText := expr.Text(it[key])
		if !isText {
			text = jsonOf(it[key])
		}
		if plain := plainName(text); plain != strings.TrimPrefix(text, "-") {
			text = plain + "~" + digest(it[key])[:6]
		}
		parts = append(parts, key+"="+text)
	}
	return strings.Join(parts, ",")
}

// asksEachItem reports whether the step's condition is about its own items, and not the whole step.
func (s *step) asksEachItem() bool {
	uses := s.When.uses()
	return s.Each != nil && uses.Item && (len(uses.ItemKeys) == 0 ||
		slices.ContainsFunc(uses.ItemKeys, func(key string) bool { return key == newKey || s.Each[key] != nil }))
}

func jsonOf(data any) string {
	encoded, _ := json.Marshal(data) // unstructured data always encodes
	return string(encoded)
}
