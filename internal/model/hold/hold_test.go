package hold

import (
	"testing"
	"time"
)

func TestFindPrefersWhatStopsRepairs(t *testing.T) {
	start := time.Date(2030, 1, 2, 15, 0, 0, 0, time.UTC)
	hour := Terms{By: "ann", Reason: "new disks", Until: start.Add(time.Hour)}
	set := Set{
		Holds:   []Hold{{App: "web", Clusters: []string{"c1"}, HandsOff: true, Terms: hour}, {Clusters: []string{"c1", "c2"}}},
		Cordons: map[string]Cordon{"c2": {Terms: hour}},
	}
	plain := Found{Message: "held until further notice"}
	for _, tt := range []struct {
		app, cluster string
		now          time.Time
		want         Found
	}{
		{"web", "c1", start, Found{"held, with no repairs, by ann until 2030-01-02 16:00:00 UTC: new disks", true, hour.Until}},
		{"db", "c1", start, plain},
		{"web", "c1", hour.Until, plain},
		{"db", "c2", start, Found{"cordoned by ann until 2030-01-02 16:00:00 UTC: new disks", true, hour.Until}},
		{"db", "c2", hour.Until, plain},
		{"web", "c3", start, Found{}},
	} {
		if got := set.Find(tt.app, tt.cluster, tt.now); got != tt.want {
			t.Errorf("%s on %s at %v: got %+v, want %+v", tt.app, tt.cluster, tt.now, got, tt.want)
		}
	}
}
