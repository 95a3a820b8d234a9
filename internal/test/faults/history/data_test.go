package history

import (
	"fmt"
	"slices"
	"testing"
)

var (
	claim    = Object{"c1", "PersistentVolumeClaim", "data"}
	scratch  = Object{"c1", "PersistentVolumeClaim", "scratch"}
	shelter  = Object{"c1", "Namespace", "ns"}
	password = Object{"c1", "Secret", "password"}
	token    = Object{"c1", "Secret", "token"}
	key      = Object{"c1", "Secret", "key"}
	install  = Object{"c1", "Job", "install"}
	farewell = Object{"c1", "Job", "farewell"}
)

// chartSpec has an object of each role on c1, but for those that are left out.
func chartSpec(name string, without ...Object) Spec {
	objects := []Wanted{{shelter, "", Shelter}, {claim, "", Data}, {scratch, "small", MarkedData}, {password, "", Password}, {token, "", Token}}
	return Spec{
		Name: name, Hooks: []Wanted{{key, "", HookData}, {install, "", InstallHook}, {farewell, "", DeleteHook}},
		Objects: slices.DeleteFunc(objects, func(w Wanted) bool { return slices.Contains(without, w.Object) }),
	}
}

// revise makes a spec the lineage's next revision, which r1 then works on.
func (s *story) revise(spec Spec) {
	s.Specs = append(s.Specs, spec)
	s.commit("", "/context/"+spec.Name+"/app/a/cluster/c1/resource/"+spec.Name+"+ConfigMap/", "{}")
	s.ask(spec.Name, "Update")
}

func (s *story) ask(context, operation string) {
	s.run++
	s.commit("r2", "/mcsync/member/"+context, `"L"`, requestKey("L"), "{}",
		lineageKey("L"), fmt.Sprintf(`{"ID":"L","Head":{"Context":%q},"Request":{"Run":%d,"Operation":%q}}`, context, s.run, operation))
	s.claim(1)
}

// record puts the chart's objects in the inventory, under one of c1's names.
func (s *story) record(cluster, value string) {
	spec := chartSpec("")
	for _, w := range slices.Concat(spec.Objects, spec.Hooks) {
		s.commit("r1", fmt.Sprintf("/mcsync/inventory/L/%s//%s/ns/%s", cluster, w.Object.Kind, w.Object.Name), value)
	}
}

func (s *story) put(o Object, value string) {
	uid := fmt.Sprint(s.now)
	if before := s.objects[o]; before != nil {
		uid = before.UID
	}
	s.write("r1", o, owned(uid, value))
}

func (s *story) remove(o Object) { s.write("r1", o, nil) }

func (s *story) runHook(o Object) {
	s.put(o, "")
	s.remove(o)
}

func (s *story) succeed(context string) {
	s.commit("r1", statusKey(context), s.status("Instantiated"), requestKey("L"), gone, workerKey("L"), gone)
}

// preInstalled stops when the pre-install hooks of the revision "a" have run.
func (s *story) preInstalled() {
	s.Aliases = map[string]string{"paris": "c1"}
	s.revise(chartSpec("a"))
	s.record("c1", "{}")
	s.put(shelter, "")
	s.put(key, "drawn")
	s.runHook(install)
}

func (s *story) released() {
	s.preInstalled()
	s.put(claim, "")
	s.put(scratch, "small")
	s.put(password, "drawn")
	s.put(token, "1/drawn")
	s.succeed("a")
}

// renaming stops when the objects are on record under c1's second name alone.
func (s *story) renaming() {
	s.released()
	s.revise(chartSpec("b"))
	s.record("paris", "{}")
	s.record("c1", gone)
}

// leaveCRD ends a revision that lacks a CRD, which stays. to is the revision that it goes back to, or 0.
func (s *story) leaveCRD(to int) {
	s.renaming()
	s.commit("r1", "/mcsync/inventory/L/c1/apiextensions.k8s.io/CustomResourceDefinition//widgets", "{}",
		lineageKey("L"), fmt.Sprintf(`{"ID":"L","Head":{"Context":"b","RollbackTo":%d},"Request":{"Run":%d,"Operation":"Update"}}`, to, s.run))
	s.put(Object{"c1", "CustomResourceDefinition", "widgets"}, "")
	s.succeed("b")
}

func TestAChartsDataAndHooksAreHeldToTheirRules(t *testing.T) {
	uninstalling := func(s *story) { s.released(); s.ask("a", "Uninstall") }
	for name, c := range map[string]struct {
		want Rule
		tell func(*story)
	}{
		"a rename that changes nothing":    {"", func(s *story) { s.renaming(); s.put(password, "drawn"); s.succeed("b") }},
		"a name that is not the cluster's": {Recorded, func(s *story) { s.renaming(); s.Aliases = nil; s.put(password, "drawn") }},

		"a rename deletes a claim":     {DataKept, func(s *story) { s.renaming(); s.remove(claim) }},
		"a rename deletes a password":  {DataKept, func(s *story) { s.renaming(); s.remove(password) }},
		"a rename replaces a password": {DataKept, func(s *story) { s.renaming(); s.put(password, "other") }},
		"a rename replaces a key":      {DataKept, func(s *story) { s.renaming(); s.put(key, "other") }},
		"a rename draws a token again": {DataKept, func(s *story) { s.renaming(); s.put(token, "1/other") }},
		"new values draw a new token":  {"", func(s *story) { s.renaming(); s.put(token, "2/other") }},
		"a claim leaves the manifests": {"", func(s *story) { s.released(); s.revise(chartSpec("b", claim)); s.remove(claim) }},
		"a claim goes that had left the manifests once, and is back": {DataKept, func(s *story) {
			s.released()
			s.revise(chartSpec("b", claim))
			s.expire()
			s.revise(chartSpec("c"))
			s.remove(claim)
		}},
		"a marked claim is recreated for a change": {"", func(s *story) { s.renaming(); s.Specs[2].Objects[2].Value = "large"; s.remove(scratch) }},
		"a marked claim is recreated for nothing":  {DataKept, func(s *story) { s.renaming(); s.remove(scratch) }},
		"a claim with no mark is recreated":        {DataKept, func(s *story) { s.renaming(); s.Specs[2].Objects[1].Value = "large"; s.remove(claim) }},

		"an uninstall":                               {"", func(s *story) { uninstalling(s); s.runHook(farewell); s.remove(claim); s.remove(password) }},
		"an uninstall deletes a hook's key":          {DataKept, func(s *story) { uninstalling(s); s.remove(key) }},
		"an uninstall deletes the Namespace of that": {DataKept, func(s *story) { uninstalling(s); s.remove(shelter) }},
		"an uninstall deletes a Namespace with no key": {"", func(s *story) {
			s.revise(chartSpec("a"))
			s.record("c1", "{}")
			s.put(shelter, "")
			s.ask("a", "Uninstall")
			s.remove(shelter)
		}},

		"a rename runs the install hook": {HooksInTurn, func(s *story) { s.renaming(); s.runHook(install) }},
		"a rename runs the delete hook":  {HooksInTurn, func(s *story) { s.renaming(); s.runHook(farewell) }},
		"a move runs the delete hook":    {"", func(s *story) { s.released(); s.revise(Spec{Name: "b"}); s.runHook(farewell) }},
		"an install that got no further": {"", func(s *story) { s.preInstalled(); s.revise(chartSpec("b")); s.runHook(install) }},
		"an install that got past its hooks": {HooksInTurn, func(s *story) {
			s.preInstalled()
			s.put(password, "drawn")
			s.revise(chartSpec("b"))
			s.runHook(install)
		}},
		"an install that follows an uninstall": {"", func(s *story) { uninstalling(s); s.revise(chartSpec("b")); s.runHook(install) }},
		"a rename after that install has ended": {HooksInTurn, func(s *story) {
			uninstalling(s)
			s.revise(chartSpec("b"))
			s.succeed("b")
			s.revise(chartSpec("c"))
			s.runHook(install)
		}},

		"an update leaves a CRD":  {StatusTrue, func(s *story) { s.leaveCRD(0) }},
		"a rollback leaves a CRD": {"", func(s *story) { s.leaveCRD(1) }},

		"a chart fails": {StatusTrue, func(s *story) { s.renaming(); s.commit("r1", statusKey("b"), s.status("Failed")) }},
		"a broken chart fails": {"", func(s *story) {
			s.renaming()
			s.Specs[2].Breaks = true
			s.commit("r1", statusKey("b"), s.status("Failed"))
		}},
		"a broken chart fails after the next request": {LastWins, func(s *story) {
			s.renaming()
			failed := s.status("Failed")
			s.Specs[2].Breaks = true
			s.revise(chartSpec("c"))
			s.commit("r1", statusKey("b"), failed)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStory()
			c.tell(s)
			for o, state := range s.objects {
				if state != nil {
					s.Left = append(s.Left, Found{o, *state})
				}
			}
			s.breaksOnly(t, c.want)
		})
	}
}

func TestDataThatGoesWithNoDeleteOfItsOwnIsLost(t *testing.T) {
	s := newStory()
	s.preInstalled()
	s.Left = []Found{{shelter, *s.objects[shelter]}}
	s.breaksOnly(t, DataKept)
}
