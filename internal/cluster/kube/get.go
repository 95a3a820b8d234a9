package kube

import (
	"context"
	"encoding/json"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/kubejson"
)

// Get implements [cluster.Conn].
func (d *Direct) Get(ctx context.Context, ref cluster.Ref) (raw json.RawMessage, err error) {
	// After noPath the cached discovery is dropped, and the second round asks anew.
	for range 2 {
		o, possible, err := d.locate(ctx, ref)
		if err != nil || !possible {
			return nil, err
		}
		live, err := o.get(ctx)
		if live != nil {
			return kubejson.Encode(live), nil
		}
		if signOf(err) != noPath {
			return nil, err
		}
	}
	return nil, unknownKind(ref.GroupVersionKind().GroupVersion().String(), ref.Kind)
}

// locate reports false if the cluster can hold no such object.
func (d *Direct) locate(ctx context.Context, ref cluster.Ref) (object, bool, error) {
	r, served, err := d.discovery.findAnyVersion(ctx, ref.GroupVersionKind())
	// A kind that has changed its scope was defined anew, and its old objects went.
	return d.object(r, ref.Namespace, ref.Name), served && (!r.Namespaced || ref.Namespace != ""), err
}
