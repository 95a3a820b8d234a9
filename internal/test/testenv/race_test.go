package testenv

import (
	"encoding/json"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/prometheus/client_golang/prometheus"
	"go.yaml.in/yaml/v3"
)

// raceVariable names the case that a child process is to run.
const raceVariable = "MCSYNC_RACE_CASE"

type racedValue struct {
	Count  int
	Labels map[string]string
}

// The Makefile leaves some packages of other projects uninstrumented. That must not
// hide a race on our values, nor make the detector report one where there is none.
func TestTheRaceDetectorSeesThroughUninstrumentedPackages(t *testing.T) {
	if !raceEnabled() {
		t.Skip("this test needs -race")
	}
	v := &racedValue{Labels: map[string]string{"a": "b"}}
	setCount := func() { v.Count = 1 }
	setLabel := func() { v.Labels["a"] = "c" }
	gauge := prometheus.NewGauge(prometheus.GaugeOpts{Name: "done"})
	cases := map[string]struct {
		first, second func()
		races         bool
	}{
		"JSON reads a field":  {setCount, func() { _, _ = json.Marshal(v) }, true},
		"JSON reads a map":    {setLabel, func() { _, _ = json.Marshal(v) }, true},
		"JSON writes a field": {setCount, func() { _ = json.Unmarshal([]byte(`{"Count": 2}`), v) }, true},
		"YAML reads a field":  {setCount, func() { _, _ = yaml.Marshal(v) }, true},
		"YAML writes a field": {setCount, func() { _ = yaml.Unmarshal([]byte(`count: 2`), v) }, true},
		// Nothing but the gauge's own atomic operations puts the two writes in order.
		"an atomic orders two writes": {
			first: func() {
				setCount()
				gauge.Set(1)
			},
			second: func() {
				awaitSet(t, gauge)
				setCount()
			},
		},
	}
	if c, isChild := cases[os.Getenv(raceVariable)]; isChild {
		var both sync.WaitGroup
		both.Go(c.first)
		both.Go(c.second)
		both.Wait()
		return
	}
	for name, c := range cases {
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), raceVariable+"="+name)
		out, err := child.CombinedOutput()
		if reported := strings.Contains(string(out), "DATA RACE"); reported != c.races || (err != nil) != c.races {
			t.Errorf("%s: got a race report: %t, want %t; the child ended with %v:\n%s", name, reported, c.races, err, out)
		}
	}
}

func awaitSet(t *testing.T, gauge prometheus.Gauge) {
	registry := prometheus.NewRegistry()
	registry.MustRegister(gauge)
	for {
		families, err := registry.Gather()
		if err != nil {
			t.Error(err)
			return
		}
		if families[0].GetMetric()[0].GetGauge().GetValue() != 0 {
			return
		}
		runtime.Gosched()
	}
}
