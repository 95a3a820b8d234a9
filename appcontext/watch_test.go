package appcontext_test

import (
	"context"
	"errors"
	"iter"
	"testing"

	"github.com/mcsync/mcsync/appcontext"
)

// watcher gives the next report as "ContextState: entries". A watch opens its
// stream only at the second call, so what is written before that arrives as history.
type watcher func() (string, error)

func (f fixture) watch(ctx context.Context, id appcontext.ID, depth appcontext.Level) watcher {
	next, stop := iter.Pull2(f.Watch(ctx, id, appcontext.WatchOptions{Depth: depth}))
	f.t.Cleanup(stop)
	return func() (string, error) {
		report, err, ok := next()
		if !ok {
			f.t.Fatal("the watch ended without an error")
		}
		if err != nil {
			if _, _, more := next(); more {
				f.t.Errorf("the watch went on after %v", err)
			}
		}
		return string(report.Status.State) + ": " + brief(report), err
	}
}

func (next watcher) expect(t *testing.T, want string) {
	t.Helper()
	if got, err := next(); got != want || err != nil {
		t.Fatalf("got %q, %v; want %q", got, err, want)
	}
}

func (next watcher) expectError(t *testing.T, want error) {
	t.Helper()
	if got, err := next(); !errors.Is(err, want) {
		t.Fatalf("got %q, %v; want %v", got, err, want)
	}
}

func TestWatchReportsWhatChanged(t *testing.T) {
	f := setUp(t)
	f.create(small("1"))
	f.set("web/c1/a=Pending", "web/c1/b=Pending")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	next, apps := f.watch(ctx, "1", 0), f.watch(ctx, "1", appcontext.LevelApp)
	next.expect(t, "Created: web/c1/a=Pending web/c1/b=Pending")
	apps.expect(t, "Created: ")

	f.set("web/c1/a=Applied", "web/c1/b=Pending")
	next.expect(t, "Created: web/c1/a=Applied")
	f.set(installed, "web=Instantiated")
	next.expect(t, "Instantiated: web=Instantiated")
	apps.expect(t, "Instantiated: web=Instantiated")

	// None of these is news.
	f.set(installed, "web/c1/a=Applied")
	f.put("/context/1/", map[string]string{"stopflag/": "true", c1 + "status/": `"{}"`})
	f.put("/context/10/", map[string]string{"status/": `{"Status":"Failed"}`})
	f.set("web/c1/b=Applied")
	next.expect(t, "Instantiated: web/c1/b=Applied")

	if _, err := f.etcd.Delete(ctx, "/context/1/status/"); err != nil {
		t.Fatal(err)
	}
	next.expect(t, "Created: ")
	cancel()
	next.expectError(t, context.Canceled)
}

func TestWatchMasksAnEarlierRunsResults(t *testing.T) {
	f := setUp(t)
	f.create(small("1"))
	f.set(installed, "web/c1/a=Applied", "web/c1/b=Deleted", "web=Instantiated")
	next := f.watch(t.Context(), "1", 0)
	next.expect(t, "Instantiated: web/c1/a=Applied web/c1/b=Deleted web=Instantiated")
	f.set(queued)
	next.expect(t, "Terminating: web/c1/a=Pending web/c1/b=Pending web=Terminating")

	// The run does not write b again, yet b reads differently once the mask is off.
	f.set("web=Terminating", "web/c1/a=Pending")
	f.set(begun)
	next.expect(t, "Terminating: web/c1/b=Deleted web=Terminating")
}

func TestWatchShowsTheLastStatusBeforeADeletion(t *testing.T) {
	f := setUp(t)
	f.create(small("1"))
	next := f.watch(t.Context(), "1", 0)
	next.expect(t, "Created: ")
	f.set(`={"Status":"Terminated"}`, "web/c1/a=Deleted")
	if err := f.Delete(t.Context(), "1"); err != nil {
		t.Fatal(err)
	}
	next.expect(t, "Terminated: web/c1/a=Deleted")
	next.expectError(t, appcontext.ErrNotFound)
}

func TestWatchStartsAgainAfterACompaction(t *testing.T) {
	f := setUp(t)
	f.create(small("1"))
	f.set("web/c1/a=Pending", "web/c1/b=Pending")
	next := f.watch(t.Context(), "1", 0)
	next.expect(t, "Created: web/c1/a=Pending web/c1/b=Pending")
	f.set("web/c1/a=Retrying")
	f.compact(f.set("web/c1/a=Applied"))
	next.expect(t, "Created: web/c1/a=Applied web/c1/b=Pending")
	f.set("web/c1/b=Applied")
	next.expect(t, "Created: web/c1/b=Applied")

	f.put("/context/1/", map[string]string{"status/": "broken"})
	_, err := next()
	wantMalformed(t, "a broken status", err, "/context/1/status/")
}
