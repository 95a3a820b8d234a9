package auth

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"

	"github.com/sirupsen/logrus"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/grpc/tap"
)

// What a caller can make the server hold of one call before any of it is read.
const (
	maxHeaderBytes = 64 << 10
	maxUnreadBytes = 1 << 20
)

// Config is what guards a listener. With none of it, every caller is allowed.
type Config struct {
	CertFile, KeyFile, ClientCAFile string
	AccessFile                      string
	// AuditLog is a file. Without one, the entries go to the server's log.
	AuditLog string
	Limits   Limits
}

// Gate stands between a listener and its services.
type Gate struct {
	// Each of these is nil without its file.
	policy   *reloaded[Policy]
	pair     *reloaded[tls.Certificate]
	clientCA *reloaded[x509.CertPool]

	// anyone is who every caller is while there is no policy.
	anyone *Subject
	pools  map[pool]slots
	audit  *auditLog
	log    logrus.FieldLogger
}

// Open reads the files, and fails if any is broken.
func Open(config Config, log logrus.FieldLogger) (g *Gate, err error) {
	switch {
	case (config.CertFile == "") != (config.KeyFile == ""):
		return nil, errors.New("--tls-cert-file and --tls-key-file need each other")
	case config.ClientCAFile != "" && config.CertFile == "":
		return nil, errors.New("--tls-client-ca-file needs --tls-cert-file and --tls-key-file")
	}
	g = &Gate{anyone: unlimited("anyone"), pools: config.Limits.pools(), log: log}
	if config.CertFile != "" {
		if g.pair, err = loadPair(config.CertFile, config.KeyFile); err != nil {
			return nil, err
		}
	}
	if config.ClientCAFile != "" {
		if g.clientCA, err = loadAuthority(config.ClientCAFile); err != nil {
			return nil, err
		}
	}
	if config.AccessFile != "" {
		if g.policy, err = load("access file", func(contents [][]byte) (*Policy, error) { return ParsePolicy(contents[0]) }, config.AccessFile); err != nil {
			return nil, err
		}
	}
	g.audit, err = openAudit(config.AuditLog, log)
	return g, err
}

// Unguarded returns the gate of a listener that takes no credentials. It has
// slots of its own, and audits every caller under the name. With a certificate it speaks TLS.
func (g *Gate) Unguarded(name, certFile, keyFile string) (other *Gate, err error) {
	limits := Limits{cap(g.pools[calls].taken), cap(g.pools[watches].taken), cap(g.pools[uploads].taken)}
	other = &Gate{anyone: unlimited(name), pools: limits.pools(), audit: g.audit, log: g.log}
	if certFile != "" {
		other.pair, err = loadPair(certFile, keyFile)
	}
	return other, err
}

func unlimited(name string) *Subject {
	return &Subject{Name: name, Grants: []Grant{{Role: Admin}}, anonymous: true}
}

// Options admit calls and audit them. They come before any interceptor that
// gives errors their codes, and [Gate.Authorize] after.
func (g *Gate) Options() []grpc.ServerOption {
	options := []grpc.ServerOption{
		grpc.InTapHandle(g.admit), grpc.MaxHeaderListSize(maxHeaderBytes),
		grpc.ChainUnaryInterceptor(g.audit.unary), grpc.ChainStreamInterceptor(g.audit.stream),
	}
	if g.policy != nil {
		options = append(options, grpc.StaticStreamWindowSize(maxUnreadBytes), grpc.StaticConnWindowSize(16*maxUnreadBytes))
	}
	return options
}

// admit runs on a call's headers, so that nothing is read from a caller who has no business here.
func (g *Gate) admit(ctx context.Context, info *tap.Info) (context.Context, error) {
	c := &Call{method: info.FullMethodName, shown: proofOf(ctx, info.Header)}
	err := g.judge(c)
	if err == nil && c.rule.pool != 0 {
		err = g.pools[c.rule.pool].take(ctx)
	}
	if err != nil {
		g.audit.record(c, denied, err)
		return ctx, err
	}
	return context.WithValue(ctx, callKey{}, c), nil
}

func (g *Gate) judge(c *Call) (err error) {
	var known bool
	if c.rule, known = rules[c.method]; c.shown.agent && c.rule.scope != open {
		return status.Error(codes.PermissionDenied, "the token is an agent's, and is good for nothing but mcsync agent")
	}
	if g.policy == nil || c.rule.scope == open {
		c.subject = g.anyone
		return nil
	}
	if c.subject, err = g.policy.value.Load().identify(c.shown); err != nil {
		return err
	}
	if !known {
		return status.Errorf(codes.PermissionDenied, "no rule allows the call %.100q; the server may be older than its client", c.method)
	}
	if !c.subject.has(c.rule.role, func(Grant) bool { return true }) {
		return c.subject.lacks(c.rule.role, "that %s needs", c.method[1:])
	}
	return nil
}
