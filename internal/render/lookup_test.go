package render

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/render/helm"
)

// listing is a cluster whose lists are empty, or else over their limit.
type listing struct {
	cluster.Conn
	tooLarge bool
}

func (listing) Capabilities(context.Context) (cluster.Capabilities, error) {
	return cluster.Capabilities{Version: "v1.34.0"}, nil
}

func (l listing) List(context.Context, cluster.ListRequest) (json.RawMessage, error) {
	if l.tooLarge {
		return nil, &cluster.Fault{Reason: appcontext.ReasonInvalid, Message: "the list of pods is larger than 16 MiB"}
	}
	return json.RawMessage(`{"items": []}`), nil
}

func TestALookupOverItsLimitIsTheChartsFault(t *testing.T) {
	charts := newCountedCharts(t)
	// With no cluster this chart fails too, and for another reason.
	def := chartApp(t, "", "templates/s.yaml", secretOf("s", "", `a: x{{ len (lookup "v1" "Pod" "" "").items }}`))
	for _, large := range []string{"c1", "c2", "c1 c2 c3"} {
		c := &Composer{Request: Request{Definition: def, Revision: 1}, Cache: NewCache(charts, nil), Clusters: Clusters{Connect: func(name string) (cluster.Conn, error) {
			return listing{tooLarge: strings.Contains(large, name)}, nil
		}}}
		for _, name := range []string{"c1", "c2", "c3"} {
			target, err := c.Target(t.Context(), appcontext.Path{App: "web", Cluster: name})
			named := strings.Contains(target.Error, "templates/s.yaml:5:") && strings.HasSuffix(target.Error, "larger than 16 MiB")
			if err != nil || named != strings.Contains(large, name) || named == (target.Rendered != nil) {
				t.Errorf("with large lists on %s, %s has %q, %v", large, name, target.Error, err)
			}
		}
		// The clusters that can have the chart are not held up by those that cannot.
		err := c.Check(t.Context())
		if everywhere := large == "c1 c2 c3"; everywhere != strings.HasSuffix(fmt.Sprint(err), "larger than 16 MiB") || !everywhere && err != nil {
			t.Errorf("with large lists on %s: got %v", large, err)
		}
	}
}

func TestAClusterAnswersEachLookupOnceHoweverManyRenderingsDiffer(t *testing.T) {
	same, own := helm.Query{Name: "same"}, helm.Query{Name: "own"}
	digestOn := func(cluster int, q helm.Query) [sha256.Size]byte {
		if q == same {
			cluster = 0
		}
		return sha256.Sum256(fmt.Append(nil, cluster))
	}
	var all variants
	for i := range 1000 {
		all.add(result{problem: fmt.Errorf("%d", i), asked: []asked{{same, digestOn(i, same)}, {own, digestOn(i, own)}}})
	}
	for _, i := range []int{0, 999, 1000} {
		questions := 0
		found, err := all.find(t.Context(), func(_ context.Context, q helm.Query) ([sha256.Size]byte, error) {
			questions++
			return digestOn(i, q), nil
		})
		if err != nil || questions != 2 || (found == nil) != (i == 1000) || found != nil && found.problem.Error() != fmt.Sprint(i) {
			t.Errorf("cluster %d: got %v, %v, after %d questions", i, found, err, questions)
		}
	}
}
