package external

import (
	"fmt"
	"maps"
	"slices"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/text/spell"
)

// namedClusters is how many of a producer's an error names.
const namedClusters = 3

// producer is an app that others read or wait for.
type producer struct {
	spec.App
	of Application
	// clusters are those that it is placed on now, and selects has the same.
	clusters []string
	selects  map[string]bool
	// outputs are by cluster. They include the clusters that have stopped matching, and still run it.
	outputs  map[string]state.Outputs
	declared string
}

func (v *Values) producer(name spec.AppName) (*producer, error) {
	of, installed := v.Applications[name.Application]
	if name.Application == "" {
		of, installed = v.own, true
	}
	p := remember(&v.producers, name, func() *producer { return newProducer(of, name.App, v.fleet) })
	switch {
	case !installed:
		return nil, fmt.Errorf("the application %s is not installed", name.Application)
	case !p.Placed():
		return nil, fmt.Errorf("there is no app %s", name)
	}
	return p, nil
}

func newProducer(of Application, name string, fleet spec.Fleet) *producer {
	p := &producer{App: of.App(name), of: of, selects: map[string]bool{}, outputs: map[string]state.Outputs{}}
	p.clusters, p.declared = p.Select(fleet), spec.Digest(p.Outputs)
	for _, cluster := range p.clusters {
		p.selects[cluster] = true
	}
	for path, record := range of.Outputs {
		if path.App == name {
			p.outputs[path.Cluster] = record
		}
	}
	return p
}

func (p *producer) target(cluster string) Target {
	return p.of.Targets[appcontext.Path{App: p.Name, Cluster: cluster}]
}

// source returns the cluster whose output is read on another: that very one if the producer is placed there, and otherwise its only one.
func (p *producer) source(ref spec.Reference, cluster string) (string, error) {
	switch {
	case p.selects[cluster]:
		return cluster, nil
	case len(p.clusters) == 1:
		return p.clusters[0], nil
	case len(p.clusters) == 0:
		return "", fmt.Errorf("%s is not known: %s is placed on no cluster", ref, ref.AppName)
	}
	all := spec.Reference{AppName: ref.AppName, Clusters: true}
	return "", Ambiguous{fmt.Errorf("%s could mean any of %s, and %s is not on the reader's own cluster; choose one, as in %s['%s'].%s",
		ref, spell.Some(p.clusters, namedClusters), ref.AppName, all, p.clusters[0], ref.Output)}
}

// value passes over one that was read as a secret, and is no longer declared as one. One that has become secret is so at once.
func (p *producer) value(cluster, name string) (state.Value, bool) {
	declared, known := p.Output(name)
	value, has := p.outputs[cluster].Values[name]
	has = has && known && (declared.Secret || !value.Secret)
	value.Secret = declared.Secret
	return value, has
}

// lacks says why an output has no value on a cluster.
func (p *producer) lacks(ref spec.Reference, cluster, name string) error {
	if _, declared := p.Output(name); !declared {
		return fmt.Errorf("%s is not known: %s has no output %s", ref, ref.AppName, name)
	}
	if why := p.outputs[cluster].Missing[name]; why != "" {
		return fmt.Errorf("%s is not known: the output %s is missing on %s: %s", ref, name, cluster, why)
	}
	return fmt.Errorf("%s is not known until %s is Ready on %s", ref, ref.AppName, cluster)
}

// readAll returns the outputs of each cluster that has ever had them all. It has only those secret ones that the expression names.
func (p *producer) readAll(ref spec.Reference) (r Reading, _ error) {
	for _, cluster := range p.clusters {
		if _, required := ref.Mentioned(cluster); required && !p.outputs[cluster].Whole {
			return r, fmt.Errorf("%s is not known until %s has all its outputs on %s", ref, ref.AppName, cluster)
		}
	}
	data, digested := map[string]any{}, map[string]map[string]state.Value{}
	for _, cluster := range slices.Sorted(maps.Keys(p.outputs)) {
		if p.outputs[cluster].Unreadable {
			return Reading{}, fmt.Errorf("%s is not known: the stored outputs of %s on %s are damaged, until it is Ready there again", ref, ref.AppName, cluster)
		}
		if !p.outputs[cluster].Whole {
			continue
		}
		fields := map[string]any{}
		data[cluster], digested[cluster] = fields, map[string]state.Value{}
		for _, output := range p.Outputs {
			mentioned, required := ref.Mentioned(output.Name)
			switch value, has := p.value(cluster, output.Name); {
			case !has && required:
				return Reading{}, p.lacks(ref, cluster, output.Name)
			case has && (mentioned || !output.Secret):
				fields[output.Name], digested[cluster][output.Name] = r.decode(value), value
			}
		}
	}
	if len(data) == 0 && len(p.clusters) > 0 {
		if missing := p.outputs[p.clusters[0]].Missing; len(missing) > 0 {
			return r, p.lacks(ref, p.clusters[0], slices.Min(slices.Collect(maps.Keys(missing))))
		}
		return r, fmt.Errorf("%s is not known until %s is Ready on one of its clusters", ref, ref.AppName)
	}
	r.Data, r.Digest = data, spec.Digest(digested)
	return r, nil
}
