package view

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"

	"go.yaml.in/yaml/v3"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/rsync"
)

// Format is a notation for programs to read.
type Format string

// The formats.
const (
	JSON Format = "json"
	YAML Format = "yaml"
	// Markdown is for a diff alone.
	Markdown Format = "markdown"
)

// Scripts depend on these documents: fields may be added, but never renamed or removed.
type (
	listDocument struct {
		Contexts []listedDocument `json:"contexts" yaml:"contexts"`
	}
	listedDocument struct {
		contextFields `yaml:",inline"`
		Remarks       []remarkDocument `json:"remarks,omitempty" yaml:"remarks,omitempty"`
	}
	remarkDocument struct {
		Reason  appcontext.Reason `json:"reason" yaml:"reason"`
		Message string            `json:"message" yaml:"message"`
		Warning bool              `json:"warning" yaml:"warning"`
	}
	historyDocument struct {
		Revisions []revisionDocument `json:"revisions" yaml:"revisions"`
	}
	revisionDocument struct {
		contextFields `yaml:",inline"`
		CreateTime    string `json:"createTime" yaml:"createTime"`
		Repository    string `json:"repository,omitempty" yaml:"repository,omitempty"`
		Commit        string `json:"commit,omitempty" yaml:"commit,omitempty"`
		Author        string `json:"author,omitempty" yaml:"author,omitempty"`
		// The status has a message of its own.
		ChangeMessage string `json:"changeMessage,omitempty" yaml:"changeMessage,omitempty"`
		Automatic     bool   `json:"automatic,omitempty" yaml:"automatic,omitempty"`
	}
	diffDocument struct {
		Name        string               `json:"name" yaml:"name"`
		Differences []differenceDocument `json:"differences" yaml:"differences"`
		Errors      []differenceDocument `json:"errors" yaml:"errors"`
		Warnings    []differenceDocument `json:"warnings,omitempty" yaml:"warnings,omitempty"`
		Order       []differenceDocument `json:"order,omitempty" yaml:"order,omitempty"`
	}
	differenceDocument struct {
		Change   rsync.Change      `json:"change" yaml:"change"`
		App      string            `json:"app,omitempty" yaml:"app,omitempty"`
		Object   string            `json:"object,omitempty" yaml:"object,omitempty"`
		Clusters []string          `json:"clusters" yaml:"clusters,flow"`
		Reason   appcontext.Reason `json:"reason,omitempty" yaml:"reason,omitempty"`
		Message  string            `json:"message,omitempty" yaml:"message,omitempty"`
		Patch    string            `json:"patch,omitempty" yaml:"patch,omitempty"`
		Step     string            `json:"step,omitempty" yaml:"step,omitempty"`
		Restarts bool              `json:"restarts,omitempty" yaml:"restarts,omitempty"`
		Offline  bool              `json:"offline,omitempty" yaml:"offline,omitempty"`
	}
	statusDocument struct {
		contextFields `yaml:",inline"`
		Apps          []appDocument    `json:"apps" yaml:"apps"`
		Outputs       []outputDocument `json:"outputs,omitempty" yaml:"outputs,omitempty"`
	}
	appDocument struct {
		Name         string `json:"name" yaml:"name"`
		statusFields `yaml:",inline"`
		Clusters     []clusterDocument `json:"clusters" yaml:"clusters"`
	}
	clusterDocument struct {
		Name         string `json:"name" yaml:"name"`
		statusFields `yaml:",inline"`
		Resources    []resourceDocument `json:"resources" yaml:"resources"`
	}
	resourceDocument struct {
		Name         string `json:"name" yaml:"name"`
		statusFields `yaml:",inline"`
	}

	contextFields struct {
		ID           string `json:"id" yaml:"id"`
		Name         string `json:"name,omitempty" yaml:"name,omitempty"`
		Revision     int64  `json:"revision" yaml:"revision"`
		RollbackTo   int64  `json:"rollbackTo,omitempty" yaml:"rollbackTo,omitempty"`
		RollbackApp  string `json:"rollbackApp,omitempty" yaml:"rollbackApp,omitempty"`
		statusFields `yaml:",inline"`
	}
	// statusFields are all absent where a filter kept only what is below.
	statusFields struct {
		State     appcontext.State     `json:"state,omitempty" yaml:"state,omitempty"`
		Reason    appcontext.Reason    `json:"reason,omitempty" yaml:"reason,omitempty"`
		Message   string               `json:"message,omitempty" yaml:"message,omitempty"`
		Operation appcontext.Operation `json:"operation,omitempty" yaml:"operation,omitempty"`
		Run       int64                `json:"run,omitempty" yaml:"run,omitempty"`
		Counts    *countFields         `json:"counts,omitempty" yaml:"counts,omitempty,flow"`
		Observed  *observedFields      `json:"observed,omitempty" yaml:"observed,omitempty"`
	}
	countFields struct {
		Pending  int `json:"pending" yaml:"pending"`
		Retrying int `json:"retrying" yaml:"retrying"`
		Applied  int `json:"applied" yaml:"applied"`
		Failed   int `json:"failed" yaml:"failed"`
		Deleted  int `json:"deleted" yaml:"deleted"`
	}
)

// Status encodes a context with its apps, their clusters and the resources there.
func (f Format) Status(snapshot *Snapshot) (string, error) {
	resource := func(name string, n *node) resourceDocument {
		return resourceDocument{name, toFields(n.status, n.observed)}
	}
	cluster := func(name string, n *node) clusterDocument {
		return clusterDocument{name, toFields(n.status, n.observed), mapChildren(n, resource)}
	}
	app := func(name string, n *node) appDocument {
		return appDocument{name, toFields(n.status, n.observed), mapChildren(n, cluster)}
	}
	return encode(f, statusDocument{snapshot.fields(), mapChildren(&snapshot.root, app), outputDocuments(snapshot.Outputs)})
}

// List encodes contexts, without what is below them.
func (f Format) List(contexts []Context) (string, error) {
	document := listDocument{Contexts: []listedDocument{}}
	for _, c := range byName(contexts) {
		listed := listedDocument{contextFields: c.fields()}
		for _, r := range c.Remarks {
			listed.Remarks = append(listed.Remarks, remarkDocument(r))
		}
		document.Contexts = append(document.Contexts, listed)
	}
	return encode(f, document)
}

// History encodes revisions.
func (f Format) History(revisions []Revision) (string, error) {
	document := historyDocument{Revisions: []revisionDocument{}}
	for _, r := range revisions {
		document.Revisions = append(document.Revisions, revisionDocument{r.fields(), r.timestamp(), r.Origin.Repository, r.Origin.Commit, r.Origin.Author, r.Origin.Message, r.Origin.Automatic})
	}
	return encode(f, document)
}

// Diff encodes differences and errors, each with all its clusters.
func (f Format) Diff(diff Diff) (string, error) {
	if f == Markdown {
		return markdownDiff(diff), nil
	}
	convert := func(differences []Difference) []differenceDocument {
		documents := make([]differenceDocument, len(differences))
		for i, d := range differences {
			d.Clusters = append([]string{}, d.Clusters...)
			documents[i] = differenceDocument(d)
		}
		return documents
	}
	return encode(f, diffDocument{diff.Name, convert(diff.Differences), convert(diff.Errors), convert(diff.Warnings), convert(diff.Order)})
}

// mapChildren never returns nil, so that jq can iterate over every list.
func mapChildren[D appDocument | clusterDocument | resourceDocument](n *node, convert func(string, *node) D) []D {
	documents := make([]D, 0, len(n.children))
	for _, name := range n.names() {
		documents = append(documents, convert(name, n.children[name]))
	}
	return documents
}

func (c Context) fields() contextFields {
	return contextFields{c.ID, c.Name, c.Revision, c.RollbackTo, c.RollbackApp, toFields(&c.Status, c.Observed)}
}

func toFields(s *appcontext.Status, o *appcontext.Observed) statusFields {
	if s == nil {
		return statusFields{}
	}
	return statusFields{s.State, s.Reason, s.Message, s.Operation, s.Run, (*countFields)(s.Counts), toObservedFields(o)}
}

func encode[D statusDocument | listDocument | historyDocument | diffDocument | eventsDocument | clustersDocument | objectList | objectStatus | plansDocument | graphDocument | windowsDocument | secretsDocument |
	sourceDocument | sourcesDocument | versionsDocument | podsDocument](f Format, document D) (string, error) {
	var b strings.Builder
	if f == YAML {
		encoder := yaml.NewEncoder(&b)
		encoder.SetIndent(2)
		if err := encoder.Encode(document); err != nil {
			return "", err
		}
		err := encoder.Close()
		return b.String(), err
	}
	encoder := json.NewEncoder(&b)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(document)
	return escapeControls(b.String()), err
}

// escapeControls finishes what encoding/json begins: it lets DEL and the 8-bit
// controls through, which terminals obey. They can only be inside strings.
func escapeControls(document string) string {
	var b strings.Builder
	for _, r := range document {
		if r == '\n' || unicode.IsGraphic(r) {
			b.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&b, `\u%04x`, unit)
		}
	}
	return b.String()
}
