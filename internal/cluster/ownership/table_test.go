package ownership

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

const us, them = "s/1", "s/2"

// The states in which an object can be found, as its annotations.
const (
	nobodys  = ""
	adopted  = "owners=s/1 hash=old"
	created  = "owners=s/1 hash=old created=true"
	shared   = "owners=s/1,s/2 hash=old created=true"
	anothers = "owners=s/2 hash=old created=true"
)

// liveObject has an annotation mcsync.io/NAME for each NAME=VALUE.
func liveObject(kind, annotations string) *unstructured.Unstructured {
	live := &unstructured.Unstructured{Object: map[string]any{"apiVersion": "v1", "kind": kind}}
	live.SetName("a")
	live.SetUID("first")
	all := map[string]string{}
	for pair := range strings.FieldsSeq(annotations) {
		name, value, _ := strings.Cut(pair, "=")
		all["mcsync.io/"+name] = value
	}
	live.SetAnnotations(all)
	return live
}

func refTo(kind string) cluster.Ref {
	return cluster.Ref{Identity: manifest.Identity{Kind: kind, Name: "a"}, Version: "v1"}
}

func decideUpdate(t *testing.T, req cluster.ApplyRequest, live *unstructured.Unstructured) (*Update, error) {
	t.Helper()
	req.Ref = refTo(live.GetKind())
	req.Owner = us
	req.Manifest = json.RawMessage(`{"apiVersion":"v1","kind":"` + live.GetKind() + `"}`)
	rules, err := NewApply(req, "")
	if err != nil {
		t.Fatal(err)
	}
	return rules.Update(live)
}

func TestWhoOwnsAnObjectAfterAnApply(t *testing.T) {
	type request = cluster.ApplyRequest
	for name, c := range map[string]struct {
		found   string
		req     request
		want    string
		refused appcontext.Reason
	}{
		"nobody's is adopted":                  {found: nobodys, req: request{Hash: "old"}, want: adopted},
		"nobody's is taken over when asked":    {found: nobodys, req: request{Hash: "old", TakeOver: true}, want: created},
		"an adopted one stays adopted":         {found: adopted, req: request{Hash: "old"}, want: adopted},
		"our own gets the new hash":            {found: created, req: request{Hash: "new"}, want: "owners=s/1 hash=new created=true"},
		"secrets get the keyed hash":           {found: adopted, req: request{Hash: "old", KeyedHash: "keyed", HoldsSecrets: true}, want: "owners=s/1 hash=keyed"},
		"another's equal one is shared":        {found: anothers, req: request{Hash: "old"}, want: "owners=s/2,s/1 hash=old created=true"},
		"another's different one is refused":   {found: anothers, req: request{Hash: "new"}, refused: appcontext.ReasonOwnedByOther},
		"another's is never taken over":        {found: anothers, req: request{Hash: "new", TakeOver: true}, refused: appcontext.ReasonOwnedByOther},
		"a shared one cannot be changed":       {found: shared, req: request{Hash: "new"}, refused: appcontext.ReasonOwnedByOther},
		"an unknown owner must be looked up":   {found: anothers, req: request{Hash: "old", Claim: cluster.Claim{Others: map[string]bool{}}}, refused: appcontext.ReasonConflict},
		"an owner that is gone counts no more": {found: anothers, req: request{Hash: "old", Claim: cluster.Claim{Others: map[string]bool{them: false}}}, want: adopted},
		"a copy with our marks is adopted":     {found: created, req: request{Hash: "old", Claim: cluster.Claim{Receipt: cluster.Receipt{UID: "earlier"}}}, want: adopted},
	} {
		t.Run(name, func(t *testing.T) {
			update, err := decideUpdate(t, c.req, liveObject("ConfigMap", c.found))
			if err != nil || c.refused != "" {
				if err == nil || cluster.AsFault(err).Reason != c.refused {
					t.Fatalf("got %v, want the reason %q", err, c.refused)
				}
				return
			}
			_, body, err := update.Plan()
			if err != nil {
				t.Fatal(err)
			}
			got, want := readMarks(body, cluster.Claim{}), readMarks(liveObject("ConfigMap", c.want), cluster.Claim{})
			if !slices.Equal(got.owners, want.owners) || got.hash != want.hash || got.created != want.created {
				t.Errorf("got %+v, want %+v", got, want)
			}
		})
	}
}

func TestWhatADeleteDoes(t *testing.T) {
	type request = cluster.DeleteRequest
	for name, c := range map[string]struct {
		kind, found string
		req         request
		action      Action
		outcome     cluster.Outcome
	}{
		"our own":                  {"ConfigMap", created, request{}, Remove, cluster.Going},
		"our own, in a dry run":    {"ConfigMap", created, request{DryRun: true}, Leave, cluster.Going},
		"nobody's":                 {"ConfigMap", nobodys, request{}, Leave, cluster.Kept},
		"nobody's, taken over":     {"ConfigMap", nobodys, request{TakeOver: true}, Remove, cluster.Going},
		"another's":                {"ConfigMap", anothers, request{TakeOver: true}, Leave, cluster.Kept},
		"adopted":                  {"ConfigMap", adopted, request{}, Disown, cluster.Kept},
		"adopted, in a dry run":    {"ConfigMap", adopted, request{DryRun: true}, Leave, cluster.Kept},
		"shared":                   {"ConfigMap", shared, request{}, Disown, cluster.Kept},
		"shared, and in the way":   {"ConfigMap", shared, request{Cause: cluster.MakeWay}, Leave, cluster.Spared},
		"marked to keep":           {"ConfigMap", created + " keep=true", request{}, Disown, cluster.Kept},
		"made again by someone":    {"ConfigMap", created, request{Claim: cluster.Claim{Receipt: cluster.Receipt{UID: "earlier"}}}, Leave, cluster.Kept},
		"a claim that is unwanted": {"PersistentVolumeClaim", created, request{}, Remove, cluster.Going},
		"a claim of a rerun hook":  {"PersistentVolumeClaim", created, request{Cause: cluster.Replacement}, Leave, cluster.Spared},
	} {
		c.req.Ref = refTo(c.kind)
		c.req.Owner = us
		rules, err := NewDelete(c.req, liveObject(c.kind, c.found))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if action, result := rules.Decide(false); action != c.action || result.Outcome != c.outcome {
			t.Errorf("%s: got action %d and %s, want action %d and %s", name, action, result.Outcome, c.action, c.outcome)
		}
	}
}

func TestWhenAnObjectWithAnImmutableFieldIsRecreated(t *testing.T) {
	for name, c := range map[string]struct {
		kind, found        string
		asked, takesClaims bool
		// advice is part of the refusal. It is empty if the object is recreated.
		advice string
	}{
		"when asked":         {"Service", created, true, false, ""},
		"not asked":          {"Service", created, false, false, "set recreate: true"},
		"adopted":            {"Service", adopted, true, false, "set takeOver: true"},
		"marked to keep":     {"Service", created + " keep=true", true, false, "marked to keep"},
		"a claim":            {"PersistentVolumeClaim", created, true, false, "would destroy its data"},
		"an owner of claims": {"Database", created, true, true, "volume claims may be deleted"},
		"a Namespace":        {"Namespace", created, true, false, "never recreated"},
	} {
		update, err := decideUpdate(t, cluster.ApplyRequest{Hash: "new", Recreate: c.asked}, liveObject(c.kind, c.found))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		_, err = update.Recreate("spec is immutable", c.takesClaims)
		if (err == nil) != (c.advice == "") || err != nil && !strings.Contains(err.Error(), c.advice) {
			t.Errorf("%s: got %v, want the advice %q", name, err, c.advice)
		}
	}
}
