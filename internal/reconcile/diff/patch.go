package diff

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/aymanbagabas/go-udiff"
	kjson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/yaml"

	"github.com/mcsync/mcsync/internal/model/manifest"
)

// maxPatchBytes keeps one difference well within a gRPC message.
const maxPatchBytes = 2 << 20

type patch struct {
	text string
	// edits are its changed lines.
	edits    string
	restarts bool
}

type patcher struct {
	redactor *manifest.Redactor
	cache    map[comparison]patch
	// hidden has each text that has been redacted. A fleet may have thousands of Secrets, and its objects mostly the same texts.
	hidden map[string]string
}

func newPatcher(redactor *manifest.Redactor) *patcher {
	return &patcher{redactor: redactor, cache: map[comparison]patch{}, hidden: map[string]string{}}
}

type comparison struct {
	before, after string
	recreated     bool
}

// between compares two objects, of which either may be nil.
func (p *patcher) between(id manifest.Identity, before, after json.RawMessage, recreated bool) patch {
	key := comparison{string(before), string(after), recreated}
	if known, ok := p.cache[key]; ok {
		return known
	}
	old, next := decode(before), decode(after)
	restarting := restarts(id.GroupKind(), old, next, recreated)
	delete(old, "status") // It is there only to tell which pods restart.
	if id.IsSecret() {
		maskData(old, next)
	}
	// Values are hidden before they become YAML, which may fold or quote them.
	p.hide(old, next)

	_, text, _ := strings.Cut(udiff.Unified("old", "new", toYAML(old), toYAML(next)), "+++ new\n")
	var edits strings.Builder
	for line := range strings.Lines(text) {
		if line[0] == '+' || line[0] == '-' {
			edits.WriteString(line)
		}
	}
	if len(text) > maxPatchBytes {
		text = text[:strings.LastIndexByte(text[:maxPatchBytes], '\n')+1] + "\\ the rest is left out\n"
	}
	p.cache[key] = patch{text, edits.String(), restarting}
	return p.cache[key]
}

// decode is for JSON that an encoder has written. Nil gives nil.
func decode(data json.RawMessage) (object map[string]any) {
	_ = kjson.Unmarshal(data, &object)
	return object
}

func encode(object map[string]any) json.RawMessage {
	data, err := json.Marshal(object)
	if err != nil {
		panic(err) // it was decoded from JSON
	}
	return data
}

func toYAML(object map[string]any) string {
	if object == nil {
		return ""
	}
	data, err := yaml.Marshal(object)
	if err != nil {
		panic(err) // it was decoded from JSON
	}
	return string(data)
}

const masked, maskedOld, maskedNew = "***", "*** (before)", "*** (after)"

// maskData hides a Secret's values, and shows which of them differ.
func maskData(old, next map[string]any) {
	before, _ := old["data"].(map[string]any)
	after, _ := next["data"].(map[string]any)
	for key, value := range after {
		was, both := before[key]
		after[key] = masked
		if both && was != value {
			before[key], after[key] = maskedOld, maskedNew
		}
	}
	for key, value := range before {
		if value != maskedOld {
			before[key] = masked
		}
	}
}

func (p *patcher) hideText(text string) string {
	if _, known := p.hidden[text]; !known {
		p.hidden[text] = p.redactor.Hide(manifest.Identity{}, text)
	}
	return p.hidden[text]
}

// hide redacts Secret values wherever else they stand, such as in a pod's
// environment. It walks both sides together, so that a hidden change still shows.
func (p *patcher) hide(old, next any) (hiddenOld, hiddenNext any) {
	oldMap, _ := old.(map[string]any)
	nextMap, _ := next.(map[string]any)
	for key, value := range oldMap {
		other, both := nextMap[key]
		if oldMap[key], other = p.hide(value, other); both {
			nextMap[key] = other
		}
	}
	for key, value := range nextMap {
		if _, both := oldMap[key]; !both {
			_, nextMap[key] = p.hide(nil, value)
		}
	}
	p.redactor.HideKeys(oldMap)
	p.redactor.HideKeys(nextMap)
	oldList, _ := old.([]any)
	nextList, _ := next.([]any)
	for i := range max(len(oldList), len(nextList)) {
		switch {
		case i >= len(nextList):
			oldList[i], _ = p.hide(oldList[i], nil)
		case i >= len(oldList):
			_, nextList[i] = p.hide(nil, nextList[i])
		default:
			oldList[i], nextList[i] = p.hide(oldList[i], nextList[i])
		}
	}

	if p.redactor.IsSecretNumber(old) {
		old = fmt.Sprint(old)
	}
	if p.redactor.IsSecretNumber(next) {
		next = fmt.Sprint(next)
	}
	oldText, wasText := old.(string)
	nextText, isText := next.(string)
	if wasText {
		old = p.hideText(oldText)
	}
	if isText {
		shown := p.hideText(nextText)
		if wasText && oldText != nextText && old == shown {
			if strings.Contains(strings.TrimSpace(shown), "\n") {
				shown = strings.TrimSuffix(shown, "\n") + "\n(a hidden value has changed)\n"
			} else {
				shown += " (changed)"
			}
		}
		next = shown
	}
	return old, next
}
