package emcotest

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
)

// Query is a status query about one app on one cluster.
type Query struct {
	// Keys are all of etcd's under /context/.
	Keys map[string]string
	// Current is the deployment's last context, and First the one with which it was instantiated.
	Current, First appcontext.ID
	App, Cluster   string
}

func (q Query) key(id appcontext.ID, resource string) string {
	return appcontext.Path{App: q.App, Cluster: q.Cluster, Resource: resource}.Key(id)
}

func (q Query) text(key string) (text string) {
	_ = json.Unmarshal([]byte(q.Keys[key]), &text) // An absent key reads as "".
	return text
}

// Word is the status that is stored under a context's or a resource's key, in the orchestrator's spelling.
func Word(keys map[string]string, key string) string {
	var status struct{ Status string }
	_ = json.Unmarshal([]byte(keys[key+"status/"]), &status) // An absent key reads as "".
	return status.Status
}

// Deployed has the status of each resource that the orchestrator shows, those of hooks too.
func (q Query) Deployed() map[string]string {
	shown := map[string]string{}
	for key := range q.Keys {
		name, isResource := strings.CutPrefix(key, q.key(q.Current, "")+"resource/")
		if name = strings.TrimSuffix(name, "/"); !isResource || strings.Contains(name, "/") {
			continue
		}
		reference := appcontext.ID(q.text(q.key(q.First, name) + "reference/"))
		if q.Current == q.First && reference != "" && reference != q.Current {
			continue // It is taken for a later revision's.
		}
		shown[name] = cmp.Or(Word(q.Keys, q.key(q.First, name)), "Pending")
	}
	return shown
}

// Readiness has "Ready", "NotReady" or "NotPresent" for each resource that is shown. Pods are left out.
func (q Query) Readiness() (map[string]string, error) {
	var collected Collected
	if value, there := q.Keys[q.key(q.First, "")+"status/"]; there {
		var err error
		if collected, err = Decode(value); err != nil {
			return nil, err
		}
	}
	verdicts, found := map[string]string{}, collected.Readiness()
	for name := range q.Deployed() {
		switch ready, present := found[name]; {
		case !present:
			verdicts[name] = "NotPresent"
		case ready:
			verdicts[name] = "Ready"
		default:
			verdicts[name] = "NotReady"
		}
	}
	return verdicts, nil
}

// Connectivity is "Available", "Retrying" or "Unknown".
func (q Query) Connectivity() string {
	holder := cmp.Or(appcontext.ID(q.text(q.key(q.First, "")+"reference/")), q.First)
	return cmp.Or(q.text(q.key(holder, "")+"readystatus/"), "Unknown")
}
