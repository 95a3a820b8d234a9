package rsync

import (
	"context"

	"github.com/mcsync/mcsync/internal/model/window"
)

// Window says when some clusters may be changed. A cluster is closed while any of its windows denies. Otherwise it is
// open if one of them allows, or if none has a period to allow. Repairs, rollbacks and what has begun pass a closed one.
type Window struct {
	Name string
	// Selector is a Kubernetes label selector. "" matches all.
	Selector string
	// Allow and Deny are periods, such as "Mon-Fri 01:00-05:00" or "2030-12-24..2030-12-26".
	Allow, Deny []string
	// Zone is a time zone's name. ZoneLabel is a label that holds one, with "." for "/". With neither, it is UTC.
	Zone, ZoneLabel string
	// Clusters are, in an answer, those that it is for now.
	Clusters []string
}

func windowOf(w window.Window, clusters map[string]map[string]string) Window {
	return Window{w.Name, w.Selector, w.Allow, w.Deny, w.Zone, w.ZoneLabel, w.Select(clusters)}
}

// AddWindow stores a window. A name that is in use for another needs replace.
func (s *Synchronizer) AddWindow(ctx context.Context, w Window, replace bool) (Window, error) {
	stored := window.Window{Name: w.Name, Selector: w.Selector, Allow: w.Allow, Deny: w.Deny, Zone: w.Zone, ZoneLabel: w.ZoneLabel}
	if err := s.clusters.AddWindow(ctx, stored, replace); err != nil {
		return Window{}, err
	}
	s.config.Log.WithField("window", w.Name).Info("window stored")
	clusters, _ := s.clusters.Seen()
	return windowOf(stored, clusters.Labels), nil
}

// ListWindows returns them all, by name.
func (s *Synchronizer) ListWindows(ctx context.Context) (all []Window, _ error) {
	clusters, err := s.clusters.ClusterSet(ctx)
	for _, w := range clusters.Windows {
		all = append(all, windowOf(w, clusters.Labels))
	}
	return all, err
}

// RemoveWindow deletes one. The clusters that it has closed catch up unasked.
func (s *Synchronizer) RemoveWindow(ctx context.Context, name string) error {
	err := s.clusters.RemoveWindow(ctx, name)
	if err == nil {
		s.config.Log.WithField("window", name).Info("window removed")
	}
	return err
}
