package link

import (
	"reflect"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
)

// A sighting crosses as differences, and so has no pair of functions for
// [TestEveryFieldCrossesTheLink] to try. A field that is added to it fails here.
func TestEveryFieldOfASightingCrossesTheLink(t *testing.T) {
	samples := []cluster.Sighting{
		{Subject: 1, Objects: objects{"stays": object(1, 1)}, Expected: "Ready", Last: object(1, 2)},
		{Subject: 1, Fault: &cluster.Fault{Reason: ac.ReasonDenied}, LastSeen: time.Unix(1, 2).UTC()},
	}
	for field := range reflect.TypeFor[cluster.Sighting]().Fields() {
		sets := func(sample cluster.Sighting) bool { return !reflect.ValueOf(sample).FieldByIndex(field.Index).IsZero() }
		if field.IsExported() && !slices.ContainsFunc(samples, sets) {
			t.Errorf("no sample sets Sighting.%s", field.Name)
		}
	}
	synctest.Test(t, func(t *testing.T) {
		_, feed, read, _ := watched(t, 2)
		for _, want := range samples {
			feed(want)
			if got, err, _ := read(); err != nil || !reflect.DeepEqual(got, []cluster.Sighting{want}) {
				t.Errorf("sent %+v\n got %+v, %v", want, got, err)
			}
		}
	})
}
