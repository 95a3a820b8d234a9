package cli

import (
	"fmt"
	"strings"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/store/kv"
	"github.com/mcsync/mcsync/internal/store/layout"
)

func TestALargeStatusIsFolded(t *testing.T) {
	s := newStory(t)
	const id, clusters, resources = ac.ID("1"), 60, 20
	// failOn writes a context that has had no request, so the server leaves it alone.
	failOn := func(failing int) {
		ops := []clientv3.Op{clientv3.OpPut(id.Key(), `"1"`)}
		put := func(path ac.Path, status ac.Status) {
			ops = append(ops, clientv3.OpPut(path.StatusKey(id), status.Encode(ac.DialectDefault)))
		}
		rollUp := func(path ac.Path, total, failed int) {
			status := ac.Status{State: ac.Instantiated, Counts: &ac.Counts{Applied: total - failed, Failed: failed}}
			if failed > 0 {
				status.State, status.Reason = ac.Failed, ac.ReasonInvalid
			}
			put(path, status)
			ops = append(ops, clientv3.OpPut(layout.Index(id, path), "true"))
		}
		for c := range clusters {
			path, failed := ac.Path{App: "web", Cluster: fmt.Sprint("site", c)}, 0
			if c >= clusters-failing {
				failed = 1
			}
			rollUp(path, resources, failed)
			for r := range resources {
				if path.Resource = fmt.Sprint("r", r); r < failed {
					put(path, ac.Status{State: ac.Failed, Reason: ac.ReasonInvalid, Message: "it is wrong"})
				} else {
					put(path, ac.Status{State: ac.Applied})
				}
			}
		}
		rollUp(ac.Path{App: "web"}, clusters*resources, failing)
		rollUp(ac.Path{}, clusters*resources, failing)
		if _, err := kv.Write(t.Context(), s.etcd.Client, nil, ops); err != nil {
			t.Fatal(err)
		}
	}
	failOn(2)
	s.run("mcsync status 1")
	s.comment("Too many are in trouble to be read one by one.")
	failOn(maxSingleReads + 1)
	s.run("mcsync status 1")

	unrecorded := &transcript{t: t, env: s.env}
	if listed := strings.Count(unrecorded.run("mcsync status 1 --app web"), "─ r"); listed != clusters*resources {
		t.Errorf("with a filter, %d resources are listed", listed)
	}
}
