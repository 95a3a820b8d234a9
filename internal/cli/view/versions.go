package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/rsync"
)

// Version is what some clusters run of one app. Scripts depend on these fields.
type Version struct {
	Application string            `json:"application" yaml:"application"`
	App         string            `json:"app" yaml:"app"`
	Clusters    []string          `json:"clusters" yaml:"clusters,flow"`
	Revision    int64             `json:"revision" yaml:"revision"`
	Partial     bool              `json:"partial,omitempty" yaml:"partial,omitempty"`
	Chart       string            `json:"chart,omitempty" yaml:"chart,omitempty"`
	Images      []string          `json:"images" yaml:"images"`
	Health      appcontext.Health `json:"health" yaml:"health"`
	Reason      appcontext.Reason `json:"reason,omitempty" yaml:"reason,omitempty"`
	Hold        string            `json:"hold,omitempty" yaml:"hold,omitempty"`
	Behind      bool              `json:"behind,omitempty" yaml:"behind,omitempty"`
	RunFailed   bool              `json:"runFailed,omitempty" yaml:"runFailed,omitempty"`
	Drifted     bool              `json:"drifted,omitempty" yaml:"drifted,omitempty"`
}

type versionsDocument struct {
	Versions []Version `json:"versions" yaml:"versions"`
}

// VersionsOf leaves no list nil, so that jq can iterate over each.
func VersionsOf(versions []rsync.Version) []Version {
	all := make([]Version, len(versions))
	for i, v := range versions {
		v.Clusters, v.Images = slices.SortedFunc(slices.Values(v.Clusters), compareNames), append([]string{}, v.Images...)
		all[i] = Version(v)
	}
	return all
}

// Versions encodes them, each with all its clusters.
func (f Format) Versions(versions []rsync.Version) (string, error) {
	return encode(f, versionsDocument{VersionsOf(versions)})
}

func (v Version) cells() []span {
	revision, health := "", span{Clean(string(v.Health)), healthColour(v.Health)}
	if v.Revision > 0 {
		revision = strconv.FormatInt(v.Revision, 10)
	}
	if v.Partial {
		revision += "(part)"
	}
	if v.Health != appcontext.Ready && v.Reason != "" {
		health.text += "(" + Clean(string(v.Reason)) + ")"
	}
	for i, is := range []bool{v.Drifted, v.RunFailed, v.Behind, v.Hold != ""} {
		if is {
			health.text += "," + [...]string{"Drifted", "RunFailed", "Behind", "Held"}[i]
		}
	}
	if v.Health == appcontext.Ready && (v.Drifted || v.RunFailed) {
		health.colour = yellow
	}
	return []span{cell(v.Application), cell(v.App), cell(revision), cell(v.Chart), health, cell(strings.Join(v.Images, ","))}
}

func versionHeadings() []span {
	return []span{{"APPLICATION", bold}, {"APP", bold}, {"REVISION", bold}, {"CHART", bold}, {"HEALTH", bold}, {"IMAGES", bold}}
}

// Versions is a table. The clusters come last, since only their cell has spaces.
func (s Style) Versions(versions []rsync.Version) string {
	rows := [][]span{append(versionHeadings(), span{"CLUSTERS", bold})}
	for _, v := range VersionsOf(versions) {
		rows = append(rows, append(v.cells(), cell(abbreviate(v.Clusters))))
	}
	return s.table(rows)
}

// running is what one cluster runs, with the holds on that. It is empty if there is nothing.
func (s Style) running(versions []Version) string {
	if len(versions) == 0 {
		return ""
	}
	rows, holds := [][]span{versionHeadings()}, ""
	for _, v := range versions {
		rows = append(rows, v.cells())
		if v.Hold != "" {
			holds += Clean(v.Application+": "+v.App+" is "+v.Hold) + "\n"
		}
	}
	if holds != "" {
		holds = "\n" + holds
	}
	return "\n" + s.table(rows) + holds
}
