package kube

import (
	"bytes"
	"context"
	"net/http"
	"time"

	"github.com/mcsync/mcsync/appcontext"
)

const (
	// refusalPatience is how long a cluster may turn good credentials down before a run fails.
	// An API server does so while it starts, and while the webhook that checks its tokens is down.
	refusalPatience = 30 * time.Second
	// returnPatience takes its place after an outage, when that webhook's pods may have to start too.
	returnPatience = 2 * time.Minute
	// returnDoubt is how long after an outage a first denial is not believed. It outlasts the pause between two attempts.
	returnDoubt = 15 * time.Second
)

// stillStarting is the fault for a refusal that says nothing about the request. Its reason
// is not Denied, which callers take as the truth about their rights, and act on.
func stillStarting(refusal string) *apiFault {
	message := "the API server is still starting, or grants these credentials nothing: " + refusal
	return transient(appcontext.ReasonUnauthorized, message).patient(refusalPatience)
}

// confirmed makes a request. If it fails in a way that may mean that the server is starting or is unreachable behind a
// proxy, confirmed finds out which, and adjusts the fault.
func confirmed[T any](ctx context.Context, d *Direct, try func() (T, error)) (T, error) {
	result, err := confirmDenial(ctx, d, try)
	if err != nil && asFault(err).Reason == appcontext.ReasonUnauthorized && d.liveness.failed.age() < returnPatience {
		return result, asFault(err).clone().patient(returnPatience)
	}
	return result, d.confirmGatewayError(ctx, err)
}

// confirmDenial makes a request, and believes a denial by RBAC, or by a proxy, only from a server that has started.
//
// A starting API server takes requests before its RBAC caches have filled. Until then it denies
// everyone outside system:masters, in the very words of a real denial. The caches may fill between
// the denial and our asking about them, so the request is then made once more. That is safe even
// for a write, because a request that RBAC denies has no effect.
func confirmDenial[T any](ctx context.Context, d *Direct, try func() (T, error)) (T, error) {
	result, denial := try()
	if s := signOf(denial); s != forbidden && s != gatewayDenial {
		return result, denial
	}
	starting, err := d.starting(ctx)
	switch {
	case err != nil:
		return result, err
	case starting:
		return result, stillStarting(denial.Error())
	case signOf(denial) == gatewayDenial:
		return result, denial
	}
	result, err = try()
	if signOf(err) == forbidden {
		d.limited.Store(true)
	}
	return result, err
}

// starting reports whether the server may deny what it will soon allow.
func (d *Direct) starting(ctx context.Context) (bool, error) {
	// The server does not tell whether an authorization webhook is up yet, and behind a load balancer
	// another replica may answer our questions. Credentials that are denied things anyway need not wait.
	if d.liveness.failed.age() < returnDoubt && !d.limited.Load() {
		return true, nil
	}
	probe := request{method: http.MethodGet, path: "/api", anyStatus: true, maxBytes: 1 << 20}
	// Every authenticated user may read discovery, once the cluster roles and their bindings are known.
	resp, err := d.doOnce(ctx, probe)
	if err != nil || resp.code == http.StatusForbidden || resp.code == http.StatusUnauthorized || resp.code >= http.StatusInternalServerError {
		return err == nil, err
	}
	// Roles and RoleBindings have caches of their own. Only that one check counts here:
	// a cluster may hide this path, or be unready for good because of something else.
	probe.path = "/readyz"
	resp, err = d.doOnce(ctx, probe)
	return bytes.Contains(resp.body, []byte("[-]informer-sync failed")), err
}
