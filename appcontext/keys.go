package appcontext

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// ManifestPrefix is where manifests that are stored once for many resources live.
const ManifestPrefix = "/mcsync/manifest/"

const (
	// reservedName stands in the keys where an app's or a resource's name would.
	reservedName = "instruction"
	maxNameBytes = 1024
)

// ID names a context.
type ID string

// Key is the context's root, and the prefix of all its other keys.
func (id ID) Key() string { return "/context/" + string(id) + "/" }

// StopFlagKey holds true to halt the context's run.
func (id ID) StopFlagKey() string { return id.Key() + "stopflag/" }

// StatusIDKey holds [Tree.StatusID].
func (id ID) StatusIDKey() string { return id.Key() + "statusappctxid/" }

// MetaKey holds [Tree.Meta].
func (id ID) MetaKey() string { return id.Key() + "meta/" }

// Level is a depth in the tree.
type Level int

// The levels, from the top.
const (
	LevelContext Level = iota + 1
	LevelApp
	LevelCluster
	LevelResource
)

// Path is a place in a tree. The zero Path is the context itself, and each
// field that is set goes one level down.
type Path struct {
	App      string
	Cluster  string
	Resource string
}

// Level is how deep the path goes.
func (p Path) Level() Level {
	switch {
	case p.Resource != "":
		return LevelResource
	case p.Cluster != "":
		return LevelCluster
	case p.App != "":
		return LevelApp
	default:
		return LevelContext
	}
}

// Key is the path's own key in a context, and the prefix of those below it.
func (p Path) Key(id ID) string {
	key := append(make([]byte, 0, 256), id.Key()...)
	for _, level := range [...][2]string{{"app/", p.App}, {"cluster/", p.Cluster}, {"resource/", p.Resource}} {
		if level[1] != "" {
			key = append(append(append(key, level[0]...), level[1]...), '/')
		}
	}
	return string(key)
}

// StatusKey is the key of the path's [Status].
func (p Path) StatusKey(id ID) string {
	if p.Level() == LevelCluster {
		// Orchestrators expect another format under a cluster's status/.
		return p.Key(id) + "syncstatus/"
	}
	return p.Key(id) + "status/"
}

// split parses one of a context's keys into its path and what follows, such as "status/".
func split(id ID, key string) (p Path, rest string) {
	rest = strings.TrimPrefix(key, id.Key())
	for _, level := range [...]struct {
		word string
		name *string
	}{{"app/", &p.App}, {"cluster/", &p.Cluster}, {"resource/", &p.Resource}} {
		after, isLevel := strings.CutPrefix(rest, level.word)
		name, tail, closed := strings.Cut(after, "/")
		if !isLevel || !closed || name == "" {
			break
		}
		*level.name, rest = name, tail
	}
	return p, rest
}

// statusPath tells whose status a key holds, if anyone's.
func statusPath(id ID, key string) (Path, bool) {
	p, rest := split(id, key)
	return p, strings.HasSuffix(rest, "status/") && key == p.StatusKey(id)
}

// observedPath tells whose [Observed] a key holds, if anyone's.
func observedPath(id ID, key string) (Path, bool) {
	p, rest := split(id, key)
	return p, rest == "observed/"
}

// Compare orders paths by app, then by cluster, and then by resource.
func (p Path) Compare(other Path) int {
	return cmp.Or(cmp.Compare(p.App, other.App), cmp.Compare(p.Cluster, other.Cluster), cmp.Compare(p.Resource, other.Resource))
}

// CheckName reports why a name cannot be part of a key: as an id, or as the name
// of an app, a cluster or a resource.
func CheckName(name string) error {
	switch {
	case name == "":
		return errors.New("the name is empty")
	case len(name) > maxNameBytes:
		return fmt.Errorf("the name is longer than %d bytes", maxNameBytes)
	case strings.Contains(name, "/"):
		return fmt.Errorf("the name %q holds a slash", name)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
		return fmt.Errorf("the name %q holds a character that cannot be printed", name)
	}
	return nil
}
