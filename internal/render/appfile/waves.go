package appfile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/render/argo"
)

// prerequisitesStep names the step of a wave that applies what its workloads and hooks may need.
// That step never waits, since a claim may stay unbound until a pod of a later step mounts it.
const prerequisitesStep = "prerequisites"

var phaseSteps = map[argo.Phase]string{
	argo.PreSync: "pre-sync", argo.Sync: "apply", argo.PostSync: "post-sync",
	argo.SyncFail: "sync-fail", argo.PreDelete: "argo-pre-delete", argo.PostDelete: "argo-post-delete",
}

// A member is an object that takes part in a sync, as one that is wanted or as one of Argo CD's hooks.
type member struct {
	argo.Marks
	object *manifest.Object
	key    string
}

func (m member) isIn(phase argo.Phase) bool {
	return slices.Contains(m.Phases, phase) || phase == argo.Sync && !m.IsHook()
}

// outlastsItsStep reports whether later waves and phases may refer to a hook's object, as a Job does to its account.
func (m member) outlastsItsStep() bool {
	kind := m.object.GroupKind().String()
	return m.object.Name != "" && kind != "Job.batch" && kind != "Pod"
}

func (m member) launch() spec.Launch {
	return spec.Launch{
		Name: m.key,
		// A CRD or a Namespace would take other objects with it, if it were deleted.
		Reuse:          !m.BeforeCreation || m.object.IsCRD() || m.object.IsNamespace(),
		CleanOnSuccess: m.OnSucceeded && !m.outlastsItsStep(),
		CleanOnFailure: m.OnFailed,
	}
}

// A syncer orders objects as Argo CD does: by phase, then by wave, then by kind.
type syncer struct {
	// members are in install order.
	members     []member
	hookTimeout time.Duration
}

func (s syncer) without(drop func(member) bool) syncer {
	s.members = slices.DeleteFunc(slices.Clone(s.members), drop)
	return s
}

// deploy returns the steps of a sync. Objects without marks give the one step "apply".
func (s syncer) deploy() []spec.Step {
	steps := s.phases(argo.PreSync, argo.Sync, argo.PostSync)
	if len(steps) == 0 {
		return []spec.Step{{Name: phaseSteps[argo.Sync]}}
	}
	if handler := s.phases(argo.SyncFail); handler != nil {
		return []spec.Step{{Name: "sync", Steps: steps, OnError: handler}}
	}
	return steps
}

// phases returns a step for each wave of these phases, and then one that clears hooks away if any ask for it.
func (s syncer) phases(phases ...argo.Phase) []spec.Step {
	type wave struct {
		name    string
		members []member
	}
	var waves []wave
	for _, phase := range phases {
		byNumber := map[int][]member{}
		for _, m := range s.members {
			if m.isIn(phase) {
				byNumber[m.Wave] = append(byNumber[m.Wave], m)
			}
		}
		for _, number := range slices.Sorted(maps.Keys(byNumber)) {
			name := phaseSteps[phase]
			if len(byNumber) > 1 {
				name += fmt.Sprint(" wave ", number)
			}
			waves = append(waves, wave{name, byNumber[number]})
		}
	}
	var steps []spec.Step
	for i, w := range waves {
		steps = append(steps, s.wave(w.name, w.members, i < len(waves)-1))
	}

	cleanUp := spec.Step{Name: phaseSteps[phases[len(phases)-1]] + " clean-up", Timeout: s.hookTimeout}
	for _, m := range slices.Backward(s.members) {
		if m.OnSucceeded && m.outlastsItsStep() && !m.object.IsCRD() && slices.ContainsFunc(phases, m.isIn) {
			cleanUp.Delete = append(cleanUp.Delete, m.key)
		}
	}
	if cleanUp.Delete != nil {
		steps = append(steps, cleanUp)
	}
	return steps
}

// wave applies the prerequisites, and then starts all other objects and hooks at once,
// since any of them may wait for another. If another wave follows, it waits for their health.
func (s syncer) wave(name string, members []member, followed bool) spec.Step {
	inOneGo := !followed && !slices.ContainsFunc(members, member.IsHook)
	prerequisites := spec.Step{Name: prerequisitesStep}
	prerequisiteHooks := spec.Step{Name: "prerequisite-hooks", Timeout: s.hookTimeout}
	others := spec.Step{Name: "objects", Ready: followed}
	var hooks []spec.Step
	names := siblings{others.Name: 1}
	for _, m := range members {
		switch early := m.object.IsPrerequisite() && !inOneGo; {
		case early && m.IsHook():
			prerequisiteHooks.Run = append(prerequisiteHooks.Run, m.launch())
		case early:
			prerequisites.Apply = append(prerequisites.Apply, m.key)
		case m.IsHook():
			name := names.unique("run-" + plainName(cmp.Or(m.object.Name, m.object.GenerateName)))
			hooks = append(hooks, spec.Step{Name: name, Run: []spec.Launch{m.launch()}, Ready: true, Timeout: s.hookTimeout})
		default:
			others.Apply = append(others.Apply, m.key)
		}
	}
	rest := grouped("rest", append(hooks, others)...)
	rest.Parallel = atOnce(len(rest.Steps), rest.Steps)
	step := grouped(name, prerequisites, prerequisiteHooks, rest)
	if step.Name == prerequisitesStep {
		return spec.Step{Name: name, Steps: []spec.Step{step}}
	}
	step.Name = name
	return step
}

// grouped returns the steps that do anything as one. A single step needs no group.
func grouped(name string, steps ...spec.Step) spec.Step {
	steps = slices.DeleteFunc(steps, func(s spec.Step) bool { return len(s.Apply)+len(s.Run)+len(s.Steps) == 0 })
	if len(steps) == 1 {
		return steps[0]
	}
	return spec.Step{Name: name, Steps: steps}
}

// countSteps counts steps, with all that are within them.
func countSteps(steps []spec.Step) int {
	count := len(steps)
	for _, s := range steps {
		count += countSteps(s.Steps) + countSteps(s.OnError)
	}
	return count
}
