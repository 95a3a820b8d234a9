package identity

import "testing"

func TestJudge(t *testing.T) {
	first, accepted := Pin{ID: "a"}, Pin{ID: "b", Accepted: 1}
	for name, c := range map[string]struct {
		Evidence
		want Verdict
	}{
		"a first use":                           {Evidence{Live: "a"}, Same},
		"the same cluster":                      {Evidence{Live: "a", Pin: first, Holds: true, Recorded: "a"}, Same},
		"a new lineage on a wrong cluster":      {Evidence{Live: "b", Pin: first}, Refused},
		"a wrong cluster":                       {Evidence{Live: "b", Pin: first, Holds: true, Recorded: "a"}, Refused},
		"a wrong cluster that another has used": {Evidence{Live: "b", Pin: Pin{ID: "b"}, Holds: true, Recorded: "a"}, Refused},
		"an accepted cluster":                   {Evidence{Live: "b", Pin: accepted, Holds: true, Recorded: "a"}, Moved},
		"a repair on an accepted cluster":       {Evidence{Live: "b", Pin: accepted, Holds: true, Recorded: "a", Unasked: true}, Refused},
		"the earlier cluster, back again":       {Evidence{Live: "a", Pin: accepted, Holds: true, Recorded: "a"}, Refused},

		"an orchestrator's call":     {Evidence{Live: "b", Pin: first, Holds: true, Recorded: "a", Orchestrated: true}, Moved},
		"a change during its call":   {Evidence{Live: "b", Holds: true, Recorded: "a", Orchestrated: true, Confirmed: true}, Refused},
		"a repair of its context":    {Evidence{Live: "b", Holds: true, Recorded: "a", Orchestrated: true, Unasked: true}, Refused},
		"its context on a first use": {Evidence{Live: "b", Pin: first, Orchestrated: true}, Same},

		"credentials that never could tell":    {Evidence{Holds: true}, Same},
		"those, at another address":            {Evidence{Holds: true, Rerouted: true}, AskWitnesses},
		"those, with no object there":          {Evidence{Holds: true, Rerouted: true, Unwitnessed: true}, Refused},
		"objects from before IDs were kept":    {Evidence{Live: "a", Holds: true}, Same},
		"those, under an accepted name":        {Evidence{Live: "b", Pin: accepted, Holds: true}, AskWitnesses},
		"those, and not there":                 {Evidence{Live: "b", Pin: accepted, Holds: true, Unwitnessed: true}, Moved},
		"credentials that no longer can tell":  {Evidence{Pin: first, Holds: true, Recorded: "a"}, AskWitnesses},
		"those, late in an uninstall":          {Evidence{Pin: first, Holds: true, Recorded: "a", Confirmed: true, Uninstalling: true}, Same},
		"an acceptance that is used up":        {Evidence{Pin: Pin{Accepted: 1}, Acceptance: 1, Holds: true, Recorded: "a", Unwitnessed: true}, Refused},
		"those, with none of the objects":      {Evidence{Pin: first, Holds: true, Recorded: "a", Unwitnessed: true}, Refused},
		"those, once their cluster's accepted": {Evidence{Pin: Pin{Accepted: 1}, Holds: true, Recorded: "a", Unwitnessed: true}, Moved},
	} {
		if got := c.Judge(); got != c.want {
			t.Errorf("%s: the verdict is %d, want %d", name, got, c.want)
		}
	}
}
