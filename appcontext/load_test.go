package appcontext_test

import (
	"maps"
	"strconv"
	"testing"
	"time"

	"github.com/mcsync/mcsync/appcontext"
)

const (
	c1      = "app/web/cluster/c1/"
	c2      = "app/web/cluster/c2/"
	order   = c1 + "resource/instruction/order/"
	depends = c1 + "resource/instruction/dependency/"
	// absent, as a value, leaves its key out.
	absent = "\x00"
)

// double is JSON inside a JSON string.
var double = strconv.Quote

// write stores the least that makes small("1"), as an orchestrator would, with some changes.
func (f fixture) write(id appcontext.ID, changes map[string]string) {
	values := map[string]string{
		"":                       double(string(id)),
		"app/instruction/order/": double(`{"apporder":["web"]}`),
		"app/web/":               `"web"`,
		c1:                       `"c1"`,
		order:                    double(`{"resorder":["a"]}`),
		c1 + "resource/a/":       `"of: 1"`,
	}
	maps.Copy(values, changes)
	maps.DeleteFunc(values, func(_, value string) bool { return value == absent })
	f.put(id.Key(), values)
}

func TestLoadWhatOrchestratorsWrite(t *testing.T) {
	f := setUp(t)
	type (
		tree    = appcontext.Tree
		cluster = appcontext.Cluster
	)
	job := appcontext.Resource{Name: "job", Manifest: "kind: Job"}
	for name, c := range map[string]struct {
		keys map[string]string
		want func(*tree, *cluster)
	}{
		"no meta and no dependencies": {nil, func(*tree, *cluster) {}},
		"unknown and unlisted keys": {map[string]string{
			"rsync/state/": "not JSON", c1 + "!@#metaGrp/": `"1"`, c1 + "status/": double(`{"ready":true}`),
			c1 + "resource/a/reference/": `"7"`, c1 + "resource/unlisted/": "{", "app/unlisted/": `"unlisted"`,
			"app/web/cluster/gone/syncstatus/": `{"Status":"Terminated"}`,
		}, func(*tree, *cluster) {}},
		"names listed twice": {map[string]string{
			"app/instruction/order/": double(`{"apporder":["web","web"]}`), order: double(`{"resorder":["a","a"]}`),
		}, func(*tree, *cluster) {}},
		"no order":   {map[string]string{order: absent}, func(_ *tree, c *cluster) { c.Resources = nil }},
		"null order": {map[string]string{order: double(`{"resorder":null}`)}, func(_ *tree, c *cluster) { c.Resources = nil }},
		"no apps":    {map[string]string{"app/instruction/order/": double(`{"apporder":[]}`)}, func(t *tree, _ *cluster) { t.Apps = nil }},
		"clusters in the order of names, not of keys": {map[string]string{"app/web/cluster/c1+x/": `"c1+x"`}, func(t *tree, _ *cluster) {
			t.Apps[0].Clusters = append(t.Apps[0].Clusters, cluster{Name: "c1+x"})
		}},
		"wait on": {map[string]string{
			c1 + "resource/job/": `"kind: Job"`, order: double(`{"resorder":["a","job"]}`),
			depends: double(`{"resdependency":{"a":"wait on job","job":"go"}}`),
		}, func(_ *tree, c *cluster) {
			c.Resources[0].WaitOn = "job"
			c.Resources = append(c.Resources, job)
		}},
		"two clusters whose values are alike but for a wait": {map[string]string{
			c1 + "resource/job/": `"kind: Job"`, order: double(`{"resorder":["a","job"]}`), depends: double(`{"resdependency":{"a":"wait on job"}}`),
			c2: `"c2"`, c2 + "resource/a/": `"of: 1"`, c2 + "resource/job/": `"kind: Job"`, c2 + "resource/instruction/order/": double(`{"resorder":["a","job"]}`),
		}, func(t *tree, c *cluster) {
			plain := cluster{Name: "c2", Resources: []appcontext.Resource{c.Resources[0], job}}
			c.Resources[0].WaitOn = "job"
			c.Resources = append(c.Resources, job)
			t.Apps[0].Clusters = append(t.Apps[0].Clusters, plain)
		}},
		"hooks": {map[string]string{
			c1 + "resource/job/": `"kind: Job"`,
			depends:              double(`{"resdependency": {"pre-install": ["job"], "test": ["job"], "post-install": [], "pre-delete": null}}`),
		}, func(_ *tree, c *cluster) {
			c.Hooks = map[string][]appcontext.Resource{"pre-install": {job}, "test": {job}}
		}},
		"both spellings of opStatus": {map[string]string{
			"app/web/instruction/dependency/": double(`[{"app":"db","opStatus":"Ready","wait":5},{"app":"mq","opstatus":"Deployed"}]`),
		}, func(t *tree, _ *cluster) {
			t.Apps[0].DependsOn = []appcontext.Dependency{{App: "db", Until: "Ready", Wait: 5 * time.Second}, {App: "mq", Until: "Deployed"}}
		}},
		"EMCO's meta and statusappctxid": {map[string]string{
			"meta/":           `{"Project":"p","Namespace":"tenant","Level":"1","ChildContextIDs":["8"],"LogicalCloud":"lc","services":["s"],"LogicalCloudLevel":"1"}`,
			"statusappctxid/": `"7"`,
		}, func(t *tree, _ *cluster) {
			t.StatusID, t.Meta = "7", appcontext.Meta{Project: "p", Namespace: "tenant", Level: "1", ChildContextIDs: []appcontext.ID{"8"}, LogicalCloud: "lc", Services: []string{"s"}}
		}},
	} {
		id, want := appcontext.ID(name), small("1")
		f.write(id, c.keys)
		before := f.dump(id.Key())
		c.want(want, &want.Apps[0].Clusters[0])
		want.ID = id
		equal(t, name, f.load(id), want)
		equal(t, name+": keys", f.dump(id.Key()), before)

		want.ID += " again"
		equal(t, name+": created", f.load(f.create(want)), want)
	}
}

func TestLoadNamesTheMalformedKey(t *testing.T) {
	f := setUp(t)
	for i, c := range []struct{ key, value, blamed string }{
		{key: "meta/", value: "{"},
		{key: "statusappctxid/", value: "7"},
		{key: "statusappctxid/", value: `"7/app/web"`},
		{key: "app/instruction/order/", value: absent},
		{key: "app/instruction/order/", value: `{"apporder":["web"]}`},
		{key: "app/instruction/order/", value: double(`{}`)},
		{key: "app/instruction/order/", value: double(`{"apporder":["instruction"]}`)},
		{key: "app/instruction/order/", value: double(`{"apporder":["web/cluster/c1"]}`)},
		{key: "app/instruction/order/", value: double(`{"apporder":[""]}`)},
		{key: "app/web/", value: absent, blamed: "app/instruction/order/"},
		{key: "app/web/policy/", value: "[]"},
		{key: "app/web/instruction/dependency/", value: double(`{"app":"db"}`)},
		{key: "app/web/cluster/a\tb/", value: `"a"`},
		{key: c1, value: absent},
		{key: order, value: ""},
		{key: order, value: double(`{"order":["a"]}`)},
		{key: order, value: double(`{"resorder":"a"}`)},
		{key: depends, value: double(`{"resdependency":{"a":"later"}}`)},
		{key: depends, value: double(`{"resdependency":{"a":1}}`)},
		{key: depends, value: double(`{"resdependency":{"pre-install":["missing"]}}`)},
		{key: c1 + "resource/a/", value: absent, blamed: order},
		{key: c1 + "resource/a/", value: "kind: Job"},
		{key: c1 + "resource/a/", value: `{"kind":"Job"}`},
		{key: c1 + "resource/a/", value: `{"ManifestKey":"/registry/secrets/a"}`},
		{key: c1 + "resource/a/subresource/approval/", value: "{}"},
	} {
		id := appcontext.ID(strconv.Itoa(i))
		f.write(id, map[string]string{c.key: c.value})
		if c.blamed == "" {
			c.blamed = c.key
		}
		_, err := f.Load(t.Context(), id)
		wantMalformed(t, c.key+" = "+strconv.Quote(c.value), err, id.Key()+c.blamed)
	}
}

func TestResourcesWalksInPlace(t *testing.T) {
	tree := small("1")
	tree.Apps = append(tree.Apps, small("2").Apps...)
	for _, resource := range tree.Resources() {
		resource.Manifest = "changed"
		break
	}
	equal(t, "first", tree.Apps[0].Clusters[0].Resources[0].Manifest, "changed")
	equal(t, "second", tree.Apps[1].Clusters[0].Resources[0].Manifest, "of: 2")
}
