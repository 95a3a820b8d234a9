package render

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"sync"

	"github.com/mcsync/mcsync/internal/render/helm"
)

// This file tells a chart that fails for want of what a dependency will make from one that has a mistake in it.
// That a failing chart has looked something up proves nothing, since many do so as a matter of course.
// So the chart is tried on the cluster as it may be in the chart's turn, and the failure has to go away:
//
//  1. The first trial adds the objects and the APIs that are in the dependencies' manifests.
//  2. A dependency also makes things that no manifest shows, through an operator or a Job. So the next
//     trials give the chart a stand-in for whatever it looks up, and then also every API that it names.
//
// No rendering from a trial is kept.

// maxStandInTrials bounds how often a chart is tried with one stand-in fewer.
const maxStandInTrials = 8

// trials lets the targets that share a failure and a forecast share the verdict too.
type trials struct {
	verdicts sync.Map // from trialKey to func() (error, error)
}

type trialKey struct {
	// problem is the same value for all the targets that got it from one entry of the cache.
	problem  error
	forecast string
}

// findMistake returns the failure that a chart still has with all that its dependencies may make, or nil if there is none.
func (t *trials) findMistake(ctx context.Context, cache *Cache, j job, failed result, coming forecast) (mistake, err error) {
	own := sync.OnceValues(func() (error, error) { return cache.findMistake(ctx, j, coming) })
	shared, another := t.verdicts.LoadOrStore(trialKey{failed.problem, coming.id()}, own)
	mistake, err = shared.(func() (error, error))()
	if err != nil && another {
		return own() // It was another target's cluster that did not answer.
	}
	return mistake, err
}

func (c *Cache) findMistake(ctx context.Context, j job, coming forecast) (mistake, err error) {
	first, err := c.try(ctx, j, coming, nil)
	if err != nil || first.problem == nil {
		return nil, err
	}
	if first.at == beforeTemplates {
		return first.problem, nil
	}
	for _, withAPIs := range []bool{false, true} {
		past, err := c.passWithStandIns(ctx, j, coming, first, helm.StandIns{APIs: withAPIs})
		switch {
		case err != nil:
			return nil, err
		case past == nil:
		case past.problem != nil && undefinedTemplate.MatchString(past.problem.Error()):
			return past.problem, nil
		default:
			return nil, nil
		}
	}
	return first.problem, nil
}

// undefinedTemplate matches the failure of an include or a template action. Nothing on a cluster can mend that.
var undefinedTemplate = regexp.MustCompile(`no template "[^"]*" associated with|template "[^"]*" not defined`)

// passWithStandIns returns the trial in which stand-ins get a chart past the failure of its first one, or nil if they do not.
func (c *Cache) passWithStandIns(ctx context.Context, j job, coming forecast, first trialResult, standIns helm.StandIns) (*trialResult, error) {
	for range maxStandInTrials {
		next, err := c.try(ctx, j, coming, &standIns)
		if err != nil {
			return nil, err
		}
		var stoodIn []helm.Query
		for _, a := range next.asked {
			if !slices.Contains(standIns.Except, a.query) {
				stoodIn = append(stoodIn, a.query)
			}
		}
		switch {
		case next.problem == nil:
			// No dependency will make an object that the chart makes itself, such as the Secret with its password.
			made := forecast{{next.rendering, j.resolved.Chart.Namespace}}
			own := slices.DeleteFunc(stoodIn, func(q helm.Query) bool { return q.Name == "" || len(made.matching(q)) == 0 })
			if len(own) == 0 {
				return &next, nil
			}
			standIns.Except = append(standIns.Except, own...)
		case next.problem.Error() == first.problem.Error():
			return nil, nil
		case first.at == inTemplate && (next.at == afterTemplates || next.at == inTemplate && !next.position.Before(first.position)):
			// The action that failed has read a stand-in, or has passed. A stand-in cannot have all that the real object will.
			return &next, nil
		case len(stoodIn) == 0:
			return nil, nil
		default:
			// A stand-in has tripped the chart up before it came to the failure in question. The latest is the likeliest.
			standIns.Except = append(standIns.Except, stoodIn[len(stoodIn)-1])
		}
	}
	return nil, nil
}

// phase is how far a chart got before it failed.
type phase int

const (
	// beforeTemplates is a failure of the chart's files, its schema or a limit.
	beforeTemplates phase = iota
	inTemplate
	// afterTemplates is output that is no valid manifests, or that a patch does not fit.
	afterTemplates
)

// trialResult says also where a trial failed. position is set if that was in a template.
type trialResult struct {
	result
	at       phase
	position helm.Position
}

// try renders a chart for its cluster with a forecast added, and with stand-ins unless those are nil.
func (c *Cache) try(ctx context.Context, j job, coming forecast, standIns *helm.StandIns) (t trialResult, err error) {
	var capabilities helm.Capabilities
	now := func(context.Context, helm.Query) (answer, error) { return answer{}, nil }
	if j.view != nil {
		capabilities = j.view.capabilities
		now = j.view.lookup
	}
	chart := j.helmJob()
	chart.Cluster = new(c.withForecastAPIs(capabilities, coming))
	chart.Lookup = t.recording(coming.over(now))
	chart.StandIns = standIns

	out, err := c.charts.Render(ctx, chart)
	if isSystemFault(err) {
		return trialResult{}, err
	}
	if fault, ok := errors.AsType[*helm.Error](err); !ok {
		t.at = afterTemplates
		t.rendering, err = j.resolved.Render(out, j.last)
	} else if t.position, ok = fault.Position(); ok {
		t.at = inTemplate
	}
	if err != nil {
		t.fail(err, j.resolved)
	}
	return t, nil
}
