package appcontext

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mcsync/mcsync/internal/kv"
)

// ErrPageToken reports a [Query.Page] that is damaged, or older than etcd's history.
var ErrPageToken = errors.New("the page token is not valid, or has expired; start from the first page")

// fetchBatch is how many statuses a query reads in one request.
const fetchBatch = 128

// Query selects statuses. The zero Query selects all.
type Query struct {
	// App keeps only that app's entries.
	App string
	// Cluster keeps only the entries on that cluster, and so none of an app's own.
	Cluster string
	// States keeps only the entries in one of these states.
	States []State
	// Depth is the deepest level to read.
	Depth Level
	// Limit is the most entries on a page.
	Limit int
	// Page is the [Report.Next] of the page before.
	Page string
	// Stale returns entries as they are stored, even those of an earlier run.
	// Otherwise they read as not yet begun while the context's request is queued.
	Stale bool
}

// Report is a context's statuses at one moment.
type Report struct {
	// Status is the context's own.
	Status Status
	// Entries are in key order: grouped by app and cluster, each after what it holds.
	Entries []Entry
	// Next continues a [Query], and is empty on its last page.
	Next string
}

// Entry is the status of an app, a cluster or a resource.
type Entry struct {
	Path   Path
	Status Status
}

// Status reads the context's own status, which is [Created] if it has none.
func (s *Store) Status(ctx context.Context, id ID) (Status, error) {
	report, err := s.Query(ctx, id, Query{Depth: LevelContext})
	return report.Status, err
}

// Query reads statuses without reading manifests. All its pages show one moment.
func (s *Store) Query(ctx context.Context, id ID, q Query) (Report, error) {
	revision, after, err := parsePage(id, q.Page)
	if err != nil {
		return Report{}, err
	}
	report, err := query(ctx, kv.At(s.etcd, revision), id, q, after)
	if q.Page != "" && kv.IsMissingRevision(err) {
		return Report{}, ErrPageToken
	}
	return report, err
}

func query(ctx context.Context, snapshot *kv.Snapshot, id ID, q Query, after string) (Report, error) {
	own, err := ownStatus(ctx, snapshot, id)
	if err != nil || q.Depth == LevelContext {
		return Report{Status: own}, err
	}
	report := Report{Status: own}
	full := func() bool { return q.Limit > 0 && len(report.Entries) > q.Limit }

	var keys []string
	fetch := func() error {
		values, err := snapshot.Get(ctx, keys...)
		if err != nil {
			return err
		}
		for _, key := range keys {
			entry := Entry{}
			entry.Path, _ = split(id, key)
			if entry.Status, err = decode[Status](key, values[key].GetValue()); err != nil {
				return err
			}
			if !q.Stale {
				entry = entry.under(own)
			}
			if len(q.States) == 0 || slices.Contains(q.States, entry.Status.State) {
				report.Entries = append(report.Entries, entry)
			}
		}
		keys = keys[:0]
		return nil
	}
	for pair, err := range snapshot.Scan(ctx, kv.Range{Prefix: Path{App: q.App}.Key(id), After: after, KeysOnly: true}) {
		if err != nil {
			return Report{}, err
		}
		if path, ok := statusPath(id, string(pair.Key)); ok && q.selects(path) {
			keys = append(keys, string(pair.Key))
		}
		if len(keys) == fetchBatch {
			if err := fetch(); err != nil {
				return Report{}, err
			}
			if full() {
				break
			}
		}
	}
	if err := fetch(); err != nil {
		return Report{}, err
	}
	if full() {
		report.Entries = report.Entries[:q.Limit]
		report.Next = pageToken(snapshot.Revision(), report.Entries[q.Limit-1].Path.StatusKey(id))
	}
	return report, nil
}

func ownStatus(ctx context.Context, snapshot *kv.Snapshot, id ID) (Status, error) {
	if err := checkID(id); err != nil {
		return Status{}, err
	}
	key := Path{}.StatusKey(id)
	values, err := snapshot.Get(ctx, id.Key(), key)
	switch {
	case err != nil:
		return Status{}, err
	case values[id.Key()] == nil:
		return Status{}, notFound(id)
	case values[key] == nil:
		return Status{State: Created}, nil
	}
	return decode[Status](key, values[key].Value)
}

func (q Query) selects(p Path) bool {
	return p.Level() != LevelContext &&
		(q.Depth == 0 || p.Level() <= q.Depth) &&
		(q.App == "" || p.App == q.App) &&
		(q.Cluster == "" || p.Cluster == q.Cluster)
}

// unopened reports whether the levels below still hold an earlier run's results.
// A request changes the context's status at once, but cannot reset a tree of any
// size in the same transaction; the run does that, and then writes the counts.
func (s Status) unopened() bool { return s.Run != 0 && s.Counts == nil }

// under keeps an earlier run's result from passing for the present one's.
func (e Entry) under(own Status) Entry {
	switch {
	case !own.unopened():
	case e.Path.Level() == LevelResource:
		e.Status = Status{State: Pending}
	default:
		e.Status = own
	}
	return e
}

func pageToken(revision int64, key string) string {
	return base64.RawURLEncoding.EncodeToString(fmt.Appendf(nil, "%d %s", revision, key))
}

func parsePage(id ID, token string) (revision int64, after string, err error) {
	if token == "" {
		return 0, "", nil
	}
	text, badText := base64.RawURLEncoding.DecodeString(token)
	number, after, _ := strings.Cut(string(text), " ")
	revision, badNumber := strconv.ParseInt(number, 10, 64)
	if badText != nil || badNumber != nil || revision <= 0 || !strings.HasPrefix(after, id.Key()) {
		return 0, "", ErrPageToken
	}
	return revision, after, nil
}
