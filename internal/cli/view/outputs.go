package view

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	kjson "k8s.io/apimachinery/pkg/util/json"

	"github.com/mcsync/mcsync/rsync"
)

const (
	// shownValues is how many different values of one output a page has, and shownRunes how much of each.
	shownValues, shownRunes = 5, 80
)

// Scripts depend on this document: fields may be added, but never renamed or removed.
type outputDocument struct {
	App     string `json:"app" yaml:"app"`
	Cluster string `json:"cluster" yaml:"cluster"`
	Name    string `json:"name" yaml:"name"`
	// Value is unstructured data.
	Value    any    `json:"value,omitempty" yaml:"value,omitempty"`
	Secret   bool   `json:"secret,omitempty" yaml:"secret,omitempty"`
	Missing  string `json:"missing,omitempty" yaml:"missing,omitempty"`
	Changing bool   `json:"changing,omitempty" yaml:"changing,omitempty"`
}

func outputDocuments(outputs []rsync.Output) (documents []outputDocument) {
	for _, o := range outputs {
		d := outputDocument{App: o.App, Cluster: o.Cluster, Name: o.Name, Secret: o.Secret, Missing: o.Missing, Changing: o.Changing}
		_ = kjson.Unmarshal(o.Value, &d.Value) // It may have none.
		documents = append(documents, d)
	}
	return documents
}

// Outputs is a table, with one row for the clusters that have the same value. It is empty if there are none.
func (s Style) Outputs(outputs []rsync.Output) string {
	type row struct{ output, value string }
	var order []row
	clusters, values := map[row][]string{}, map[string]int{}
	// Those that are missing come first, so that a fleet's other values do not push them out.
	for _, o := range slices.SortedStableFunc(slices.Values(outputs), func(a, b rsync.Output) int {
		return cmp.Or(cmp.Compare(a.App, b.App), cmp.Compare(a.Name, b.Name), cmp.Compare(min(len(b.Missing), 1), min(len(a.Missing), 1)))
	}) {
		r := row{o.App + "." + o.Name, describeOutput(o)}
		if o.Changing {
			r.value += " (a newer value has yet to hold still)"
		}
		if clusters[r] == nil {
			if values[r.output]++; values[r.output] > shownValues {
				r.value = "other values; --cluster or -o json shows them"
			}
		}
		if clusters[r] == nil {
			order = append(order, r)
		}
		clusters[r] = append(clusters[r], o.Cluster)
	}
	if order == nil {
		return ""
	}
	rows := [][]span{{{"OUTPUT", bold}, {"CLUSTERS", bold}, {"VALUE", bold}}}
	for _, r := range order {
		rows = append(rows, []span{cell(r.output), cell(abbreviate(clusters[r])), cell(r.value)})
	}
	return "\n" + s.table(rows)
}

func describeOutput(o rsync.Output) string {
	var text string
	if json.Unmarshal(o.Value, &text) != nil || bytes.ContainsRune(o.Value, '\\') {
		text = string(o.Value)
	}
	if short := fmt.Sprintf("%.*s", shownRunes, text); short != text {
		text = short + "…"
	}
	switch {
	case o.Missing != "" && text != "":
		return text + " (its last value; missing now: " + o.Missing + ")"
	case o.Missing != "":
		return "missing: " + o.Missing
	case o.Secret:
		return "(secret)"
	}
	return text
}
