package spec

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// Output declares a value that an app gives to others.
type Output struct {
	Name string
	// From is the object that it is read from. It is zero for a termination message, and in [App.Outputs] for one that a step gives.
	From ObjectName `json:",omitzero"`
	// Value is CEL over that object or that message.
	Value  string `json:",omitempty"`
	Secret bool   `json:",omitempty"`
}

// ObjectName is an object as an app file names it. An empty APIVersion or Namespace is taken from the app.
type ObjectName struct {
	APIVersion, Namespace string `json:",omitempty"`
	Kind, Name            string
}

func (o ObjectName) String() string { return o.Kind + "/" + o.Name }

// Output returns the one with a name, and whether the app has it.
func (a App) Output(name string) (Output, bool) {
	if i := slices.IndexFunc(a.Outputs, func(o Output) bool { return o.Name == name }); i >= 0 {
		return a.Outputs[i], true
	}
	return Output{}, false
}

// Placed is false for the zero App, and for one that a revision lists only while it is being removed.
func (a App) Placed() bool { return a.Clusters != nil || a.Selector != "" }

// AppName is an app of some application. An empty Application means the one that names it.
type AppName struct {
	Application string `json:",omitempty"`
	App         string `json:",omitempty"`
}

func (n AppName) String() string { return strings.TrimPrefix(n.Application+"/"+n.App, "/") }

// Need holds an app back until an app of another application is applied. Ready and All are as in [Dependency].
type Need struct {
	AppName
	Ready, All bool `json:",omitempty"`
}

// Reference names a value that is not in the bundle: a stored secret, one output of an app, or that app's outputs on all its clusters.
// With only an AppName it stands for a [Need].
type Reference struct {
	Secret string `json:",omitempty"`
	AppName
	Output   string `json:",omitempty"`
	Clusters bool   `json:",omitempty"`
	// Mentions goes with Clusters. It has the keys that the expression spells out, with spaces between them.
	// One that the expression can do without begins with a question mark.
	Mentions string `json:",omitempty"`
}

// String spells it as an expression does.
func (r Reference) String() string {
	step := func(name string) string {
		if strings.ContainsAny(name, "-.") {
			return fmt.Sprintf("['%s']", name)
		}
		return "." + name
	}
	app := "apps" + step(r.App)
	if r.Application != "" {
		app = "applications" + step(r.Application) + "." + app
	}
	switch {
	case r.Secret != "":
		return "the stored secret " + r.Secret
	case r.Clusters:
		return app + ".clusters"
	case r.Output != "":
		return app + ".outputs." + r.Output
	default:
		return r.AppName.String()
	}
}

// Key differs for any two references.
func (r Reference) Key() string { return r.String() + " " + r.Mentions }

// Own reports whether it names outputs of the same application.
func (r Reference) Own() bool { return r.Secret == "" && r.Application == "" }

// ReadsOutputs reports whether it reads an app's outputs, and does not just depend on the app.
func (r Reference) ReadsOutputs() bool { return r.Clusters || r.Output != "" }

// Mentioned reports whether the expression spells a key out, and whether it fails without that key.
func (r Reference) Mentioned(key string) (mentioned, required bool) {
	keys := strings.Fields(r.Mentions)
	required = slices.Contains(keys, key)
	return required || slices.Contains(keys, "?"+key), required
}

// SortReferences returns each once, in a fixed order. It changes its argument.
func SortReferences(all []Reference) []Reference {
	slices.SortFunc(all, func(a, b Reference) int { return cmp.Compare(a.Key(), b.Key()) })
	return slices.Compact(all)
}

// Reading is a digest of the value that a rendering has for a reference.
type Reading struct {
	Reference
	Digest string
}

// Value is what a reference has read, with the texts in it that must be hidden.
type Value struct {
	JSON    json.RawMessage
	Secrets []string `json:",omitempty"`
}

// Late is what a rendering leaves open until its own run steps have given their outputs. Each expression that reads
// one is rendered as a token. To put the values in changes the manifests and not the rendering's ID, so its plan goes on.
type Late struct {
	// Expressions are by token. Templates are the manifests that hold tokens, by the names of their resources and extras.
	Expressions, Templates map[string]string
	// Bound is a digest of the outputs that have been put in.
	Bound string `json:",omitempty"`
	// Unbound says, by name, why a manifest still holds a token. It must not be sent.
	Unbound map[string]string `json:",omitempty"`
}
