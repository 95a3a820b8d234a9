package e2e

import (
	"slices"
	"testing"

	"github.com/mcsync/mcsync/internal/server/auth"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func TestOnlyAClustersAdminAcceptsIt(t *testing.T) {
	t.Parallel()
	g := newGuard(t, map[string]auth.Grant{
		"ci":    {Role: auth.Deployer},
		"shops": {Role: auth.Admin, Applications: []string{"*"}},
		"east":  {Role: auth.Admin, Clusters: []string{"east"}},
		"west":  {Role: auth.Admin, Clusters: []string{"west"}},
	})
	p := serve(t, g.flags("--data-dir", t.TempDir())...)
	const call = `"call":"/mcsync.v1.ClusterService/AcceptCluster"`
	for _, subject := range []string{"ci", "shops", "east"} {
		refuses(t, subject+" lacks the role admin", g.as(subject, "cluster", "accept", "west", "--server", p.addr)...)
		g.audited(call, `"subject":"`+subject+`"`, `"decision":"denied"`)
	}
	// This call is allowed, and then fails because the server has no such cluster.
	refuses(t, "mcsync: ", g.as("west", "cluster", "accept", "west", "--server", p.addr)...)
	g.audited(call, `"subject":"west"`, `"clusters":"west"`, `"decision":"allowed"`)
}

func TestAnAcceptedClusterGetsItsApplications(t *testing.T) {
	t.Parallel()
	old, rebuilt, store := te.Clusters(t)[0], te.Clusters(t)[1], embedded(t)
	e := &example{T: t, namespace: te.Namespace(t, old, rebuilt)}
	e.reach(old)
	e.process = serve(t, slices.Concat(store, e.flags)...)
	e.mcsync(e.put("shop", te.Secret("s", "1"))...)
	e.says(e.mcsync("cluster", "accept", "c1"), "c1 already means")
	e.kill()

	dir := t.TempDir()
	te.NewRelay(t, rebuilt).WriteKubeconfig(dir, "c1")
	e.kubes["c1"] = te.NewKube(t, rebuilt, e.namespace)
	e.process = serve(t, append(store, "--kubeconfig-dir", dir)...)
	e.mcsync(append(e.put("shop", te.Secret("s", "2")), "--wait", "none")...)
	e.comesToSay("ClusterChanged", "status", "shop")
	e.hasNone("c1", "Secret")

	e.says(e.mcsync("cluster", "accept", "c1"), "c1 now means", "Resumed: shop")
	e.comesToHave("c1", "Secret", "s", "data.key", "Mg==")
}
