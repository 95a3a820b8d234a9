package rsync

import (
	"context"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// outsideWorld has one kubeconfig outside, which the test may swap for another of the folder's files.
func outsideWorld(t *testing.T, wanted func(KubeconfigQuery) bool) (w *world, use func(relay string)) {
	var path atomic.Pointer[string]
	w = newWorld(t, func(c *Config) {
		c.Kubeconfigs = func(_ context.Context, query KubeconfigQuery) ([]byte, error) {
			if p := path.Load(); p != nil && wanted(query) {
				return os.ReadFile(*p)
			}
			return nil, nil
		}
	})
	return w, func(relay string) { path.Store(new(filepath.Join(w.dir, relay+".yaml"))) }
}

func TestATenantStaysOneWhateverBecomesOfItsTree(t *testing.T) {
	t.Parallel()
	// The tenant's kubeconfig for c1 leads to c2, so any request to c1 is made with the main one.
	w, use := outsideWorld(t, func(q KubeconfigQuery) bool { return q.Tenant && q.Namespace != "default" })
	for _, meta := range []string{`{`, `{"Level":"0"}`, `{"Level":"1"}`} {
		tree := w.tree(app("web", "c1", te.ConfigMap("a", "1")))
		tree.Meta.Level = "1"
		id := must(w.contexts.Create(t.Context(), tree))(t)
		if meta == `{` {
			w.expect(w.ends(w.install(id), ac.Failed), "", ac.Failed, ac.ReasonBadCredentials, "tenant", w.ns)
			use("c2")
		}
		w.ends(w.install(id), ac.Instantiated)
		if _, err := w.Update(t.Context(), id, w.write(tree.Apps...)); !errors.Is(err, ErrRefused) {
			t.Errorf("an update to a context that is no tenant's gave %v", err)
		}

		w.put(id.Key()+"meta/", meta)
		if meta == `{"Level":"0"}` {
			if _, err := w.Install(t.Context(), id); !errors.Is(err, ErrRefused) {
				t.Errorf("installing it again as no tenant's gave %v", err)
			}
		}
		w.ends(w.uninstall(id), ac.Terminated)
		if w.kubes["c2"].Get("ConfigMap", "a") != nil {
			t.Errorf("with the meta %s, its object was left", meta)
		}
	}
	if got := w.relay.Requests(); len(got) > 0 {
		t.Errorf("the main kubeconfig was used for %v", got)
	}
}

func TestARefusalMakesAKubeconfigBeLookedUpAgain(t *testing.T) {
	directOnly(t, "it is about a kubeconfig that the server looks up")
	t.Parallel()
	w, use := outsideWorld(t, func(q KubeconfigQuery) bool { return q.Cluster == "lab+edge" })
	use("c2")
	w.relays["c2"].Intercept(func(rw http.ResponseWriter, _ *http.Request, _ http.Handler) {
		use("c1")
		answer(rw, http.StatusUnauthorized, "Unauthorized")
	})
	w.installed(app("web", "lab+edge", te.ConfigMap("a", "1")))
	w.present("ConfigMap", "a")
}

func TestAListedChildThatDoesNotExistBlocksNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	tree := w.tree(app("web", "c1", te.ConfigMap("a", "1")))
	tree.Meta.ChildContextIDs = []ac.ID{"71", "72"}
	id := must(w.contexts.Create(t.Context(), tree))(t)
	w.ends(w.install(id), ac.Instantiated)
	w.present("ConfigMap", "a")
	w.ends(must(w.Update(t.Context(), id, id))(t), ac.Instantiated)
	w.ends(w.uninstall(id), ac.Terminated)

	id = w.recorded("b-installed")
	w.put(id.Key()+"meta/", `{"Namespace":"`+w.ns+`","ChildContextIDs":["71"]}`)
	w.kube.Create(te.WithMetadata(te.ConfigMap("db-config", "1"), "labels: {emco/deployment-id: 1001-db}"))
	w.ends(w.uninstall(id), ac.Terminated)
	w.absent("ConfigMap", "db-config")
}
