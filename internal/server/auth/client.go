package auth

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"strings"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
)

// Client is how a client secures its calls. Any of the TLS files implies TLS.
type Client struct {
	TLS                       bool
	CAFile, CertFile, KeyFile string
	// TokenFile wins over Token.
	TokenFile, Token string
}

// Secure reports whether the client speaks TLS.
func (c Client) Secure() bool { return c.TLS || c.CAFile+c.CertFile+c.KeyFile != "" }

// DialOptions reads the files. It refuses to let a token leave the machine in plain.
func (c Client) DialOptions(address string) ([]grpc.DialOption, error) {
	transport, err := c.transport()
	if err != nil {
		return nil, err
	}
	options := []grpc.DialOption{grpc.WithTransportCredentials(transport)}
	token, err := c.token()
	switch {
	case err != nil || token == "":
		return options, err
	case !c.Secure() && !isLoopback(address):
		return nil, fmt.Errorf("server %s is not on loopback, so the token is not sent without TLS; pass --tls or --server-ca-file", address)
	}
	return append(options, grpc.WithPerRPCCredentials(bearer(token))), nil
}

func (c Client) transport() (credentials.TransportCredentials, error) {
	if !c.Secure() {
		return insecure.NewCredentials(), nil
	}
	config := &tls.Config{MinVersion: tls.VersionTLS12}
	if c.CAFile != "" {
		authority, err := loadAuthority(c.CAFile)
		if err != nil {
			return nil, err
		}
		config.RootCAs = authority.value.Load()
	}
	if (c.CertFile == "") != (c.KeyFile == "") {
		return nil, errors.New("--client-cert-file and --client-key-file need each other")
	}
	if c.CertFile != "" {
		pair, err := loadPair(c.CertFile, c.KeyFile)
		if err != nil {
			return nil, err
		}
		// Left to itself, Go withholds a certificate of the wrong authority, and nobody could say so.
		config.GetClientCertificate = func(*tls.CertificateRequestInfo) (*tls.Certificate, error) { return pair.value.Load(), nil }
	}
	return credentials.NewTLS(config), nil
}

func (c Client) token() (string, error) {
	token, source := strings.TrimSpace(c.Token), "MCSYNC_TOKEN"
	if c.TokenFile != "" {
		r := read(c.TokenFile)
		if r.err != nil {
			return "", fmt.Errorf("token file: %w", r.err)
		}
		if token, source = strings.TrimSpace(string(r.contents[0])), "token file "+c.TokenFile; token == "" {
			return "", fmt.Errorf("%s: it is empty", source)
		}
	}
	if len(token) > 4096 || strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return "", fmt.Errorf("%s: it must hold only the token, which is one word of up to 4096 ASCII characters", source)
	}
	return token, nil
}

func isLoopback(address string) bool {
	host, _, _ := net.SplitHostPort(address)
	return host == "localhost" || net.ParseIP(host).IsLoopback()
}

type bearer string

func (b bearer) GetRequestMetadata(context.Context, ...string) (map[string]string, error) {
	return map[string]string{"authorization": "Bearer " + string(b)}, nil
}

// RequireTransportSecurity is false for loopback's sake. DialOptions has refused the rest.
func (bearer) RequireTransportSecurity() bool { return false }

// Mismatch says what to do about a connection that failed over TLS, or may have
// for want of it. It is "" for any other failure. gRPC passes on only the text.
func (c Client) Mismatch(failure string) string {
	has := func(text string) bool { return strings.Contains(failure, text) }
	switch {
	case has("does not look like a TLS handshake"):
		return "it does not speak TLS; leave out --tls and the certificate flags, or give it --tls-cert-file"
	case has("x509: certificate signed by unknown authority"):
		return "its certificate is signed by an unknown authority; name that with --server-ca-file"
	case has("x509: "):
		_, cause, _ := strings.Cut(failure, "x509: ")
		return "its certificate was refused: " + strings.TrimRight(cause, `"`)
	case has("tls: certificate required"):
		return "it requires a client certificate; pass --client-cert-file and --client-key-file"
	case has("tls: unknown certificate authority"), has("tls: bad certificate"), has("tls: expired certificate"):
		return "it refused the client certificate, which must be in date and signed by its --tls-client-ca-file"
	case !has("server preface") && !has("broken pipe") && !has("connection reset"):
		return ""
	case c.Secure():
		return "it hung up; it may require a client certificate, or another one"
	default:
		return "it hung up; if it speaks TLS, pass --tls or --server-ca-file"
	}
}
