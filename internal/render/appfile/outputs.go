package appfile

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/render/expr"
	"github.com/mcsync/mcsync/internal/render/output"
)

// objectName is an object as kubectl prints it, with its kind spelt as in a manifest.
var objectName = regexp.MustCompile(`^([A-Z][A-Za-z0-9]{0,62})/([A-Za-z0-9][-\w.:]{0,252})$`)

// outputs reads those of an app or, if ofStep is set, those of a run step, which may come from its termination message.
func (r *reader) outputs(fields mapping, ofStep bool) (all []spec.Output) {
	for name, node := range fields.named("outputs") {
		if len(all) == output.MaxPerApp {
			r.fail(name, fmt.Errorf("outputs has more than the limit of %d entries", output.MaxPerApp))
			break
		}
		r.fail(name, checkIdentifier("the output", name.Value))
		declared := r.output(node, ofStep)
		declared.Name = name.Value
		all = append(all, declared)
	}
	slices.SortFunc(all, func(a, b spec.Output) int { return cmp.Compare(a.Name, b.Name) })
	return all
}

func (r *reader) output(node *yaml.Node, ofStep bool) (declared spec.Output) {
	fields := r.mapping(node, anOutput)
	value := fields.optionalText("value")
	if fields.has("from") || !ofStep {
		declared.From, value = r.objectName(fields), fields.text("value")
	} else if fields.has("apiVersion") || fields.has("namespace") {
		r.fail(node, errors.New("apiVersion and namespace say more of the object under from, and there is none"))
	}
	fromSecret := declared.From.Kind == "Secret"
	if declared.Secret = fields.boolean("secret", fromSecret); fromSecret && !declared.Secret {
		r.fail(fields.fields["secret"], errors.New("an output that is read from a Secret is secret; put what may be shown in a ConfigMap"))
	}
	declared.Value = expr.Message
	if value != nil && (declared.From.Kind != "" || ofStep && !fields.has("from")) {
		declared.Value = value.Value
		_, err := output.NewReader(declared)
		r.fail(value, err)
	}
	return declared
}

func (r *reader) objectName(fields mapping) spec.ObjectName {
	name := spec.ObjectName{Namespace: fields.label("namespace")}
	if node := fields.optionalText("apiVersion"); node != nil {
		if version, err := schema.ParseGroupVersion(node.Value); err != nil || checkLabel("", version.Version) != nil || strings.ContainsAny(version.Group, " %?#") {
			r.fail(node, fmt.Errorf("apiVersion must be written as in a manifest, such as apps/v1, not %.64q", node.Value))
		}
		name.APIVersion = node.Value
	}
	if node := fields.text("from"); node != nil {
		if parts := objectName.FindStringSubmatch(node.Value); parts != nil {
			name.Kind, name.Name = parts[1], parts[2]
		} else {
			r.fail(node, fmt.Errorf("from must be a kind and a name with no expression, such as Service/db, not %.64q", node.Value))
		}
	}
	return name
}

// declaredOutputs finds each app's before anything else is read, since an expression may name an app that comes later. It notes no fault.
func declaredOutputs(root mapping) map[string][]spec.Output {
	all := map[string][]spec.Output{}
	r := &reader{env: expr.NewEnv(nil, nil)}
	for _, node := range r.list(root.fields["apps"], "apps") {
		fields := r.mapping(node, anApp)
		name := fields.text("name")
		if name == nil || len(all) == MaxApps {
			continue
		}
		all[name.Value] = r.outputs(fields, false)
		var visit func(steps *yaml.Node)
		visit = func(steps *yaml.Node) {
			for _, node := range r.list(steps, "steps") {
				step := r.mapping(node, aStep)
				all[name.Value] = append(all[name.Value], r.outputs(step, true)...)
				for _, key := range []string{stepsVerb, "onError", "onRemove"} {
					visit(step.fields[key])
				}
			}
		}
		for _, steps := range fields.named("plans") {
			visit(steps)
		}
	}
	return all
}

// addStepOutputs lists those of an app's steps among its own. Several steps may give the same one.
func (r *reader) addStepOutputs(a *App) {
	a.walk(func(s *step, _ bool) {
		for _, given := range s.Outputs {
			switch other, known := a.Output(given.Name); {
			case !known && len(a.Outputs) == output.MaxPerApp:
				r.fail(s.node, fmt.Errorf("with those of its steps, the app has more than the limit of %d outputs", output.MaxPerApp))
			case !known:
				a.Outputs = append(a.Outputs, spec.Output{Name: given.Name, Secret: given.Secret})
			case other.Value != "":
				r.fail(s.node, fmt.Errorf("the app has an output called %s too", given.Name))
			case other.Secret != given.Secret:
				r.fail(s.node, fmt.Errorf("the output %s is secret in one step and not in another", given.Name))
			}
		}
		if s.Each == nil {
			return
		}
		walk([]*step{s}, true, func(inner *step, _ bool) {
			if inner.Outputs != nil {
				r.fail(inner.node, errors.New("a step that is repeated cannot have outputs, since each item would replace the last one's"))
			}
		})
	})
	slices.SortFunc(a.Outputs, func(a, b spec.Output) int { return cmp.Compare(a.Name, b.Name) })
}

func (a *App) outputNames() (names []string) {
	for _, declared := range a.Outputs {
		names = append(names, declared.Name)
	}
	return names
}
