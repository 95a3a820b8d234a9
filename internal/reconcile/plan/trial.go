package plan

import (
	"errors"
	"slices"
	"time"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/model/state"
)

// Check waits until an applied target's objects are Ready. It writes nothing. With a timeout, it fails that long after since.
func (p *Planner) Check(on Cluster, app string, since time.Time, timeout time.Duration) *Plan {
	c := p.compile(on)
	s := c.stage(app)
	terms := &Terms{Path: s.path, Since: since, Timeout: timeout}
	for _, t := range parsable(s.tasks) {
		c.addStep(Step{Action: Ready, Task: t, Terms: terms})
	}
	return c.finish()
}

// Watch follows the health of an applied target's objects until it is stopped. It writes nothing.
// It leaves out a Job that is cleared away by itself, and a CRD that is only created if it is absent.
func (p *Planner) Watch(on Cluster, app string) *Plan {
	c := p.compile(on)
	s := c.stage(app)
	terms := &Terms{Path: s.path}
	for _, t := range parsable(s.tasks) {
		if !t.IfAbsent && !cluster.Expires(t.Ref, t.Object.JSON) {
			c.addStep(Step{Action: Watch, Task: t, Terms: terms})
		}
	}
	return c.finish()
}

var errWanted = errors.New("a check would delete this object, which an app keeps; leave it out of the check")

// Verify runs the objects of a stage's check as a run step would, beside an app that is applied. Its only run is that of the record.
func (p *Planner) Verify(on Cluster, app string, record state.Execution, objects []appcontext.Resource) *Plan {
	c := p.compile(on)
	s := c.stage(app)
	host := *s.tree
	if s.Rollout.Shared {
		host.Namespace = "" // The check is no app's, so it takes the file's.
	}
	step := spec.Step{Name: "run", Ready: true, Timeout: s.Rollout.Timeout}
	s.named = map[string][]*Task{}
	for _, object := range objects {
		step.Run = append(step.Run, spec.Launch{Name: object.Name, CleanOnSuccess: true})
		for _, t := range c.parser.tasks(c.tree, &host, c.Cluster, object) {
			t.Extra, t.Placement.Lasting, t.Placement.Order = true, true, -len(s.named)-1
			if slices.ContainsFunc(c.listed, func(wanted *Task) bool { return wanted.Ref.Identity == t.Ref.Identity }) {
				t.Err = errWanted
			}
			s.named[object.Name], c.Objects = append(s.named[object.Name], t), append(c.Objects, t.Object)
		}
	}
	return c.playQuietly(s, record, []spec.Step{step})
}
