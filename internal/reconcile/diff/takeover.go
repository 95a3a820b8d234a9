package diff

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/reconcile/plan"
	"github.com/mcsync/mcsync/internal/render/helm"
)

const releasesAtOnce = 64

// ReadTakeOvers reads Helm's record of each release that the run takes over. The objects that only
// Helm's revision has are left behind, and the values of its Secrets must be hidden where live objects repeat them.
func (c *Collector) ReadTakeOvers(ctx context.Context) error {
	var reads errgroup.Group
	reads.SetLimit(releasesAtOnce)
	wanted := map[appcontext.Path]map[manifest.Identity]bool{}
	for _, p := range c.passes {
		for _, run := range p.Plan.Runs {
			if run.Rendered != nil && run.Rendered.Adopts {
				wanted[run.Path] = map[manifest.Identity]bool{}
			}
		}
		for _, step := range p.Plan.Steps {
			if step.Terms != nil && (step.Action == plan.Apply || step.Action == plan.Launch) && wanted[step.Path] != nil {
				wanted[step.Path][step.Task.Ref.Identity] = true
			}
		}
	}
	for path, ids := range wanted {
		reads.Go(func() (err error) {
			defer cluster.Survive(&err)
			if err := c.readTakeOver(ctx, path, ids); err != nil {
				c.Doubt(appcontext.Path{Cluster: path.Cluster}, "the record of the Helm release of "+path.App+" cannot be read, so what it leaves behind is not known: "+err.Error())
			}
			return nil
		})
	}
	return cmp.Or(reads.Wait(), ctx.Err())
}

func (c *Collector) readTakeOver(ctx context.Context, path appcontext.Path, wanted map[manifest.Identity]bool) error {
	release := c.revision.Targets[path].Rendered.Release
	conn, err := c.clusters.Unchanged(cluster.Target{Name: path.Cluster, Account: c.account})
	if err != nil {
		return err
	}
	raw, err := conn.List(ctx, cluster.ListRequest{
		Kind: schema.GroupVersionKind{Version: "v1", Kind: "Secret"}, Namespace: release.Namespace, LabelSelector: helm.DeployedSelector(release.Name),
	})
	var records struct{ Items []json.RawMessage }
	if err == nil {
		err = json.Unmarshal(raw, &records)
	}
	if err != nil {
		return err
	}
	for _, record := range records.Items {
		text, err := helm.RecordedManifests(record)
		if err != nil {
			return err
		}
		objects, _ := manifest.Parse("", []byte(text)) // Its error might quote a Secret. What does parse is still of use.
		for _, object := range objects {
			ref := cluster.Ref{Identity: object.Identity, Version: object.Version}
			if !ref.IsNamespace() && !ref.IsCRD() {
				ref.Namespace = cmp.Or(ref.Namespace, release.Namespace)
			}
			if wanted[ref.Identity] {
				continue
			}
			if err := c.leftBehind(ctx, conn, path, ref); err != nil {
				return err
			}
		}
		c.mu.Lock()
		c.released = append(c.released, slices.DeleteFunc(objects, func(o *manifest.Object) bool { return !o.IsSecret() })...)
		c.mu.Unlock()
	}
	return nil
}

func (c *Collector) leftBehind(ctx context.Context, conn cluster.Conn, path appcontext.Path, ref cluster.Ref) error {
	live, err := conn.Get(ctx, ref)
	if live == nil {
		return err
	}
	metadata, _ := decode(live)["metadata"].(map[string]any)
	ref.Namespace, _ = metadata["namespace"].(string)
	const message = "Helm's release has it and this one does not, so it stays with no owner; delete it with kubectl if it should go"
	c.remark(path.Cluster, finding{section: removing, Difference: Difference{
		Change: Keep, App: path.App, Object: ref.String(), Reason: appcontext.ReasonLeftAsIs, Message: message,
	}})
	return nil
}
