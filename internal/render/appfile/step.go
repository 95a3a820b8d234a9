package appfile

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/render/expr"
)

const (
	applyVerb  = "apply"
	runVerb    = "run"
	deleteVerb = "delete"
	stepsVerb  = "steps"
	planVerb   = "plan"

	maxStepName = 63
)

// A step is one as it is written.
type step struct {
	Name, Verb string
	Steps      []*step
	Plan       string

	Each              map[string]*value
	When              *value
	Parallel          setting[int]
	Until             setting[string]
	Need, Attempts    setting[int]
	Timeout           setting[time.Duration]
	OnRemove, OnError []*step
	Ignore            bool
	Outputs           []spec.Output `json:",omitempty"`

	// files are no part of the step's digest, since a site takes only those that it picks.
	files      references
	node, call *yaml.Node
	at         place
}

// itemValues are those that see the step's own items.
func (s *step) itemValues() []*value {
	return []*value{s.When, s.Until.Value, s.Need.Value, s.Attempts.Value, s.Timeout.Value}
}

// steps names those that have no name, around those that have.
func (r *reader) steps(nodes []*yaml.Node) []*step {
	steps, names := make([]*step, len(nodes)), siblings{}
	for i, node := range nodes {
		if steps[i] = r.step(node); steps[i].Name != "" && names.unique(steps[i].Name) != steps[i].Name {
			r.fail(node, fmt.Errorf("a step beside this one is called %q too", steps[i].Name))
		}
	}
	for _, s := range steps {
		if s.Name == "" {
			s.Name = names.unique(s.defaultName())
		}
	}
	return steps
}

// siblings counts the names of the steps in one list.
type siblings map[string]int

func (taken siblings) unique(base string) string {
	name := base
	for taken[name] > 0 {
		taken[base]++
		name = base + "-" + strconv.Itoa(taken[base])
	}
	taken[name] = 1
	return name
}

// defaultName does not depend on what a group holds: its items are remembered under its name.
func (s *step) defaultName() string {
	switch {
	case s.Verb == planVerb:
		return s.Plan
	case len(s.files) > 0:
		file := path.Base(s.files[0].Path)
		if file = plainName(strings.TrimSuffix(file, path.Ext(file))); file != "" {
			return s.Verb + "-" + file
		}
	case s.Each != nil:
		return "each-" + plainName(strings.Join(sortedKeys(s.Each), "-"))
	}
	return s.Verb
}

// plainName keeps the words of a text, and not too many.
func plainName(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("._+", r)
	})
	return fmt.Sprintf("%.48s", strings.Join(words, "-"))
}

func (r *reader) step(node *yaml.Node) *step {
	fields := r.mapping(node, aStep)
	s := &step{node: node, at: r.place(node)}
	if fields.fields == nil {
		return s
	}
	if name := fields.optionalText("name"); name != nil {
		s.Name = name.Value
		if len(s.Name) > maxStepName || expr.Holds(s.Name) || strings.ContainsFunc(s.Name, func(r rune) bool { return r == '/' || unicode.IsControl(r) }) {
			r.fail(name, fmt.Errorf("a step's name must be at most %d bytes, with no slash and no expression", maxStepName))
		}
	}
	r.verb(s, fields)
	r.each(s, fields)
	if when := fields.optionalText("when"); when != nil {
		if s.When = r.value(when, inStep); s.When != nil && checkType("", s.When.Type(), expr.Bool) != nil {
			r.fail(when, fmt.Errorf(`when must be one expression that gives a bool, as in "${{ !run.first }}", not %s`, s.When.Type()))
		}
		if len(s.When.uses().RunOutputs) > 0 {
			r.fail(when, errTooLate("when"))
		}
	}
	s.Parallel = readSetting(fields, "parallel", inStep, parseParallel)
	s.Until = readSetting(fields, "until", inStep, parseUntil)
	s.Need = readSetting(fields, "need", inStep, parsePercent)
	s.Timeout = readSetting(fields, "timeout", inStep, parseDuration)
	s.Attempts = readSetting(fields, "attempts", inStep, parseCount)
	if handler := fields.fields["onError"]; handler != nil {
		if s.Ignore = handler.Value == "ignore"; !s.Ignore {
			s.OnError = r.steps(fields.list("onError"))
		}
	}
	if fields.has("onRemove") {
		s.OnRemove = r.steps(fields.list("onRemove"))
	}
	if s.Outputs = r.outputs(fields, true); s.Verb != "" {
		r.checkFit(s, fields)
	}
	return s
}

func (r *reader) verb(s *step, fields mapping) {
	verbs := slices.DeleteFunc([]string{applyVerb, runVerb, deleteVerb, stepsVerb, planVerb}, func(verb string) bool { return !fields.has(verb) })
	switch len(verbs) {
	case 0:
		r.fail(s.node, errors.New("a step needs one of apply, run, delete, steps and plan"))
		return
	case 1:
	default:
		r.fail(s.node, fmt.Errorf("a step has %s, but can have only one of them; make a step for each", strings.Join(verbs, " and ")))
		return
	}
	switch s.Verb = verbs[0]; s.Verb {
	case stepsVerb:
		s.Steps = r.steps(fields.list(stepsVerb))
	case planVerb:
		if s.call = fields.text(planVerb); s.call != nil {
			s.Plan = s.call.Value
		}
	default:
		s.files = r.paths(fields.list(s.Verb), s.Verb, Templates, inStep)
	}
}

// checkFit refuses the keys that would do nothing.
func (r *reader) checkFit(s *step, fields mapping) {
	refuse := func(key string, when bool, why string) {
		if when && fields.has(key) {
			r.fail(fields.fields[key], errors.New(why))
		}
	}
	refuse("parallel", s.Verb != stepsVerb && !fields.has("each"), "parallel is for a step with steps or each")
	refuse("onRemove", !fields.has("each"), "onRemove is for a step with each")
	refuse("onError", s.Ignore && s.Verb != runVerb, "only a run step can ignore its failure")
	refuse("until", s.Verb == runVerb || s.Verb == deleteVerb, "until is for apply; a "+s.Verb+" step always waits for its end")
	refuse("outputs", s.Verb != runVerb, "only a run step has outputs; those of other objects belong to the app")
	refuse("need", s.Verb == deleteVerb, "need means nothing to a delete step")
}

func parseParallel(text string) (int, error) {
	switch strings.ToLower(text) {
	case "true", "yes":
		return spec.MaxSteps, nil
	case "false", "no":
		return 1, nil
	}
	if n, err := parseCount(text); err == nil {
		return n, nil
	}
	return 0, errors.New("must be true, false or a whole number from 1")
}

func parseUntil(text string) (string, error) {
	if text != "Ready" && text != "Applied" {
		return "", errors.New("must be Ready or Applied")
	}
	return text, nil
}
