package gitops

// Application is what a decision needs to know of a source's.
type Application struct {
	// Revision is the current one, or 0. Content is its keyed digest, and is empty unless it is installed.
	Revision int64
	Content  string
	// RolledBack has, for each content that was taken back, the revision that did so.
	RolledBack map[string]int64
}

// Decision is what to do with a commit's content.
type Decision int

// The decisions.
const (
	// Apply goes on to the ordinary apply. Grave removals may still have to be confirmed.
	Apply Decision = iota
	// Same means that the application has the content.
	Same
	// Hold means that the content was rolled back.
	Hold
)

// Syncs reports whether someone has asked for a sync that has yet to be carried out.
func (s Status) Syncs(c Control) bool { return c.Sync.Generation > s.Settled }

// Holds reports whether a content was rolled back since the source last applied any, or found its own applied.
func (s Status) Holds(content string, rolledBack map[string]int64) bool {
	return rolledBack[content] > s.Revision
}

// Decide is for a content by its keyed digest.
func (s Status) Decide(content string, c Control, app Application) Decision {
	switch {
	case s.Syncs(c) && c.Sync.Revision == app.Revision:
		return Apply
	case s.Awaited.Is(app.Revision, content):
		// It has got this far before, and perhaps by a sync.
		return Apply
	case content == app.Content:
		return Same
	case s.Holds(content, app.RolledBack):
		return Hold
	default:
		return Apply
	}
}

// Is reports whether the change is from a revision to a content.
func (c Change) Is(revision int64, content string) bool {
	return c.Revision == revision && c.Content == content
}
