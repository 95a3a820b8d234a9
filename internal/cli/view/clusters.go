package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"
)

// Cluster is one that the server knows. Scripts depend on these fields.
type Cluster struct {
	Name      string            `json:"name" yaml:"name"`
	Source    string            `json:"source" yaml:"source"`
	Reachable bool              `json:"reachable" yaml:"reachable"`
	Version   string            `json:"version,omitempty" yaml:"version,omitempty"`
	Reason    string            `json:"reason,omitempty" yaml:"reason,omitempty"`
	Message   string            `json:"message,omitempty" yaml:"message,omitempty"`
	Labels    map[string]string `json:"labels" yaml:"labels"`
	Apps      []string          `json:"apps" yaml:"apps,flow"`
}

type clustersDocument struct {
	Clusters []Cluster `json:"clusters" yaml:"clusters"`
}

// Clusters encodes clusters. No list or map is null, so that jq can iterate over each.
func (f Format) Clusters(clusters []Cluster) (string, error) {
	document := clustersDocument{Clusters: []Cluster{}}
	for _, c := range clustersByName(clusters) {
		if c.Apps = append([]string{}, c.Apps...); c.Labels == nil {
			c.Labels = map[string]string{}
		}
		document.Clusters = append(document.Clusters, c)
	}
	return encode(f, document)
}

// Clusters is a table. Every cell is filled, so that awk can count columns.
func (s Style) Clusters(clusters []Cluster) string {
	rows := [][]span{{{"NAME", bold}, {"SOURCE", bold}, {"STATE", bold}, {"VERSION", bold}, {"LABELS", bold}, {"APPS", bold}}}
	cell := func(text string) span { return span{Clean(cmp.Or(text, "-")), plain} }
	for _, c := range clustersByName(clusters) {
		state := span{"Reachable", green}
		if !c.Reachable {
			state = span{Clean(cmp.Or(c.Reason, "-")), red}
		}
		rows = append(rows, []span{
			cell(c.Name), cell(c.Source), state, cell(c.Version), cell(labels.Set(c.Labels).String()), cell(strings.Join(c.Apps, ",")),
		})
	}
	return s.table(rows)
}

// Unreachable says why, for the first few clusters that are.
func Unreachable(clusters []Cluster) string {
	const most = 10
	down := slices.DeleteFunc(clustersByName(clusters), func(c Cluster) bool { return c.Reachable })
	var b strings.Builder
	for _, c := range down[:min(most, len(down))] {
		b.WriteString(Clean(c.Name+": "+c.Message) + "\n")
	}
	if len(down) > most {
		fmt.Fprintf(&b, "and %d more; -o yaml has every message\n", len(down)-most)
	}
	return b.String()
}

// Labelled is a line with all of a cluster's labels.
func Labelled(name string, all map[string]string) string {
	if len(all) == 0 {
		return Clean(name) + " has no labels\n"
	}
	return Clean(name+" is labelled "+labels.Set(all).String()) + "\n"
}

func clustersByName(clusters []Cluster) []Cluster {
	return slices.SortedFunc(slices.Values(clusters), func(a, b Cluster) int { return compareNames(a.Name, b.Name) })
}
