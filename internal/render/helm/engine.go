package helm

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/chart/common"
	commonutil "helm.sh/helm/v4/pkg/chart/common/util"
	chart "helm.sh/helm/v4/pkg/chart/v2"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	"helm.sh/helm/v4/pkg/engine"
	kjson "k8s.io/apimachinery/pkg/util/json"
)

// A heldChart is what a child keeps between tasks. Helm changes the charts and
// values that it is given, so nothing that Helm has seen is kept.
type heldChart struct {
	files Chart
	err   error               // of unpacking
	apis  map[digest][]string // by file of crds/, which are slow to parse
}

// render takes the steps of `helm install`, up to its output.
func (h *heldChart) render(t *task, ask func(Query) (json.RawMessage, error)) (*Output, error) {
	if err := chartutil.ValidateReleaseName(t.Release.Name); err != nil {
		return nil, fmt.Errorf("release name %q: %w", t.Release.Name, err)
	}
	c, err := h.files.Load()
	if err != nil {
		return nil, err
	}
	if err := installable(c); err != nil {
		return nil, err
	}
	values, err := userValues(t.Values, t.Ints)
	if err != nil {
		return nil, err
	}
	if err := chartutil.ProcessDependencies(c, values); err != nil {
		return nil, fmt.Errorf("dependencies: %w", err)
	}
	crds := crdFiles(c)
	caps, err := h.capabilities(t.Cluster, crds)
	if err != nil {
		return nil, err
	}
	texts := append(sources(c), t.Values)
	lookup := lookupFunc(ask)
	if t.UsesStandIns {
		words := vocabularyOf(texts)
		lookup = words.standingIn(lookup, t.StandIns.Except)
		if t.StandIns.APIs {
			caps.APIVersions = slices.Concat(caps.APIVersions, words.apis.UnsortedList())
		}
	}
	if want := c.Metadata.KubeVersion; want != "" && !chartutil.IsCompatibleRange(want, caps.KubeVersion.String()) {
		return nil, fmt.Errorf("the chart requires kubeVersion %s, but Kubernetes is %s", want, caps.KubeVersion.Version)
	}
	// Helm's own check of the schema would follow references to files and URLs.
	const skipSchema = true
	top, err := commonutil.ToRenderValuesWithSchemaValidation(c, values, common.ReleaseOptions{
		Name:      t.Release.Name,
		Namespace: cmp.Or(t.Release.Namespace, "default"),
		Revision:  cmp.Or(t.Release.Revision, 1),
		IsInstall: !t.Release.Upgrade,
		IsUpgrade: t.Release.Upgrade,
	}, caps, skipSchema)
	if err != nil {
		return nil, err
	}
	if !t.SkipSchema {
		merged, _ := top["Values"].(common.Values)
		if err := checkSchemas(c, merged); err != nil {
			return nil, err
		}
	}

	var e engine.Engine // Without EnableDNS, getHostByName returns "".
	var drawn draws
	e.CustomTemplateFuncs = drawn.functions()
	maps.Copy(e.CustomTemplateFuncs, steadyFunctions(t.Now.Local()))
	if t.CanLookup {
		e.CustomTemplateFuncs["lookup"] = lookup
	}
	rendered, err := e.RenderWithContext(context.Background(), c, top)
	if err != nil {
		// Helm spends three lines on each level of include.
		return nil, errors.New(strings.Join(strings.Fields(err.Error()), " "))
	}
	out, err := output(crds, rendered, t.MaxOutput)
	if err != nil {
		return nil, err
	}
	out.Random, out.Drawn = drawn.called, drawn.families
	out.ReadsAPIs = slices.ContainsFunc(texts, func(text []byte) bool { return bytes.Contains(text, []byte("APIVersions")) })
	return out, nil
}

func installable(c *chart.Chart) error {
	if v := c.Metadata.APIVersion; v != chart.APIVersionV1 && v != chart.APIVersionV2 {
		return fmt.Errorf("the chart has apiVersion %q; only v1 and v2 are supported", v)
	}
	if c.Metadata.Type == "library" {
		return fmt.Errorf("%s is a library chart, which cannot be installed", c.Name())
	}
	var missing []string
	for _, dep := range c.Metadata.Dependencies {
		if !slices.ContainsFunc(c.Dependencies(), func(sub *chart.Chart) bool { return sub.Name() == dep.Name }) {
			missing = append(missing, dep.Name)
		}
	}
	if len(missing) > 0 {
		return fmt.Errorf("dependencies in Chart.yaml are missing from charts/: %s; run `helm dependency build`", strings.Join(missing, ", "))
	}
	return nil
}

// templateLookup is the function lookup, as templates call it.
type templateLookup = func(apiVersion, kind, namespace, name string) (map[string]any, error)

func lookupFunc(ask func(Query) (json.RawMessage, error)) templateLookup {
	return func(apiVersion, kind, namespace, name string) (map[string]any, error) {
		found, err := ask(Query{APIVersion: apiVersion, Kind: kind, Namespace: namespace, Name: name})
		object := map[string]any{}
		if err == nil && len(found) > 0 {
			// Whole numbers are int64 here, as from the client that Helm uses.
			err = kjson.Unmarshal(found, &object)
		}
		return object, err
	}
}
