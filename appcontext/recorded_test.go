package appcontext_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/appcontext"
)

// recording reads a dump of the context 1001, as ONAP's orchestrator and rsync left it.
func recording(t *testing.T, name string) map[string]string {
	data, err := os.ReadFile("testdata/" + name + ".jsonl")
	if err != nil {
		t.Fatal(err)
	}
	values := map[string]string{}
	for line := range strings.Lines(string(data)) {
		var pair struct{ Key, Value string }
		if err := json.Unmarshal([]byte(line), &pair); err != nil {
			t.Fatal(err)
		}
		values[pair.Key] = pair.Value
	}
	return values
}

func TestRecordings(t *testing.T) {
	const (
		web = "web-config+ConfigMap web+Service web+Deployment web+ServiceAccount"
		db  = "db-auth+Secret db-config+ConfigMap db+Service"
		csr = "db-user+CertificateSigningRequest"
	)
	type tally = map[appcontext.State]int
	for _, c := range []struct {
		name      string
		state     appcontext.State
		resources tally
	}{
		{"a-written", appcontext.Created, tally{}},
		{"b-installed", appcontext.Instantiated, tally{appcontext.Applied: 14}},
		{"c-uninstalled", appcontext.Terminated, tally{appcontext.Deleted: 14}},
		// The original calls this one Instantiated, wrongly. Reading does not correct it.
		{"d-invalid-manifest", appcontext.Instantiated, tally{appcontext.Applied: 12, appcontext.Failed: 1, appcontext.Pending: 1}},
		{"e-unreachable", appcontext.Instantiating, tally{appcontext.Applied: 7, appcontext.Retrying: 7}},
		{"f-csr-written", appcontext.Created, tally{}},
	} {
		t.Run(c.name, func(t *testing.T) {
			f := setUp(t)
			recorded := recording(t, c.name)
			f.put("", recorded)
			tree := f.load("1001")

			want := []string{"web on lab+c1: " + web, "web on lab+c2: " + web, "db on lab+c1: " + db, "db on lab+c2: " + db}
			approvals := map[string]appcontext.Approval{}
			if c.name == "f-csr-written" {
				want[2] = "db on lab+c1: db-auth+Secret db-config+ConfigMap " + csr + " db+Service"
				approvals[csr] = appcontext.Approval{Type: "Approved", Reason: "Example", Message: "Approved for example", LastUpdateTime: "2020-10-01T00:00:00Z"}
			}
			equal(t, "outline", outline(tree), want)
			equal(t, "meta", tree.Meta, appcontext.Meta{Project: "proj", CompositeApp: "shop", Version: "v1", Release: "r1", DeploymentIntentGroup: "dig"})
			found := map[string]appcontext.Approval{}
			for path, resource := range tree.Resources() {
				name, kind, _ := strings.Cut(path.Resource, "+")
				if !strings.Contains(resource.Manifest, "\nkind: "+kind+"\nmetadata:\n  name: "+name+"\n") {
					t.Errorf("%v has the manifest %q", path, resource.Manifest)
				}
				if resource.Approval != nil {
					found[resource.Name] = *resource.Approval
				}
			}
			equal(t, "approvals", found, approvals)

			report, states := f.query("1001", appcontext.Query{}), tally{}
			for _, entry := range report.Entries {
				states[entry.Status.State]++
			}
			equal(t, "status", report.Status, appcontext.Status{State: c.state})
			equal(t, "resources' states", states, c.resources)
			equal(t, "keys after reading", f.dump("/"), trimmed(recorded))

			if err := f.Delete(t.Context(), "1001"); err != nil {
				t.Fatal(err)
			}
			equal(t, "tree created again", f.load(f.create(tree)), tree)
			for key, value := range f.dump("/") {
				equal(t, key, value, recorded["/"+key])
			}
		})
	}
}

func trimmed(values map[string]string) map[string]string {
	out := map[string]string{}
	for key, value := range values {
		out[key[1:]] = value
	}
	return out
}

func outline(tree *appcontext.Tree) (lines []string) {
	for _, app := range tree.Apps {
		for _, cluster := range app.Clusters {
			line := app.Name + " on " + cluster.Name + ":"
			for _, resource := range cluster.Resources {
				line += " " + resource.Name
			}
			lines = append(lines, line)
		}
	}
	return lines
}
