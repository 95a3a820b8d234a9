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
	Name         string            `json:"name" yaml:"name"`
	Source       string            `json:"source" yaml:"source"`
	Reachable    bool              `json:"reachable" yaml:"reachable"`
	Version      string            `json:"version,omitempty" yaml:"version,omitempty"`
	Reason       string            `json:"reason,omitempty" yaml:"reason,omitempty"`
	Message      string            `json:"message,omitempty" yaml:"message,omitempty"`
	Labels       map[string]string `json:"labels" yaml:"labels"`
	Applications []string          `json:"applications" yaml:"applications,flow"`
	Agent        *Agent            `json:"agent,omitempty" yaml:"agent,omitempty"`
}

// Agent is a pull cluster's.
type Agent struct {
	Online  bool `json:"online" yaml:"online"`
	Revoked bool `json:"revoked" yaml:"revoked"`
	// LastSeenTime is in RFC 3339, or "" if it has never connected.
	LastSeenTime string `json:"lastSeenTime,omitempty" yaml:"lastSeenTime,omitempty"`
	Host         string `json:"host,omitempty" yaml:"host,omitempty"`
	Version      string `json:"version,omitempty" yaml:"version,omitempty"`
}

func (c Cluster) state() span {
	switch a := c.Agent; {
	case c.Reachable:
		return span{"Reachable", green}
	case a != nil && a.Revoked:
		return span{"Revoked", red}
	case a == nil || a.Online:
		return span{Clean(cmp.Or(c.Reason, "-")), red}
	case a.LastSeenTime == "":
		return span{"NeverConnected", red}
	default:
		return span{"Offline", red}
	}
}

func (a *Agent) seen() string {
	switch {
	case a == nil:
		return ""
	case a.Online:
		return "now"
	default:
		return cmp.Or(a.LastSeenTime, "never")
	}
}

type clustersDocument struct {
	Clusters []Cluster `json:"clusters" yaml:"clusters"`
}

// Clusters encodes clusters. No list or map is null, so that jq can iterate over each.
func (f Format) Clusters(clusters []Cluster) (string, error) {
	document := clustersDocument{Clusters: []Cluster{}}
	for _, c := range clustersByName(clusters) {
		if c.Applications = append([]string{}, c.Applications...); c.Labels == nil {
			c.Labels = map[string]string{}
		}
		document.Clusters = append(document.Clusters, c)
	}
	return encode(f, document)
}

// Clusters is a table. Every cell is filled, so that awk can count columns.
func (s Style) Clusters(clusters []Cluster) string {
	rows := [][]span{{{"NAME", bold}, {"SOURCE", bold}, {"STATE", bold}, {"VERSION", bold}, {"LABELS", bold}, {"APPLICATIONS", bold}}}
	cell := func(text string) span { return span{Clean(cmp.Or(text, "-")), plain} }
	agents := slices.ContainsFunc(clusters, func(c Cluster) bool { return c.Agent != nil })
	if agents {
		rows[0] = append(rows[0], span{"LAST-SEEN", bold})
	}
	for _, c := range clustersByName(clusters) {
		row := []span{cell(c.Name), cell(c.Source), c.state(), cell(c.Version), cell(labels.Set(c.Labels).String()), cell(strings.Join(c.Applications, ","))}
		if agents {
			row = append(row, cell(c.Agent.seen()))
		}
		rows = append(rows, row)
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
