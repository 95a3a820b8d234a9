package rsync

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/state"
	"github.com/mcsync/mcsync/internal/store"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// platform is an application with the app ingress on the clusters with the label env. Its ConfigMap is Ready unless its value begins with "bad".
func platform() folder {
	return folder{
		"app.yaml": `
params: {v: {default: nginx}}
kinds: [{kind: ConfigMap, ready: "!self.data.key.startsWith('bad')"}]
apps:
  - name: ingress
    clusterSelector: env
    manifests: [{path: ingress.yaml, expand: true}]
    outputs:
      class: {from: ConfigMap/ingress, value: self.data.key}
      key: {from: ConfigMap/ingress, value: "'private-' + self.data.key", secret: true}
  - {name: other, clusters: [c1], manifests: [other.yaml]}`,
		"ingress.yaml": te.ConfigMap("ingress", "${{ params.v }}"),
		"other.yaml":   te.Bare("ConfigMap", "other") + "data: {key: other}\n",
	}
}

// product needs that app, and holds a value in the ConfigMap a.
func product(value string) folder {
	return folder{
		"app.yaml": "apps: [{name: web, clusterSelector: env, dependsOn: [platform/ingress], manifests: [{path: a.yaml, expand: true}]}]",
		"a.yaml":   te.ConfigMap("a", value),
	}
}

func (w *world) named(name string, files folder, params ...string) Bundle {
	w.Helper()
	b := w.pack(files, params...)
	b.Name = name
	return b
}

func (w *world) deployPlatform(files folder, params ...string) Context {
	w.Helper()
	return must(w.ApplyBundle(w.Context(), w.named("platform", files, params...), ApplyOptions{}))(w)
}

func TestAnApplicationWaitsForTheOneThatItDependsOn(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		w.label("c3", "env")
		run := w.deploy(product("product"))
		if run.Notice != "What depends on platform waits until that is installed." {
			w.Errorf("the apply says %q", run.Notice)
		}
		w.says(run.ID, "web/c2", "waiting for platform/ingress: the application platform is not installed")
		w.deployPlatform(platform(), "v=bad")
		w.comesTo("c2", "ingress=bad")
		w.says(run.ID, "web/c2", "waiting until platform/ingress is Ready")
		w.holds("c2", "ingress=bad")
		w.deployPlatform(platform())
		w.ends(run, ac.Instantiated)

		// A new site gets its platform first.
		held := w.hold(w.relays["c3"], "PATCH", "ingress")
		w.label("c3", "env=production")
		w.await(held.reached, "the platform's write")
		w.says(run.ID, "web/c3", "waiting until platform/ingress is Ready")
		w.holds("c3", "")
		held.open()
		w.comesTo("c3", "a=product ingress=nginx")
	})
}

func TestADependencyCountsTheRevisionThatItsClusterShouldHave(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		w.ends(w.deployPlatform(platform()), ac.Instantiated)
		w.deployPlatform(platform().replacing("apps:", "rollout: "+withApproval+"\napps:"), "v=envoy")
		w.comesTo("c2", "ingress=envoy")
		w.deployed(product("${{ applications.platform.apps.ingress.outputs.class }}"))
		w.holds("c2", "a=envoy ingress=envoy")
		w.holds("c3", "a=nginx ingress=nginx")
	})
}

func TestAnotherApplicationsOutputsReachTheirReaders(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		const ingress = "applications.platform.apps.ingress"
		files := product("${{ "+ingress+".outputs.class }} ${{ json.encode("+ingress+".clusters).replace('\\\"', '') }}").replacing("dependsOn: [platform/ingress], ", "")
		run := w.deploy(files)
		w.says(run.ID, "web/c2", "the application platform is not installed")
		w.deployPlatform(platform())
		w.ends(run, ac.Instantiated)
		w.holds("c2", "a=nginx {c2:{class:nginx},c3:{class:nginx}} ingress=nginx")
		w.deployPlatform(platform(), "v=envoy")
		w.comesTo("c3", "a=envoy {c2:{class:envoy},c3:{class:envoy}} ingress=envoy")

		w.refuses(w.pack(product("${{ "+ingress+".outputs.klass }}")), "a.yaml:", `unknown output "klass"; did you mean "class"?`)
		w.refuses(w.pack(product("x").replacing("/ingress", "/ingres")), "app.yaml:4", `unknown app "ingres"`)
	})
}

func TestWhatOthersDependOnIsNotTakenAway(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		ctx := w.Context()
		without := platform().replacing("name: ingress", "name: gateway")
		w.ends(w.deployPlatform(without), ac.Instantiated)
		base := w.deployPlatform(platform())
		run := w.deployed(product("${{ applications.platform.apps.ingress.outputs.class }}"))

		w.isRefused(errorOf(w.Uninstall(ctx, "platform", UninstallOptions{Force: true})), ErrRefused, "platform cannot be uninstalled", ": shop;")
		w.isRefused(errorOf(w.ApplyBundle(ctx, w.named("platform", without), ApplyOptions{})), ErrRefused, "would lose the app ingress", "shop")
		w.isRefused(errorOf(w.DiffBundle(ctx, w.named("platform", without), ApplyOptions{})), ErrRefused, "would lose the app ingress")
		w.isRefused(errorOf(w.ApplyBundle(ctx, w.named("platform", platform().replacing("class:", "kind:")), ApplyOptions{})), ErrRefused, "would lose outputs of the app ingress")
		w.isRefused(errorOf(w.ApplyTree(ctx, "platform", w.tree(app("ingress", "c1", te.ConfigMap("x", "y"))), ApplyOptions{})), ErrRefused, "would lose")
		w.isRefused(errorOf(w.Rollback(ctx, "platform", RollbackOptions{})), ErrRefused, "cannot return to revision 1", "would lose the app ingress")
		if now := must(w.Get(ctx, "platform"))(w); now.ID != base.ID || len(w.keys("/mcsync/draft/")) > 0 {
			w.Errorf("the refusals have left %+v", now)
		}

		// The dependency lasts until the dependent's objects are gone.
		w.relays["c3"].Down()
		leaving := w.uninstall(run.ID)
		w.isRefused(errorOf(w.Uninstall(ctx, "platform", UninstallOptions{})), ErrRefused, "shop")
		w.relays["c3"].Up()
		w.ends(leaving, ac.Terminated)
		w.ends(w.uninstall(base.ID), ac.Terminated)
	})
}

func TestTwoAppliesThatRaceCloseNoCycle(t *testing.T) {
	t.Parallel()
	inVirtualTime(t, func(t *testing.T) {
		w := newIdleVirtualWorld(t)
		for round := range 20 {
			names := []string{fmt.Sprint("a", round), fmt.Sprint("b", round), fmt.Sprint("c", round)}[:2+round%2]
			errs := make([]error, len(names))
			var applies sync.WaitGroup
			for i, name := range names {
				b := w.named(name, product("x").replacing("clusterSelector: env", "clusters: [c1]").replacing("platform/ingress", names[(i+1)%len(names)]+"/web"))
				applies.Go(func() { errs[i] = errorOf(w.ApplyBundle(t.Context(), b, ApplyOptions{})) })
			}
			applies.Wait()
			if errs = slices.DeleteFunc(errs, func(err error) bool { return err == nil }); len(errs) != 1 {
				t.Fatalf("round %d ended with %v, and just one apply should be refused", round, errs)
			}
			w.isRefused(errs[0], ErrRefused, "the applications would depend on each other")
		}
	})
}

// nameGuard allows the applications that it lists, everywhere.
type nameGuard []string

func (g nameGuard) AllowName(name string) (bool, error) {
	if !slices.Contains(g, name) {
		return false, errors.New("no grant for " + name)
	}
	return true, nil
}

func (nameGuard) AllowClusters(string, []string, bool) error { return nil }

// readingGuard may also read the platform.
type readingGuard struct{ nameGuard }

func (g readingGuard) Dependencies() (read, deploy Guard) { return nameGuard{"platform"}, g.nameGuard }

func TestAnotherApplicationNeedsAGrantAndItsSecretsAGreaterOne(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		apply := func(guard Guard, files folder) (Context, error) {
			return w.ApplyBundle(WithGuard(w.Context(), guard), w.pack(files), ApplyOptions{})
		}
		reader, secret := readingGuard{nameGuard{"shop"}}, product("${{ applications.platform.apps.ingress.outputs.key }}")
		if _, err := apply(nameGuard{"shop"}, product("x")); err == nil || err.Error() != "no grant for platform" {
			w.Errorf("with no grant, got %v", err)
		}

		// To apply before the platform is there is no way round.
		run := must(apply(reader, secret))(w)
		w.deployPlatform(platform())
		w.says(run.ID, "web/c2", "the output key of platform/ingress is secret, so shop must be applied by someone who may deploy platform")
		w.holds("c2", "ingress=nginx")
		for _, value := range []string{"outputs.key", "clusters.c2.key", "clusters.c2[?'key'].orValue('')"} {
			_, err := apply(reader, product("${{ applications.platform.apps.ingress."+value+" }}"))
			w.isRefused(err, ErrInvalid, "a.yaml:", "is secret")
		}
		w.ends(must(apply(reader, product("${{ applications.platform.apps.ingress.clusters.c2.map(name, name).join(' ') }}")))(w), ac.Instantiated)
		w.holds("c2", "a=class ingress=nginx")
		w.ends(must(apply(nameGuard{"shop", "platform"}, secret))(w), ac.Instantiated)
		w.holds("c2", "a=private-nginx ingress=nginx")
	})
}

func TestAnApplyThatRacesWithTheDroppingOfItsDependencyIsRefused(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		w.ends(w.deployPlatform(platform()), ac.Instantiated)
		st, src, next := w.composed(w.pack(product("x")))
		w.deployPlatform(platform().replacing("name: ingress", "name: gateway"))
		_, err := w.reviser.Revise(w.Context(), st, next, src.Bundle, store.Ask{}, state.Rollback{})
		w.isRefused(err, ErrRefused, "platform has changed meanwhile, and no longer has platform/ingress")
	})
}

func TestAReaderFollowsAnotherApplicationToItsNewCluster(t *testing.T) {
	for name, first := range map[string]string{"after its run": "good", "while it waits": "bad"} {
		t.Run(name, func(t *testing.T) {
			inSharingWorld(t, func(w *world) {
				w.label("c1", "core=yes")
				w.deployPlatform(platform().replacing("clusterSelector: env", "clusterSelector: core").
					with("ingress.yaml", te.ConfigMap("ingress", "${{ cluster.name == 'c1' ? params.v : 'moved' }}")), "v="+first)
				run := w.deploy(product("${{ applications.platform.apps.ingress.outputs.class }}").replacing("clusterSelector: env, dependsOn: [platform/ingress]", "clusters: [c2]"))
				if first == "good" {
					w.ends(run, ac.Instantiated)
				} else {
					w.says(run.ID, "web/c2", "waiting")
				}
				w.label("c3", "core=yes")
				w.label("c1", "core")
				w.comesTo("c2", "a=moved")
			})
		})
	}
}

func TestARotationReachesAnApplicationAfterTheOneThatItDependsOn(t *testing.T) {
	inSharingWorld(t, func(w *world) {
		rotate := func(value string) {
			must(w.SetSecret(w.Context(), SecretSpec{Name: "pw", Value: []byte(value), Applications: []string{"platform", "shop"}}))(w)
		}
		rotate("first")
		w.deployPlatform(platform().replacing("params: {", "params: {password: {from: pw}, ").with("ingress.yaml", te.ConfigMap("ingress", "${{ params.password }}")))
		files := product("${{ params.password }}")
		run := w.deployed(files.with("app.yaml", "params: {password: {from: pw}}\n"+files["app.yaml"]))
		must(w.HoldClusters(w.Context(), "platform", HoldOptions{HoldScope: HoldScope{Clusters: []string{"c3"}}}))(w)
		rotate("second")
		w.comesTo("c2", "a=second ingress=second")
		w.says(run.ID, "web/c3", "waiting until platform/ingress has the new value of the stored secret pw")
		w.holds("c3", "a=first ingress=first")
		must(w.UnholdClusters(w.Context(), "platform", UnholdOptions{}))(w)
		w.comesTo("c3", "a=second ingress=second")
	})
}
