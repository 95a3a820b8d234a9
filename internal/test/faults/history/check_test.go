package history

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

var (
	web = Object{"c1", "ConfigMap", "v1"}
	job = Object{"c1", "Job", "migrate"}
)

const (
	webEntry = "/mcsync/inventory/L/c1//ConfigMap/ns/v1"
	jobEntry = "/mcsync/inventory/L/c1/batch/Job/ns/migrate"
	gone     = ""
)

// story builds a history of the lineage L, in which each event comes two seconds after the last.
type story struct {
	History
	now            Time
	revision, run  int64
	objects        map[Object]*State
	deleteUnguards bool
}

func newStory() *story {
	s := &story{objects: map[Object]*State{}}
	s.Specs = []Spec{{Name: "v1", Objects: []Wanted{{Object: web, Value: "1"}}}}
	s.Leases, s.Secrets = []Lease{{ID: 1, By: "r1"}, {ID: 2, By: "r2"}}, []string{"hunter2"}
	s.RequestTimeout = 8 * time.Second
	s.commit("", "/context/L/", `"L"`, "/context/L/app/a/cluster/c1/resource/v1+ConfigMap/", "hunter2")
	return s
}

func (s *story) tick() Time {
	s.now += 2 * time.Second
	return s.now
}

// commit takes keys and their values in turn.
func (s *story) commit(by string, pairs ...string) {
	s.revision++
	at := s.tick()
	for pair := range slices.Chunk(pairs, 2) {
		s.Changes = append(s.Changes, Change{Revision: s.revision, Seen: at, Key: pair[0], Value: pair[1], Deleted: pair[1] == gone})
	}
	if by != "" {
		s.Txns = append(s.Txns, Txn{By: by, Start: at, End: at, Revision: s.revision})
	}
}

func (s *story) status(state string) string {
	return fmt.Sprintf(`{"Status":%q,"Run":%d}`, state, s.run)
}

func (s *story) accept(operation string) {
	s.run++
	call := Call{Start: s.tick(), Verb: Apply, Spec: "v1", Context: "L", Run: s.run}
	if operation == "Uninstall" {
		call.Verb = Uninstall
	}
	s.commit("r2", "/mcsync/member/L", `"L"`, requestKey("L"), "{}", statusKey("L"), s.status("Working"),
		lineageKey("L"), fmt.Sprintf(`{"ID":"L","Head":{"Context":"L"},"Request":{"Run":%d,"Operation":%q}}`, s.run, operation))
	call.End = s.now
	s.Calls = append(s.Calls, call)
}

func (s *story) claim(lease int64) {
	s.commit(fmt.Sprint("r", lease), workerKey("L"), "holder")
	s.Changes[len(s.Changes)-1].Lease = lease
}

func (s *story) expire() { s.commit("", workerKey("L"), gone) }

func (s *story) finish(state string) {
	s.commit("r1", statusKey("L"), s.status(state), requestKey("L"), gone, workerKey("L"), gone)
}

func (s *story) write(by string, o Object, after *State) {
	at := s.tick()
	w := Write{By: by, Method: "PATCH", Object: o, Arrived: at, Start: at, End: at, Before: s.objects[o], After: after}
	if w.Pulled = by == "agent"; after == nil {
		w.Method, w.Guarded = "DELETE", !s.deleteUnguards
	}
	s.Writes, s.objects[o] = append(s.Writes, w), after
}

// send passes a task for web to the agent, whose link is on r2.
func (s *story) send() *Task {
	s.Tasks = append(s.Tasks, Task{Object: web, Lineage: "L", Via: "r2", Grants: []Time{s.tick()}})
	return &s.Tasks[len(s.Tasks)-1]
}

func (s *story) pull() { s.write("agent", web, owned("u1", "1")) }

func (s *story) release(traffic string) {
	s.commit("r1", trafficKey("L", "c1"), traffic, workerKey("L"), gone)
}

func owned(uid, value string, others ...string) *State {
	return &State{UID: uid, Value: value, Owners: append([]string{"L"}, others...)}
}

// installing stops with r1 about to send.
func (s *story) installing() {
	s.accept("Install")
	s.claim(1)
	s.commit("r1", webEntry, "{}", jobEntry, "{}")
}

func (s *story) installed() {
	s.installing()
	s.write("r1", web, owned("u1", "1"))
	s.finish("Instantiated")
}

func (s *story) uninstalling() {
	s.installed()
	s.accept("Uninstall")
	s.claim(1)
}

func (s *story) runJob() {
	s.Specs[0].Jobs = []Object{job}
	s.write("r1", job, owned(fmt.Sprint(s.now), ""))
	s.write("r1", job, nil)
}

// breaksOnly checks that the story breaks one rule, or none for "". It may stop before the clearing up.
func (s *story) breaksOnly(t *testing.T, want Rule) {
	t.Helper()
	got := slices.DeleteFunc(Check(&s.History), func(v Violation) bool { return v.Rule == NoLeak })
	if (len(got) == 0) != (want == "") || slices.ContainsFunc(got, func(v Violation) bool { return v.Rule != want }) {
		t.Errorf("got %v, want only %q", got, want)
	}
}

func TestEachRuleIsBrokenByItsStoryAlone(t *testing.T) {
	for name, c := range map[string]struct {
		want Rule
		tell func(*story)
	}{
		"a whole life": {"", func(s *story) { s.uninstalling(); s.write("r1", web, nil); s.finish("Terminated") }},

		"an answer for a run that was never stored": {Stored, func(s *story) { s.accept("Install"); s.Calls[0].Run = 2 }},
		"an answer before the commit":               {Stored, func(s *story) { s.accept("Install"); s.Calls[0].End -= time.Second }},
		"an apply that stored other content":        {Stored, func(s *story) { s.accept("Install"); s.Calls[0].Spec = "v2" }},
		"an uninstall that stored an install":       {Stored, func(s *story) { s.accept("Install"); s.Calls[0].Verb = Uninstall }},
		"a cancel that set no flag":                 {Stored, func(s *story) { s.accept("Install"); s.Calls[0].Verb = Cancel }},
		"a delete that deleted nothing":             {Stored, func(s *story) { s.accept("Install"); s.Calls[0].Verb = Delete }},
		"a failed call that stored nothing":         {"", func(s *story) { s.Calls = []Call{{Verb: Apply, Error: "no"}} }},

		"an old run's result":      {LastWins, func(s *story) { s.uninstalling(); s.run--; s.finish("Instantiated") }},
		"the opposite result":      {LastWins, func(s *story) { s.uninstalling(); s.finish("Instantiated") }},
		"a request that just goes": {LastWins, func(s *story) { s.installing(); s.commit("r1", requestKey("L"), gone) }},

		"Instantiated with nothing there": {StatusTrue, func(s *story) { s.installing(); s.finish("Instantiated") }},
		"Instantiated with other content": {StatusTrue, func(s *story) { s.installing(); s.write("r1", web, owned("u1", "0")); s.finish("Instantiated") }},
		"Instantiated with no Job run":    {StatusTrue, func(s *story) { s.Specs[0].Jobs = []Object{job}; s.installed() }},
		"Terminated with something there": {StatusTrue, func(s *story) { s.uninstalling(); s.finish("Terminated") }},
		"Failed with no cancel":           {StatusTrue, func(s *story) { s.installing(); s.finish("Failed") }},
		"someone deletes what this run applied": {"", func(s *story) {
			s.installing()
			s.write("r1", web, owned("u1", "1"))
			s.write(Someone, web, nil)
			s.finish("Instantiated")
		}},
		"someone had deleted it before this run": {StatusTrue, func(s *story) {
			s.installed()
			s.write(Someone, web, nil)
			s.installing()
			s.finish("Instantiated")
		}},
		"a create lands after Terminated": {StatusTrue, func(s *story) {
			s.uninstalling()
			s.write("r1", web, nil)
			sent := s.now
			s.finish("Terminated")
			s.write("r1", web, owned("u2", "1"))
			s.Writes[2].Arrived = sent
		}},

		"sent, and then recorded": {Recorded, func(s *story) {
			s.accept("Install")
			s.claim(1)
			s.write("r1", web, owned("u1", "1"))
			s.commit("r1", webEntry, "{}")
		}},

		"someone's object is deleted": {OnlyOurs, func(s *story) {
			s.uninstalling()
			s.write(Someone, web, nil)
			s.write(Someone, web, &State{UID: "theirs"})
			s.write("r1", web, nil)
		}},
		"a shared object is deleted": {OnlyOurs, func(s *story) {
			s.uninstalling()
			s.write(Someone, web, owned("u1", "1", "M"))
			s.write("r1", web, nil)
		}},
		"a wanted object is deleted": {OnlyOurs, func(s *story) { s.installing(); s.write("r1", web, owned("u1", "1")); s.write("r1", web, nil) }},
		"someone's object vanishes":  {OnlyOurs, func(s *story) { s.write(Someone, web, &State{UID: "theirs"}) }},
		"a bare delete":              {Preconditions, func(s *story) { s.uninstalling(); s.deleteUnguards = true; s.write("r1", web, nil) }},

		"an entry after the lease went":   {EtcdFenced, func(s *story) { s.installing(); s.expire(); s.commit("r1", webEntry, "{}") }},
		"a status under another's lease":  {EtcdFenced, func(s *story) { s.installing(); s.commit("r2", "/context/L/app/a/status/", "{}") }},
		"a write after the lease went":    {ClusterFenced, func(s *story) { s.installing(); s.expire(); s.write("r1", web, owned("u1", "1")) }},
		"a write after another took over": {ClusterFenced, func(s *story) { s.installing(); s.expire(); s.claim(2); s.write("r1", web, owned("u1", "1")) }},
		"a write just after an expiry": {ClusterFenced, func(s *story) {
			s.installing()
			s.expire()
			s.now -= 1900 * time.Millisecond
			s.write("r1", web, owned("u1", "1"))
		}},
		"a write in transit at a release": {"", func(s *story) {
			s.installing()
			s.commit("r1", workerKey("L"), gone)
			s.now -= 1900 * time.Millisecond
			s.write("r1", web, owned("u1", "1"))
		}},

		"an agent's write":                  {"", func(s *story) { s.installing(); s.send(); s.pull() }},
		"an agent's write with no task":     {AgentFenced, func(s *story) { s.installing(); s.pull() }},
		"another lineage's task":            {AgentFenced, func(s *story) { s.installing(); s.send().Lineage = "M"; s.pull() }},
		"a task that was reported on":       {AgentFenced, func(s *story) { s.installing(); s.send().Reported = s.now + 1; s.tick(); s.pull() }},
		"a grant that has run out":          {AgentFenced, func(s *story) { s.installing(); s.send(); s.tick(); s.tick(); s.pull() }},
		"a task after the lease went":       {AgentFenced, func(s *story) { s.installing(); s.send(); s.expire(); s.pull() }},
		"a task after a clean release":      {AgentFenced, func(s *story) { s.installing(); s.send(); s.release("{}"); s.pull() }},
		"a task after a release while open": {"", func(s *story) { s.installing(); s.send(); s.release(`{"Open":true}`); s.pull() }},
		"a task after a release as unsure": {"", func(s *story) {
			s.installing()
			s.send()
			s.release(`{"Settles":"2026-01-01T00:00:00Z"}`)
			s.pull()
		}},
		"a task after an expiry while open": {AgentFenced, func(s *story) {
			s.installing()
			s.commit("r1", trafficKey("L", "c1"), `{"Open":true}`)
			s.send()
			s.expire()
			s.pull()
		}},
		"a grant that was renewed": {"", func(s *story) {
			s.installing()
			task := s.send()
			task.Grants = append(task.Grants, s.tick(), s.tick())
			s.pull()
		}},
		"an old holder's task under a new holder": {AgentFenced, func(s *story) {
			s.RequestTimeout = time.Minute
			s.installing()
			s.send()
			s.expire()
			s.claim(2)
			s.pull()
		}},

		"a Job runs again on a retry":       {RunsOnce, func(s *story) { s.installing(); s.runJob(); s.accept("Install"); s.runJob() }},
		"a Job runs again on a new install": {"", func(s *story) { s.installing(); s.runJob(); s.accept("Uninstall"); s.accept("Install"); s.runJob() }},

		"a Secret in a status": {NoSecret, func(s *story) { s.commit("", "/context/L/app/a/status/", "bad: hunter2") }},
		"a Secret in a log":    {NoSecret, func(s *story) { s.Logs = map[string]string{"r1": "bad: hunter2"} }},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStory()
			c.tell(s)
			s.breaksOnly(t, c.want)
		})
	}
}

func TestWhatIsLeftAtTheEndIsALeak(t *testing.T) {
	s := &story{objects: map[Object]*State{}}
	s.commit("", "/mcsync/format", "1", "/mcsync/draft/D", `{"Lineage":"M"}`, "/context/D/meta/", "{}", "/mcsync/manifest/M/abc", "x", webEntry, "{}")
	s.Left = []Found{{web, *owned("u1", "1")}, {job, State{UID: "theirs"}}}
	want := []Violation{{NoLeak, `ConfigMap v1 on c1 is left: "1", owned by [L]`}, {NoLeak, webEntry + " is left in etcd"}}
	if got := Check(&s.History); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAWriteIsRelayedIfTheHolderHasNotTheLink(t *testing.T) {
	s := newStory()
	s.installing()
	for range 2 {
		s.send()
		s.pull()
	}
	s.expire()
	s.claim(2)
	s.send()
	s.pull()
	if f := Measure(&s.History); f.Relayed != 2 || f.Linked != 1 {
		t.Errorf("got %d relayed and %d linked, want 2 and 1", f.Relayed, f.Linked)
	}
}

func TestATakeoverLastsFromTheKillToTheNextClaim(t *testing.T) {
	s := newStory()
	s.installing()
	s.Faults = []Fault{{Start: s.tick(), Killed: "r1"}}
	s.expire()
	s.claim(2)
	if got := Measure(&s.History).Takeovers; !slices.Equal(got, []time.Duration{4 * time.Second}) {
		t.Errorf("got %v", got)
	}
}
