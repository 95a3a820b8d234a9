package diagram

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mcsync/mcsync/rsync"
)

// awkward has names that either language would otherwise obey.
var awkward = rsync.Graph{
	Nodes: []rsync.Node{
		{ID: "n1", Kind: rsync.NodeApp, Label: "end"},
		{ID: "n2", Kind: rsync.NodeGroup, Label: "1. %%{init}", State: rsync.PlanFatalError},
		{ID: "n3", Parent: "n2", Kind: rsync.NodeStep, Label: "\"]\n<b>&lt;\x1b`*a*` \\N\\", State: rsync.PlanFatalError},
		{ID: "n4", Kind: rsync.NodeStep, Label: "größe"},
	},
	Edges: []rsync.Edge{{From: "n1", To: "n3", Kind: rsync.EdgeOrder}, {From: "n2", To: "n4", Kind: rsync.EdgeFailure, Label: "a|b"}},
}

func TestDOTKeepsTextAsText(t *testing.T) {
	want := `digraph {
  graph [compound=true, fontname="sans-serif", fontsize=11, labeljust=l, style=rounded, ranksep=0.4]
  node [shape=box, style="rounded,filled", fontname="sans-serif", fontsize=11]
  edge [fontname="sans-serif", fontsize=10]
  n1 [label="end", color="#57606a", fillcolor="#ffffff", shape=box3d, style=filled, fontsize=14]
  subgraph cluster_n2 {
    graph [label="1. %%{init} (FatalError)", color="#cf222e"]
    n3 [label="\"] <b>&amp;lt; ` + "`*a*`" + ` \\N\\\nFatalError", color="#cf222e", fillcolor="#ffebe9"]
  }
  n4 [label="größe", color="#57606a", fillcolor="#ffffff"]
  n1 -> n3
  n3 -> n4 [label=" a|b", style=dashed, ltail=cluster_n2]
}
`
	if diff := cmp.Diff(want, DOT(awkward)); diff != "" {
		t.Error(diff)
	}
}

func TestMermaidKeepsTextAsText(t *testing.T) {
	want := `flowchart TB
  n1[["end"]]
  subgraph n2 ["1#46; #37;#37;#123;init#125; (FatalError)"]
    n3("#34;#93; #60;b#62;#38;lt#59; #96;#42;a#42;#96; #92;N#92;<br>FatalError")
  end
  n4("größe")
  n1 --> n3
  n2 -.->|"a#124;b"| n4
  classDef FatalError fill:#ffebe9,stroke:#cf222e,color:#1f2328
  class n2,n3 FatalError
`
	if diff := cmp.Diff(want, Mermaid(awkward)); diff != "" {
		t.Error(diff)
	}
}
