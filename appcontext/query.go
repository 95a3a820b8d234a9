package appcontext

import (
	"bytes"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/mcsync/mcsync/internal/store/kv"
)

// ErrPageToken reports a [Query.PageToken] that is damaged, or older than etcd's history.
var ErrPageToken = errors.New("the page token is not valid, or has expired; start from the first page")

const (
	// fetchBatch is how many keys one request reads.
	fetchBatch = 128
	// readAhead is the most entries that are listed before they are read, by this many fetchers.
	readAhead, fetchers = 2048, 4
)

// Query selects statuses. The zero Query selects all.
type Query struct {
	// App keeps only that app's entries.
	App string
	// Cluster keeps only the entries on that cluster, and so none of an app's own.
	Cluster string
	// Resource keeps only the entries of resources with that name. They come sorted
	// by app and then by cluster name, across pages too.
	Resource string
	// States keeps only the entries in one of these states.
	States []State
	// Healths keeps only the entries with one of these healths. It implies Observed.
	Healths []Health
	// Observed also reads what is observed at each level.
	Observed bool
	// Objects keeps [Observed.Objects], which may be large. It implies Observed.
	Objects bool
	// Depth is the deepest level to read.
	Depth Level
	// PageSize is the most entries on a page.
	PageSize int
	// PageToken is the [Report.NextPageToken] of the page before.
	PageToken string
	// Stale returns values as they are stored, even when they are out of date. Otherwise:
	//
	//   - Entries read as not yet begun while the context's request is queued.
	//   - Nothing is observed in a context that is being, or has been, uninstalled or replaced.
	//   - What was observed reads as [Unknown], with [ReasonNotObserved], while no
	//     server keeps it current.
	Stale bool
}

// Report is a context's statuses at one moment.
type Report struct {
	// Status is the context's own.
	Status Status
	// Observed is the context's own, as in an [Entry].
	Observed *Observed
	// Entries are in key order: grouped by app and cluster, each after what it holds.
	// Only [Query.Resource] gives another order.
	Entries []Entry
	// StoreRevision is etcd's revision at that moment. [WatchOptions.AfterStoreRevision] takes it.
	StoreRevision int64
	// Snapshot is set by [Store.Watch] on a report that has all entries: forget
	// what earlier reports said.
	Snapshot bool
	// NextPageToken continues a [Query], and is empty on its last page.
	NextPageToken string
}

// Entry is the status of an app, a cluster or a resource.
type Entry struct {
	Path   Path
	Status Status
	// Observed is nil unless it was asked for, and for what is not observed: not yet, or no longer.
	Observed *Observed
}

// Status reads the context's own status, which is [Created] if it has none.
func (s *Store) Status(ctx context.Context, id ID) (Status, error) {
	report, err := s.Query(ctx, id, Query{Depth: LevelContext})
	return report.Status, err
}

// Query reads statuses without reading manifests. All its pages show one moment.
//
// Once a server has run the context, a Depth, App, Cluster or Resource keeps the
// cost to what it selects. States and Healths only filter what has been read.
func (s *Store) Query(ctx context.Context, id ID, q Query) (Report, error) {
	revision, after, err := parsePage(id, q.PageToken)
	if err != nil {
		return Report{}, err
	}
	read := func() (Report, error) { return query(ctx, kv.At(s.etcd, revision), id, q, after) }
	if q.PageToken == "" {
		return kv.Reread(read)
	}
	report, err := read()
	if kv.IsMissingRevision(err) {
		return Report{}, ErrPageToken
	}
	return report, err
}

func query(ctx context.Context, snapshot *kv.Snapshot, id ID, q Query, after string) (Report, error) {
	head, err := readHead(ctx, snapshot, id, q.observes())
	if err != nil {
		return Report{}, err
	}
	report := head.report(snapshot.Revision())
	if q.Stale {
		report.Observed = head.observed
	}
	if q.Depth == LevelContext {
		return report, nil
	}
	full := func() bool { return q.PageSize > 0 && len(report.Entries) > q.PageSize }

	// One entry beyond the page tells whether there is another.
	wanted := func() int {
		if q.PageSize <= 0 {
			return readAhead
		}
		return min(max(q.PageSize-len(report.Entries), fetchBatch-1), readAhead-1) + 1
	}

	var batch []Path
	fetch := func() error {
		entries, err := readEntries(ctx, snapshot, id, q, batch)
		for _, entry := range entries {
			if !q.Stale {
				entry = head.mask(entry)
			}
			if q.keeps(entry) {
				report.Entries = append(report.Entries, entry)
			}
		}
		batch = batch[:0]
		return err
	}
	paths := candidates
	if q.Resource != "" {
		paths = pathsByName
	}
	for path, err := range paths(ctx, snapshot, id, q, head.indexed, after) {
		if err != nil {
			return Report{}, err
		}
		if batch = append(batch, path); len(batch) == wanted() {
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
		report.Entries = report.Entries[:q.PageSize]
		report.NextPageToken = pageToken(snapshot.Revision(), report.Entries[q.PageSize-1].Path.StatusKey(id))
	}
	return report, nil
}

// pathsByName is candidates in the order of app and cluster names. The slash
// that ends a name in a key puts "a-b" before "a", so all must be listed first.
func pathsByName(ctx context.Context, snapshot *kv.Snapshot, id ID, q Query, indexed bool, after string) iter.Seq2[Path, error] {
	last, _ := split(id, after)
	q.PageSize = 0
	return func(yield func(Path, error) bool) {
		var paths []Path
		for path, err := range candidates(ctx, snapshot, id, q, indexed, "") {
			if err != nil {
				yield(Path{}, err)
				return
			}
			if path.Compare(last) > 0 {
				paths = append(paths, path)
			}
		}
		slices.SortFunc(paths, Path.Compare)
		for _, path := range paths {
			if !yield(path, nil) {
				return
			}
		}
	}
}

// readEntries gives entries as they are stored, and leaves out a path that has no status.
// Its requests overlap, so that etcd looks up one batch while another is decoded.
func readEntries(ctx context.Context, snapshot *kv.Snapshot, id ID, q Query, paths []Path) ([]Entry, error) {
	size := fetchBatch
	if q.observes() {
		size /= 2
	}
	batches := slices.Collect(slices.Chunk(paths, size))
	entries := make([][]Entry, len(batches))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(fetchers)
	for i, batch := range batches {
		group.Go(func() (err error) {
			entries[i], err = readBatch(ctx, snapshot, id, q, batch)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return slices.Concat(entries...), nil
}

func readBatch(ctx context.Context, snapshot *kv.Snapshot, id ID, q Query, paths []Path) ([]Entry, error) {
	var keys []string
	for _, path := range paths {
		keys = append(keys, path.StatusKey(id))
		if q.observes() {
			keys = append(keys, path.ObservedKey(id))
		}
	}
	values, err := snapshot.Get(ctx, keys...)
	if err != nil {
		return nil, err
	}
	entries := make([]Entry, 0, len(paths))
	var last []byte
	for _, path := range paths {
		status := values[path.StatusKey(id)]
		if status == nil {
			continue
		}
		e := Entry{Path: path}
		// Neighbours mostly have the same status, and decoding it is much of the cost.
		if len(entries) > 0 && bytes.Equal(status.Value, last) {
			if e.Status = entries[len(entries)-1].Status; e.Status.Counts != nil {
				e.Status.Counts = new(*e.Status.Counts)
			}
		} else if e.Status, err = decodeStatus(status); err != nil {
			return nil, err
		}
		last = status.Value
		if e.Observed, err = decodeObserved(values[path.ObservedKey(id)], q.Objects); err != nil {
			return nil, err
		}
		entries = append(entries, e)
	}
	return entries, nil
}

func (q Query) observes() bool { return q.Observed || q.Objects || len(q.Healths) > 0 }

func (q Query) selects(p Path) bool {
	return p.Level() != LevelContext &&
		(q.Depth == 0 || p.Level() <= q.Depth) &&
		(q.App == "" || p.App == q.App) &&
		(q.Cluster == "" || p.Cluster == q.Cluster) &&
		(q.Resource == "" || p.Resource == q.Resource)
}

func (q Query) keeps(e Entry) bool {
	return (len(q.States) == 0 || slices.Contains(q.States, e.Status.State)) &&
		(len(q.Healths) == 0 || e.Observed != nil && slices.Contains(q.Healths, e.Observed.Health))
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
