package ownership

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

func TestWhatAPlainApplyWouldOverwrite(t *testing.T) {
	const (
		ours   = `"mcsync.io/created":"true","mcsync.io/owners":"s/1","mcsync.io/hash":"old"`
		scaled = ours + `,"` + cluster.ReplicasAnnotation + `":"3"`
	)
	for name, c := range map[string]struct {
		annotations, manager, spec string
		ignore                     []string
		want                       bool
	}{
		"our own field":               {ours, FieldManager, `"replicas":3,"size":"new"`, nil, false},
		"a hand's edit of our object": {ours, "kubectl", `"replicas":3,"size":"new"`, nil, false},
		"an ignored field":            {ours, "operator", `"replicas":3,"size":"new"`, []string{"spec.size"}, true},
		"a blank that is filled in":   {ours, "operator", `"replicas":3,"size":""`, nil, true},
		"a count that is dropped":     {scaled, FieldManager, `"size":"old"`, nil, true},
		"another's object":            {"", "kubectl", `"size":"new"`, nil, true},
		"one that agrees":             {"", "kubectl", `"size":"old"`, nil, false},
	} {
		live := fmt.Sprintf(`{"kind":"Widget","spec":{"replicas":3,"size":"old"},"metadata":{"annotations":{%s},"managedFields":[
			{"manager":%q,"operation":"Apply","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:size":{}}}}]}}`, c.annotations, c.manager)
		req := cluster.ApplyRequest{
			Ref: cluster.Ref{Identity: manifest.Identity{Kind: "Widget", Name: "a"}}, Claim: cluster.Claim{Owner: "s/1"},
			Manifest: json.RawMessage(`{"kind":"Widget","spec":{` + c.spec + `}}`), Hash: "new", Ignore: c.ignore,
		}
		if got := Overwrites(req, json.RawMessage(live)); got != c.want {
			t.Errorf("%s: got %t", name, got)
		}
		if Overwrites(req, nil) {
			t.Errorf("%s: an absent object has values to lose", name)
		}
	}
}
