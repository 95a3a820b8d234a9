package render

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/spec"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/render/helm"
)

// clusterView is what a chart sees of one cluster, for one target. It is made anew for each
// call of [Composer.Target], so that nothing in it is older than that call.
type clusterView struct {
	composer *Composer
	// from is the target whose past counts.
	path, from   appcontext.Path
	conn         cluster.Conn
	capabilities helm.Capabilities
	facts        clusterFacts
	found        map[helm.Query]answer
	missing      missing
	// onStall, if set, is called when a lookup takes longer than stall.
	onStall func()
}

// clusterFacts is what a chart is told of its cluster without looking anything up.
type clusterFacts struct {
	// capabilities is the version, and a digest of the APIs.
	capabilities string
	release      helm.Release
	// adopts is set if a release that Helm installed is taken over.
	adopts bool
}

// lookupFunc answers a chart's lookup.
type lookupFunc func(context.Context, helm.Query) (answer, error)

const stall = time.Second

type answer struct {
	object json.RawMessage
	digest [sha256.Size]byte
	// refusal is set, in place of object, if the chart asks for more than it may have.
	refusal *helm.Error
}

type asked struct {
	query  helm.Query
	digest [sha256.Size]byte
}

// ask bounds one question to a cluster, unless the timeout is 0. Its errors are each a [cluster.Fault].
func ask[T any](ctx context.Context, timeout time.Duration, question func(context.Context) (T, error)) (T, error) {
	if timeout > 0 {
		// A slow cluster must leave a caller in a hurry the time to store its request.
		if deadline, ok := ctx.Deadline(); ok {
			timeout = min(timeout, time.Until(deadline)/3)
		}
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, timeout)
		defer cancel()
	}
	v, err := question(ctx)
	if err != nil {
		return v, cluster.AsFault(err)
	}
	return v, nil
}

// visit learns what a cluster is and what it has of the release.
func (c *Composer) visit(ctx context.Context, path, from appcontext.Path, chart *appfile.Chart, installed bool) (*clusterView, error) {
	conn, err := c.Connect(path.Cluster)
	if err != nil {
		return nil, cluster.AsFault(err)
	}
	capabilities, err := ask(ctx, c.Timeout, func(ctx context.Context) (cluster.Capabilities, error) {
		if c.Past != nil {
			if err := c.Past.Vouch(ctx, path.Cluster); err != nil {
				return cluster.Capabilities{}, err
			}
		}
		return conn.Capabilities(ctx)
	})
	if err != nil {
		return nil, err
	}
	v := &clusterView{composer: c, path: path, from: from, conn: conn, capabilities: helm.Capabilities(capabilities), found: map[helm.Query]answer{}}
	v.missing.shown = map[helm.Query]bool{}
	if c.Mode == InTurn {
		// An API server lists a CRD's kind only a moment after the dependency has applied it.
		v.capabilities = c.Cache.withForecastAPIs(v.capabilities, c.forecastFor(c.Previous, path))
	}
	v.facts.capabilities = fmt.Sprintf("%s %x", capabilities.Version, sha256.Sum256([]byte(strings.Join(v.capabilities.APIs, " "))))

	switch {
	case installed:
		v.facts.release = helm.Release{Upgrade: true, Revision: int(max(c.Revision, 2))}
	case c.Definition.App(path.App).Policy.TakeOver:
		version, err := v.helmVersion(ctx, chart)
		if err != nil {
			return nil, err
		}
		if version > 0 {
			v.facts.adopts = true
			v.facts.release = helm.Release{Upgrade: true, Revision: version + 1}
		}
	}
	return v, nil
}

// helmVersion is the revision of the release that Helm has deployed, or 0.
func (v *clusterView) helmVersion(ctx context.Context, chart *appfile.Chart) (version int, err error) {
	raw, err := ask(ctx, v.composer.Timeout, func(ctx context.Context) (json.RawMessage, error) {
		return v.conn.List(ctx, cluster.ListRequest{
			Kind: schema.GroupVersionKind{Version: "v1", Kind: "Secret"}, Namespace: chart.Namespace,
			LabelSelector: helm.DeployedSelector(chart.Release), MetadataOnly: true,
		})
	})
	var records metav1.PartialObjectMetadataList
	if err != nil || raw == nil || json.Unmarshal(raw, &records) != nil {
		return 0, err
	}
	for _, record := range records.Items {
		n, _ := strconv.Atoi(record.Labels["version"])
		version = max(version, n, 1)
	}
	return version, nil
}

func (v *clusterView) lookup(ctx context.Context, q helm.Query) (answer, error) {
	if a, known := v.found[q]; known {
		return a, nil
	}
	if v.onStall != nil {
		defer time.AfterFunc(stall, v.onStall).Stop()
	}
	kind := schema.FromAPIVersionAndKind(q.APIVersion, q.Kind)
	object, err := ask(ctx, v.composer.Timeout, func(ctx context.Context) (json.RawMessage, error) {
		// These go into a URL, and no object has such a name.
		if kind.Version == "" || strings.ContainsAny(q.Name+q.Namespace, "/%") || q.Name == "." || q.Name == ".." || strings.Contains(q.Namespace, ".") {
			return nil, nil
		}
		if q.Name == "" {
			return v.conn.List(ctx, cluster.ListRequest{Kind: kind, Namespace: q.Namespace})
		}
		id := manifest.Identity{Group: kind.Group, Kind: kind.Kind, Namespace: q.Namespace, Name: q.Name}
		return v.conn.Get(ctx, cluster.Ref{Identity: id, Version: kind.Version})
	})
	if err != nil {
		f := *cluster.AsFault(err)
		f.Message = fmt.Sprintf("the chart looks up a %s: %s", q.Kind, f.Message)
		if f.Reason != appcontext.ReasonInvalid || f.Transient {
			return answer{}, &f
		}
		// The cluster has answered. It is the question that is at fault, as when a list is over its limit.
		v.found[q] = answer{digest: sha256.Sum256([]byte(f.Message)), refusal: &helm.Error{Message: f.Message}}
		return v.found[q], nil
	}
	if object, err = v.withMissing(ctx, q, v.composer.showReleases(v.path, object)); err != nil {
		return answer{}, err
	}
	v.found[q] = answer{object: object, digest: sha256.Sum256(object)}
	return v.found[q], nil
}

// recording returns a lookup for Helm, which notes in the result what that depends on.
func (r *result) recording(lookup lookupFunc) func(context.Context, helm.Query) (json.RawMessage, error) {
	return func(ctx context.Context, q helm.Query) (json.RawMessage, error) {
		a, err := lookup(ctx, q)
		if err != nil {
			return nil, err
		}
		r.asked = append(r.asked, asked{q, a.digest})
		if a.refusal != nil {
			return nil, a.refusal
		}
		if id := (manifest.Identity{Kind: q.Kind}); id.IsSecret() && a.object != nil {
			var list struct{ Items []json.RawMessage }
			_ = json.Unmarshal(a.object, &list) // It may be one object.
			for _, object := range append(list.Items, a.object) {
				r.secrets = append(r.secrets, &manifest.Object{Identity: id, JSON: object})
			}
		}
		return a.object, nil
	}
}

// copied returns those values of Secrets that a rendering has in its other objects.
func copied(secrets []*manifest.Object, rendering *spec.Rendered) []string {
	if len(secrets) == 0 {
		return nil
	}
	var text strings.Builder
	for _, resource := range slices.Concat(rendering.Resources, rendering.Extras) {
		if objects, _ := manifest.Parse("", []byte(resource.Manifest)); len(objects) != 1 || !objects[0].IsSecret() {
			text.WriteString(resource.Manifest)
		}
	}
	return manifest.ValuesIn(text.String(), secrets)
}

// digestOf is the view's [answerer].
func (v *clusterView) digestOf(ctx context.Context, q helm.Query) ([sha256.Size]byte, error) {
	a, err := v.lookup(ctx, q)
	return a.digest, err
}
