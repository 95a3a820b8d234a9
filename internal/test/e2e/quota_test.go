package e2e

import (
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	ac "github.com/mcsync/mcsync/appcontext"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	v1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// applyBulk applies ConfigMaps of 250 kB of random text each to c1, and waits for the run if the call is accepted.
func (p *process) applyBulk(name, namespace string, configMaps int) error {
	p.tb.Helper()
	app := &v1.App{Name: "web", Clusters: []string{"c1"}}
	for i := range configMaps {
		noise := make([]byte, 250_000*3/4)
		must(rand.Read(noise))(p.tb)
		manifest := te.ConfigMap(fmt.Sprint(name, "-", i), base64.StdEncoding.EncodeToString(noise))
		app.Files = append(app.Files, &v1.File{Name: fmt.Sprint(i, ".yaml"), Content: []byte(manifest)})
	}
	accepted, err := v1.NewContextServiceClient(p.conn).Apply(p.tb.Context(), &v1.ApplyRequest{Name: name, Namespace: namespace, Apps: []*v1.App{app}})
	if err == nil {
		p.ends(ac.ID(accepted.GetContext().GetId()), ac.Instantiated)
	}
	return err
}

func TestAFullServerSaysSoAndCanBeEmptied(t *testing.T) {
	t.Parallel()
	c1 := te.Cluster(t)
	namespace, data := te.Namespace(t, c1), t.TempDir()
	start := func(data, quota string) *process {
		return serve(t, "--data-dir", data, "--etcd-listen", "127.0.0.1:0", "--etcd-quota", quota, "--kubeconfig-dir", filepath.Dir(c1.Kubeconfig))
	}
	isFull := func(err error) {
		t.Helper()
		if status.Code(err) != codes.ResourceExhausted || !strings.Contains(err.Error(), "uninstall and delete") || !strings.Contains(err.Error(), "--etcd-quota") {
			t.Fatalf("got %v", err)
		}
	}
	p := start(data, "4Mi")
	must(0, p.applyBulk("first", namespace, 6))(t)
	isFull(p.applyBulk("second", namespace, 4))
	if listed := p.mcsync("list"); strings.Contains(listed, "second") {
		t.Errorf("the refused application is listed:\n%s", listed)
	}

	// The restored server has less quota than it has data.
	backup, restored := filepath.Join(t.TempDir(), "full.db"), t.TempDir()
	p.mcsync("backup", backup)
	p.kill()
	run(t, te.Binary(t), "restore", backup, "--data-dir", restored)
	must(0, os.Rename(filepath.Join(data, "key"), filepath.Join(restored, "key")))(t)
	p = start(restored, "1Mi")
	isFull(p.applyBulk("second", namespace, 1))

	p.mcsync("uninstall", "first")
	if te.NewKube(t, c1, namespace).Get("ConfigMap", "first-0") != nil {
		t.Error("the uninstall has left an object")
	}
	p.mcsync("delete", "first")
	must(0, p.applyBulk("second", namespace, 1))(t)
}
