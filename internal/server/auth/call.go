package auth

import (
	"context"
	"fmt"
	"sync"
)

// Call is one call that has been admitted. Its methods judge what it turns out
// to touch, by the role that its rule needs.
type Call struct {
	method  string
	rule    rule
	shown   proof
	subject *Subject

	// mu is for a stream, which may still be receiving when its handler returns.
	mu     sync.Mutex
	target target
}

type callKey struct{}

// CallOf returns the call that a handler's context belongs to. Every call that
// has passed [Gate.Options] has one.
func CallOf(ctx context.Context) *Call {
	c, _ := ctx.Value(callKey{}).(*Call)
	return c
}

// Subject is the name of who makes the call.
func (c *Call) Subject() string { return c.subject.Name }

// Author is the name to record beside what the call does. It is empty if the server does not know its callers.
func (c *Call) Author() string {
	if c.subject.anonymous {
		return ""
	}
	return c.subject.Name
}

func describe(name string) string {
	if name == "" {
		return "an orchestrator's context"
	}
	return fmt.Sprintf("application %.80q", name)
}

// AllowName judges an application by its name, which is "" for an orchestrator's
// context. Unless it is allowed everywhere, [Call.AllowClusters] must follow.
func (c *Call) AllowName(name string) (everywhere bool, _ error) {
	c.mu.Lock()
	c.target.name = name
	c.mu.Unlock()
	if !c.subject.has(c.rule.role, func(g Grant) bool { return g.coversName(name) }) {
		return false, c.subject.lacks(c.rule.role, "for %s", describe(name))
	}
	return c.subject.hasEverywhere(c.rule.role, name), nil
}

// AllowClusters judges where an application is, or is to be. unbounded means that
// it may come to be on any cluster.
func (c *Call) AllowClusters(name string, clusters []string, unbounded bool) error {
	if unbounded && !c.subject.hasEverywhere(c.rule.role, name) {
		return c.subject.lacks(c.rule.role, "for %s on every cluster, which a selector needs, since any cluster may come to match it", describe(name))
	}
	for _, cluster := range clusters {
		if !c.subject.hasOn(c.rule.role, name, cluster) {
			return c.subject.lacks(c.rule.role, "for %s on cluster %.80q", describe(name), cluster)
		}
	}
	return nil
}

// As returns a call by the same subject that needs another role. It is for judging the other applications that a call names, and is not audited.
func (c *Call) As(role Role) *Call {
	return &Call{method: c.method, rule: rule{role: role}, subject: c.subject}
}

// SeesCluster reports whether the caller may learn of a cluster.
func (c *Call) SeesCluster(cluster string) bool {
	return c.subject.has(Viewer, func(g Grant) bool { return g.coversCluster(cluster) })
}

// unlimited reports whether nothing that the call may touch can get it refused.
func (c *Call) unlimited() bool { return c.subject.hasEverywhere(c.rule.role, "") }

func (c *Call) about() target {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.target
}
