package rsync

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	kjson "k8s.io/apimachinery/pkg/util/json"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/model/external"
)

// Output is one of an app's on one cluster, as it was when the app was last Ready there.
type Output struct {
	App, Cluster, Name string
	// Value is JSON. It is nil for one that is Secret, or that has never had a value.
	Value  json.RawMessage
	Secret bool
	// Missing says why it has no value now. Those who read it keep the last one.
	Missing string
	// Changing is set while a newer value has yet to hold still.
	Changing bool
}

// Outputs returns those of an application, by app, cluster and name. App and Cluster of only, where they are set, narrow that.
func (s *Synchronizer) Outputs(ctx context.Context, ref string, only appcontext.Path) (all []Output, _ error) {
	st, err := s.find(ctx, ref)
	if err != nil || !contextOf(st).HasOutputs {
		return nil, err
	}
	current, err := s.store.Spec(ctx, st.Lineage, st.Context)
	if err != nil {
		return nil, err
	}
	stored, err := s.store.Outputs(ctx, st.Lineage.ID)
	hide := hider(current.Secrets())
	for _, path := range current.Paths() {
		if cmp.Or(only.App, path.App) != path.App || cmp.Or(only.Cluster, path.Cluster) != path.Cluster || current.Targets[path].Leaving {
			continue
		}
		for _, declared := range current.App(path.App).Outputs {
			value, known := stored[path].Values[declared.Name]
			o := Output{App: path.App, Cluster: path.Cluster, Name: declared.Name, Secret: declared.Secret || value.Secret, Missing: hide(stored[path].Missing[declared.Name])}
			o.Changing = slices.Contains(stored[path].Changing, declared.Name)
			var data any
			if !o.Secret && kjson.Unmarshal(value.JSON, &data) == nil {
				o.Value, _ = json.Marshal(external.MapTexts(data, hide)) // It came from JSON.
			}
			if !known && o.Missing == "" {
				o.Missing = "it is read once " + path.App + " is Ready"
			}
			all = append(all, o)
		}
	}
	return all, err
}
