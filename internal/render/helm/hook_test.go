package helm

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestHookOf(t *testing.T) {
	const hook, weight, policy = "helm.sh/hook", "helm.sh/hook-weight", "helm.sh/hook-delete-policy"
	if _, ok := HookOf(map[string]string{weight: "1"}); ok {
		t.Error("a weight alone made a hook")
	}
	for _, c := range []struct {
		annotations map[string]string
		want        Hook
	}{
		{
			map[string]string{hook: "Pre-Install, post-upgrade,test,pre-install", weight: "-5"},
			Hook{Events: []string{"pre-install", "post-upgrade"}, Weight: -5, BeforeCreation: true},
		},
		{
			map[string]string{hook: "pre-delete", weight: " 5", policy: "hook-succeeded, Hook-Failed"},
			Hook{Events: []string{"pre-delete"}, OnSucceeded: true, OnFailed: true},
		},
		{map[string]string{hook: "post-install", policy: ""}, Hook{Events: []string{"post-install"}}},
		{map[string]string{hook: "test-success"}, Hook{BeforeCreation: true}},
		{map[string]string{hook: "pre-install,crd-install"}, Hook{BeforeCreation: true}},
		{map[string]string{hook: ""}, Hook{BeforeCreation: true}},
	} {
		got, ok := HookOf(c.annotations)
		if diff := cmp.Diff(c.want, got); !ok || diff != "" {
			t.Errorf("%v: %v\n%s", c.annotations, ok, diff)
		}
	}
}
