package emco

import (
	"context"
	"slices"
	"strings"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"

	"github.com/mcsync/mcsync/rsync"
)

// layout is how one generation of orchestrators files kubeconfigs.
type layout struct {
	collection string
	// These name fields.
	provider, cluster, content, typeField string
	// typeName tells its documents from others with the same key fields.
	typeName string
	// levelled layouts have tenants, and the key fields level and namespace.
	levelled bool
}

// databases has the layouts by database, newest first: an upgrade leaves the old rows behind.
var databases = []struct {
	name    string
	layouts []layout
}{
	{"emco", []layout{{
		collection: "resources", provider: "cloudConfigClusterProvider", cluster: "cloudConfigCluster", content: "config.config",
		typeField: "keyId", typeName: "{cloudConfigCluster,cloudConfigClusterProvider,level,namespace}", levelled: true,
	}}},
	{"mco", []layout{{
		collection: "cloudconfig", provider: "provider", cluster: "cluster", content: "config.config",
		typeField: "key", typeName: "{cluster,level,namespace,provider,}", levelled: true,
	}, {
		collection: "cluster", provider: "provider", cluster: "cluster", content: "clustercontent.kubeconfig",
		typeField: "key", typeName: "{cluster,provider,}",
	}}},
}

// find returns the field that holds the kubeconfig, which is zero if there is none.
func (l layout) find(ctx context.Context, db *mongo.Database, query rsync.KubeconfigQuery) (bson.RawValue, error) {
	if query.Tenant && !l.levelled {
		return bson.RawValue{}, nil
	}
	provider, name, _ := strings.Cut(query.Cluster, "+")
	// Each is sent as a BSON string, which MongoDB cannot take for an operator.
	keys := map[string]string{l.typeField: l.typeName, l.provider: provider, l.cluster: name}
	if query.Tenant {
		keys["level"], keys["namespace"] = "1", query.Namespace
	} else if l.levelled {
		keys["level"] = "0"
	}
	cursor, err := db.Collection(l.collection).Find(ctx, keys, options.Find().SetProjection(map[string]bool{l.content: true, "namespace": true}))
	if err != nil {
		return bson.RawValue{}, err
	}
	var found []bson.Raw
	if err := cursor.All(ctx, &found); err != nil {
		return bson.RawValue{}, err
	}
	// The orchestrator writes a document's fields one by one.
	content := func(document bson.Raw) bson.RawValue { return document.Lookup(strings.Split(l.content, ".")...) }
	found = slices.DeleteFunc(found, func(document bson.Raw) bool { return content(document).IsZero() })

	// A cluster has one main kubeconfig as a rule, which EMCO may refile under another namespace.
	for _, namespace := range []string{query.Namespace, "default"} {
		for _, document := range found {
			if filed, _ := document.Lookup("namespace").StringValueOK(); filed == namespace || len(found) == 1 {
				return content(document), nil
			}
		}
	}
	return bson.RawValue{}, nil
}
