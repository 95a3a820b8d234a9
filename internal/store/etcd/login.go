package etcd

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"go.etcd.io/etcd/api/v3/etcdserverpb"
	"go.etcd.io/etcd/api/v3/v3rpc/rpctypes"
	"go.etcd.io/etcd/server/v3/auth"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
)

const (
	// loginTimeout keeps a login that went to a frozen member from holding up every other call.
	loginTimeout = 5 * time.Second
	// wrongPasswordPause is how long calls fail without asking etcd, after it has refused the password.
	wrongPasswordPause = 3 * time.Second
)

// login puts a token on every call of one client, and gets a new one when etcd refuses it.
//
// It replaces the login in etcd's client, which has three faults. That one sends the expired token
// along with the password, which etcd 3.4 refuses. It does not recognise 3.4's error for a JWT that is
// older than the last change to a user or a role. And it logs in for every stream and for every
// refused call, although each login costs etcd a bcrypt check and a write.
type login struct {
	user, password string
	// current is nil before the first login, and from when etcd refuses a token until there is another.
	current atomic.Pointer[token]

	// turn is full while a call logs in. It guards the fields below.
	turn chan struct{}
	// refusal is etcd's last answer to a wrong password.
	refusal   error
	refusedAt time.Time
}

// token is empty while etcd asks for no login.
type token string

func (t token) addTo(ctx context.Context) context.Context {
	if t == "" {
		return ctx
	}
	return metadata.AppendToOutgoingContext(ctx, rpctypes.TokenFieldNameGRPC, string(t))
}

// anonymous is the option for a call that carries no token.
type anonymous struct{ grpc.EmptyCallOption }

func newLogin(user, password string) *login {
	return &login{user: user, password: password, turn: make(chan struct{}, 1)}
}

func (l *login) dialOptions() []grpc.DialOption {
	return []grpc.DialOption{grpc.WithChainUnaryInterceptor(l.call), grpc.WithChainStreamInterceptor(l.openStream)}
}

// token returns the current token, and logs in if there is none. Calls that need one at the same
// time share one login. fresh reports that the token was issued while the caller waited.
func (l *login) token(ctx context.Context, conn *grpc.ClientConn) (_ *token, fresh bool, _ error) {
	if current := l.current.Load(); current != nil {
		return current, false, nil
	}
	select {
	case l.turn <- struct{}{}:
		defer func() { <-l.turn }()
	case <-ctx.Done():
		return nil, false, status.FromContextError(ctx.Err()).Err()
	}
	if current := l.current.Load(); current != nil {
		return current, true, nil
	}
	if time.Since(l.refusedAt) < wrongPasswordPause {
		return nil, false, l.refusal
	}
	issued, err := l.authenticate(ctx, conn)
	if err != nil {
		err = fmt.Errorf("log in as %q: %w", l.user, err)
		if errors.Is(err, rpctypes.ErrAuthFailed) {
			l.refusal, l.refusedAt = err, time.Now()
		}
		return nil, false, err
	}
	l.current.Store(&issued)
	return &issued, true, nil
}

func (l *login) authenticate(ctx context.Context, conn *grpc.ClientConn) (token, error) {
	attempt, cancel := context.WithTimeout(ctx, loginTimeout)
	defer cancel()
	request := &etcdserverpb.AuthenticateRequest{Name: l.user, Password: l.password}
	resp, err := etcdserverpb.NewAuthClient(conn).Authenticate(attempt, request, anonymous{}, grpc.WaitForReady(true))
	switch known := rpctypes.Error(err); {
	case err == nil, errors.Is(known, rpctypes.ErrAuthNotEnabled):
		return token(resp.GetToken()), nil
	case errors.Is(known, rpctypes.ErrAuthFailed):
		return "", known
	case attempt.Err() != nil && ctx.Err() == nil:
		// A watch waits for etcd on this code, and would end on a timeout's.
		return "", status.Error(codes.Unavailable, "no answer")
	default:
		return "", err
	}
}

// drop forgets a token that etcd has refused, unless it has been replaced already.
func (l *login) drop(refused *token) { l.current.CompareAndSwap(refused, nil) }

// call sends a request again if a token from earlier was refused. That is safe
// even for a transaction, because etcd checks the token before it applies anything.
func (l *login) call(ctx context.Context, method string, req, reply any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption) error {
	if slices.Contains(options, grpc.CallOption(anonymous{})) {
		return invoke(ctx, method, req, reply, conn, options...)
	}
	for {
		sent, fresh, err := l.token(ctx, conn)
		if err != nil {
			return err
		}
		err = invoke(sent.addTo(ctx), method, req, reply, conn, options...)
		if !isStaleToken(err) || fresh {
			return err
		}
		l.drop(sent)
	}
}

// isStaleToken reports whether logging in again would cure err.
func isStaleToken(err error) bool {
	if err == nil {
		return false
	}
	known := rpctypes.Error(err)
	return errors.Is(known, rpctypes.ErrInvalidAuthToken) || errors.Is(known, rpctypes.ErrUserEmpty) || errors.Is(known, rpctypes.ErrAuthOldRevision) ||
		// etcd 3.4 has no gRPC error for an old revision, and sends its internal one.
		rpctypes.ErrorDesc(err) == auth.ErrAuthOldRevision.Error()
}
