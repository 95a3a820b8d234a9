package helm

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestLookup(t *testing.T) {
	r := newRenderer(t, Limits{})
	job := jobOf(`{{ $s := lookup "v1" "Secret" "prod" "db" }}{{ $s.n }} {{ $_ := set $s "n" 1 }}` +
		`{{ (lookup "v1" "Secret" "prod" "db").n }} {{ tpl "{{ lookup \"v1\" \"Pod\" \"\" \"\" }}" . }}`)
	wantText(t, r, job, "map[]")

	var asked []Query
	job.Lookup = func(_ context.Context, q Query) (json.RawMessage, error) {
		if asked = append(asked, q); q.Kind == "Secret" {
			return json.RawMessage(`{"n": 10000000}`), nil
		}
		return nil, nil
	}
	wantText(t, r, job, "10000000 10000000 map[]")
	if diff := cmp.Diff([]Query{{"v1", "Secret", "prod", "db"}, {"v1", "Pod", "", ""}}, asked); diff != "" {
		t.Error(diff)
	}

	refusal := &fs.PathError{Err: fs.ErrPermission}
	job.Lookup = func(context.Context, Query) (json.RawMessage, error) { return nil, refusal }
	if _, err := r.Render(t.Context(), job); !errors.Is(err, refusal) {
		t.Errorf("got %v, want the lookup's error", err)
	}
	wantText(t, r, jobOf("next"), "next")
}

func TestLookupLimits(t *testing.T) {
	r := newRenderer(t, Limits{Lookups: 3, Output: 20})
	looking := func(n, name, found string) Job {
		job := jobOf(`{{ range until ` + n + ` }}{{ $_ := lookup "v1" "Pod" "" (` + name + `) }}{{ end }}ok`)
		job.Lookup = func(context.Context, Query) (json.RawMessage, error) { return json.RawMessage(found), nil }
		return job
	}
	wantText(t, r, looking("3", "print .", "{}"), "ok")
	wantText(t, r, looking("50", `"same"`, "{}"), "ok")
	wantFault(t, r, looking("4", "print .", "{}"), "limit of 3 lookups")
	wantFault(t, r, looking("3", "print .", `{"a": "b"}`), "lookups return more than the limit of 20 bytes")
	wantFault(t, r, looking("1", `repeat 5000 "x"`, "{}"), "limit of 4096 bytes")
}

func TestWaitingForALookupIsNotCharged(t *testing.T) {
	const limit = 500 * time.Millisecond
	job := jobOf(`{{ lookup "v1" "Pod" "" "" }}`)
	job.Lookup = func(context.Context, Query) (json.RawMessage, error) {
		time.Sleep(limit + 100*time.Millisecond)
		return nil, nil
	}
	wantText(t, newRenderer(t, Limits{Time: limit}), job, "map[]")
}

func TestHungLookupsStarveNobody(t *testing.T) {
	r := newRenderer(t, Limits{})
	r.slots = make(chan struct{}, 1)
	const clusters = 5
	hung, revived := make(chan struct{}, 2*clusters), make(chan struct{})
	job := jobOf(`{{ (lookup "v1" "Pod" "" "a").name }}{{ (lookup "v1" "Pod" "" "b").name }}`)
	job.Lookup = func(ctx context.Context, q Query) (json.RawMessage, error) {
		if q.Name == "b" {
			hung <- struct{}{}
			select {
			case <-revived:
			case <-ctx.Done():
			}
		}
		return json.Marshal(map[string]string{"name": q.Name})
	}
	var renders sync.WaitGroup
	for range clusters {
		renders.Go(func() { wantText(t, r, job, "ab") })
	}
	for range clusters {
		receive(t, hung)
	}
	wantText(t, r, jobOf("healthy"), "healthy")
	close(revived)
	renders.Wait()
	if len(hung) > 0 {
		t.Error("a lookup was repeated")
	}
}

func TestSlowRandomLookupsFinish(t *testing.T) {
	r := newRenderer(t, Limits{Lookups: 3})
	r.waiting.Add(1) // as if another job always wanted the child
	job := jobOf(`{{ lookup "v1" "Pod" "" uuidv4 }}`)
	job.Lookup = func(context.Context, Query) (json.RawMessage, error) {
		time.Sleep(5 * minPatience)
		return nil, nil
	}
	wantText(t, r, job, "map[]")
}
