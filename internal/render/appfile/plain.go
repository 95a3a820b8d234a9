package appfile

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/model/health"
	"github.com/mcsync/mcsync/internal/render/expr"
)

// plainFile is the app file of a [Plain]: its JSON, less the files' content. It is a stored format.
const plainFile = ".plain"

// Plain is a composite app that has no app file.
type Plain struct {
	Name string `json:"-"`
	// Namespace is for objects that name none. Empty means "default".
	Namespace string `json:"-"`
	Apps      []PlainApp
	Kinds     []appcontext.KindRule `json:",omitempty"`
}

// A PlainApp puts the objects in its files, or else of its chart, on each of its clusters.
type PlainApp struct {
	Name     string
	Clusters []string `json:",omitempty"`
	Selector string   `json:",omitempty"`
	Policy   appcontext.Policy
	Files    []File            `json:",omitempty"`
	Chart    map[string][]byte `json:"-"`
	// Values are the chart's, and a later file wins.
	Values []File `json:",omitempty"`
}

// A File holds manifests or values. Its name serves only in messages.
type File struct {
	Name    string
	Content []byte `json:"-"`
}

func plainFileName(app, file int) string { return fmt.Sprintf("%d/%d", app, file) }

func plainValuesName(app, file int) string { return fmt.Sprintf("%d/values/%d", app, file) }

func plainChart(app int) ChartSource { return ChartSource{Chart: fmt.Sprint(app)} }

// Bundle checks nothing: [Parse] does.
func (p *Plain) Bundle() *bundle.Bundle {
	outline, _ := json.Marshal(p) // of strings and booleans
	b := &bundle.Bundle{AppFile: plainFile, Files: map[string][]byte{plainFile: outline}, Name: p.Name, Namespace: p.Namespace}
	for i, app := range p.Apps {
		for j, file := range app.Files {
			b.Files[plainFileName(i, j)] = file.Content
		}
		for j, file := range app.Values {
			b.Files[plainValuesName(i, j)] = file.Content
		}
		for name, content := range app.Chart {
			b.Files[plainChart(i).folder()+"/"+name] = content
		}
	}
	return b
}

func (r *reader) plain(content []byte, b *bundle.Bundle, placed bool) *Definition {
	var p Plain
	if err := json.Unmarshal(content, &p); err != nil {
		r.failElsewhere(errors.New("the bundle's list of files is damaged"))
		return nil
	}
	if len(p.Apps) > MaxApps {
		r.failElsewhere(fmt.Errorf("there are more than the limit of %d apps", MaxApps))
		return nil
	}
	d := &Definition{Kinds: p.Kinds}
	_, err := health.Compile(p.Kinds)
	r.failElsewhere(err)
	if placed && b.Name == "" {
		r.failElsewhere(checkLabel("name", ""))
	}
	if r.rename(d, b); placed && len(p.Apps) == 0 {
		r.failElsewhere(errors.New("there are no apps"))
	}
	names := nameSet{}
	for i, given := range p.Apps {
		a := &App{Policy: given.Policy}
		if a.Name = given.Name; placed {
			r.failElsewhere(names.addApp(a.Name))
			r.placePlain(a, given)
		}
		for j, file := range given.Files {
			ref := &reference{Need: Need{Use: Manifests, Path: plainFileName(i, j)}, shownAs: &file.Name}
			a.manifests, r.references = append(a.manifests, ref), append(r.references, ref)
		}
		if _, ok := b.Files[plainChart(i).folder()+"/Chart.yaml"]; ok && len(given.Files) == 0 {
			a.chart = &chart{Chart: &value{Template: expr.Literal(plainChart(i).Chart)}}
			for j, file := range given.Values {
				ref := &reference{Need: Need{Use: Values, Path: plainValuesName(i, j)}, shownAs: &file.Name}
				a.chart.ValuesFiles, r.references = append(a.chart.ValuesFiles, ref), append(r.references, ref)
			}
		} else if len(given.Files) == 0 {
			r.failElsewhere(a.errEmpty())
		}
		d.Apps = append(d.Apps, a)
	}
	return d
}

func (r *reader) placePlain(a *App, given PlainApp) {
	a.placement = placement{Clusters: given.Clusters, names: nameSet{}}
	if len(given.Clusters) == 0 && given.Selector == "" {
		r.failElsewhere(fmt.Errorf("app %q names no clusters", a.Name))
	}
	for _, cluster := range given.Clusters {
		r.failElsewhere(place(a.subject()).wrap(a.placement.names.addCluster(cluster)))
	}
	if given.Selector != "" {
		r.failElsewhere(a.placement.selectBy(given.Selector))
	}
	a.Clusters, a.Selector = a.placement.Clusters, a.placement.Selector
}

// IsPlain reports whether a bundle has no app file of a user's.
func IsPlain(b *bundle.Bundle) bool { return b.AppFile == plainFile }

// Place gives the one app of such a bundle its name and its clusters.
func Place(b *bundle.Bundle, place PlainApp) error {
	var p Plain
	if json.Unmarshal(b.Files[plainFile], &p) != nil || len(p.Apps) != 1 {
		return errors.New("the bundle's list of files is damaged")
	}
	p.Apps[0].Name, p.Apps[0].Clusters, p.Apps[0].Selector = place.Name, place.Clusters, place.Selector
	b.Files[plainFile], _ = json.Marshal(p) // of strings and booleans
	return nil
}

// PlainName returns the name that a user has given one of such a bundle's manifests or values files, or else "".
func PlainName(b *bundle.Bundle, file string) string {
	var p Plain
	_ = json.Unmarshal(b.Files[plainFile], &p) // Any other bundle has no such names.
	names := map[string]string{}
	for i, app := range p.Apps {
		for j, each := range app.Files {
			names[plainFileName(i, j)] = each.Name
		}
		for j, each := range app.Values {
			names[plainValuesName(i, j)] = each.Name
		}
	}
	return names[file]
}
