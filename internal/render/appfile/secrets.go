package appfile

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/internal/model/bundle"
)

// IsSecret reports whether a parameter is.
func (d *Definition) IsSecret(name string) bool {
	return d.params[name] != nil && d.params[name].Secret
}

// SecretTexts returns what its files and --set spell out for secret parameters, whether or not any
// cluster gets that value. It also has the values that were encrypted.
func (d *Definition) SecretTexts() (texts []string) {
	var seen []*Definition
	for _, a := range d.Apps {
		// An app that was rolled back by itself has a definition of its own.
		for _, own := range []*Definition{d, a.definition} {
			if !slices.Contains(seen, own) {
				seen, texts = append(seen, own), slices.Concat(texts, own.decrypted, own.secretValues())
			}
		}
	}
	return texts
}

func (d *Definition) secretValues() (texts []string) {
	for name, p := range d.params {
		values := []*value{p.Given, p.Default}
		for _, o := range d.overrides {
			values = append(values, o.Params[name])
		}
		for _, v := range values {
			if p.Secret && v != nil {
				texts = leaves(texts, v.Raw())
			}
		}
	}
	return texts
}

var (
	chartFile     = regexp.MustCompile(`(^|/)\.charts/[^/]+/`)
	chartTemplate = regexp.MustCompile(chartFile.String() + `(charts/[^/]+/)*templates/`)
)

// IsChartTemplate reports whether a file of a bundle is a template of one of its charts.
func IsChartTemplate(name string) bool { return chartTemplate.MatchString(name) }

// Role is what a file is to its bundle, as far as that says where it may have secrets.
type Role int

// The roles of files.
const (
	// Other files have manifests, values or data.
	Other Role = iota
	AppFile
	// OwnValues, OwnTemplate and OwnFile are those of a chart that lies beside the app file.
	OwnValues
	OwnTemplate
	OwnFile
	// Published files are those of a chart from a repository or a registry.
	Published
)

// RoleOf takes a file of the definition's bundle.
func (d *Definition) RoleOf(b *bundle.Bundle, name string) Role {
	for _, a := range d.Apps {
		if a.chart == nil {
			continue
		}
		for folder, ref := range a.chart.Choices {
			if strings.HasPrefix(name, folder+"/") && (ref.Chart.Repo != "" || strings.Contains(ref.Chart.Chart, "://")) {
				return Published
			}
		}
	}
	switch {
	case name == b.AppFile:
		return AppFile
	case IsChartTemplate(name):
		return OwnTemplate
	case !chartFile.MatchString(name):
		return Other
	case strings.HasPrefix(path.Base(name), "values") && !strings.HasSuffix(name, ".json"):
		return OwnValues
	default:
		return OwnFile
	}
}
