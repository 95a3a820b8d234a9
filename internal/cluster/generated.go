package cluster

import (
	"encoding/base64"
	"encoding/json"
	"strings"

	"github.com/mcsync/mcsync/internal/cluster/kubejson"
)

// WithValuesOf returns the manifest of a Secret or a ConfigMap with the values that the live object has for some keys.
//
// A key in frames has that many bytes of fixed text before and after its random part, and only that part is
// the live object's. stale are those whose whole live value stays, because their random part is not found.
func WithValuesOf(live json.RawMessage, keys []string, frames map[string][2]int, manifest json.RawMessage) (_ json.RawMessage, stale []string) {
	old, err := kubejson.Decode(live)
	next, nextErr := kubejson.Decode(manifest)
	if err != nil || nextErr != nil {
		return manifest, nil
	}
	for _, section := range []string{"data", "binaryData"} {
		had, values := kubejson.NestedMap(old, section), kubejson.NestedMap(next, section)
		for _, key := range keys {
			was, there := had[key].(string)
			wanted, given := values[key].(string)
			if !there || !given {
				continue
			}
			frame, framed := frames[key]
			found := true
			switch {
			case !framed:
				values[key] = was
			case next.GetKind() == "Secret":
				// Both are valid base64: the API server has checked the live value, and parsing has checked the
				// manifest's.
				plainWas, _ := base64.StdEncoding.DecodeString(was)
				plainWanted, _ := base64.StdEncoding.DecodeString(wanted)
				was, found = reframe(string(plainWas), string(plainWanted), frame)
				values[key] = base64.StdEncoding.EncodeToString([]byte(was))
			default:
				values[key], found = reframe(was, wanted, frame)
			}
			if !found {
				stale = append(stale, key)
			}
		}
	}
	return kubejson.Encode(next), stale
}

// reframe puts the random part of a live value between the fixed texts of the wanted one. The part is found
// if the text on one side of it is unchanged, and so is the byte on its other side. If not, the live value stays.
func reframe(live, wanted string, frame [2]int) (_ string, found bool) {
	before, after := wanted[:frame[0]], wanted[len(wanted)-frame[1]:]
	size := len(wanted) - len(before) - len(after)
	rest, begins := strings.CutPrefix(live, before)
	start, ends := strings.CutSuffix(live, after)
	switch {
	case begins && ends:
		return live, true
	case begins && len(rest) > size && rest[size] == after[0]:
		return before + rest[:size] + after, true
	case ends && len(start) > size && start[len(start)-size-1] == before[len(before)-1]:
		return before + start[len(start)-size:] + after, true
	default:
		return live, false
	}
}
