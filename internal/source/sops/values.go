package sops

import (
	"encoding/base64"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// minSecret is the length from which a value is hidden. By default sops encrypts every value, a count of replicas too.
const minSecret = 4

// secretsOf returns the values of a plain file that its encrypted form does not show.
func secretsOf(encrypted, plain []byte, f format) map[string]bool {
	if f == formatBinary {
		return map[string]bool{asText(plain): true}
	}
	secrets, shown := valuesOf(plain, f), valuesOf(encrypted, f)
	maps.DeleteFunc(secrets, func(value string, _ bool) bool { return shown[value] || len(value) < minSecret })
	for value := range maps.Clone(secrets) {
		// A Secret's data is in base64, and a message may quote it either way.
		if decoded, err := base64.StdEncoding.DecodeString(value); err == nil && len(decoded) >= minSecret && utf8.Valid(decoded) {
			secrets[string(decoded)] = true
		}
	}
	return secrets
}

func asText(content []byte) string {
	if utf8.Valid(content) {
		return string(content)
	}
	return base64.StdEncoding.EncodeToString(content)
}

func valuesOf(text []byte, f format) map[string]bool {
	values := map[string]bool{}
	if f == formatDotenv || f == formatINI {
		for line := range strings.Lines(string(text)) {
			_, value, _ := strings.Cut(line, "=")
			values[strings.Trim(value, " \t\n\"'")] = true
		}
		return values
	}
	documents, _ := documentsOf(text) // sops has read or written it.
	for _, document := range documents {
		addScalars(values, document, "")
	}
	return values
}

// identifying are the fields that every status shows.
var identifying = []string{".apiVersion", ".kind", ".metadata.name", ".metadata.namespace"}

func addScalars(values map[string]bool, node *yaml.Node, path string) {
	if node.Kind == yaml.ScalarNode && node.Tag != "!!bool" && node.Tag != "!!null" && !slices.Contains(identifying, path) {
		values[node.Value] = true
	}
	for i, child := range node.Content {
		if node.Kind != yaml.MappingNode {
			addScalars(values, child, path)
		} else if i%2 == 1 {
			addScalars(values, child, path+"."+node.Content[i-1].Value)
		}
	}
}
