package plan

import (
	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/state"
)

// Account is whose credentials a lineage's tree runs on. If either says that it
// is a tenant's, it is; otherwise what the lineage recorded comes first.
func Account(lineage state.Lineage, tree *appcontext.Tree) cluster.Account {
	// A level that is not understood must not get the main credentials.
	tenant := tree.Meta.Level != "" && tree.Meta.Level != "0"
	switch recorded := lineage.Account; {
	case recorded.Tenant, !tenant && (recorded.Namespace != "" || lineage.Name != ""):
		return recorded
	case tree.Meta.Namespace == "default":
		return cluster.Account{Tenant: tenant}
	default:
		return cluster.Account{Tenant: tenant, Namespace: tree.Meta.Namespace}
	}
}
