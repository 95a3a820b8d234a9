package cluster

import (
	"context"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster/kubejson"
)

// undeclared ends each line of a server-side apply's refusal that is about an unknown field.
const undeclared = ": field not declared in schema"

// maxDropRounds bounds the requests for one object. A refusal names only the first
// unknown field of each mapping, so an object can take many.
const maxDropRounds = 100

// ApplyDroppingUnknown applies a manifest as a client that asks for no validation would: fields
// that the kind does not have are left out, and their paths are returned. A server-side apply
// always refuses them, so this takes out the ones that each refusal names, and applies again.
func ApplyDroppingUnknown(ctx context.Context, conn Conn, req ApplyRequest) (_ Result, dropped []string, _ error) {
	for round := 1; ; round++ {
		result, err := conn.Apply(ctx, req)
		if err == nil || AsFault(err).Reason != appcontext.ReasonInvalid || round == maxDropRounds {
			slices.Sort(dropped)
			return result, dropped, err
		}
		manifest, malformed := kubejson.Decode(req.Manifest)
		if malformed != nil {
			return result, dropped, err
		}
		before := len(dropped)
		for line := range strings.Lines(AsFault(err).Message) {
			path, unknown := strings.CutSuffix(strings.TrimSpace(line), undeclared)
			if !unknown {
				continue
			}
			if name, found := dropField(manifest.Object, "."+strings.TrimPrefix(path, ".")); found {
				dropped = append(dropped, strings.TrimPrefix(name, "."))
			}
		}
		if len(dropped) == before {
			return result, dropped, err
		}
		req.Manifest = kubejson.Encode(manifest)
	}
}

// dropField removes the field at a path such as `.spec.ports[port=80].targetport`, and returns
// its name, `.spec.ports[].targetport`. The items of a list share a schema, so it removes the
// field from all of them. Keys may hold dots and brackets, which the path does not escape,
// so the path is matched against the value and not parsed by itself.
func dropField(value any, path string) (name string, found bool) {
	switch v := value.(type) {
	case map[string]any:
		path, isField := strings.CutPrefix(path, ".")
		if !isField {
			return "", false
		}
		if _, there := v[path]; there {
			delete(v, path)
			return "." + path, true
		}
		for key, child := range v {
			if rest, below := strings.CutPrefix(path, key); below {
				if name, found := dropField(child, rest); found {
					return "." + key + name, true
				}
			}
		}
	case []any:
		for rest, more := strings.CutPrefix(path, "["); more && !found; {
			_, rest, more = strings.Cut(rest, "]")
			for _, item := range v {
				if inItem, dropped := dropField(item, rest); dropped {
					name, found = "[]"+inItem, true
				}
			}
		}
	}
	return name, found
}
