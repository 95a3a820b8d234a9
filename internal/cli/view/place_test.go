package view

import (
	"strings"
	"testing"

	"github.com/mcsync/mcsync/appcontext"
)

func TestAClustersRowNamesItOnce(t *testing.T) {
	status := &appcontext.Status{State: appcontext.Failed, Reason: appcontext.ReasonRenderFailed, Message: "web on paris: the chart fails"}
	row := Style{}.lines(align(branch(span{"paris", plain}, "", &node{status: status}, appcontext.LevelCluster, "")))
	if strings.Count(row, "paris") != 1 || !strings.Contains(row, "RenderFailed: the chart fails") {
		t.Errorf("got %s", row)
	}
}
