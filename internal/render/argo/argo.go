// Package argo reads the annotations by which a manifest tells Argo CD when and how
// to apply it. It does no I/O, and package appfile turns what it reads into steps.
package argo

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mcsync/mcsync/internal/model/manifest"
)

const prefix = "argocd.argoproj.io/"

// The annotations that order a sync.
const (
	HookAnnotation = prefix + "hook"
	WaveAnnotation = prefix + "sync-wave"

	deletePolicyAnnotation = prefix + "hook-delete-policy"
)

// A Phase is when a hook runs.
type Phase string

// The phases.
const (
	PreSync    Phase = "PreSync"
	Sync       Phase = "Sync"
	PostSync   Phase = "PostSync"
	SyncFail   Phase = "SyncFail"
	PreDelete  Phase = "PreDelete"
	PostDelete Phase = "PostDelete"
)

// Marks are what an object's annotations say. The zero value is an ordinary object in wave 0.
type Marks struct {
	// Skip is set for an object that is never applied.
	Skip bool
	// Phases are those in which the object runs as a hook.
	Phases []Phase
	Wave   int
	// These say when a hook's object is deleted.
	BeforeCreation, OnSucceeded, OnFailed bool
}

// IsHook reports whether the object is run, and is not one that the app keeps.
func (m Marks) IsHook() bool { return len(m.Phases) > 0 }

// Read returns an object's marks. The error names each annotation that cannot be
// honoured, and the marks are then those of the other annotations.
func Read(object *manifest.Object) (Marks, error) {
	if !bytes.Contains(object.JSON, []byte(prefix)) && !bytes.Contains(object.JSON, []byte(fluxReconcile)) {
		return Marks{}, nil // Most objects are spared a second parse.
	}
	var m Marks
	annotations := object.Annotations()
	errs := m.readHook(annotations[HookAnnotation])
	if m.Skip {
		return Marks{Skip: true}, nil
	}
	errs = append(errs, m.readWave(annotations[WaveAnnotation]))
	if m.IsHook() {
		errs = append(errs, m.readDeletePolicy(annotations[deletePolicyAnnotation])...)
	}
	errs = append(errs, checkOptions(annotations, object.Identity, m.IsHook())...)
	for i, err := range errs {
		if err != nil {
			errs[i] = fmt.Errorf("%s: %s%s: %w", object.Source, object.Identity, object.GenerateName, err)
		}
	}
	return m, errors.Join(errs...)
}

func (m *Marks) readHook(list string) (errs []error) {
	for _, word := range words(list) {
		switch phase := Phase(word); phase {
		case "Skip":
			m.Skip = true
		case PreSync, Sync, PostSync, SyncFail, PreDelete, PostDelete:
			m.Phases = append(m.Phases, phase)
		default:
			errs = append(errs, refusal(HookAnnotation, word, "the hooks are PreSync, Sync, PostSync, SyncFail, PreDelete, PostDelete and Skip"))
		}
	}
	return errs
}

func (m *Marks) readWave(text string) error {
	if text = strings.TrimSpace(text); text == "" {
		return nil
	}
	wave, err := strconv.Atoi(text)
	if err != nil {
		return refusal(WaveAnnotation, text, "a wave is a whole number")
	}
	m.Wave = wave
	return nil
}

func (m *Marks) readDeletePolicy(list string) (errs []error) {
	for _, word := range words(list) {
		switch word {
		case "BeforeHookCreation":
			m.BeforeCreation = true
		case "HookSucceeded":
			m.OnSucceeded = true
		case "HookFailed":
			m.OnFailed = true
		default:
			errs = append(errs, refusal(deletePolicyAnnotation, word, "the policies are BeforeHookCreation, HookSucceeded and HookFailed"))
		}
	}
	if !m.OnSucceeded && !m.OnFailed {
		m.BeforeCreation = true // This is Argo CD's default.
	}
	return errs
}

func refusal(annotation, value, advice string) error {
	return fmt.Errorf("%s: %.64q cannot be honoured; %s", annotation, value, advice)
}

// words splits a list at its commas.
func words(list string) []string {
	all := strings.Split(list, ",")
	for i := range all {
		all[i] = strings.TrimSpace(all[i])
	}
	return slices.DeleteFunc(all, func(word string) bool { return word == "" })
}
