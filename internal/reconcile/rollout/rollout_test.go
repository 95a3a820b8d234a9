package rollout_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/reconcile/rollout"
)

// TestStories gives events to a rollout of the clusters 0 to 7, in steps of 1, 50% and 100%.
// An event is ask, off, out, begin, ready or fail, and its clusters. Each story's result
// has who each event admits, and then how the rollout stands.
func TestStories(t *testing.T) {
	const all = "ask 01234567"
	for name, c := range map[string]struct {
		change       func(*rollout.Config)
		events, want string
	}{
		"all goes well":                          {nil, all + ", ready 0, ready 123, ready 4567", "0, 123, 4567, : step 3 passed"},
		"the order holds, whoever answers first": {nil, "ask 7654321, ask 0", ", 0: step 1"},
		"an offline canary gives its place up":   {nil, "ask 1234567, off 0, ready 1", ", 1, 234: step 2"},
		"so does one that was admitted":          {nil, all + ", off 0, ready 1", "0, 1, 234: step 2"},
		"but not one that has begun":             {nil, all + ", begin 0, off 0", "0, , : step 1"},
		"with all offline no gate opens":         {nil, "off 01234567, ask 5, ask 2", ", 5, : step 1"},
		"a deferred cluster catches up, and its failure stops nothing": {
			nil, "off 7, ask 0123456, ready 0, ready 123, ready 456, ask 7, fail 7", ", 0, 123, 456, , 7, : step 3 passed",
		},
		"a failure stops it, even for who comes later": {nil, "ask 0123, fail 0, ask 4567", "0, , : step 1 stopped: 1 of 1 clusters failed at step 1 of 3, first 0: bad"},
		"need is rounded up": {
			func(c *rollout.Config) { c.Need = 70 }, all + ", ready 0, fail 1, ready 2, ready 3, fail 4, fail 5",
			"0, 123, , , 4567, , : step 3 stopped: 3 of 8 clusters failed at step 3 of 3, first 1: bad",
		},
		"a cluster that never had its turn is not the revision's failure": {nil, "out 0, ask 1234567", ", 1: step 1"},
		"it can wait for offline clusters": {
			func(c *rollout.Config) { c.WaitForOffline = true }, "off 0, ask 1234567, fail 0", ", , : step 1 stopped: 1 of 1 clusters failed at step 1 of 3, first 0: bad",
		},
		"unchanged clusters fill no step": {
			func(c *rollout.Config) {
				for i := range 6 {
					c.Members[i].Phase = rollout.Unchanged
				}
			}, "ask 67, ready 6", "6, 7: step 3",
		},
		"a pause admits nobody":          {func(c *rollout.Config) { c.Steering.Paused = true }, all, ": step 1"},
		"a promotion opens a step":       {func(c *rollout.Config) { c.Steering.Step = 1 }, all, "0123: step 2"},
		"a resumed one keeps its canary": {func(c *rollout.Config) { c.Members[5].Phase = rollout.Begun }, all + ", ready 5", ", 012: step 2"},
	} {
		config := rollout.Config{Rollout: spec.Rollout{Steps: []spec.Amount{{N: 1}, {N: 50, Percent: true}, {N: 100, Percent: true}}, Need: 100}}
		for i := range 8 {
			config.Members = append(config.Members, rollout.Member{Cluster: strconv.Itoa(i)})
		}
		if c.change != nil {
			c.change(&config)
		}
		if got := tell(rollout.New(config), c.events); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
		}
	}
}

func tell(m *rollout.Machine, events string) string {
	var results []string
	for event := range strings.SplitSeq(events, ", ") {
		verb, clusters, _ := strings.Cut(event, " ")
		admitted := ""
		for _, digit := range clusters {
			for _, i := range map[string]func(int) []int{
				"ask":   m.Ask,
				"off":   func(i int) []int { return m.SetOffline(i, true) },
				"ready": func(i int) []int { return m.End(i, "") },
				"begin": func(i int) []int { m.Begin(i); return m.Ask(i) },
				"fail":  func(i int) []int { m.Begin(i); return m.End(i, "bad") },
				"out":   func(i int) []int { return m.End(i, "bad") },
			}[verb](int(digit - '0')) {
				admitted += strconv.Itoa(i)
			}
		}
		results = append(results, admitted)
	}
	text := fmt.Sprintf("%s: step %d", strings.Join(results, ", "), m.Status.Step+1)
	if m.Status.Passed {
		text += " passed"
	}
	if m.Status.Stopped != "" {
		text += " stopped: " + m.Status.Stopped
	}
	return text
}
