package view

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/mcsync/mcsync/appcontext"
)

func TestBarsSumTheAppsOfEachCluster(t *testing.T) {
	applied := install(appcontext.Instantiated, appcontext.Counts{Applied: 4})
	s := shop(install(appcontext.Instantiating, appcontext.Counts{Applied: 18, Failed: 1, Retrying: 4, Pending: 5}),
		entry("db", "c1", "", applied),
		entry("web", "c1", "", applied),
		entry("db", "c2", "", applied),
		entry("web", "c2", "", install(appcontext.Instantiating, appcontext.Counts{Pending: 4})),
		entry("db", "c3", "", applied),
		entry("web", "c3", "", because(install(appcontext.Failed, appcontext.Counts{Applied: 2, Failed: 1, Pending: 1}), "Invalid", "spec.replicas: must be positive")),
		entry("web", "c10", "", because(install(appcontext.Instantiating, appcontext.Counts{Retrying: 4}), "Unreachable", "refused")),
	)
	equal(t, strings.Join(Style{}.Bars(s, 3500*time.Millisecond, Size{52, 24}), "\n"), `
c1  ████████████ 8/8 Instantiated
c2  ██████░░░░░░ 4/8 Instantiating
c3  █████████××░ 6/8 Invalid: spec.replicas: must b…
c10 ░░░░░░░░░░░░ 0/4 Unreachable: refused
3s · 18/28 applied, 1 failed, 4 retrying`)
}

func TestBarsOfAnUninstallCountWhatIsDeleted(t *testing.T) {
	status := because(install(appcontext.Terminating, appcontext.Counts{Applied: 1, Pending: 1, Deleted: 2}), "Waiting", "not yet gone")
	status.Operation = appcontext.Uninstall
	equal(t, strings.Join(Style{}.Bars(shop(status, entry("web", "c1", "", status)), 0, Size{42, 24}), "\n"), `
c1 █████░░░░░ 2/4 Waiting: not yet gone
0s · 2/4 deleted`)
}

// fleet has 300 clusters, of which the last three are in trouble or under way.
func fleet() *Snapshot {
	s := shop(install(appcontext.Instantiating, appcontext.Counts{Applied: 29899, Failed: 1, Retrying: 50, Pending: 50}))
	for i := 1; i <= 297; i++ {
		s.Put(entry("web", fmt.Sprint("edge+site-", i), "", install(appcontext.Instantiated, appcontext.Counts{Applied: 100})))
	}
	s.Put(entry("web", "edge+site-298", "", install(appcontext.Instantiating, appcontext.Counts{Applied: 50, Pending: 50})))
	s.Put(entry("web", "edge+site-299", "", because(install(appcontext.Instantiating, appcontext.Counts{Applied: 50, Retrying: 50}), "Timeout", "東京は応答しません")))
	s.Put(entry("web", "edge+site-300", "", because(install(appcontext.Failed, appcontext.Counts{Applied: 99, Failed: 1}), "Denied", "quota")))
	return s
}

func TestBarsPutTroubleFirstWhenRoomIsShort(t *testing.T) {
	equal(t, strings.Join(Style{}.Bars(fleet(), 0, Size{60, 6}), "\n"), `
edge+site-300 ██████████×  99/100 Denied: quota
edge+site-299 █████░░░░░░  50/100 Timeout: 東京は応答しませ…
edge+site-298 █████░░░░░░  50/100 Instantiating
edge+site-1   ███████████ 100/100 Instantiated
+ 296 more: 296 done
0s · 29899/30000 applied, 1 failed, 50 retrying`)
}

func TestBarsFitEverySizeWithOrWithoutColour(t *testing.T) {
	s, escape := fleet(), regexp.MustCompile("\x1b\\[\\d+m")
	for width := 0; width < 90; width += 3 {
		for _, height := range []int{1, 2, 3, 24, 300, 301} {
			bare := Style{}.Bars(s, 0, Size{width, height})
			coloured := Style{Colour: true}.Bars(s, 0, Size{width, height})
			if len(bare) != height {
				t.Fatalf("%dx%d: %d lines", width, height, len(bare))
			}
			for i, line := range bare {
				if columns(line) > width || escape.ReplaceAllString(coloured[i], "") != line {
					t.Fatalf("%dx%d: %q, and in colour %q", width, height, line, coloured[i])
				}
			}
		}
	}
}
