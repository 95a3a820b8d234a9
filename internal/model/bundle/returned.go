package bundle

import (
	"encoding/json"
	"fmt"
	"maps"
	"strings"
)

// ReturnedFolder holds, for each app that a rollback has taken back by itself, the bundle that it is from.
// APP has that bundle's settings, and APP/NAME each of its files. They are stored by content, and so cost no room.
const ReturnedFolder = ".mcsync-returned/"

// Returned gives those bundles, by app.
func (b *Bundle) Returned() (map[string]*Bundle, error) {
	returned := map[string]*Bundle{}
	for name, content := range b.Files {
		if app, inside := strings.CutPrefix(name, ReturnedFolder); inside && !strings.Contains(app, "/") {
			returned[app] = &Bundle{}
			if err := json.Unmarshal(content, returned[app]); err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
			returned[app].Files = map[string][]byte{}
		}
	}
	for name, content := range b.Files {
		rest, inside := strings.CutPrefix(name, ReturnedFolder)
		if app, file, isFile := strings.Cut(rest, "/"); inside && isFile && returned[app] != nil {
			returned[app].Files[file] = content
		}
	}
	return returned, nil
}

// WithReturned returns a copy in which an app is as an earlier bundle has it.
func (b *Bundle) WithReturned(app string, earlier *Bundle) (*Bundle, error) {
	nested, err := earlier.Returned()
	if err != nil {
		return nil, err
	}
	if nested[app] != nil {
		earlier = nested[app]
	}
	next, settings, folder := *b, *earlier, ReturnedFolder+app
	next.Files, settings.Files = maps.Clone(b.Files), nil
	maps.DeleteFunc(next.Files, func(name string, _ []byte) bool { return strings.HasPrefix(name, folder+"/") })
	for name, content := range earlier.Files {
		if !strings.HasPrefix(name, ReturnedFolder) {
			next.Files[folder+"/"+name] = content
		}
	}
	next.Files[folder], err = json.Marshal(settings)
	return &next, err
}
