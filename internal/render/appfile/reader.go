package appfile

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/mcsync/mcsync/internal/render/expr"
)

// maxFaults is more than anyone reads.
const maxFaults = 1000

// A reader takes values from an app file's nodes. It notes each fault with its
// line and carries on, so that one run shows them all.
type reader struct {
	path   string
	faults []fault
	// source is the app file, and sources are the others that were parsed, by their names in messages.
	source  *source
	sources map[string]*source
	// misindented are the faults that [reader.checkIndentation] finds in the app file and in --set.
	misindented []fault

	env *expr.Env
	// budget is for the expressions that need no cluster.
	budget expr.Budget
	// references are all the paths and charts that were read.
	references []*reference
}

type fault struct {
	line int
	err  error
}

// A place is a line of a file, as "file:line". It is empty in what no one wrote.
type place string

func (p place) wrap(err error) error {
	if p == "" || err == nil {
		return err
	}
	return fmt.Errorf("%s: %w", p, err)
}

func (r *reader) place(at *yaml.Node) place {
	if at == nil {
		return ""
	}
	return place(fmt.Sprintf("%s:%d", r.path, at.Line))
}

// fail notes err, unless it is nil.
func (r *reader) fail(at *yaml.Node, err error) {
	if err == nil || len(r.faults) >= maxFaults {
		return
	}
	if at == nil {
		r.faults = append(r.faults, fault{math.MaxInt, err})
		return
	}
	line := at.Line
	if e, ok := errors.AsType[*expr.Error](err); ok && r.source != nil {
		line = cmp.Or(r.source.within(at)(e), line)
	}
	r.faults = append(r.faults, fault{line, fmt.Errorf("%s:%d: %w", r.path, line, err)})
}

// failElsewhere notes an error that has no line in the app file.
func (r *reader) failElsewhere(err error) { r.fail(nil, err) }

// err returns the faults in the order of their lines. One that an alias repeats is given once.
func (r *reader) err() error {
	slices.SortStableFunc(r.faults, func(a, b fault) int { return cmp.Compare(a.line, b.line) })
	var errs []error
	seen := nameSet{}
	for _, f := range r.faults {
		if !seen[f.err.Error()] {
			seen[f.err.Error()], errs = true, append(errs, f.err)
		}
	}
	return errors.Join(errs...)
}
