package differential

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var tableRow = regexp.MustCompile("(?m)^\\| `([a-z-]+)` \\|")

func TestTheDocsListExactlyTheAllowedDifferences(t *testing.T) {
	page := string(must(os.ReadFile("../../../docs/differences.md"))(t))
	for heading, allowed := range map[string][]difference{"Helm": helmSuite().differences, "kubectl apply": kubectlSuite().differences} {
		_, section, _ := strings.Cut(page, "\n## "+heading+"\n")
		section, _, _ = strings.Cut(section, "\n## ")
		var listed []difference
		for _, row := range tableRow.FindAllStringSubmatch(section, -1) {
			listed = append(listed, difference(row[1]))
		}
		slices.Sort(listed)
		slices.Sort(allowed)
		if !slices.Equal(listed, allowed) {
			t.Errorf("under %q the docs list\n%v, and the test allows\n%v", heading, listed, allowed)
		}
	}
}
