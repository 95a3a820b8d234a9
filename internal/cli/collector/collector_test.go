package collector

import (
	"runtime"
	"runtime/metrics"
	"testing"
	"time"
)

func TestThePercentageFollowsTheHeap(t *testing.T) {
	Pace(t.Context())
	percent := []metrics.Sample{{Name: "/gc/gogc:percent"}}
	for _, tt := range []struct{ heap, least, most uint64 }{
		{6 * headroom, minPercent, minPercent},
		{headroom, 90, 100},
		{0, maxPercent, maxPercent},
	} {
		held := make([]byte, tt.heap)
		for deadline := time.Now().Add(time.Minute); ; {
			runtime.GC()
			metrics.Read(percent)
			got := percent[0].Value.Uint64()
			if tt.least <= got && got <= tt.most {
				break
			}
			if time.Now().After(deadline) {
				t.Fatalf("with a heap of %d MiB the percentage stays %d, want %d to %d", tt.heap>>20, got, tt.least, tt.most)
			}
		}
		runtime.KeepAlive(held)
	}
}
