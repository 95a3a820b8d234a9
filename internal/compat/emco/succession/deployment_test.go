package succession

import (
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
)

func TestASlashInANameJoinsNoDeployments(t *testing.T) {
	t.Parallel()
	key := func(group, app string) string {
		return DeploymentOf(ac.Meta{Project: "p", DeploymentIntentGroup: group, CompositeApp: app}, state.Lineage{}).Key
	}
	if one := key("a/b", "c"); one == key("a", "b/c") {
		t.Errorf("both have the key %s", one)
	}
}
