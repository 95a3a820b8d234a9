package helm

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
	chart "helm.sh/helm/v4/pkg/chart/v2"
)

// schemaURL is the base that Helm gives a schema's relative references.
const schemaURL = "file:///values.schema.json"

// checkSchemas checks merged values against a chart and its enabled subcharts.
func checkSchemas(c *chart.Chart, values map[string]any) error {
	var errs []error
	if len(c.Schema) > 0 {
		if err := checkSchema(c.Schema, values); err != nil {
			errs = append(errs, fmt.Errorf("%s/values.schema.json: %w", c.ChartFullPath(), err))
		}
	}
	for _, sub := range c.Dependencies() {
		// Merging has refused values for a subchart that are not a map.
		if values, ok := values[sub.Name()].(map[string]any); ok {
			errs = append(errs, checkSchemas(sub, values))
		}
	}
	return errors.Join(errs...)
}

func checkSchema(content []byte, values map[string]any) error {
	doc, err := jsonschema.UnmarshalJSON(bytes.NewReader(content))
	if err != nil {
		return err
	}
	compiler := jsonschema.NewCompiler()
	loader := &closedLoader{}
	compiler.UseLoader(loader)
	if err := compiler.AddResource(schemaURL, doc); err != nil {
		return err
	}
	schema, err := compiler.Compile(schemaURL)
	if loader.refused != "" {
		return fmt.Errorf("it refers to %s, but rendering reads no files and has no network; "+
			"inline that schema, or set `skipSchemaValidation: true`", loader.refused)
	}
	if err != nil {
		return err
	}
	err = schema.Validate(values)
	invalid, ok := errors.AsType[*jsonschema.ValidationError](err)
	if !ok || len(invalid.Causes) == 0 {
		return err
	}
	var causes []string
	for _, cause := range invalid.Causes {
		causes = append(causes, cause.Error())
	}
	slices.Sort(causes)
	return fmt.Errorf("the values do not match: %s", strings.Join(causes, "; "))
}

// A closedLoader loads nothing. The standard metaschemas are built in.
type closedLoader struct{ refused string }

func (l *closedLoader) Load(url string) (any, error) {
	if strings.HasPrefix(url, "urn:") {
		return true, nil // As in Helm, it allows anything.
	}
	l.refused = url
	return nil, errors.ErrUnsupported
}
