package appfile

import (
	"regexp"
	"slices"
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

var chartTemplate = regexp.MustCompile(`(^|/)\.charts/[^/]+/(charts/[^/]+/)*templates/`)

// IsChartTemplate reports whether a file of a bundle is a template of one of its charts.
func IsChartTemplate(name string) bool { return chartTemplate.MatchString(name) }
