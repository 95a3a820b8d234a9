package view

import (
	"cmp"
	"strings"
	"time"

	"github.com/mcsync/mcsync/rsync"
)

// Scripts depend on these documents: fields may be added, but never renamed or removed.
type (
	secretsDocument struct {
		Secrets []secretDocument `json:"secrets" yaml:"secrets"`
	}
	secretDocument struct {
		Name         string                `json:"name" yaml:"name"`
		Applications []string              `json:"applications" yaml:"applications,flow"`
		UsedBy       []string              `json:"usedBy" yaml:"usedBy,flow"`
		Values       []secretValueDocument `json:"values" yaml:"values"`
	}
	secretValueDocument struct {
		Selector   string `json:"selector" yaml:"selector"`
		ChangeTime string `json:"changeTime" yaml:"changeTime"`
	}
)

// Secrets encodes stored secrets, which come without their values.
func (f Format) Secrets(secrets []rsync.Secret) (string, error) {
	document := secretsDocument{Secrets: []secretDocument{}}
	for _, s := range secrets {
		d := secretDocument{Name: s.Name, Applications: append([]string{}, s.Applications...), UsedBy: append([]string{}, s.UsedBy...)}
		for _, v := range s.Values {
			d.Values = append(d.Values, secretValueDocument{v.Selector, v.ChangeTime.UTC().Format(time.RFC3339)})
		}
		document.Secrets = append(document.Secrets, d)
	}
	return encode(f, document)
}

// Secrets is a table with a row for each value.
func (s Style) Secrets(secrets []rsync.Secret) string {
	rows := [][]span{{{"NAME", bold}, {"CLUSTERS", bold}, {"CHANGED", bold}, {"FOR", bold}, {"USED BY", bold}}}
	for _, secret := range secrets {
		rest := "all"
		if len(secret.Values) > 1 {
			rest = "all others"
		}
		for _, v := range secret.Values {
			rows = append(rows, []span{
				cell(secret.Name), cell(cmp.Or(v.Selector, rest)), cell(v.ChangeTime.UTC().Format(time.RFC3339)),
				cell(strings.Join(secret.Applications, ", ")), cell(strings.Join(secret.UsedBy, ", ")),
			})
		}
	}
	return s.table(rows)
}
