package ownership

import (
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
)

func TestObjections(t *testing.T) {
	of := func(group, kind string) manifest.Identity {
		return manifest.Identity{Group: group, Kind: kind, Name: "a"}
	}
	claim, secret, job, plain := of("", "PersistentVolumeClaim"), of("", "Secret"), of("batch", "Job"), of("", "ConfigMap")
	// A letter says whether the object goes, for each cause in this order.
	causes := []cluster.Cause{cluster.Unwanted, cluster.ByStep, cluster.Replacement, cluster.MakeWay, cluster.Immutability, cluster.Repair}
	for name, c := range map[string]struct {
		facts
		goes string
	}{
		"a plain object":              {facts{id: plain}, "yyyyyy"},
		"a claim":                     {facts{id: claim}, "yynnnn"},
		"a volume":                    {facts{id: of("", "PersistentVolume")}, "yynnnn"},
		"a snapshot":                  {facts{id: of("snapshot.storage.k8s.io", "VolumeSnapshot")}, "yynnnn"},
		"a claim with its own mark":   {facts{id: claim, recreate: true}, "yynnyn"},
		"a claim with both marks":     {facts{id: claim, recreate: true, keep: helmsMark}, "nnnnnn"},
		"a hook's claim":              {facts{id: claim, hook: true}, "nynnnn"},
		"a hook's Secret":             {facts{id: secret, hook: true}, "nyyyyy"},
		"a hook's Job":                {facts{id: job, hook: true}, "yyyyyy"},
		"a Job with Helm's mark":      {facts{id: job, keep: helmsMark}, "nnynnn"},
		"a hook's Job with that mark": {facts{id: job, keep: helmsMark, hook: true}, "nyynnn"},
		"that, after an uninstall":    {facts{id: job, keep: helmsMark, hook: true, foreign: true}, "nnynnn"},
		"a Job with another mark":     {facts{id: job, keep: otherMark}, "nnnnnn"},
		"a Secret with Helm's mark":   {facts{id: secret, keep: helmsMark}, "nnnnnn"},
		"an owner of claims":          {facts{id: of("example.com", "Database"), ownsClaims: true, recreate: true}, "yynnnn"},
		"a Namespace":                 {facts{id: of("", "Namespace"), recreate: true}, "yynnnn"},
		"another's object":            {facts{id: plain, foreign: true}, "nnnnnn"},
		"a shared object":             {facts{id: plain, shared: true}, "nnnnnn"},
		"an adopted object":           {facts{id: plain, adopted: true}, "nnnnnn"},
		"one that someone made again": {facts{id: plain, madeAgain: true}, "nnnnnn"},
	} {
		got := ""
		for _, cause := range causes {
			got += map[bool]string{true: "y", false: "n"}[objectionTo(cause, c.facts) == noObjection]
		}
		if got != c.goes {
			t.Errorf("%s: got %s, want %s", name, got, c.goes)
		}
	}
}

func TestOnlyAPlainNoTakesBackOurKeepMark(t *testing.T) {
	for value, keeps := range map[string]bool{"true": true, "True": true, "yes": true, "": true, "false": false, "No": false} {
		var u unstructured.Unstructured
		if u.SetAnnotations(map[string]string{keepAnnotation: value}); (keepMarkOf(&u) != noMark) != keeps {
			t.Errorf("%q keeps: %t", value, !keeps)
		}
	}
}
