package manifest

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
)

// An Identity names an object within one cluster. The version is no part of it:
// an object that moves to another apiVersion is the same object.
type Identity struct {
	Group, Kind, Namespace, Name string
}

// String returns "Deployment shop/web", or "Namespace shop" without a namespace.
func (id Identity) String() string {
	if id.Namespace == "" {
		return id.Kind + " " + id.Name
	}
	return id.Kind + " " + id.Namespace + "/" + id.Name
}

// GroupKind returns the object's kind, qualified by its API group.
func (id Identity) GroupKind() schema.GroupKind {
	return schema.GroupKind{Group: id.Group, Kind: id.Kind}
}

// IsNamespace reports whether the object is a Namespace.
func (id Identity) IsNamespace() bool { return id.Group == "" && id.Kind == "Namespace" }

// IsSecret reports whether the object is a Secret.
func (id Identity) IsSecret() bool { return id.Group == "" && id.Kind == "Secret" }

// IsCRD reports whether the object is a CustomResourceDefinition.
func (id Identity) IsCRD() bool {
	return id.Group == "apiextensions.k8s.io" && id.Kind == "CustomResourceDefinition"
}

// identify reads an object's identity and version, leaving the invalid parts
// empty. Each part becomes a segment of a URL and of an etcd key, where a "/" or
// a ".." would address some other object.
func identify(content map[string]any) (id Identity, version string, errs []error) {
	read := func(from map[string]any, field string, valid func(string) bool, rule string) string {
		value := from[strings.TrimPrefix(field, "metadata.")]
		s, isString := value.(string)
		switch {
		case value == nil || value == "":
			errs = append(errs, fmt.Errorf("%s is missing", field))
		case !isString:
			errs = append(errs, wrongType(field, "a string", value))
		case !valid(s):
			errs = append(errs, fmt.Errorf("%s %.64q %s", field, s, rule))
		default:
			return s
		}
		return ""
	}
	has := func(from map[string]any, key string) bool { return from[key] != nil && from[key] != "" }

	if !has(content, "apiVersion") && !has(content, "kind") {
		return id, "", []error{errors.New("not a Kubernetes object: apiVersion and kind are missing")}
	}
	id.Group, version = splitAPIVersion(read(content, "apiVersion", validAPIVersion, "must look like v1 or apps/v1"))
	id.Kind = read(content, "kind", kindPattern.MatchString, "must be a name such as Deployment")

	metadata, ok := content["metadata"].(map[string]any)
	if !ok && content["metadata"] != nil {
		return id, version, append(errs, wrongType("metadata", "a mapping", content["metadata"]))
	}
	// A CRD's name follows from its spec.
	if !has(metadata, "name") && has(metadata, "generateName") && !id.IsCRD() {
		read(metadata, "metadata.generateName", validName, nameRule)
	} else {
		id.Name = read(metadata, "metadata.name", validName, nameRule)
	}
	if has(metadata, "namespace") {
		id.Namespace = read(metadata, "metadata.namespace", isDNSLabel, `must be at most 63 lower-case letters, digits and inner "-"`)
	}
	return id, version, errs
}

const nameRule = `must not be "." or "..", or hold "/", "%" or control characters`

var kindPattern = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9-]{0,62}$`)

func splitAPIVersion(apiVersion string) (group, version string) {
	if group, version, ok := strings.Cut(apiVersion, "/"); ok {
		return group, version
	}
	return "", apiVersion
}

func validAPIVersion(apiVersion string) bool {
	group, version := splitAPIVersion(apiVersion)
	return isDNSLabel(version) && (version == apiVersion || len(validation.IsDNS1123Subdomain(group)) == 0)
}

// validName is the rule that all kinds share. Each adds its own, which is the
// API server's to enforce: RBAC names, for one, may hold colons.
func validName(name string) bool {
	return name != "." && name != ".." && !strings.ContainsAny(name, "/%") && !strings.ContainsFunc(name, unicode.IsControl)
}

func isDNSLabel(s string) bool { return len(validation.IsDNS1123Label(s)) == 0 }
