package view

import (
	"fmt"
	"testing"

	"github.com/mcsync/mcsync/appcontext"
)

func TestAFleetIsFolded(t *testing.T) {
	s := shop(install(appcontext.Instantiated, appcontext.Counts{Applied: 8000}))
	for c := range 1000 {
		name, o := fmt.Sprint("c", c), appcontext.Observed{Health: appcontext.Ready}
		if c == 700 {
			o = appcontext.Observed{Health: appcontext.Unknown, Reason: appcontext.ReasonUnreachable, Message: "refused"}
		}
		cluster := entry("web", name, "", install(appcontext.Instantiated, appcontext.Counts{Applied: 8}))
		cluster.Observed = &o
		s.Put(cluster)
		for r := range 8 {
			s.Put(seen("web", name, fmt.Sprint("r", r), o))
		}
	}
	equal(t, fmt.Sprint(s.Large(), s.Troubled()), "true [{web c700 }]")
	equal(t, Style{}.Page(s, Folded), `
shop: Instantiated

Unknown: 8 resources on c700
  Unreachable: refused

shop                       Instantiated           8000/8000 applied
└─ web
   ├─ c0                   Instantiated  Ready    8/8 applied
   ├─ c1                   Instantiated  Ready    8/8 applied
   ├─ c2                   Instantiated  Ready    8/8 applied
   ├─ c3                   Instantiated  Ready    8/8 applied
   ├─ c4                   Instantiated  Ready    8/8 applied
   ├─ c5                   Instantiated  Ready    8/8 applied
   ├─ c6                   Instantiated  Ready    8/8 applied
   ├─ c7                   Instantiated  Ready    8/8 applied
   ├─ c8                   Instantiated  Ready    8/8 applied
   ├─ c700                 Instantiated  Unknown  8/8 applied
   │  ├─ r0                Applied       Unknown  Unreachable: refused
   │  ├─ r1                Applied       Unknown  Unreachable: refused
   │  ├─ r2                Applied       Unknown  Unreachable: refused
   │  ├─ r3                Applied       Unknown  Unreachable: refused
   │  ├─ r4                Applied       Unknown  Unreachable: refused
   │  └─ 3 more resources                         3 Applied and Unknown
   └─ 990 more clusters                           990 Instantiated and Ready
revision 1, context 42
The tree is folded; --app, --cluster, --state and --health list all that they select
`)
}
