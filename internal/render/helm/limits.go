package helm

import (
	"cmp"
	"fmt"
	"time"
)

// Limits bound one rendering. A zero field takes its default.
type Limits struct {
	Time    time.Duration // not counting waits for a child or a lookup; 30 s
	Memory  int64         // bytes; 1 GiB
	Output  int64         // bytes rendered, and separately bytes looked up; 64 MiB
	Lookups int           // different queries; 200
}

func (l Limits) orDefaults() Limits {
	return Limits{
		Time:    cmp.Or(l.Time, 30*time.Second),
		Memory:  cmp.Or(l.Memory, 1<<30),
		Output:  cmp.Or(l.Output, 64<<20),
		Lookups: cmp.Or(l.Lookups, 200),
	}
}

func byteSize(n int64) string {
	if n%(1<<20) == 0 {
		return fmt.Sprintf("%d MiB", n>>20)
	}
	return fmt.Sprintf("%d bytes", n)
}
