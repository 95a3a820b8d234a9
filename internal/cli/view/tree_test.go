package view

import (
	"testing"

	"github.com/mcsync/mcsync/appcontext"
)

func TestTreeSpellsOutACauseOnce(t *testing.T) {
	failure := because(install(appcontext.Failed, appcontext.Counts{Applied: 1, Failed: 1}), "Invalid", "bad port")
	s := shop(failure,
		entry("web", "c1", "web+Service", because(appcontext.Status{State: appcontext.Failed}, "Invalid", "bad port")),
		entry("web", "c1", "web+ConfigMap", appcontext.Status{State: appcontext.Applied}),
		entry("web", "c1", "", failure),
		entry("web", "", "", failure),
	)
	equal(t, Style{}.Tree(s), `
shop                    Failed   1/2 applied, 1 failed  Invalid
└─ web                  Failed   1/2 applied, 1 failed  Invalid
   └─ c1                Failed   1/2 applied, 1 failed  Invalid
      ├─ web+ConfigMap  Applied
      └─ web+Service    Failed   Invalid: bad port
revision 1, context 42
`)
}

func TestEntriesWithoutAncestors(t *testing.T) {
	s := shop(because(appcontext.Status{State: appcontext.Failed}, "Cancelled", "by request"),
		entry("web", "c1", "a+Job", appcontext.Status{State: appcontext.Pending}))
	s.Name = ""
	equal(t, Style{}.Tree(s), `
context 42      Failed   Cancelled: by request
└─ web
   └─ c1
      └─ a+Job  Pending
`)
	document, err := YAML.Status(s)
	if err != nil {
		t.Fatal(err)
	}
	equal(t, document, `
id: "42"
revision: 1
state: Failed
reason: Cancelled
message: by request
apps:
  - name: web
    clusters:
      - name: c1
        resources:
          - name: a+Job
            state: Pending
`)
}
