package appfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/external"
	"github.com/mcsync/mcsync/internal/model/spec"
)

// AllClusters is the selector that an app file writes as "*". Any parser of label
// selectors takes it, where an empty one would mean that there is none.
const AllClusters = "!mcsync.io/no-such-label"

// An App is one part of a composite app.
type App struct {
	spec.App
	Policy appcontext.Policy
	// DefaultNamespace is the app's own namespace key, if it has one.
	DefaultNamespace string

	definition *Definition
	placement  placement
	// dependsAt holds the node of each of DependsOn.
	dependsAt []*yaml.Node
	// needsAt has the place of each of Needs. referenceAt gives an error the place of one of References.
	needsAt     []place
	referenceAt map[spec.Reference]func(error) error
	// restarts is the key restartOnChange.
	restarts bool
	// stages has one element for each of the rollout's.
	stages []*stage
	// replaces is set if a rollback has taken the app from an earlier definition, whose digest is earlier.
	replaces *App
	earlier  string

	// manifests are the paths under that key, or the one under kustomize.
	manifests []*reference
	chart     *chart
	plans     map[string]*plan
	// shape is the digest of plans, which leaves out their files.
	shape string

	sets   memo[*objectSet]
	values memo[*mergedValues]
	// tables has the digests of parameters.
	tables memo[string]
}

// HasChart reports whether the app is a Helm chart.
func (a *App) HasChart() bool { return a.chart != nil }

// A Site is a cluster as an app file sees it.
type Site struct {
	Name   string
	Labels map[string]string
	// As, if it is set, goes into digests in place of the app's name. An app that was renamed, and
	// whose release was not, thus keeps its rendering and runs no hook. As is never the release's name.
	As string
	// External has the outputs and the stored secrets. With Placeholders, [expr.Placeholder] stands for one that is not known.
	External     *external.Values
	Placeholders bool
	// Pins take the place of what External has.
	Pins external.Pins

	// set has the parameters of a trigger, and control is set for [Resolved.Control].
	set     map[string]*value
	control Control
}

// namespace is where an object goes that names none.
func (a *App) namespace() string { return cmp.Or(a.Namespace, "default") }

// subject names the app in messages. Manifests that are only checked have no name.
func (a *App) subject() string {
	if a.Name == "" {
		return "the app"
	}
	return fmt.Sprintf("app %q", a.Name)
}

func (r *reader) app(node *yaml.Node, names nameSet, defaults appcontext.Policy) *App {
	fields := r.mapping(node, anApp)
	a := &App{Policy: readPolicy(fields, defaults), DefaultNamespace: fields.label("namespace"), placement: r.placement(fields)}
	if fields.fields == nil {
		return a
	}
	if name := fields.text("name"); name != nil {
		r.fail(name, names.addApp(name.Value))
		a.Name = name.Value
	}
	a.Clusters, a.Selector = a.placement.Clusters, a.placement.Selector
	if !fields.has("clusters") && !fields.has("clusterSelector") {
		r.fail(node, errors.New(`an app needs the key "clusters" or "clusterSelector"`))
	}
	for _, entry := range fields.optionalList("dependsOn") {
		r.dependency(a, entry)
	}
	if fields.has("rollout") {
		a.Rollout, a.stages = r.rollout(fields.fields["rollout"])
	}
	a.Ignore = r.ignore(fields)
	a.Outputs, a.restarts = r.outputs(fields, false), fields.boolean("restartOnChange", false)
	r.contents(a, fields)
	r.addStepOutputs(a)
	return a
}

func (r *reader) contents(a *App, fields mapping) {
	if fields.has("manifests") {
		a.manifests = r.paths(fields.list("manifests"), "manifests", Manifests, inApp)
	}
	if fields.has("kustomize") {
		if folder := fields.fields["kustomize"]; folder.Kind == yaml.MappingNode || r.isText(folder, "kustomize") {
			a.manifests = r.paths([]*yaml.Node{folder}, "kustomize", Kustomization, inApp)
		}
	}
	if fields.has("helm") {
		a.chart = r.chart(fields.fields["helm"])
	}
	given := slices.DeleteFunc([]string{"manifests", "helm", "kustomize"}, func(key string) bool { return !fields.has(key) })
	if r.plans(a, fields); a.plans[spec.Deploy] != nil {
		given = append(given, "plans.deploy")
	}
	switch len(given) {
	case 0:
		r.fail(fields.node, errors.New("an app needs one of manifests, helm, kustomize and plans.deploy"))
	case 1:
	default:
		r.fail(fields.node, fmt.Errorf("an app has %s, but can have only one of them; make an app for each", strings.Join(given, " and ")))
	}
}

// A placement is the clusters that are named, and those that a selector finds.
type placement struct {
	Clusters []string
	Selector string

	names    nameSet
	selector labels.Selector
}

func (p placement) has(site Site) bool {
	return p.names[site.Name] || p.selector != nil && p.selector.Matches(labels.Set(site.Labels))
}

func (r *reader) placement(fields mapping) placement {
	p := placement{names: nameSet{}}
	if fields.has("clusters") {
		for _, cluster := range fields.texts("clusters") {
			r.fail(cluster, p.names.addCluster(cluster.Value))
			p.Clusters = append(p.Clusters, cluster.Value)
		}
	}
	switch node := fields.fields["clusterSelector"]; {
	case node == nil:
	case node.Kind != yaml.ScalarNode:
		r.fail(node, errors.New(`clusterSelector must be a string, such as "tier=edge,region in (eu,us)"`))
	case node.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(node.Tag, "!!"):
		r.fail(node, errors.New("a clusterSelector that starts with ! needs quotes"))
	case isNull(node):
		r.fail(node, p.selectBy(""))
	default:
		r.fail(node, p.selectBy(node.Value))
	}
	return p
}

func (p *placement) selectBy(text string) (err error) {
	switch p.Selector = strings.TrimSpace(text); p.Selector {
	case "":
		return errors.New(`the cluster selector is empty; "*", in quotes, selects all clusters`)
	case "*":
		p.Selector = AllClusters
	}
	if p.selector, err = labels.Parse(p.Selector); err != nil {
		return fmt.Errorf("the cluster selector %.200q: %w", text, err)
	}
	return nil
}
