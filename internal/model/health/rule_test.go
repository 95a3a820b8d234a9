package health

import (
	"reflect"
	"strings"
	"sync"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
)

type kindRule = appcontext.KindRule

func mustCompile(t *testing.T, lists ...[]kindRule) *Rules {
	t.Helper()
	rules, err := Compile(lists...)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestRules(t *testing.T) {
	phases := kindRule{Ready: "self.status.phase == 'Up'", Degraded: "self.status.errors > 0", Message: "self.status.note"}
	notYet := Verdict{moving, "NotReady", "the rule for ready does not hold yet", 0}
	badRule := func(message string) Verdict { return Verdict{unseen, "BadRule", "the rule for " + message, 0} }
	for _, tt := range []struct {
		name string
		rule kindRule
		live string
		want Verdict
	}{
		{"ready", phases, database("phase: Up, note: unused"), isReady},
		{"not ready", phases, database("phase: Restoring, note: half way"), Verdict{moving, "Restoring", "half way", 0}},
		{"degraded goes first", phases, database("phase: Up, errors: 0.5"), Verdict{bad, "Unhealthy", "the rule for degraded holds", 0}},
		{"no status", phases, "{apiVersion: example.com/v1, kind: Database}", notYet},
		{"null status", phases, "{apiVersion: example.com/v1, kind: Database, status: null}", notYet},
		{"null field", kindRule{Ready: "self.status.up"}, database("up: null"), notYet},
		{"no item", kindRule{Ready: "self.status.members[0].up"}, database("members: []"), notYet},
		{"no match", kindRule{Ready: "self.status.members.filter(m, m.leads)[0].up"}, database("members: [{leads: false}]"), notYet},
		{"no optional", kindRule{Ready: "self.?status.up.value()"}, database(""), notYet},
		{"extensions", kindRule{Ready: "self.?status.zones.orValue('').lowerAscii().split(',').sort() == ['a', 'b']"}, database("zones: 'B,A'"), isReady},
		{
			"generation lags", phases, database("phase: Up, observedGeneration: 1"),
			Verdict{moving, "LatestGenerationNotObserved", "its controller has not yet seen generation 2", 0},
		},
		{
			"built-in rules decide the rest",
			kindRule{Degraded: "false"},
			database("conditions: [{type: Stalled, status: 'True', reason: DiskFull, message: no space}]"),
			Verdict{bad, "DiskFull", "no space", 0},
		},
		{"Job stays completed", kindRule{Ready: "true"}, job("", "conditions: [{type: Complete, status: 'True'}]"), Verdict{good, Completed, "", 1}},
		{"workload ready early", kindRule{Ready: "self.status.readyReplicas >= 1"}, workload("Deployment", "replicas: 3", "readyReplicas: 1"), isReady},
		{"wrong result", kindRule{Ready: "self.status.phase"}, database("phase: Up"), badRule("ready: gives string, not bool")},
		{"wrong message", phases, database("note: 7"), badRule("message: gives int, not string")},
		{"error", kindRule{Degraded: "1 / self.status.size > 0"}, database("size: 0"), badRule("degraded: division by zero")},
		{
			"too costly",
			kindRule{Ready: "lists.range(999).all(a, lists.range(999).all(b, a + b >= 0))"},
			database(""), badRule("ready: operation cancelled: actual cost limit exceeded"),
		},
		{
			"Secret shows only its keys",
			kindRule{Ready: "!has(self.data.token)", Message: "'<' + self.data.token.reverse() + self.metadata.?annotations.copy.orValue('') + '>'"},
			"{apiVersion: v1, kind: Secret, metadata: {annotations: {copy: c2VjcmV0}}, data: {token: c2VjcmV0}}",
			Verdict{moving, "NotReady", "<>", 0},
		},
	} {
		t.Run(tt.name, func(t *testing.T) {
			live := parse(t, tt.live)
			before := live.DeepCopy()
			tt.rule.Group, tt.rule.Kind = live.GroupVersionKind().Group, live.GetKind()
			rules := mustCompile(t, []kindRule{tt.rule})
			var wg sync.WaitGroup
			for range 2 {
				wg.Go(func() { check(t, rules.Judge(live), tt.want) })
			}
			wg.Wait()
			if !reflect.DeepEqual(live, before) {
				t.Error("the object was changed")
			}
		})
	}
}

func TestLaterListReplacesRule(t *testing.T) {
	rules := mustCompile(t,
		[]kindRule{{Group: "example.com", Kind: "Database", Degraded: "true", SkipStatus: true}, {Kind: "Service", SkipStatus: true}},
		[]kindRule{{Group: "example.com", Kind: "Database", Ready: "true"}},
	)
	check(t, rules.Judge(parse(t, database(""))), isReady)
	for kind, want := range map[string]bool{"Database.example.com": false, "Service": true, "Service.example.com": false} {
		if got := rules.SkipsStatus(schema.ParseGroupKind(kind)); got != want {
			t.Errorf("SkipsStatus(%s) = %t", kind, got)
		}
	}
	if (*Rules)(nil).SkipsStatus(kindPod) {
		t.Error("nil rules skip a status")
	}
}

func TestCompileReportsEveryProblem(t *testing.T) {
	_, err := Compile([]kindRule{
		{Ready: "true"},
		{Group: "example.com", Kind: "Database", Ready: "self.a &&\n  status.up", Degraded: "'yes'", Message: "1 > 0"},
		{Group: "example.com", Kind: "Database"},
		{Group: "apps/v1", Kind: "Deployment"},
		{Kind: "Pod", Ready: "self.a == )", Degraded: "self.a.matches('(')", Message: strings.Repeat(" ", MaxExpressionBytes+1)},
	}, make([]kindRule, MaxRules+1))
	if err == nil {
		t.Fatal("no error")
	}
	want := []string{
		"rule 1: kind: is required",
		"rule 2 for Database.example.com: ready: 2:3: undeclared reference to 'status'",
		"rule 2 for Database.example.com: degraded: 1:1: gives string, not bool",
		"rule 2 for Database.example.com: message: 1:1: gives bool, not string",
		"rule 3 for Database.example.com: kind: already has a rule",
		"rule 4 for Deployment.apps/v1: group: has a version",
		"rule 5 for Pod: ready: 1:11: Syntax error",
		"rule 5 for Pod: degraded: 1:16: invalid matches argument",
		"rule 5 for Pod: message: 4097 bytes are more than the limit of 4096",
		"101 rules are more than the limit of 100",
	}
	got := strings.Split(err.Error(), "\n")
	if len(got) != len(want) {
		t.Fatalf("got %d problems, want %d:\n%v", len(got), len(want), err)
	}
	for i := range want {
		if !strings.HasPrefix(got[i], want[i]) {
			t.Errorf("got %q, want %q…", got[i], want[i])
		}
	}
}
