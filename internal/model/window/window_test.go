package window

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
)

func moment(t *testing.T, text string) time.Time {
	t.Helper()
	at, err := time.Parse("2006-01-02 15:04", text)
	if err != nil {
		t.Fatal(err)
	}
	return at
}

// openings lists, in UTC, the spans of two days in which a cluster is open. It moves on only by each state's Until.
func openings(t *testing.T, from string, windows ...Window) string {
	t.Helper()
	schedule, start := NewSchedule(windows), moment(t, from)
	var spans []string
	for now := start; now.Before(start.Add(2 * day)); {
		state := schedule.At(nil, now)
		if !state.Closed {
			spans = append(spans, now.UTC().Format("Mon 15:04")+"-"+state.Until.UTC().Format("Mon 15:04"))
		}
		if state.Until.IsZero() {
			break
		}
		now = state.Until
	}
	return strings.Join(spans, ", ")
}

// In 2030 Oslo goes from 02:00 to 03:00 on Sunday 31 March, and from 03:00 back to 02:00 on Sunday 27 October. Both happen at 01:00 UTC.
func TestPeriodsAreReadOnTheWallClock(t *testing.T) {
	const spring, autumn = "2030-03-30 12:00", "2030-10-26 12:00"
	for _, tt := range []struct{ name, from, allow, want string }{
		{"within the missing hour", spring, "02:15-02:45", "Mon 00:15-Mon 00:45"},
		{"beginning in the missing hour", spring, "Sun 02:30-04:00", "Sun 01:00-Sun 02:00"},
		{"ending in the missing hour", spring, "Sun 01:00-02:30", "Sun 00:00-Sun 01:00"},
		{"across the missing hour", spring, "Sat 22:00-05:00", "Sat 21:00-Sun 03:00"},
		{"within the doubled hour", autumn, "Sun 02:15-02:45", "Sun 00:15-Sun 00:45, Sun 01:15-Sun 01:45"},
		{"ending in the doubled hour", autumn, "Sun 01:00-02:30", "Sat 23:00-Sun 00:30, Sun 01:00-Sun 01:30"},
		{"across the doubled hour", autumn, "Sat 22:00-05:00", "Sat 20:00-Sun 04:00"},
		{"once, in the doubled hour", autumn, "2030-10-27T02:15..2030-10-27T02:45", "Sun 00:15-Sun 00:45, Sun 01:15-Sun 01:45"},
		{"a last day in full", autumn, "2030-10-27", "Sat 22:00-Sun 23:00"},
		{"days around the week's end", "2030-06-07 12:00", "sunday-Mon", "Sat 22:00-Mon 22:00"},
	} {
		if got := openings(t, tt.from, Window{Allow: []string{tt.allow}, Zone: "Europe/Oslo"}); got != tt.want {
			t.Errorf("%s: %s is open %s, want %s", tt.name, tt.allow, got, tt.want)
		}
	}
}

func TestDenyWinsAndAllowsAddUp(t *testing.T) {
	early, late := Window{Name: "early", Allow: []string{"01:00-03:00"}}, Window{Name: "late", Allow: []string{"02:00-05:00"}}
	freeze := Window{Name: "freeze", Deny: []string{"2030-06-04T00:00..2030-06-04T04:00"}}
	if got, want := openings(t, "2030-06-03 00:00", early, late, freeze), "Mon 01:00-Mon 05:00, Tue 04:00-Tue 05:00"; got != want {
		t.Errorf("open %s, want %s", got, want)
	}
}

func TestAClosedClusterSaysWhyAndWhenItOpens(t *testing.T) {
	schedule := NewSchedule([]Window{
		{Name: "nights", Selector: "tier=edge", Allow: []string{"01:00-05:00"}, ZoneLabel: "zone"},
		{Name: "never", Selector: "tier=lab", Allow: []string{"Mon"}, Deny: []string{"Mon-Tue"}},
	})
	for _, tt := range []struct{ tier, zone, want string }{
		{"edge", "Asia.Tokyo", "closed by window nights until Tue 2030-06-04 01:00 JST"},
		{"edge", "America.Los_Angeles", ""},
		{"edge", "", "it lacks the label zone"},
		{"edge", "Europe.Olso", "its label zone=Europe.Olso names no time zone"},
		{"lab", "", "closed by window never, with no opening in sight"},
		{"core", "", ""},
	} {
		got := schedule.At(map[string]string{"tier": tt.tier, "zone": tt.zone}, moment(t, "2030-06-03 10:00")).String()
		if !strings.Contains(got, tt.want) || (got == "") != (tt.want == "") {
			t.Errorf("%s in %q: got %q, want %q", tt.tier, tt.zone, got, tt.want)
		}
	}
}

// The standard library's clock is the judge, asked afresh for each quarter of an hour.
func TestUntilIsTheNextChange(t *testing.T) {
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 0))
		zone, err := time.LoadLocation([]string{"Europe/Oslo", "Australia/Lord_Howe", "America/Santiago", "Asia/Kathmandu"}[r.IntN(4)])
		if err != nil {
			t.Fatal(err)
		}
		const quarter = 15
		first, length := r.IntN(96)*quarter, (1+r.IntN(95))*quarter
		last := (first + length) % (24 * 60)
		w := Window{Zone: zone.String(), Allow: []string{fmt.Sprintf("%02d:%02d-%02d:%02d", first/60, first%60, last/60, last%60)}}
		closed := func(at time.Time) bool {
			hour, minute, _ := at.In(zone).Clock()
			return (hour*60+minute-first+24*60)%(24*60) >= length
		}
		start := time.Date(2030, time.Month(1+r.IntN(12)), 1, 0, 0, 0, 0, time.UTC)
		if _, shift := start.In(zone).ZoneBounds(); !shift.IsZero() && shift.Year() <= 2031 {
			start = shift.Add(-day)
		}
		schedule := NewSchedule([]Window{w})
		for now := start; now.Before(start.Add(2 * day)); now = now.Add(quarter * time.Minute) {
			change := now
			for closed(change) == closed(now) {
				change = change.Add(quarter * time.Minute)
			}
			if got := schedule.At(nil, now); got.Closed != closed(now) || !got.Until.Equal(change) {
				t.Fatalf("seed %d: %+v at %v is %+v, want closed: %t until %v", seed, w, now, got, closed(now), change)
			}
		}
	}
}

func TestCheckNamesWhatIsWrong(t *testing.T) {
	clusters := map[string]map[string]string{"oslo": {"zone": "Europe.Oslo"}, "rome": {}}
	daily, now := []string{"01:00-05:00"}, moment(t, "2030-01-01 00:00")
	for want, w := range map[string]Window{
		"all its periods are over":         {Deny: []string{"2020-01-01..2020-01-02"}},
		"no period":                        {},
		`"Mon-Fry": write it as`:           {Allow: []string{"Mon-Fry"}},
		`"25:00-26:00": write it as`:       {Deny: []string{"25:00-26:00"}},
		`"2030-02-30..2030-03-01": write`:  {Deny: []string{"2030-02-30..2030-03-01"}},
		`"": write it as`:                  {Allow: []string{""}},
		"it ends when it begins":           {Allow: []string{"01:00-01:00"}},
		"it ends before it begins":         {Deny: []string{"2030-02-02..2030-01-01"}},
		`"Europe/Olso" is no time zone`:    {Allow: daily, Zone: "Europe/Olso"},
		`"Local" is no time zone`:          {Allow: daily, Zone: "Local"},
		"only one of them":                 {Allow: daily, Zone: "UTC", ZoneLabel: "zone"},
		"cluster rome: it lacks the label": {Allow: daily, ZoneLabel: "zone"},
		`the selector "a b"`:               {Allow: daily, Selector: "a b"},
		"the limit is 50":                  {Allow: slices.Repeat(daily, MaxPeriods+1)},
	} {
		w.Name = "w"
		if err := w.Check(clusters, now); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", w, err, want)
		}
	}
	if err := (Window{Name: "w", Selector: "zone", Allow: daily, ZoneLabel: "zone"}).Check(clusters, now); err != nil {
		t.Error(err)
	}
}
