package auth

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"crypto/x509"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/peer"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/internal/cluster/tunnel/link"
)

// proof is what a caller has shown.
type proof struct {
	address string
	// token is the SHA-256 of one, or nil.
	token []byte
	agent bool
	// names are those of a certificate that TLS has verified.
	names []string
	// expires is when its chain does. A connection may last longer than that.
	expires time.Time
}

func proofOf(ctx context.Context, header metadata.MD) (p proof) {
	if values := header.Get("authorization"); len(values) > 0 {
		if scheme, token, _ := strings.Cut(values[0], " "); strings.EqualFold(scheme, "bearer") && token != "" {
			digest := sha256.Sum256([]byte(token))
			p.token, p.agent = digest[:], strings.HasPrefix(token, link.TokenPrefix)
		}
	}
	from, ok := peer.FromContext(ctx)
	if !ok {
		return p
	}
	p.address = from.Addr.String()
	if info, ok := from.AuthInfo.(credentials.TLSInfo); ok && len(info.State.VerifiedChains) > 0 {
		leaf := info.State.VerifiedChains[0][0]
		for _, chain := range info.State.VerifiedChains {
			first := slices.MinFunc(chain, func(a, b *x509.Certificate) int { return a.NotAfter.Compare(b.NotAfter) })
			if first.NotAfter.After(p.expires) {
				p.expires = first.NotAfter
			}
		}
		p.names = slices.Concat([]string{leaf.Subject.CommonName}, leaf.DNSNames, leaf.EmailAddresses)
		for _, uri := range leaf.URIs {
			p.names = append(p.names, uri.String())
		}
		p.names = slices.DeleteFunc(p.names, func(name string) bool { return name == "" })
	}
	return p
}

// identify goes by the token if there is one, so a wrong one is not made good by a certificate.
func (p *Policy) identify(shown proof) (*Subject, error) {
	switch {
	case shown.token != nil:
		var found *Subject
		for _, s := range p.subjects {
			if subtle.ConstantTimeCompare(s.token, shown.token) == 1 {
				found = s
			}
		}
		if found == nil {
			return nil, status.Error(codes.Unauthenticated, "the token is not in the server's access file")
		}
		return found, nil
	case len(shown.names) > 0 && time.Now().After(shown.expires):
		return nil, status.Errorf(codes.Unauthenticated, "the client certificate of %.80q has expired; connect again with a new one", shown.names[0])
	case len(shown.names) > 0:
		for _, s := range p.subjects {
			if slices.Contains(shown.names, s.certificate) {
				return s, nil
			}
		}
		return nil, status.Errorf(codes.Unauthenticated, "the client certificate of %.80q is not in the server's access file", shown.names[0])
	default:
		return nil, status.Error(codes.Unauthenticated, "the call has neither a token nor a client certificate")
	}
}

// NewToken returns a random token, and the item of an access file's subjects that gives it a grant.
func NewToken(name string, g Grant) (token, entry string) {
	// The prefix is for the scanners that look for leaked secrets.
	token = "mcsync_" + rand.Text() + rand.Text()
	entry = fmt.Sprintf("  - name: %s\n    tokenSHA256: \"%x\"\n    grants:\n      - role: %s\n", flow(name), sha256.Sum256([]byte(token)), g.Role)
	if len(g.Applications) > 0 {
		entry += "        applications: " + flow(g.Applications) + "\n"
	}
	if len(g.Clusters) > 0 {
		entry += "        clusters: " + flow(g.Clusters) + "\n"
	}
	return token, entry
}

// flow writes YAML on one line, with the quotes that a leading * needs.
func flow[T string | []string](value T) string {
	text, _ := json.Marshal(value) // Strings always can be.
	return string(text)
}
