package registry

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"

	"go.etcd.io/etcd/api/v3/mvccpb"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster/tunnel/hub"
	"github.com/mcsync/mcsync/internal/cluster/tunnel/link"
	"github.com/mcsync/mcsync/internal/model/errclass"
	"github.com/mcsync/mcsync/internal/store/kv"
)

// tokenForm allows for a [rand.Text] that grows in a later Go.
var tokenForm = regexp.MustCompile(`^` + link.TokenPrefix + `[A-Z2-7]{26,128}\.(.+)$`)

// ErrToken is a token that lets no agent in. Trying it again will not help.
var ErrToken = errors.New("bad agent token")

// These quote nothing of the token, and do not tell whether its cluster exists.
var (
	errForeignToken = errclass.New(ErrToken, "the token is not an agent's, which has the form "+link.TokenPrefix+
		"RANDOM.CLUSTER; make one with mcsync cluster add NAME --pull --token-file FILE")
	errWrongToken = errclass.New(ErrToken, "the agent's token is wrong, or was replaced or revoked; "+
		"make a new one with mcsync cluster add NAME --pull --token-file FILE --replace")
)

// enrolment is the value of a pull cluster's key.
type enrolment struct {
	// TokenSHA256 is in hex, and "" once the token is revoked.
	TokenSHA256 string `json:",omitempty"`
	// revision is the key's.
	revision int64
}

// parseEnrolment gives one with no token for a key that cannot be read.
func parseEnrolment(pair *mvccpb.KeyValue) (e enrolment, err error) {
	if err := json.Unmarshal(pair.Value, &e); err != nil {
		return enrolment{}, &appcontext.MalformedError{Key: string(pair.Key), Err: err}
	}
	e.revision = pair.ModRevision
	return e, nil
}

func (e enrolment) encode() []byte {
	data, err := json.Marshal(e)
	if err != nil {
		panic(err) // it has no field that can fail
	}
	return data
}

func hashToken(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

// ClusterOfToken returns the cluster that a token claims to be for, which proves nothing.
func ClusterOfToken(token string) (string, error) {
	match := tokenForm.FindStringSubmatch(token)
	if match == nil || CheckName(match[1]) != nil {
		return "", errForeignToken
	}
	return match[1], nil
}

// Enrol adds a cluster that an agent serves, and sets labels as [Fleet.Add] does.
// Only the token's hash is stored, so it cannot be had again.
func (f *Registry) Enrol(ctx context.Context, name string, labels map[string]string, replace bool) (token string, all map[string]string, err error) {
	if err := checkNew(name, labels); err != nil {
		return "", nil, err
	}
	token = fmt.Sprintf("%s%s.%s", link.TokenPrefix, rand.Text(), name)
	all, err = f.register(ctx, name, storedCredentials{agent: enrolment{TokenSHA256: hashToken(token)}.encode()}, labels, replace)
	if err != nil {
		return "", nil, err
	}
	return token, all, nil
}

// Revoke leaves a pull cluster with no valid token, and otherwise as it is.
func (f *Registry) Revoke(ctx context.Context, name string) error {
	_, err := f.update(ctx, name, func(e *entry) error {
		switch {
		case e.agent != nil:
			e.agent = enrolment{}.encode()
			return nil
		case e.kubeconfig != nil || f.inFolder(name):
			return refused("cluster %s is reached by a kubeconfig, and has no agent's token to revoke", name)
		default:
			return unknown(name)
		}
	})
	return err
}

// identify returns the cluster that a token is valid for, and the revision that
// [registry.token] gives for as long as it stays so. An error is [ErrToken], or etcd's.
func (f *Registry) identify(ctx context.Context, token string) (cluster string, revision int64, err error) {
	if cluster, err = ClusterOfToken(token); err != nil {
		return "", 0, err
	}
	if revision = f.current().match(cluster, token); revision != 0 {
		return cluster, revision, nil
	}
	// Another server may have made it a moment ago.
	if err := f.tokenReads.settle(ctx, f.catchUp); err != nil {
		return "", 0, err
	}
	if revision = f.current().match(cluster, token); revision == 0 {
		return "", 0, errWrongToken
	}
	return cluster, revision, nil
}

// admitAgent is identify in the hub's terms.
func (f *Registry) admitAgent(ctx context.Context, token string) (hub.Identity, error) {
	name, revision, err := f.identify(ctx, token)
	if errors.Is(err, ErrToken) {
		err = status.Error(codes.Unauthenticated, err.Error())
	}
	return hub.Identity{Cluster: name, Token: revision, Valid: kv.Unchanged(agentPrefix+name, revision)}, err
}

func (f *Registry) enrolment(name string) hub.Enrolment {
	r := f.current()
	return hub.Enrolment{Token: r.token(name), Revoked: r.pulled(name) && r.token(name) == 0}
}

// match is [registry.token] if the token is the cluster's, and otherwise 0.
func (r *registry) match(name, token string) int64 {
	if subtle.ConstantTimeCompare([]byte(hashToken(token)), []byte(r.agents[name].TokenSHA256)) == 0 {
		return 0
	}
	return r.token(name)
}

// token returns the revision at which a cluster's valid token was stored, or 0 if it has none.
func (r *registry) token(name string) int64 {
	if e := r.agents[name]; e.TokenSHA256 != "" {
		return e.revision
	}
	return 0
}
