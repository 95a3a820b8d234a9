package auth

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/mcsync/mcsync/internal/text/paste"
)

// Policy is an access file. It does not change once it is parsed.
type Policy struct{ subjects []*Subject }

// ParsePolicy reads an access file. Its errors name the line, and never quote
// what may be a token.
func ParsePolicy(text []byte) (*Policy, error) {
	p, err := parsePolicy(text)
	return p, paste.Explain(text, err, func(text []byte) error {
		_, err := parsePolicy(text)
		return err
	})
}

func parsePolicy(text []byte) (*Policy, error) {
	var document, second yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
		return nil, errors.New(`it is empty; to allow nobody, write "subjects: []"`)
	} else if err != nil {
		return nil, errors.New(strings.TrimPrefix(err.Error(), "yaml: "))
	}
	if err := decoder.Decode(&second); !errors.Is(err, io.EOF) {
		return nil, errors.New("it has more than one document; put every subject in one list")
	}
	top, err := fields(document.Content[0], "subjects")
	if err != nil {
		return nil, err
	}
	list := top["subjects"]
	if list == nil || list.Kind != yaml.SequenceNode {
		return nil, at(document.Content[0], "subjects must be a list")
	}
	p := &Policy{}
	for _, node := range list.Content {
		s, err := parseSubject(node)
		if err != nil {
			return nil, err
		}
		for _, other := range p.subjects {
			if s.Name == other.Name || s.token != nil && bytes.Equal(s.token, other.token) || s.certificate != "" && s.certificate == other.certificate {
				return nil, at(node, "subject %s has the name, token or certificate of an earlier one, %s", s.Name, other.Name)
			}
		}
		p.subjects = append(p.subjects, s)
	}
	return p, nil
}

func parseSubject(node *yaml.Node) (*Subject, error) {
	f, err := fields(node, "name", "tokenSHA256", "certificate", "grants")
	if err != nil {
		return nil, err
	}
	s := &Subject{Name: scalar(f["name"]), certificate: scalar(f["certificate"])}
	if s.Name == "" {
		return nil, at(node, "a subject needs a name")
	}
	if digest := f["tokenSHA256"]; digest != nil {
		if s.token, err = hex.DecodeString(scalar(digest)); err != nil || len(s.token) != sha256.Size {
			return nil, at(digest, "tokenSHA256 must be 64 hex digits, and not the token itself; `mcsync token` makes both")
		}
	}
	if s.token == nil && s.certificate == "" {
		return nil, at(node, "subject %s needs tokenSHA256 or certificate", s.Name)
	}
	grants := f["grants"]
	if grants == nil || grants.Kind != yaml.SequenceNode {
		return nil, at(node, "subject %s needs a list of grants", s.Name)
	}
	for _, node := range grants.Content {
		g, err := parseGrant(node)
		if err != nil {
			return nil, err
		}
		s.Grants = append(s.Grants, g)
	}
	return s, nil
}

func parseGrant(node *yaml.Node) (g Grant, err error) {
	f, err := fields(node, "role", "applications", "clusters")
	if err != nil {
		return g, err
	}
	if g.Role, err = ParseRole(scalar(f["role"])); err != nil {
		return g, at(node, "%v", err)
	}
	if g.Applications, err = patterns(f, "applications"); err != nil {
		return g, err
	}
	g.Clusters, err = patterns(f, "clusters")
	return g, err
}

// patterns refuses an empty list, which could be read as all or as none.
func patterns(f map[string]*yaml.Node, key string) (list []string, _ error) {
	node := f[key]
	if node == nil {
		return nil, nil
	}
	if node.Kind != yaml.SequenceNode || len(node.Content) == 0 {
		return nil, at(node, "%s must be a list that is not empty; for no limit, leave it out", key)
	}
	for _, item := range node.Content {
		if scalar(item) == "" {
			return nil, at(item, "each of %s must be a name, or a pattern with *", key)
		}
		list = append(list, scalar(item))
	}
	return list, nil
}

// fields refuses an unknown key, since a misspelt limit would be no limit.
func fields(node *yaml.Node, known ...string) (map[string]*yaml.Node, error) {
	if node = resolve(node); node.Kind != yaml.MappingNode {
		return nil, at(node, "expected the keys %s", strings.Join(known, ", "))
	}
	found := map[string]*yaml.Node{}
	for pair := range slices.Chunk(node.Content, 2) {
		switch key := scalar(pair[0]); {
		case !slices.Contains(known, key):
			return nil, at(pair[0], "unknown key %.16q; the keys here are %s", key, strings.Join(known, ", "))
		case found[key] != nil:
			return nil, at(pair[0], "%s is given twice", key)
		default:
			found[key] = resolve(pair[1])
		}
	}
	return found, nil
}

// scalar is "" for anything else.
func scalar(node *yaml.Node) string {
	if node == nil {
		return ""
	}
	if node = resolve(node); node.Kind != yaml.ScalarNode || node.Tag == "!!null" {
		return ""
	}
	return node.Value
}

func resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func at(node *yaml.Node, format string, args ...any) error {
	return fmt.Errorf("line %d: %s", node.Line, fmt.Sprintf(format, args...))
}
