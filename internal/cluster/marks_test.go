package cluster

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/validation"
)

func TestLabelIsValidAndTellsAppsApart(t *testing.T) {
	if got := Label("1001", "web.v2_A"); got != "1001-web.v2_A" {
		t.Errorf("a valid label became %q", got)
	}
	long := strings.Repeat("a", 58)
	seen := map[string]string{}
	for _, app := range []string{"", "-", "a b", "a+b", "a-b", "é", "è", long, long + "x", long + "y", strings.Repeat("é", 40)} {
		label := Label("1001", app)
		if problems := validation.IsValidLabelValue(label); len(problems) > 0 || !strings.HasPrefix(label, "1001-") {
			t.Errorf("%q gives %q: %v", app, label, problems)
		}
		if other, taken := seen[label]; taken {
			t.Errorf("%q and %q both give %q", app, other, label)
		}
		seen[label] = app
	}
	if problems := validation.IsValidLabelValue(Label("é", "é")); len(problems) > 0 {
		t.Error(problems)
	}
}
