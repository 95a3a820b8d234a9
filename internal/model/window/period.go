package window

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

const day = 24 * time.Hour

// period is a span that comes every week, or one that comes once. Its times are readings of a wall clock, written as UTC.
type period struct {
	// days are those on which a weekly one begins. start and end count from that midnight, so end may lie in the next day.
	days       [7]bool
	start, end time.Duration
	// from and to are zero for a weekly one.
	from, to time.Time
}

var errPeriod = errors.New(`write it as "Mon-Fri 01:00-05:00", "Sat,Sun", "22:00-04:00", "2030-12-24..2030-12-26" or "2030-12-24T18:00..2030-12-27T06:00"`)

func parsePeriods(texts []string) (periods []period, _ error) {
	for _, text := range texts {
		parse := parseWeekly
		if strings.Contains(text, "..") || strings.Count(text, "-") == 2 && !strings.ContainsAny(text, ":,") {
			parse = parseDated
		}
		p, err := parse(strings.TrimSpace(text))
		if err != nil {
			return nil, fmt.Errorf("the period %.80q: %w", text, err)
		}
		periods = append(periods, p)
	}
	return periods, nil
}

// parseDated counts the whole of a last day that is given with no time.
func parseDated(text string) (p period, _ error) {
	const withTime = "2006-01-02T15:04"
	from, to, isSpan := strings.Cut(text, "..")
	if !isSpan {
		to = from
	}
	parse := func(text string, wholeDay time.Duration) (time.Time, error) {
		text = strings.Replace(strings.TrimSpace(text), " ", "T", 1)
		if strings.Contains(text, "T") {
			return time.Parse(withTime, text)
		}
		date, err := time.Parse(time.DateOnly, text)
		return date.Add(wholeDay), err
	}
	var fromErr, toErr error
	p.from, fromErr = parse(from, 0)
	p.to, toErr = parse(to, day)
	switch {
	case fromErr != nil || toErr != nil:
		return p, errPeriod
	case !p.from.Before(p.to):
		return p, errors.New("it ends before it begins")
	}
	return p, nil
}

func parseWeekly(text string) (p period, err error) {
	days, hours := text, "00:00-24:00"
	if i := strings.IndexAny(text, "0123456789"); i >= 0 {
		days, hours = strings.TrimSpace(text[:i]), text[i:]
		if days == "" {
			days = "Mon-Sun"
		}
	}
	for span := range strings.SplitSeq(days, ",") {
		first, last, isRange := strings.Cut(span, "-")
		if !isRange {
			last = first
		}
		from, to := weekday(first), weekday(last)
		if from < 0 || to < 0 {
			return p, errPeriod
		}
		for p.days[from] = true; from != to; p.days[from] = true {
			from = (from + 1) % 7
		}
	}
	start, end, _ := strings.Cut(hours, "-")
	p.start, p.end = timeOfDay(start), timeOfDay(end)
	switch {
	case p.start < 0 || p.start == day || p.end < 0:
		return p, errPeriod
	case p.start == p.end:
		return p, errors.New("it ends when it begins; leave the hours out for whole days")
	case p.end < p.start:
		p.end += day
	}
	return p, nil
}

// weekday returns -1 for a word that is no day.
func weekday(word string) int {
	word = strings.TrimSpace(word)
	for d := time.Sunday; d <= time.Saturday; d++ {
		if strings.EqualFold(word, d.String()) || strings.EqualFold(word, d.String()[:3]) {
			return int(d)
		}
	}
	return -1
}

// timeOfDay returns -1 for a text that is none.
func timeOfDay(text string) time.Duration {
	if text = strings.TrimSpace(text); text == "24:00" {
		return day
	}
	t, err := time.Parse("15:04", text)
	if err != nil {
		return -1
	}
	return t.Sub(t.Truncate(day))
}

// at reports whether a reading of the wall clock lies in the period, and the next reading at which that may change. That is zero if there is none.
func (p period) at(wall time.Time) (inside bool, next time.Time) {
	from, to := p.from, p.to
	// A weekly period that began yesterday may still go on.
	for midnight := wall.Truncate(day).Add(-day); p.to.IsZero() && !to.After(wall); midnight = midnight.Add(day) {
		if p.days[midnight.Weekday()] {
			from, to = midnight.Add(p.start), midnight.Add(p.end)
		}
	}
	switch {
	case wall.Before(from):
		return false, from
	case wall.Before(to):
		return true, to
	default:
		return false, time.Time{}
	}
}

// anyAt reports whether a moment lies in one of some periods, and the next moment at which that may change.
func anyAt(periods []period, moment time.Time, zone *time.Location) (inside bool, next time.Time) {
	local := moment.In(zone)
	_, offset := local.Zone()
	wall := moment.UTC().Add(time.Duration(offset) * time.Second)
	for _, p := range periods {
		in, edge := p.at(wall)
		if inside = inside || in; !edge.IsZero() {
			next = Earliest(next, moment.Add(edge.Sub(wall)))
		}
	}
	// A clock that is put back may return to a period that has just ended.
	if _, shift := local.ZoneBounds(); !next.IsZero() || slices.ContainsFunc(periods, func(p period) bool { return wall.Sub(p.to) < day }) {
		next = Earliest(next, shift)
	}
	return inside, next
}

// Earliest returns the first of two moments. It takes a zero time for never, as [State.Until] does.
func Earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
