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

// site is what a chart sees of one cluster, for one place. A nil site is no cluster.
type site struct {
	*Composer
	path         appcontext.Path
	conn         cluster.Conn
	capabilities helm.Capabilities
	found        map[helm.Query]answer
	// onStall, if set, is called when a lookup takes longer than stall.
	onStall func()
}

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

// patiently bounds one question. Its errors are each a [cluster.Fault].
func patiently[T any](ctx context.Context, c *Composer, ask func(context.Context) (T, error)) (T, error) {
	if patience := c.Patience; patience > 0 {
		// A slow cluster must leave a caller in a hurry the time to store its request.
		if deadline, ok := ctx.Deadline(); ok {
			patience = min(patience, time.Until(deadline)/3)
		}
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, patience)
		defer cancel()
	}
	v, err := ask(ctx)
	if err != nil {
		return v, cluster.AsFault(err)
	}
	return v, nil
}

// visit learns what a cluster is and what it has of the release, and completes the key.
func (c *Composer) visit(ctx context.Context, path appcontext.Path, chart *appfile.Chart, installed bool, key *sharedKey) (*site, error) {
	conn, err := c.Connect(path.Cluster)
	if err != nil {
		return nil, cluster.AsFault(err)
	}
	capabilities, err := patiently(ctx, c, func(ctx context.Context) (cluster.Capabilities, error) {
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
	s := &site{Composer: c, path: path, conn: conn, capabilities: helm.Capabilities(capabilities), found: map[helm.Query]answer{}}
	key.cluster = fmt.Sprintf("%s %x", capabilities.Version, sha256.Sum256([]byte(strings.Join(capabilities.APIs, " "))))

	switch {
	case installed:
		key.release = helm.Release{Upgrade: true, Revision: int(max(c.Revision, 2))}
	case c.app(path.App).Policy.TakeOver:
		version, err := s.helmVersion(ctx, chart)
		if err != nil {
			return nil, err
		}
		if key.adopts = version > 0; key.adopts {
			key.release = helm.Release{Upgrade: true, Revision: version + 1}
		}
	}
	return s, nil
}

// helmVersion is the revision of the release that Helm has deployed, or 0.
func (s *site) helmVersion(ctx context.Context, chart *appfile.Chart) (version int, err error) {
	raw, err := patiently(ctx, s.Composer, func(ctx context.Context) (json.RawMessage, error) {
		return s.conn.List(ctx, cluster.ListRequest{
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

func (s *site) lookup(ctx context.Context, q helm.Query) (answer, error) {
	if a, known := s.found[q]; known {
		return a, nil
	}
	if s.onStall != nil {
		defer time.AfterFunc(stall, s.onStall).Stop()
	}
	kind := schema.FromAPIVersionAndKind(q.APIVersion, q.Kind)
	object, err := patiently(ctx, s.Composer, func(ctx context.Context) (json.RawMessage, error) {
		// These go into a URL, and no object has such a name.
		if kind.Version == "" || strings.ContainsAny(q.Name+q.Namespace, "/%") || q.Name == "." || q.Name == ".." || strings.Contains(q.Namespace, ".") {
			return nil, nil
		}
		if q.Name == "" {
			return s.conn.List(ctx, cluster.ListRequest{Kind: kind, Namespace: q.Namespace})
		}
		id := manifest.Identity{Group: kind.Group, Kind: kind.Kind, Namespace: q.Namespace, Name: q.Name}
		return s.conn.Get(ctx, cluster.Ref{Identity: id, Version: kind.Version})
	})
	if err != nil {
		f := *cluster.AsFault(err)
		f.Message = fmt.Sprintf("the chart looks up a %s: %s", q.Kind, f.Message)
		if f.Reason != appcontext.ReasonInvalid || f.Transient {
			return answer{}, &f
		}
		// The cluster has answered. It is the question that is at fault, as when a list is over its limit.
		s.found[q] = answer{digest: sha256.Sum256([]byte(f.Message)), refusal: &helm.Error{Message: f.Message}}
		return s.found[q], nil
	}
	object = s.showReleases(s.path, object)
	s.found[q] = answer{object: object, digest: sha256.Sum256(object)}
	return s.found[q], nil
}

// recording is a chart's lookup, which notes in r what its rendering then depends on.
func (s *site) recording(r *rendering) func(context.Context, helm.Query) (json.RawMessage, error) {
	return func(ctx context.Context, q helm.Query) (json.RawMessage, error) {
		a, err := s.lookup(ctx, q)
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

// copied returns those values of Secrets that a branch has in its other objects.
func copied(secrets []*manifest.Object, b *spec.Rendered) []string {
	if len(secrets) == 0 {
		return nil
	}
	var text strings.Builder
	for _, resource := range slices.Concat(b.Resources, b.Extras) {
		if objects, _ := manifest.Parse("", []byte(resource.Manifest)); len(objects) != 1 || !objects[0].IsSecret() {
			text.WriteString(resource.Manifest)
		}
	}
	return manifest.ValuesIn(text.String(), secrets)
}

// digestOf is the site's [answerer].
func (s *site) digestOf(ctx context.Context, q helm.Query) ([sha256.Size]byte, error) {
	a, err := s.lookup(ctx, q)
	return a.digest, err
}
