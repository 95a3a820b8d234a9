package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/mcsync/mcsync/rsync"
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
	Cordon       *Hold             `json:"cordon,omitempty" yaml:"cordon,omitempty"`
	Windows      []string          `json:"windows,omitempty" yaml:"windows,omitempty,flow"`
	Closed       string            `json:"closed,omitempty" yaml:"closed,omitempty"`
	// WindowChangeTime is when it next opens or closes, in RFC 3339.
	WindowChangeTime string `json:"windowChangeTime,omitempty" yaml:"windowChangeTime,omitempty"`
	// Versions is set when one cluster is shown by itself.
	Versions []Version `json:"versions,omitempty" yaml:"versions,omitempty"`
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

// standing adds to its state what keeps it from changing, as kubectl does for a node.
func (c Cluster) standing() span {
	state := c.state()
	switch {
	case c.Cordon == nil:
	case c.Cordon.Kind == rsync.HoldDrain:
		state.text += ",Drained"
	default:
		state.text += ",Cordoned"
	}
	if c.Closed != "" {
		state.text += ",Closed"
	}
	if state.colour == green && state != c.state() {
		state.colour = yellow
	}
	return state
}

// cell is never empty.
func cell(text string) span { return span{Clean(cmp.Or(text, "-")), plain} }

// Cluster is all that is known of one.
func (s Style) Cluster(c Cluster) string {
	cordon, windows := "", strings.Join(c.Windows, ", ")
	if c.Cordon != nil {
		cordon = c.Cordon.Message
	}
	switch {
	case c.Closed != "":
		windows += "; " + c.Closed
	case c.WindowChangeTime != "":
		windows += "; open until " + c.WindowChangeTime
	}
	return s.table([][]span{
		{{"Name:", bold}, cell(c.Name)},
		{{"State:", bold}, {join(": ", c.standing().text, Clean(c.Message)), c.standing().colour}},
		{{"Source:", bold}, cell(c.Source)},
		{{"Version:", bold}, cell(c.Version)},
		{{"Labels:", bold}, cell(labels.Set(c.Labels).String())},
		{{"Applications:", bold}, cell(strings.Join(c.Applications, ", "))},
		{{"Cordon:", bold}, cell(cordon)},
		{{"Windows:", bold}, cell(windows)},
	}) + s.running(c.Versions)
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
	agents := slices.ContainsFunc(clusters, func(c Cluster) bool { return c.Agent != nil })
	if agents {
		rows[0] = append(rows[0], span{"LAST-SEEN", bold})
	}
	for _, c := range clustersByName(clusters) {
		row := []span{cell(c.Name), cell(c.Source), c.standing(), cell(c.Version), cell(labels.Set(c.Labels).String()), cell(strings.Join(c.Applications, ","))}
		if agents {
			row = append(row, cell(c.Agent.seen()))
		}
		rows = append(rows, row)
	}
	return s.table(rows)
}

// Remarks says why, for the first few clusters that are unreachable, cordoned or closed.
func Remarks(clusters []Cluster) string {
	const most = 10
	var down, cordoned, closed []string
	for _, c := range clustersByName(clusters) {
		if !c.Reachable {
			down = append(down, c.Name+": "+c.Message)
		}
		if c.Cordon != nil {
			cordoned = append(cordoned, c.Name+": "+c.Cordon.Message)
		}
		if c.Closed != "" {
			closed = append(closed, c.Name+": "+c.Closed)
		}
	}
	all := slices.Concat(down, cordoned, closed)
	var b strings.Builder
	for _, remark := range all[:min(most, len(all))] {
		b.WriteString(Clean(remark) + "\n")
	}
	if len(all) > most {
		fmt.Fprintf(&b, "and %d more; -o yaml has every message\n", len(all)-most)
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
