package cluster

import (
	"bytes"
	"context"
	"net/http"
	"time"

	"github.com/mcsync/mcsync/appcontext"
)

// refusalPatience is how long a cluster may turn good credentials down before a run fails.
// An API server does so while it starts, and while the webhook that checks its tokens is down.
const refusalPatience = 30 * time.Second

// stillStarting is the fault for a refusal that says nothing about the request. Its reason
// is not Denied, which callers take as the truth about their rights, and act on.
func stillStarting(refusal string) *Fault {
	message := "the API server is still starting, or grants these credentials nothing: " + refusal
	return transient(appcontext.ReasonUnauthorized, message).patient(refusalPatience)
}

// confirmDenial makes a request, and believes a denial by RBAC only from a server that has started.
//
// A starting API server takes requests before its RBAC caches have filled. Until then it denies
// everyone outside system:masters, in the very words of a real denial. The caches may fill between
// the denial and our asking about them, so the request is then made once more. That is safe even
// for a write, because a request that RBAC denies has no effect.
func confirmDenial[T any](ctx context.Context, d *Direct, try func() (T, error)) (T, error) {
	result, denial := try()
	if signOf(denial) != forbidden {
		return result, denial
	}
	starting, err := d.starting(ctx)
	switch {
	case err != nil:
		return result, err
	case starting:
		return result, stillStarting(denial.Error())
	}
	return try()
}

// starting reports whether the server's RBAC caches have yet to fill.
func (d *Direct) starting(ctx context.Context) (bool, error) {
	probe := request{method: http.MethodGet, path: "/api", anyStatus: true, maxBytes: 1 << 20}
	// Every authenticated user may read discovery, once the cluster roles and their bindings are known.
	resp, err := d.doOnce(ctx, probe)
	if err != nil || resp.code == http.StatusForbidden {
		return err == nil, err
	}
	// Roles and RoleBindings have caches of their own. Only that one check counts here:
	// a cluster may hide this path, or be unready for good because of something else.
	probe.path = "/readyz"
	resp, err = d.doOnce(ctx, probe)
	return bytes.Contains(resp.body, []byte("[-]informer-sync failed")), err
}
