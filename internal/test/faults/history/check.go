package history

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Rule is a guarantee, or a part of one.
type Rule string

// The rules, which docs/faults.md spells out.
const (
	Stored        Rule = "accepted means stored"
	LastWins      Rule = "the last request wins"
	StatusTrue    Rule = "status is true"
	Recorded      Rule = "recorded before sent"
	OnlyOurs      Rule = "only ours is deleted"
	Preconditions Rule = "deletes have preconditions"
	EtcdFenced    Rule = "one writer in etcd"
	ClusterFenced Rule = "one writer on clusters"
	AgentFenced   Rule = "an agent writes only under a grant"
	RunsOnce      Rule = "a Job runs once"
	DataKept      Rule = "data outlives mistakes"
	HooksInTurn   Rule = "a rename runs no hook"
	NoLeak        Rule = "nothing is leaked"
	NoSecret      Rule = "secrets stay secret"
)

// Violation is one place where a history breaks a rule.
type Violation struct {
	Rule   Rule
	Detail string
}

func (v Violation) String() string { return string(v.Rule) + ": " + v.Detail }

type checker struct {
	*History
	store
	leases map[int64]Lease
	// specs are by context.
	specs  map[string]Spec
	writes map[Object][]Write
	tasks  map[Object][]Task
	// entries has the inventory keys that an object has ever had, by lineage. It has one for each name of its cluster.
	entries map[Object]map[string][]string
	roles   map[Object]Role
	// ours has the UIDs of the objects that replicas and agents created.
	ours       map[string]bool
	violations []Violation
}

// Check returns what a history shows to be wrong. Where the order of two events
// is not known, it reports only what would be wrong in either order.
func Check(h *History) []Violation {
	c := newChecker(h)
	c.calls()
	c.statuses()
	c.etcdWriters()
	c.clusterWrites()
	c.jobs()
	c.data()
	c.hooks()
	c.leaks()
	c.secrets()
	return c.violations
}

func newChecker(h *History) *checker {
	c := &checker{
		History: h, store: newStore(h), leases: map[int64]Lease{}, specs: map[string]Spec{},
		writes: map[Object][]Write{}, tasks: map[Object][]Task{}, entries: map[Object]map[string][]string{},
		roles: map[Object]Role{}, ours: map[string]bool{},
	}
	for _, lease := range h.Leases {
		c.leases[lease.ID] = lease
	}
	for _, w := range h.Writes {
		c.writes[w.Object] = append(c.writes[w.Object], w)
		if w.creates() && w.By != Someone {
			c.ours[w.After.UID] = true
		}
	}
	for _, task := range h.Tasks {
		c.tasks[task.Object] = append(c.tasks[task.Object], task)
	}
	named := map[string]Spec{}
	for _, spec := range h.Specs {
		named[spec.Name] = spec
		for _, w := range slices.Concat(spec.Objects, spec.Hooks) {
			c.roles[w.Object] = w.Role
		}
	}
	for _, change := range h.Changes {
		// A tree is written before its run lists what it prunes, so the first name counts.
		if m := manifestPattern.FindStringSubmatch(change.Key); m != nil && c.specs[m[1]].Name == "" {
			c.specs[m[1]] = named[m[2]]
		}
		if m := inventoryPattern.FindStringSubmatch(change.Key); m != nil && m[4] != "" {
			o := Object{cmp.Or(h.Aliases[m[2]], m[2]), m[3], m[4]}
			if c.entries[o] == nil {
				c.entries[o] = map[string][]string{}
			}
			if keys := c.entries[o][m[1]]; !slices.Contains(keys, change.Key) {
				c.entries[o][m[1]] = append(keys, change.Key)
			}
		}
	}
	return c
}

func (c *checker) report(rule Rule, format string, args ...any) {
	c.violations = append(c.violations, Violation{rule, fmt.Sprintf(format, args...)})
}

func (c *checker) secrets() {
	search := func(where, text string) {
		if slices.ContainsFunc(c.Secrets, func(secret string) bool { return strings.Contains(text, secret) }) {
			c.report(NoSecret, "%s has a Secret's value, or a token", where)
		}
	}
	for _, change := range c.Changes {
		if !isManifestKey(change.Key) {
			search(fmt.Sprintf("%s at revision %d", change.Key, change.Revision), change.Value)
		}
	}
	for _, call := range c.Calls {
		search(fmt.Sprintf("the answer to the call at %v", call.Start), call.Error)
	}
	for _, replica := range slices.Sorted(maps.Keys(c.Logs)) {
		search("the log of "+replica, c.Logs[replica])
	}
}
