package history

import (
	"slices"
	"strings"
)

// calls checks that what each successful call asked for was in etcd before it returned.
func (c *checker) calls() {
	for _, call := range c.Calls {
		if call.Error == "" && !c.stored(call) {
			c.report(Stored, "%s of %s succeeded between %v and %v, with context %q and run %d, and etcd had no such request then",
				call.Verb, call.Target, call.Start, call.End, call.Context, call.Run)
		}
	}
}

func (c *checker) stored(call Call) bool {
	had := func(key string, match func(version) bool) bool {
		return slices.ContainsFunc(c.during(key, call.Start, call.End), match)
	}
	switch call.Verb {
	case Cancel:
		return had(stopFlagKey(call.Context), func(v version) bool { return v.Value == "true" })
	case Delete:
		return slices.ContainsFunc(slices.Concat(c.keys["/mcsync/name/"+call.Target], c.keys["/context/"+call.Target+"/"]), func(v version) bool {
			return v.until != nil && v.until.earliest <= call.End && v.until.latest >= call.Start
		})
	}
	return had(statusKey(call.Context), func(v version) bool {
		s := parse[status](v.Value)
		if call.Verb == Uninstall && s.Status == "Terminated" && s.Reason == "Replaced" {
			return true // The context was not current.
		}
		id := c.lineageOf(call.Context, v.Revision)
		record, _ := c.at(lineageKey(id), v.Revision)
		_, queued := c.at(requestKey(id), v.Revision)
		l := parse[lineage](record.Value)
		if !queued || l.Head.Context != call.Context || s.Run != l.Request.Run || call.Run != 0 && call.Run != s.Run {
			return false
		}
		switch call.Verb {
		case Apply:
			return l.applies() && (c.specs[call.Context].Name == call.Spec || c.neverRendered(call.Context))
		case Rollback:
			return l.applies() && c.repeats(l)
		case Uninstall:
			return !l.applies()
		default:
			return true
		}
	})
}

// repeats reports whether a head has the content of the revision that it goes back to, if any.
func (c *checker) repeats(l lineage) bool {
	return l.Head.RollbackTo == 0 || slices.ContainsFunc(c.keys[lineageKey(l.ID)], func(v version) bool {
		old := parse[lineage](v.Value).Head
		same := c.specs[old.Context].Name == c.specs[l.Head.Context].Name || c.neverRendered(old.Context) || c.neverRendered(l.Head.Context)
		return old.Number == l.Head.RollbackTo && same
	})
}

// neverRendered reports whether a context cannot show its spec: a place that might have
// been a renamed one waited for its cluster to answer, and the next request came first.
func (c *checker) neverRendered(context string) bool {
	return c.specs[context].Name == "" && slices.ContainsFunc(c.Changes, func(change Change) bool {
		return strings.HasPrefix(change.Key, "/context/"+context+"/script/") && strings.Contains(change.Value, `"MayContinue"`)
	})
}
