package metric

import (
	"errors"
	"math"
	"strings"
	"testing"
	"time"
)

func TestRangeIsHowFarBackAQueryReads(t *testing.T) {
	for query, want := range map[string]time.Duration{
		`1`:                                     0,
		`up`:                                    5 * time.Minute,
		`last_over_time(up[30s])`:               30 * time.Second,
		`rate(a[1m]) / rate(b{job="[1h]"}[2m])`: 2 * time.Minute,
		`max_over_time(rate(a[1m])[10m:30s])`:   11 * time.Minute,
		`rate(a[1m]) / rate(a[1h] offset 1d)`:   time.Minute,
		`rate(a[1m] offset 30s)`:                90 * time.Second,
		"sum(rate(a[1m])) # not [1h]\n":         time.Minute,
	} {
		if got, err := Range(query); err != nil || got != want {
			t.Errorf("%s: got %v and %v, want %v", query, got, err, want)
		}
	}
}

func TestWhatCannotJudgeARevisionIsRefused(t *testing.T) {
	for query, want := range map[string]string{
		`rate(a[1m]`:                    "not PromQL",
		`a[5m]`:                         "must give numbers",
		`"text"`:                        "must give numbers",
		`rate(a[1m] @ 1700000000)`:      "uses @",
		strings.Repeat("a", MaxBytes+1): "limit",
	} {
		if _, err := Range(query); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %q", query, err, want)
		}
	}
	for pass, want := range map[string]string{
		`value < 1`:                          "undeclared reference to 'value'",
		`result <`:                           "must be a CEL expression",
		`true`:                               "does not read result",
		`'result' != ''`:                     "does not read result",
		`result + 1.0`:                       "must give true or false",
		`result * 100 < 1`:                   "decimals such as 100.0",
		strings.Repeat("result", MaxBytes+1): "limit",
	} {
		if _, err := Compile(pass); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %q", pass, err, want)
		}
	}
}

func TestEverySeriesMustPassAndNoDataDecidesNothing(t *testing.T) {
	// A NaN passes this in CEL.
	condition, err := Compile("!(result >= 1)")
	if err != nil {
		t.Fatal(err)
	}
	low, high, nan := Sample{Value: 0.5}, Sample{`{pod="b"}`, 2}, Sample{Value: math.NaN()}
	for _, tt := range []struct {
		samples []Sample
		failure string
		err     error
	}{
		{[]Sample{low, low}, "", nil},
		{[]Sample{low, high}, `!(result >= 1) is false for the result 2 {pod="b"}`, nil},
		{[]Sample{nan, high}, `!(result >= 1) is false for the result 2 {pod="b"}`, nil},
		{[]Sample{{Value: math.Inf(1)}}, `!(result >= 1) is false for the result +Inf`, nil},
		{[]Sample{nan, low}, "", ErrNoData},
		{nil, "", ErrNoData},
	} {
		if failure, err := condition.Judge(tt.samples); failure != tt.failure || !errors.Is(err, tt.err) {
			t.Errorf("%v: got %q and %v, want %q and %v", tt.samples, failure, err, tt.failure, tt.err)
		}
	}
}
