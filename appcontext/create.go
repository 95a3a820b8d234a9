package appcontext

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/store/kv"
)

// maxValueBytes keeps one value, and what is written with it, within etcd's 1.5 MiB.
const maxValueBytes = 1<<20 + 1<<19 - 16<<10

// Create writes a tree of any size and returns its id. The root key goes last,
// so nobody sees the context until it is whole.
func (s *Store) Create(ctx context.Context, tree *Tree) (ID, error) {
	id := tree.ID
	if id == "" {
		id = ID(strconv.FormatInt(rand.Int64(), 10))
	}
	if err := CheckName(string(id)); err != nil {
		return "", &MalformedError{Key: id.Key(), Err: err}
	}
	e := encoder{id: id, values: map[string]string{}}
	if e.tree(tree); e.err != nil {
		return "", e.err
	}

	// The first key claims the id, so that two creators cannot mix their trees.
	unused := []clientv3.Cmp{kv.Absent(id.Key()).WithPrefix()}
	claimed, err := kv.Write(ctx, s.etcd, unused, nil, clientv3.OpPut(id.MetaKey(), encode(tree.Meta)))
	if errors.Is(err, kv.ErrGuard) {
		return "", fmt.Errorf("context %q: %w", id, ErrExists)
	}
	if err != nil {
		return "", err
	}
	ours := []clientv3.Cmp{kv.Unchanged(id.MetaKey(), claimed)}
	if _, err := kv.Write(ctx, s.etcd, ours, e.ops, clientv3.OpPut(id.Key(), encode(string(id)))); err != nil {
		// If this fails too, what is left has no root, and so is no context. Delete clears it.
		_, _ = kv.Write(context.WithoutCancel(ctx), s.etcd, ours, nil, clientv3.OpDelete(id.Key(), clientv3.WithPrefix()))
		return "", err
	}
	return id, nil
}

// Puts gives the keys of one app on one cluster, as [Store.Create] writes them,
// for a caller that adds it to a stored tree in a transaction of its own.
func (c Cluster) Puts(id ID, app string) ([]clientv3.Op, error) {
	e := encoder{id: id, values: map[string]string{}}
	e.cluster(Path{App: app, Cluster: c.Name}, c)
	return e.ops, e.err
}

// encoder turns a tree into puts, and keeps the first error.
type encoder struct {
	id     ID
	ops    []clientv3.Op
	values map[string]string
	err    error
}

func (e *encoder) tree(tree *Tree) {
	order := make([]string, 0, len(tree.Apps))
	goAheads := map[string]string{}
	for _, app := range tree.Apps {
		order = append(order, app.Name)
		goAheads[app.Name] = goAhead
		e.app(app)
	}
	if len(tree.Kinds) > 0 {
		e.put(e.id.Key()+kindsKey, encode(tree.Kinds))
	}
	if tree.StatusID != "" {
		if err := CheckName(string(tree.StatusID)); err != nil {
			e.fail(e.id.StatusIDKey(), err)
		}
		e.put(e.id.StatusIDKey(), encode(tree.StatusID))
	}
	e.put(e.id.Key()+appOrderKey, encodeDouble(appOrder{&order}))
	e.put(e.id.Key()+appGoAheadKey, encodeDouble(appGoAhead{goAheads}))
}

func (e *encoder) app(app App) {
	key := e.node(Path{App: app.Name}, app.Name, encode(app.Name))
	if app.Policy != (Policy{}) {
		e.put(key+policyKey, encode(app.Policy))
	}
	if app.Namespace != "" {
		e.put(key+namespaceKey, encode(app.Namespace))
	}
	var dependencies []appDependency
	for _, d := range app.DependsOn {
		dependencies = append(dependencies, appDependency{d.App, d.Until, int(d.Wait / time.Second)})
	}
	if dependencies != nil {
		e.put(key+appDependencyKey, encodeDouble(dependencies))
	}
	for _, cluster := range app.Clusters {
		e.cluster(Path{App: app.Name, Cluster: cluster.Name}, cluster)
	}
}

func (e *encoder) cluster(path Path, cluster Cluster) {
	key := e.node(path, cluster.Name, encode(cluster.Name))
	var order []string
	entries := map[string]json.RawMessage{}
	for _, resource := range cluster.Resources {
		order = append(order, resource.Name)
		e.resource(path, resource)
		if resource.WaitOn != "" {
			entries[resource.Name] = json.RawMessage(encode(waitOnPrefix + resource.WaitOn))
		}
	}
	inHooks := map[string]Resource{}
	for hook, resources := range cluster.Hooks {
		var names []string
		for _, resource := range resources {
			names = append(names, resource.Name)
			// One resource may serve several hooks, but two may not share a name.
			if first, seen := inHooks[resource.Name]; !seen || first.ManifestKey != resource.ManifestKey || first.ManifestKey == "" && first.Manifest != resource.Manifest {
				inHooks[resource.Name] = resource
				e.resource(path, resource)
			}
		}
		entries[hook] = json.RawMessage(encode(names))
	}
	if order != nil {
		e.put(key+resOrderKey, encodeDouble(resOrder{json.RawMessage(encode(order))}))
	}
	if len(entries) > 0 {
		e.put(key+resDependencyKey, encodeDouble(resDependency{entries}))
	}
}

func (e *encoder) resource(path Path, resource Resource) {
	path.Resource = resource.Name
	if resource.Approval != nil {
		e.put(path.Key(e.id)+approvalKey, encodeDouble(*resource.Approval))
	}
	if resource.ManifestKey == "" {
		// JSON would replace the bad bytes without a word.
		if !utf8.ValidString(resource.Manifest) {
			e.fail(path.Key(e.id), errors.New("its manifest is not UTF-8"))
		}
		e.node(path, resource.Name, encode(resource.Manifest))
		return
	}
	if !strings.HasPrefix(resource.ManifestKey, ManifestPrefix) {
		e.fail(path.Key(e.id), errForeignReference)
	} else if resource.Manifest != "" && resource.Manifest != e.values[resource.ManifestKey] {
		e.put(resource.ManifestKey, resource.Manifest)
	}
	e.node(path, resource.Name, encode(reference{resource.ManifestKey}))
}

// node writes the key of an app, a cluster or a resource, and returns it.
func (e *encoder) node(path Path, name, value string) string {
	key := path.Key(e.id)
	if err := checkListed(name); err != nil {
		e.fail(key, err)
	}
	e.put(key, value)
	return key
}

func (e *encoder) put(key, value string) {
	if _, twice := e.values[key]; twice {
		e.fail(key, errors.New("the tree holds it twice"))
	}
	if len(value) > maxValueBytes {
		e.fail(key, fmt.Errorf("its value has %d bytes, and the limit is %d", len(value), maxValueBytes))
	}
	e.values[key] = value
	e.ops = append(e.ops, clientv3.OpPut(key, value))
}

func (e *encoder) fail(key string, err error) {
	if e.err == nil {
		e.err = &MalformedError{Key: key, Err: err}
	}
}

// checkListed checks a name that becomes a key beside the instructions.
func checkListed(name string) error {
	if name == reservedName {
		return fmt.Errorf("the name %q is reserved", name)
	}
	return CheckName(name)
}
