package view

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/rsync"
)

func TestMarkdownKeepsUsersTextAsText(t *testing.T) {
	t.Parallel()
	diff := Diff{Name: "shop"}
	diff.Add(Difference{
		Change: rsync.ChangeUpdate, App: "web", Object: "Role ns/</code>`@all", Clusters: []string{"c1"}, Message: "a\n# b",
		Patch: "@@ -1 +1 @@\n ```\n+````</details>\x1b\n",
	})
	const want = "### `shop`: 1 to update on 1 cluster\n\n#### Changes\n\n" +
		"- **Update** `` Role ns/</code>`@all `` (`web on c1`): `a # b`\n\n#### Patches\n\n" +
		"<details><summary>Update <code>Role ns/&lt;/code&gt;`@all</code> (<code>web on c1</code>)</summary>\n\n" +
		"`````diff\n@@ -1 +1 @@\n ```\n+````</details>\\x1b\n`````\n\n</details>\n"
	if got := markdownDiff(diff); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestMarkdownFitsInACommentAndKeepsWhatDeletes(t *testing.T) {
	t.Parallel()
	diff := Diff{Name: "shop"}
	for i := range 3000 {
		for _, change := range []rsync.Change{rsync.ChangeCreate, rsync.ChangeError, rsync.ChangeWarning} {
			diff.Add(Difference{Change: change, App: "web", Object: fmt.Sprint("ConfigMap ns/", i), Clusters: []string{"c1"}, Message: fmt.Sprint(i), Patch: "+a\n"})
		}
	}
	diff.Add(Difference{Change: rsync.ChangePrune, App: "web", Object: "PersistentVolumeClaim ns/data", Clusters: []string{"c1"}})
	got := markdownDiff(diff)
	if len(got) > 65536 || !strings.Contains(got, "#### Changes\n\n- **Prune** `PersistentVolumeClaim ns/data`") || strings.Count(got, "There is no room") != 4 {
		t.Errorf("it has %d bytes:\n%s", len(got), got)
	}
}
