package seal

import (
	"context"
	"fmt"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/store/kv"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// meddled calls before ahead of each transaction, with its number from 1.
type meddled struct {
	clientv3.KV
	count  int
	before func(int)
}

func (m *meddled) Txn(ctx context.Context) clientv3.Txn {
	m.count++
	m.before(m.count)
	return m.KV.Txn(ctx)
}

func TestResealYieldsToOtherWritersAndResumes(t *testing.T) {
	etcd, old, next := te.Etcd(t).Client, ring(t, "a"), ring(t, "ba")
	place := func(i int) string { return fmt.Sprintf("%sany/%03d", root, i) }
	do := func(op clientv3.Op) {
		if _, err := etcd.Do(t.Context(), op); err != nil {
			t.Fatal(err)
		}
	}
	put := func(keys Keys, i int, value string) {
		do(clientv3.OpPut(place(i), string(keys.Seal(place(i), []byte(value)))))
	}
	const deleted, changed, plain, lost, total = 0, 1, 2, 3, 2 * resealBatch
	for i := range total {
		put(old, i, "before")
	}
	put(nil, plain, "before")
	put(ring(t, "c"), lost, "before")

	// A batch is one read and one write.
	ctx, crash := context.WithCancel(t.Context())
	defer crash()
	first := &meddled{KV: etcd, before: func(n int) {
		switch n {
		case 2:
			do(clientv3.OpDelete(place(deleted)))
			put(next, changed, "after")
		case 4:
			crash()
		}
	}}
	never := func(string) bool { return false }
	if _, err := next.Reseal(ctx, first, kv.Absent("/never"), never); err == nil {
		t.Fatal("it was not cut short")
	}
	for _, want := range []Tally{{Stale: resealBatch, Lost: 1}, {Lost: 1}} {
		if got, err := next.Reseal(t.Context(), etcd, kv.Absent("/never"), never); err != nil || got != want {
			t.Errorf("got %+v, %v; want %+v", got, err, want)
		}
	}

	for i := range total {
		values, err := kv.At(etcd, 0).Get(t.Context(), place(i))
		if err != nil {
			t.Fatal(err)
		}
		stored := values[place(i)].GetValue()
		got, _ := ring(t, "b").Open(place(i), stored)
		want, special := map[int]string{deleted: "", changed: "after", lost: ""}[i]
		if !special {
			want = "before"
		}
		if string(got) != want || Sealed(stored) == (i == deleted || i == plain) {
			t.Errorf("%s is %q, and opens as %q", place(i), stored, got)
		}
	}
}
