package helm

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"

	"helm.sh/helm/v4/pkg/chart/common"
	"k8s.io/apimachinery/pkg/util/yaml"
)

// Helm learns these from its linker flags and reports others under `go test`.
// A test keeps them in step with go.mod.
const (
	helmVersion = "v4.3.2"
	kubeVersion = "v1.37"
)

func (h *heldChart) capabilities(cluster *Capabilities, crds []File) (*common.Capabilities, error) {
	caps := common.DefaultCapabilities.Copy()
	caps.HelmVersion.Version = helmVersion
	caps.HelmVersion.KubeClientVersion = kubeVersion
	if cluster == nil {
		cluster, crds = &Capabilities{}, nil
	}
	if cluster.Version == "" {
		// The cluster could not be asked, so it is taken to have what `helm template` assumes, beside what is known of it.
		cluster = &Capabilities{Version: kubeVersion + ".0", APIs: slices.Concat([]string(caps.APIVersions), cluster.APIs)}
	}
	version, err := common.ParseKubeVersion(cluster.Version)
	if err != nil {
		return nil, fmt.Errorf("the cluster's version: %w", err)
	}
	version.Major = cmp.Or(cluster.Major, version.Major)
	version.Minor = cmp.Or(cluster.Minor, version.Minor)
	caps.KubeVersion = *version

	apis := slices.Clone(cluster.APIs)
	// `helm install` has created crds/ by the time it asks the cluster.
	for _, f := range crds {
		key := digest(sha256.Sum256(f.Content))
		if _, ok := h.apis[key]; !ok {
			h.apis[key] = DefinedAPIs(f.Content)
		}
		apis = append(apis, h.apis[key]...)
	}
	// Sorted, so that the order of discovery cannot change the output.
	slices.Sort(apis)
	caps.APIVersions = slices.Compact(apis)
	return caps, nil
}

// DefinedAPIs returns what the CRDs in some YAML serve, in both forms of [Capabilities.APIs].
// It stops at bad YAML, which is reported when the output is read.
func DefinedAPIs(content []byte) []string {
	var apis []string
	docs := yaml.NewYAMLOrJSONDecoder(bytes.NewReader(content), 4096)
	for {
		var doc definition
		if docs.Decode(&doc) != nil {
			return apis
		}
		apis = doc.appendAPIs(apis)
	}
}

// A definition is a CustomResourceDefinition, or a list of them.
type definition struct {
	Kind  string
	Items []definition
	Spec  struct {
		Group    string
		Names    struct{ Kind string }
		Versions []struct {
			Name   string
			Served bool
		}
	}
}

func (d definition) appendAPIs(apis []string) []string {
	for _, item := range d.Items {
		apis = item.appendAPIs(apis)
	}
	for _, v := range d.Spec.Versions {
		if d.Kind == "CustomResourceDefinition" && v.Served {
			groupVersion := d.Spec.Group + "/" + v.Name
			apis = append(apis, groupVersion, groupVersion+"/"+d.Spec.Names.Kind)
		}
	}
	return apis
}
