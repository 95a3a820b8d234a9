package health

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/mcsync/mcsync/appcontext"
)

// sample is an object from another project's tests, with the verdict that those expect.
type sample struct {
	name, theirs string
	live         *unstructured.Unstructured
}

// inOurWords translates the verdicts of Argo CD and kstatus. Any other is neither Ready nor Degraded.
var inOurWords = map[string]appcontext.Health{"Healthy": good, "Current": good, "Degraded": bad, "Failed": bad}

// TestAgreementWithOtherProjects measures what docs/health.md reports, and fails if the agreement falls below that.
// With -v it lists each difference.
func TestAgreementWithOtherProjects(t *testing.T) {
	dir := os.Getenv("MCSYNC_HEALTH_DATA")
	if dir == "" {
		t.Skip("MCSYNC_HEALTH_DATA does not name a folder with checkouts of argo-cd and cli-utils")
	}
	var shipped, others []sample
	for _, s := range customSamples(t, filepath.Join(dir, "argo-cd", "resource_customizations")) {
		if operatorRule(s.live.GroupVersionKind().GroupKind()) != nil {
			shipped = append(shipped, s)
		} else {
			others = append(others, s)
		}
	}
	for _, set := range []struct {
		name     string
		samples  []sample
		expected Expectation
		// agreeing is the least number that agree on being Ready, and falselyReady the most that only we call Ready.
		agreeing, falselyReady int
	}{
		{"kstatus", kstatusSamples(t, filepath.Join(dir, "cli-utils", "pkg", "kstatus", "status")), Nothing, 50, 0},
		{"built-in kinds", builtInSamples(t, filepath.Join(dir, "argo-cd", "gitops-engine", "pkg", "health")), Nothing, 40, 3},
		{"kinds with a rule", shipped, Nothing, 162, 8},
		{"other kinds", others, Nothing, 664, 279},
		{"other kinds with a status column", others, SomeStatus, 765, 175},
	} {
		t.Run(set.name, func(t *testing.T) {
			var same, agreeing, falselyReady int
			pairs := map[string]int{}
			for _, s := range set.samples {
				ours := (*Rules)(nil).JudgeExpecting(s.live, set.expected)
				theirs, ok := inOurWords[s.theirs]
				if !ok {
					theirs = moving
				}
				if (theirs == good) == (ours.Health == good) {
					agreeing++
				} else if ours.Health == good {
					falselyReady++
				}
				if theirs == ours.Health {
					same++
					continue
				}
				pairs[fmt.Sprintf("%s/%s", s.theirs, ours.Health)]++
				t.Logf("%s/%s %s: %s: %.100q", s.theirs, ours.Health, s.name, ours.Reason, ours.Message)
			}
			t.Logf("%d objects: %d agree on being Ready, %d have the same verdict, %d are Ready only for us", len(set.samples), agreeing, same, falselyReady)
			for _, pair := range slices.Sorted(maps.Keys(pairs)) {
				t.Logf("theirs/ours %s: %d", pair, pairs[pair])
			}
			if agreeing < set.agreeing || falselyReady > set.falselyReady {
				t.Errorf("want at least %d to agree, and at most %d to be Ready only for us", set.agreeing, set.falselyReady)
			}
		})
	}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func customSamples(t *testing.T, root string) (samples []sample) {
	err := fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Name() != "health_test.yaml" {
			return err
		}
		var list struct {
			Tests []struct {
				InputPath    string                  `json:"inputPath"`
				HealthStatus struct{ Status string } `json:"healthStatus"`
			} `json:"tests"`
		}
		err = yaml.Unmarshal([]byte(read(t, root, path)), &list)
		for _, test := range list.Tests {
			name := filepath.Join(filepath.Dir(path), test.InputPath)
			samples = append(samples, sample{name, test.HealthStatus.Status, parse(t, read(t, root, name))})
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return samples
}

// builtInSamples finds the expected verdicts in the Go source of Argo CD's tests.
func builtInSamples(t *testing.T, dir string) (samples []sample) {
	assertion := regexp.MustCompile(`assertAppHealth\(t, "(\./testdata/.+)", HealthStatus(\w+)\)`)
	for _, match := range assertion.FindAllStringSubmatch(read(t, dir, "health_test.go"), -1) {
		samples = append(samples, sample{match[1], match[2], parse(t, read(t, dir, match[1]))})
	}
	return samples
}

// kstatusSamples finds both the objects and the expected verdicts in the Go source of kstatus's tests.
func kstatusSamples(t *testing.T, dir string) (samples []sample) {
	source := read(t, dir, "status_compute_test.go")
	objects := map[string]string{}
	for _, match := range regexp.MustCompile("var (\\w+) = `([^`]*)`").FindAllStringSubmatch(source, -1) {
		objects[match[1]] = strings.ReplaceAll(match[2], "%s", time.Now().Format(time.RFC3339))
	}
	testCase := regexp.MustCompile(`spec: +(?:fmt\.Sprintf\()?(\w+).*\s+expectedStatus: +(\w+)Status`)
	for _, match := range testCase.FindAllStringSubmatch(source, -1) {
		samples = append(samples, sample{match[1], match[2], parse(t, objects[match[1]])})
	}
	return samples
}
