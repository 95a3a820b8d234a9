package store

import (
	"context"
	"errors"
	"maps"
	"path"
	"regexp"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/store/kv"
)

// cutKV counts the transactions that write, and calls instead in place of one's commit.
type cutKV struct {
	clientv3.KV
	countdown int
	instead   func(clientv3.Txn) (*clientv3.TxnResponse, error)
}

func (c *cutKV) Txn(ctx context.Context) clientv3.Txn {
	return &cutTxn{Txn: c.KV.Txn(context.WithoutCancel(ctx)), kv: c}
}

type cutTxn struct {
	clientv3.Txn
	kv     *cutKV
	writes bool
}

func (c *cutTxn) If(guards ...clientv3.Cmp) clientv3.Txn {
	c.Txn = c.Txn.If(guards...)
	return c
}

func (c *cutTxn) Then(ops ...clientv3.Op) clientv3.Txn {
	c.Txn = c.Txn.Then(ops...)
	c.writes = slices.ContainsFunc(ops, isWrite)
	return c
}

func isWrite(op clientv3.Op) bool {
	if op.IsTxn() {
		_, then, _ := op.Txn()
		return slices.ContainsFunc(then, isWrite)
	}
	return !op.IsGet()
}

func (c *cutTxn) Commit() (*clientv3.TxnResponse, error) {
	if c.writes {
		c.kv.countdown--
		if c.kv.countdown == 0 {
			return c.kv.instead(c.Txn)
		}
	}
	return c.Txn.Commit()
}

var (
	appliedAt = regexp.MustCompile(`"AppliedAt":"[^"]+"`)
	alike     = regexp.MustCompile(`/(install|pruning|paused|rolling|running|finishing|hooked|triggered|leaving|deferred)(-|$)`)
)

// plain is the store without what differs between any two migrations: the nonces, and the time.
func (s oldStore) plain() map[string]string {
	values := s.dump()
	for key, value := range values {
		values[key] = appliedAt.ReplaceAllString(string(must(s.keys.Open(key, []byte(value)))(s.T)), "now")
	}
	return values
}

// atEveryWrite calls migrate with 1, 2 and so on for some stored stores, until that reports that it has run
// out of writes. Each time the store must end as an undisturbed migration leaves it.
func atEveryWrite(t *testing.T, dirs []string, migrate func(s oldStore, write int) (reached bool)) {
	t.Parallel()
	for _, dir := range dirs {
		t.Run(path.Base(dir), func(t *testing.T) {
			t.Parallel()
			s := loadStore(t, dir)
			// The cost grows with the square of the lineages, and these are migrated just as the others in their store are.
			maps.DeleteFunc(s.values, func(key, _ string) bool { return alike.MatchString(key) })
			s.reset()
			// All the migrations share one digest key, so that their names can be compared.
			must(s.keys.DigestKeys(t.Context(), s.etcd, kv.Exists(formatKey)))(t)
			s.values = s.dump()
			must(s.open(s.etcd))(t)
			want := s.plain()
			for write, reached := 1, true; reached; write++ {
				s.reset()
				reached = migrate(s, write)
				if got := s.plain(); !maps.Equal(got, want) {
					t.Fatalf("at write %d the store ends otherwise:\n%s", write, cmp.Diff(want, got))
				}
				if !reached && write < 3 {
					t.Fatalf("the migration has only %d writes", write-1)
				}
			}
		})
	}
}

func TestAMigrationThatIsCutShortAtAnyWriteEndsTheSame(t *testing.T) {
	atEveryWrite(t, []string{releasedStore, secondStore, interruptedStore}, func(s oldStore, write int) bool {
		var unanswered clientv3.Txn
		_, err := s.open(&cutKV{KV: s.etcd.KV, countdown: write, instead: func(txn clientv3.Txn) (*clientv3.TxnResponse, error) {
			unanswered = txn
			return nil, errors.New("killed")
		}})
		if unanswered == nil {
			return must(false, err)(s.T)
		}
		if err == nil {
			s.Fatalf("the failure of write %d went unnoticed", write)
		}
		must(s.open(s.etcd))(s.T)
		// The write that got no answer lands only now, and must be refused.
		if must(unanswered.Commit())(s.T).Succeeded {
			s.Fatalf("write %d has changed the migrated store", write)
		}
		return true
	})
}

// overtakenAt has a second server overtake the first, which then goes on from what it had read
// before. With unfinished, the second is killed just before it would clear the mark Migrating.
func overtakenAt(s oldStore, write int, unfinished bool) bool {
	slow := &cutKV{KV: s.etcd.KV, countdown: write, instead: func(txn clientv3.Txn) (*clientv3.TxnResponse, error) {
		if _, err := s.open(s.etcd); err != nil {
			return nil, err
		}
		if unfinished {
			marked := must(parse[format](must(s.etcd.Get(s.Context(), formatKey))(s.T).Kvs[0]))(s.T)
			marked.Migrating = true
			must(s.etcd.Do(s.Context(), put(formatKey, marked)))(s.T)
		}
		return txn.Commit()
	}}
	must(s.open(slow))(s.T)
	return slow.countdown <= 0
}

func TestTwoServersCanMigrateAtOnce(t *testing.T) {
	atEveryWrite(t, []string{interruptedStore}, func(s oldStore, write int) bool { return overtakenAt(s, write, true) })
}

func TestAServerThatIsOvertakenInAMigrationStartsAllTheSame(t *testing.T) {
	t.Parallel()
	s := newOldStore(t)
	for write := 1; overtakenAt(s, write, false); write++ {
		s.isWhole(must(s.open(s.etcd))(t))
		s.reset()
	}
}
