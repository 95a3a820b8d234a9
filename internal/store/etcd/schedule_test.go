package etcd

import (
	"testing"
	"time"
)

const mib = 1 << 20

func TestWhenToCompact(t *testing.T) {
	for _, c := range []struct {
		name                  string
		quota, usedThen, used int64
		age                   time.Duration
		want                  bool
	}{
		{"a small database keeps its hour", 2048, 1, 60, time.Hour, false},
		{"readers get a minute while there is room", 2048, 10, 500, 30 * time.Second, false},
		{"a busy database does not wait for its quota", 2048, 10, 80, 2 * time.Minute, true},
		{"a large and quiet one drops what was deleted", 2048, 200, 200, 6 * time.Minute, true},
		{"a third of the room is written", 64, 4, 25, time.Second, true},
		{"less than that is", 64, 4, 23, time.Minute, false},
		{"no room is no reason to compact at each write", 64, 100, 101, time.Second, false},
	} {
		if got := compactionDue(Space{Quota: c.quota * mib, Used: c.used * mib}, c.usedThen*mib, c.age); got != c.want {
			t.Errorf("%s: got %v", c.name, got)
		}
	}
}

func TestWhenToDefragment(t *testing.T) {
	for _, c := range []struct {
		name              string
		quota, size, used int64
		want              bool
	}{
		{"a steady load reuses its pages", 2048, 170, 90, false},
		{"most was deleted", 2048, 300, 5, true},
		{"free pages near the quota", 64, 60, 30, true},
		{"nothing to gain", 64, 60, 58, false},
		{"the pause would cost the lease", 2048, 2000, 500, false},
	} {
		if got := defragDue(Space{Quota: c.quota * mib, Size: c.size * mib, Used: c.used * mib}); got != c.want {
			t.Errorf("%s: got %v", c.name, got)
		}
	}
}
