package store

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mcsync/mcsync/internal/model/state"
)

var randomSuffix = regexp.MustCompile(`-[a-z0-9]{8}/`)

// work lists the target records, requests and tasks of some lineages, without the random part of their ids.
func (s oldStore) work(lineages string) (lines []string) {
	values, wanted := s.dump(), regexp.MustCompile(`^/mcsync/(target|work)/(`+lineages+`)[-/]`)
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if !wanted.MatchString(key) {
			continue
		}
		line := randomSuffix.ReplaceAllString(strings.TrimPrefix(key, "/mcsync/"), "/")
		if strings.HasPrefix(key, targetRoot) {
			var record state.Target
			must(0, json.Unmarshal([]byte(values[key]), &record))(s.T)
			line = strings.Join(strings.Fields(fmt.Sprint(line, " ", record.Phase, " ", record.Reason)), " ")
			if record.Done.Bits != nil {
				line += fmt.Sprintf(" %02b", record.Done.Bits[0])
			}
		}
		lines = append(lines, line)
	}
	return lines
}

func TestAMigrationRecordsHowFarEachRunHadGot(t *testing.T) {
	s := loadStore(t, interruptedStore)
	must(s.open(s.etcd))(t)
	// The last bit stands for the first resource of the tree.
	want := []string{
		"target/1729/theirs/c1 Waiting 01",
		"target/failed/failed/c1 Failed Immutable",
		"target/install/install/c1 Waiting 01",
		"target/install/install/c2 Applied",
		"target/joined/joined/c1 Applied",
		"target/joined/joined/c2 Waiting 01",
		"work/1729/request",
		"work/failed/task/repair/failed/c1/failed-a+ConfigMap",
		"work/failed/tasks",
		"work/install/request",
		"work/joined/task/prune/c2",
		"work/joined/tasks",
		"work/leaving/request",
	}
	if diff := cmp.Diff(want, s.work("1729|failed|install|joined|leaving")); diff != "" {
		t.Error(diff)
	}
	for key, value := range s.dump() {
		for _, field := range []string{`"Reopened"`, `"Repair"`, `"Late"`, `"Amended"`} {
			if strings.Contains(value, field) {
				t.Errorf("%s still has %s", key, field)
			}
		}
	}
}

func TestARestoredStoreStaysHeldThroughItsMigration(t *testing.T) {
	s := loadStore(t, interruptedStore)
	must(must(OpenOffline(t.Context(), s.etcd))(t).Hold(t.Context()))(t)
	must(s.open(s.etcd))(t)
	// To cancel mere tasks would clear the stop flag.
	want := []string{"target/joined/joined/c1 Applied", "target/joined/joined/c2 Waiting 01", "work/joined/request"}
	if diff := cmp.Diff(want, s.work("joined")); diff != "" {
		t.Error(diff)
	}
}
