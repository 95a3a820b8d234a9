package e2e

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/store/seal"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

var firstRelease = flag.String("first-release", "", "write "+upgradeDir+" anew with this `program`")

const upgradeDir, upgradeNamespace = "testdata/upgrade", "upgraded"

var upgradeKinds = []string{"ConfigMap", "Secret", "ServiceAccount", "PersistentVolumeClaim", "Deployment.apps"}

func vault(command, dir, v string) []string {
	return []string{command, "-f", filepath.Join(dir, "app.yaml"), "--set", "password=throw-away-password", "--set", "v=" + v}
}

func writeUpgrade(t *testing.T) {
	s, key := newStored(t, upgradeNamespace), filepath.Join(upgradeDir, "key")
	must(0, os.RemoveAll(key))(t)
	must(0, seal.CreateFile(key))(t)
	s.process = serveWith(t, *firstRelease, append(s.flags, "--key-file", key)...)
	for _, v := range []string{"1", "2"} {
		run(t, *firstRelease, append(vault("apply", filepath.Join(upgradeDir, "app"), v), "--wait", "ready", "--server", s.addr)...)
	}
	s.terminate()
	s.save(upgradeDir, upgradeKinds)
}

// contents gives the UID and the content of each object in the namespace, by its name.
func (s stored) contents(kinds ...string) map[string]string {
	all := map[string]string{}
	for _, kind := range kinds {
		for _, u := range s.kubes["c1"].List(kind, "") {
			if u.GetName() != "default" && u.GetName() != "kube-root-ca.crt" {
				all[u.GetName()] = fmt.Sprint(u.GetUID(), u.GetDeletionTimestamp(), u.Object["data"], u.Object["spec"])
			}
		}
	}
	return all
}

// edited copies the application, and replaces some texts in its app file.
func (s stored) edited(pairs ...string) string {
	dir := s.TempDir()
	must(0, os.CopyFS(dir, os.DirFS(filepath.Join(upgradeDir, "app"))))(s)
	file := filepath.Join(dir, "app.yaml")
	must(0, os.WriteFile(file, []byte(strings.NewReplacer(pairs...).Replace(string(must(os.ReadFile(file))(s)))), 0o600))(s)
	return dir
}

func TestAnUpgradeLeavesAChartAsItIs(t *testing.T) {
	if *firstRelease != "" {
		writeUpgrade(t)
		return
	}
	s := newStored(t, upgradeNamespace)
	s.relays["c1"].WriteKubeconfig(s.flags[slices.Index(s.flags, "--kubeconfig-dir")+1], "paris")
	s.load(upgradeDir)
	// A hook that ran would have a new UID, and a pod that restarted a new spec in its Deployment.
	before := s.contents(upgradeKinds...)
	unchanged := func(after string) {
		t.Helper()
		if now := s.contents(upgradeKinds...); !maps.Equal(now, before) {
			t.Fatalf("the cluster has changed after %s:\n%v\n%v", after, before, now)
		}
	}

	s.start("--key-file", filepath.Join(upgradeDir, "key"))
	te.Eventually(t, "the plain hashes to be replaced", func() error {
		for name, kind := range map[string]string{"r-token": "Secret", "r-password": "Secret", "r-settings": "ConfigMap", "r": "Deployment.apps"} {
			if hash := s.kubes["c1"].Get(kind, name).GetAnnotations()["mcsync.io/hash"]; len(hash) != seal.KeyedLength {
				return fmt.Errorf("%s has %q", name, hash)
			}
		}
		return nil
	})
	s.comesToSay("Ready", "list")
	if events := s.mcsync("events", "vault"); strings.Contains(events, "Drift") {
		t.Errorf("drift was reported:\n%s", events)
	}
	unchanged("the start")

	for _, pairs := range [][]string{nil, {"[c1]", "[paris]"}, {"[c1]", "[paris]", "name: web", "name: site"}, nil} {
		dir := s.edited(pairs...)
		s.mcsync(vault("diff", dir, "2")...)
		s.mcsync(vault("apply", dir, "2")...)
		unchanged(fmt.Sprint("an apply with the edits ", pairs))
	}

	// The first revision has another value for the key that the rollback's hook drew.
	drawn := s.kubectl("get", "secret", "r-salt", "-o", "jsonpath={.data.key}")
	s.mcsync("rollback", "vault", "--to", "1")
	s.has("c1", "ConfigMap", "r-settings", "data.v", "1")
	s.has("c1", "Secret", "r-salt", "data", "map[given:MQ== key:"+drawn+"]")
	now := s.contents(upgradeKinds...)
	for _, name := range []string{"r-key", "r-password", "r-hooked", "r-data", "r-pre-install", "r-pre-upgrade", "r-pre-delete"} {
		if now[name] != before[name] {
			t.Errorf("the rollback has changed %s", name)
		}
	}

	s.mcsync("uninstall", "vault")
	kept := map[string]string{"r-key": before["r-key"], "r-hooked": before["r-hooked"], "r-salt": now["r-salt"]}
	if left := s.contents(upgradeKinds...); !maps.Equal(left, kept) {
		t.Errorf("the uninstall has left\n%v, want\n%v", left, kept)
	}
}
