package history

import (
	"encoding/json"
	"math"
	"regexp"
	"sort"
	"strings"
)

const forever = Time(math.MaxInt64)

// revision is one of etcd's. It was committed between earliest and latest.
type revision struct {
	number           int64
	earliest, latest Time
	// by is empty if no replica's transaction is known to have made it.
	by      string
	changes []Change
}

func (r *revision) puts(key string) bool {
	for _, c := range r.changes {
		if c.Key == key && !c.Deleted {
			return true
		}
	}
	return false
}

// version is a key's value, from one revision until another, which is nil for the last.
type version struct {
	Change
	from, until *revision
}

// mayHold reports whether it can have been current at some time in a span.
func (v version) mayHold(from, to Time) bool {
	return v.from.earliest <= to && (v.until == nil || v.until.latest >= from)
}

// store is etcd at every revision.
type store struct {
	revisions []*revision
	keys      map[string][]version
}

func newStore(h *History) store {
	s := store{keys: map[string][]version{}}
	txns := map[int64]Txn{}
	for _, txn := range h.Txns {
		txns[txn.Revision] = txn
	}
	r := &revision{}
	for _, c := range h.Changes {
		if c.Revision != r.number {
			r = &revision{number: c.Revision, earliest: r.earliest, latest: c.Seen}
			if txn, ok := txns[c.Revision]; ok {
				r.by, r.earliest, r.latest = txn.By, max(r.earliest, txn.Start), min(r.latest, txn.End)
			}
			s.revisions = append(s.revisions, r)
		}
		r.changes = append(r.changes, c)
		if versions := s.keys[c.Key]; len(versions) > 0 && versions[len(versions)-1].until == nil {
			versions[len(versions)-1].until = r
		}
		if !c.Deleted {
			s.keys[c.Key] = append(s.keys[c.Key], version{Change: c, from: r})
		}
	}
	for i := len(s.revisions) - 2; i >= 0; i-- {
		s.revisions[i].latest = min(s.revisions[i].latest, s.revisions[i+1].latest)
	}
	return s
}

// at returns a key's version at a revision, if it had one.
func (s store) at(key string, number int64) (version, bool) {
	versions := s.keys[key]
	i := sort.Search(len(versions), func(i int) bool { return versions[i].Revision > number }) - 1
	if i < 0 || versions[i].until != nil && versions[i].until.number <= number {
		return version{}, false
	}
	return versions[i], true
}

// during returns the versions that a key can have had in a span.
func (s store) during(key string, from, to Time) (possible []version) {
	for _, v := range s.keys[key] {
		if v.mayHold(from, to) {
			possible = append(possible, v)
		}
	}
	return possible
}

// The layout is that of docs/etcd.md.
func lineageKey(id string) string   { return "/mcsync/lineage/" + id }
func requestKey(id string) string   { return "/mcsync/work/" + id + "/request" }
func workerKey(id string) string    { return "/mcsync/work/" + id + "/lease" }
func observerKey(id string) string  { return "/mcsync/observe/" + id + "/lease" }
func statusKey(id string) string    { return "/context/" + id + "/status/" }
func stopFlagKey(id string) string  { return "/context/" + id + "/stopflag/" }
func isManifestKey(key string) bool { return manifestPattern.MatchString(key) }

func trafficKey(id, cluster string) string { return "/mcsync/inventory/" + id + "/" + cluster + "/" }

var (
	statusPattern    = regexp.MustCompile(`^/context/([^/]+)/status/$`)
	detailPattern    = regexp.MustCompile(`^/context/([^/]+)/.*(?:status|observed)/$`)
	manifestPattern  = regexp.MustCompile(`^/context/([^/]+)/app/[^/]+/cluster/[^/]+/resource/([^/+]+)\+[^/]+/$`)
	requestPattern   = regexp.MustCompile(`^/mcsync/work/([^/]+)/request$`)
	workerPattern    = regexp.MustCompile(`^/mcsync/work/([^/]+)/lease$`)
	inventoryPattern = regexp.MustCompile(`^/mcsync/inventory/([^/]+)/([^/]+)/(?:[^/]*/([^/]+)/[^/]*/([^/]+))?$`)
)

// idIn returns the first group of a pattern, or "" if the key does not match.
func idIn(pattern *regexp.Regexp, key string) string {
	if match := pattern.FindStringSubmatch(key); match != nil {
		return match[1]
	}
	return ""
}

type lineage struct {
	ID   string
	Head struct {
		Number, RollbackTo int64
		Context            string
	}
	Request struct {
		Run       int64
		Operation string
	}
}

func (l lineage) applies() bool {
	return l.Request.Operation == "Install" || l.Request.Operation == "Update"
}

type status struct {
	Status, Reason, Message string
	Run                     int64
}

// parse gives the zero value for anything else, which no rule accepts.
func parse[T lineage | status | traffic | struct{ Lineage string }](value string) (v T) {
	_ = json.Unmarshal([]byte(value), &v)
	return v
}

// lineageOf is the lineage that a context belonged to at a revision.
func (s store) lineageOf(context string, number int64) string {
	member, _ := s.at("/mcsync/member/"+context, number)
	return strings.Trim(member.Value, `"`)
}
