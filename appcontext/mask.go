package appcontext

// unopened reports whether the levels below still hold an earlier run's results.
// A request changes the context's status at once, but cannot reset a tree of any
// size in the same transaction; the run does that, and then writes the counts.
func (s Status) unopened() bool { return s.Run != 0 && s.Counts == nil }

// retired reports whether the context no longer says what the clusters should hold.
func (s Status) retired() bool {
	switch s.State {
	case Terminating, Terminated, Updating, Updated:
		return true
	default:
		return s.Operation == Uninstall
	}
}

// applying reports whether a run is under way, and is observed.
func (h head) applying() bool { return h.observed != nil && h.status.State == Instantiating }

// mask keeps what is out of date from passing for the present.
func (h head) mask(e Entry) Entry {
	if e.Observed == nil && e.Path.Level() == LevelResource && (e.Status.State == Pending || e.Status.State == Retrying) && h.applying() {
		// The observer spares etcd this record. One that is yet to be pruned has none either.
		e.Observed = &Observed{Health: Progressing, Reason: ReasonNotApplied, Message: "the run has yet to deal with it"}
	}
	switch {
	case !h.status.unopened():
	case e.Path.Level() == LevelResource:
		e.Status = Status{State: Pending}
	default:
		e.Status = h.status
	}
	e.Observed = h.maskObserved(e.Observed)
	return e
}

// maskObserved is the reader's job because a server that dies cannot take back what it wrote.
func (h head) maskObserved(stored *Observed) *Observed {
	if stored == nil || h.status.retired() {
		return nil
	}
	if h.attended {
		return stored
	}
	o := &Observed{
		Health: Unknown, Reason: ReasonNotObserved, Message: "no server is watching the clusters for this context",
		ChangeTime: stored.ChangeTime, LastSeenTime: stored.LastSeenTime, Run: stored.Run,
		Behind: stored.Behind, Revision: stored.Revision, Partial: stored.Partial,
	}
	if o.LastSeenTime.IsZero() {
		o.LastSeenTime = stored.ChangeTime
	}
	if stored.Counts != nil {
		o.Counts = &HealthCounts{Unknown: stored.Counts.Total(), Behind: stored.Counts.Behind}
	}
	return o
}

// masksLike reports whether every entry is sure to read the same under both heads.
func (h head) masksLike(o head) bool {
	switch {
	case h.attended != o.attended || h.applying() != o.applying():
		return false
	case h.status.unopened() || o.status.unopened():
		return h.status.equal(o.status)
	default:
		return h.status.retired() == o.status.retired()
	}
}
