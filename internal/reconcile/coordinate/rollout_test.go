package coordinate_test

import (
	"fmt"
	"strings"
	"testing"
)

// TestTurns gives events to a rollout of the clusters 0 to 7, in steps of 1, 50% and 100%. An event is a
// command of [TestTranscripts], and its clusters. Each story's result has who each event admits, and then how the rollout stands.
func TestTurns(t *testing.T) {
	const all = "online 01234567"
	for name, c := range map[string]struct{ rollout, events, want string }{
		"all goes well":                          {"", all + ", applied 0, applied 123, applied 4567", "0, 123, 4567, : step 3 passed"},
		"the order holds, whoever answers first": {"", "online 7654321, online 0", ", 0: step 1"},
		"an offline canary gives its place up":   {"", "online 1234567, offline 0, applied 1", ", 1, 234: step 2"},
		"so does one that was admitted":          {"", all + ", offline 0, applied 1", "0, 1, 234: step 2"},
		"but not one that has begun":             {"", all + ", begin 0, offline 0", "0, , : step 1"},
		"with all offline no gate opens":         {"", "offline 01234567, online 5, online 2", ", 5, : step 1"},
		"a deferred cluster catches up, and its failure stops nothing": {
			"", "offline 7, online 0123456, applied 0, applied 123, applied 456, online 7, fail 7", ", 0, 123, 456, , 7, : step 3 passed",
		},
		"a failure stops it, even for who comes later": {"", "online 0123, fail 0, online 4567", "0, , : step 1 stopped: 1 of 1 clusters failed at step 1 of 3, first 0: bad"},
		"need is rounded up": {
			"need=70", all + ", applied 0, fail 1, applied 2, applied 3, fail 4, fail 5",
			"0, 123, , , 4567, , : step 3 stopped: 3 of 8 clusters failed at step 3 of 3, first 1: bad",
		},
		"a cluster that never had its turn is not the revision's failure": {"", "refuse 0, online 1234567", ", 1: step 1"},
		"it can wait for offline clusters": {
			"offline=wait", "offline 0, online 1234567, refuse 0", ", , : step 1 stopped: 1 of 1 clusters failed at step 1 of 3, first 0: bad",
		},
		"unchanged clusters fill no step": {"", "unchanged 012345, online 67, applied 6", ", 6, 7: step 3"},
		"a pause admits nobody":           {"", "pause, " + all, ", : step 1"},
		"a promotion opens a step":        {"", "promote, " + all, ", 0123: step 2"},
		"a resumed one keeps its canary":  {"", "begin 5, " + all + ", applied 5", ", 5, 012: step 2"},
	} {
		s := &story{t: t}
		s.declare(strings.Fields("web 0,1,2,3,4,5,6,7 steps=1,50% " + c.rollout))
		s.start(false)
		if got := s.tell(c.events); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
		}
	}
}

func (s *story) tell(events string) string {
	var results []string
	for event := range strings.SplitSeq(events, ", ") {
		command, digits, _ := strings.Cut(event, " ")
		admitted := ""
		// An event with no clusters happens once.
		for i := range max(len(digits), 1) {
			s.happen(command, "web", digits[i:min(i+1, len(digits))])
			for _, t := range s.settle() {
				admitted += t.path.Cluster
			}
		}
		results = append(results, admitted)
	}
	status := s.revision.Rollouts["web"]
	text := fmt.Sprintf("%s: step %d", strings.Join(results, ", "), status.Step+1)
	if status.Passed {
		text += " passed"
	}
	if status.Stopped != "" {
		text += " stopped: " + status.Stopped
	}
	return text
}
