package view

import (
	"cmp"
	"strings"

	"github.com/mcsync/mcsync/rsync"
)

// Scripts depend on these documents: fields may be added, but never renamed or removed.
type (
	windowsDocument struct {
		Windows []windowDocument `json:"windows" yaml:"windows"`
	}
	windowDocument struct {
		Name      string   `json:"name" yaml:"name"`
		Selector  string   `json:"selector" yaml:"selector"`
		Allow     []string `json:"allow,omitempty" yaml:"allow,omitempty"`
		Deny      []string `json:"deny,omitempty" yaml:"deny,omitempty"`
		Zone      string   `json:"zone,omitempty" yaml:"zone,omitempty"`
		ZoneLabel string   `json:"zoneLabel,omitempty" yaml:"zoneLabel,omitempty"`
		Clusters  []string `json:"clusters" yaml:"clusters,flow"`
	}
)

// Windows encodes windows.
func (f Format) Windows(windows []rsync.Window) (string, error) {
	document := windowsDocument{Windows: []windowDocument{}}
	for _, w := range windows {
		w.Clusters = append([]string{}, w.Clusters...)
		document.Windows = append(document.Windows, windowDocument(w))
	}
	return encode(f, document)
}

// Windows is a table.
func (s Style) Windows(windows []rsync.Window) string {
	rows := [][]span{{{"NAME", bold}, {"SELECTOR", bold}, {"ALLOW", bold}, {"DENY", bold}, {"ZONE", bold}, {"CLUSTERS", bold}}}
	for _, w := range windows {
		zone := cmp.Or(w.Zone, "UTC")
		if w.ZoneLabel != "" {
			zone = "label " + w.ZoneLabel
		}
		rows = append(rows, []span{
			cell(w.Name), cell(cmp.Or(w.Selector, "*")), cell(strings.Join(w.Allow, "; ")), cell(strings.Join(w.Deny, "; ")), cell(zone), cell(abbreviate(w.Clusters)),
		})
	}
	return s.table(rows)
}
