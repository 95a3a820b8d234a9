package view

import (
	"strings"
	"testing"
)

func TestAClusterShowsHowItsAgentStands(t *testing.T) {
	const then = "2026-01-02T03:04:05Z"
	clusters := []Cluster{
		{Name: "a", Source: "folder", Reachable: true},
		{Name: "b", Source: "agent", Reachable: true, Agent: &Agent{Online: true, LastSeenTime: then}},
		{Name: "c", Source: "agent", Reason: "Unauthorized", Agent: &Agent{Online: true, LastSeenTime: then}},
		{Name: "d", Source: "agent", Reason: "Unreachable", Agent: &Agent{LastSeenTime: then, Host: "edge-1", Version: "v1"}},
		{Name: "e", Source: "agent", Reason: "Unreachable", Agent: &Agent{}},
		{Name: "f", Source: "agent", Reason: "Unreachable", Agent: &Agent{Revoked: true, LastSeenTime: then}},
	}
	const want = `NAME  SOURCE  STATE           VERSION  LABELS  APPLICATIONS  LAST-SEEN
a     folder  Reachable       -        -       -             -
b     agent   Reachable       -        -       -             now
c     agent   Unauthorized    -        -       -             now
d     agent   Offline         -        -       -             2026-01-02T03:04:05Z
e     agent   NeverConnected  -        -       -             never
f     agent   Revoked         -        -       -             2026-01-02T03:04:05Z
`
	if got := (Style{}).Clusters(clusters); got != want {
		t.Errorf("got\n%s", got)
	}
	got, err := JSON.Clusters(clusters[3:4])
	if want := `"agent":{"online":false,"revoked":false,"lastSeenTime":"` + then + `","host":"edge-1","version":"v1"}`; !strings.Contains(strings.Join(strings.Fields(got), ""), want) {
		t.Errorf("got %s, %v", got, err)
	}
}
