package registry

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/kube"
)

// Lookup finds a kubeconfig that is kept outside, or returns nil if there is
// none. An error is taken to pass, unless it is a [*cluster.Fault].
type Lookup func(context.Context, cluster.Target) ([]byte, error)

// answer is what came of a lookup. It has both a connection and a fault when
// the lookup failed, and an earlier one's connection stands.
type answer struct {
	conn   *kube.Direct
	digest [sha256.Size]byte // of conn's kubeconfig
	fault  *cluster.Fault
}

// ask keeps the connection that it had before, with its watches, unless the kubeconfig has changed or gone.
func ask(ctx context.Context, config Config, target cluster.Target, before answer) answer {
	data, err := func() (_ []byte, err error) {
		defer cluster.Survive(&err)
		return config.Lookup(ctx, target)
	}()
	digest := sha256.Sum256(data)
	switch fault, final := errors.AsType[*cluster.Fault](err); {
	case final:
		return answer{fault: &cluster.Fault{Reason: fault.Reason, Message: whose(target) + ": " + fault.Message}}
	case err != nil:
		before.fault = cannotLookUp(target, err.Error())
		return before
	case data == nil && target.Tenant:
		return answer{fault: badCredentials("%s: the orchestrator has none, and a tenant may not use the main one", whose(target))}
	case data == nil:
		return answer{fault: &cluster.Fault{Reason: appcontext.ReasonUnknownCluster, Message: "the cluster is unknown: register it with the orchestrator, or use mcsync cluster add"}}
	case before.conn != nil && digest == before.digest:
		return answer{conn: before.conn, digest: digest}
	}
	var conn *kube.Direct
	raw, err := vet(data, config.AllowExec)
	if target.Tenant {
		raw, err = vetTenants(data)
	}
	if err == nil {
		conn, err = kube.ForAccount(raw, target.Account, config.RequestTimeout)
	}
	if err != nil {
		return answer{fault: badCredentials("%s: %v", whose(target), err)}
	}
	conn.Send = config.Send
	return answer{conn: conn, digest: digest}
}

func whose(target cluster.Target) string {
	if target.Tenant {
		return fmt.Sprintf("the cluster's kubeconfig for the tenant of namespace %q", cmp.Or(target.Namespace, "default"))
	}
	return "the cluster's kubeconfig"
}

func cannotLookUp(target cluster.Target, why string) *cluster.Fault {
	return &cluster.Fault{Reason: appcontext.ReasonUnreachable, Transient: true, Message: whose(target) + " cannot be looked up: " + why}
}
