// Package window says when clusters may be changed. An admin sets windows, each on the clusters that a selector finds.
//
// A period is read on the site's wall clock. So the hour that a change to summer time leaves out is in no
// period, and the hour that comes twice in autumn is in a period both times.
package window

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // The container image has no time zones.

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"
)

const (
	// MaxPeriods bounds the periods of one window.
	MaxPeriods = 50
	// MaxWindows bounds the windows of a server.
	MaxWindows = 200
)

// Window is one, as it is stored.
type Window struct {
	Name string `json:"-"`
	// Selector finds its clusters. An empty one finds all.
	Selector string `json:",omitempty"`
	// Allow and Deny are periods, such as "Mon-Fri 01:00-05:00" or "2030-12-24..2030-12-26".
	Allow []string `json:",omitempty"`
	Deny  []string `json:",omitempty"`
	// Zone is a time zone's name. ZoneLabel is a label that holds one, with "." for "/". With neither, it is UTC.
	Zone      string `json:",omitempty"`
	ZoneLabel string `json:",omitempty"`
}

// Equal reports whether two windows are written alike.
func (w Window) Equal(other Window) bool {
	return w.Name == other.Name && w.Selector == other.Selector && w.Zone == other.Zone && w.ZoneLabel == other.ZoneLabel &&
		slices.Equal(w.Allow, other.Allow) && slices.Equal(w.Deny, other.Deny)
}

// compiled is a window that has been parsed. One with an error closes all the clusters that it may be for.
type compiled struct {
	Window
	selector    labels.Selector
	allow, deny []period
	err         error
}

func compile(w Window) compiled {
	c := compiled{Window: w}
	var err error
	if c.selector, err = labels.Parse(w.Selector); err != nil {
		c.selector, c.err = labels.Everything(), fmt.Errorf("the selector %.200q: %w", w.Selector, err)
		return c
	}
	var allowErr, denyErr error
	c.allow, allowErr = parsePeriods(w.Allow)
	c.deny, denyErr = parsePeriods(w.Deny)
	switch periods := len(w.Allow) + len(w.Deny); {
	case periods == 0:
		c.err = errors.New("it has no period to allow or to deny")
	case periods > MaxPeriods:
		c.err = fmt.Errorf("it has %d periods, and the limit is %d", periods, MaxPeriods)
	case w.Zone != "" && w.ZoneLabel != "":
		c.err = errors.New("it has a zone and a zone label, and can have only one of them")
	case w.ZoneLabel != "" && len(validation.IsQualifiedName(w.ZoneLabel)) > 0:
		c.err = fmt.Errorf("%.80q is no label's key", w.ZoneLabel)
	default:
		_, err = loadZone(w.Zone)
		c.err = cmp.Or(allowErr, denyErr, err)
	}
	return c
}

func loadZone(name string) (*time.Location, error) {
	zone, err := time.LoadLocation(name)
	// The server's own zone would differ between replicas.
	if err != nil || name == "Local" {
		return nil, fmt.Errorf("%.80q is no time zone; give a name such as Europe/Oslo or UTC", name)
	}
	return zone, nil
}

// Check returns what is wrong with a window, by itself or for one of some clusters, which are given with their labels.
func (w Window) Check(clusters map[string]map[string]string, now time.Time) error {
	if len(validation.IsDNS1123Label(w.Name)) > 0 {
		return fmt.Errorf(`window name %.80q must be 1 to 63 lower-case letters, digits and inner "-"`, w.Name)
	}
	s := NewSchedule([]Window{w})
	err := s.windows[0].err
	// A wall clock may be up to a day behind.
	lasts := func(p period) bool { return p.to.IsZero() || now.Before(p.to.Add(day)) }
	if err == nil && !slices.ContainsFunc(slices.Concat(s.windows[0].allow, s.windows[0].deny), lasts) {
		err = errors.New("all its periods are over")
	}
	for _, name := range w.Select(clusters) {
		if _, missing := s.zoneOf(s.windows[0], clusters[name]); err == nil && missing != nil {
			err = fmt.Errorf("cluster %s: %w", name, missing)
		}
	}
	if err != nil {
		return fmt.Errorf("window %s: %w", w.Name, err)
	}
	return nil
}

// Select returns the names of the clusters that the window is for, in order.
func (w Window) Select(clusters map[string]map[string]string) (names []string) {
	selector := compile(w).selector
	for name, set := range clusters {
		if selector.Matches(labels.Set(set)) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// zoneOf returns the zone in which a window is read for a cluster.
func (s *Schedule) zoneOf(w compiled, set map[string]string) (*time.Location, error) {
	name := w.Zone
	if w.ZoneLabel != "" {
		if name = strings.ReplaceAll(set[w.ZoneLabel], ".", "/"); name == "" {
			return nil, fmt.Errorf("it lacks the label %[1]s, which gives its time zone, as in %[1]s=Europe.Oslo", w.ZoneLabel)
		}
	}
	if s.zones[name] == nil {
		zone, err := loadZone(name)
		if err != nil {
			return nil, fmt.Errorf("its label %s=%s names no time zone; write Europe/Oslo as Europe.Oslo", w.ZoneLabel, set[w.ZoneLabel])
		}
		s.zones[name] = zone
	}
	return s.zones[name], nil
}
