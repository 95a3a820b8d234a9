package auth

import (
	"crypto/tls"
	"crypto/x509"
	"errors"

	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
)

func loadPair(certFile, keyFile string) (*reloaded[tls.Certificate], error) {
	return load("certificate and key", func(contents [][]byte) (*tls.Certificate, error) {
		pair, err := tls.X509KeyPair(contents[0], contents[1])
		return &pair, err
	}, certFile, keyFile)
}

func loadAuthority(file string) (*reloaded[x509.CertPool], error) {
	return load("certificate authority", func(contents [][]byte) (*x509.CertPool, error) {
		pool := x509.NewCertPool()
		if !pool.AppendCertsFromPEM(contents[0]) {
			return nil, errors.New("it holds no certificate in PEM")
		}
		return pool, nil
	}, file)
}

// Transport gives each new connection the certificates of the moment.
func (g *Gate) Transport() credentials.TransportCredentials {
	if g.pair == nil {
		return insecure.NewCredentials()
	}
	return orRelayed{credentials.NewTLS(g.serverTLS("h2"))}
}

// HTTPS is [Gate.Transport] for an HTTP server. It is nil if there is no certificate.
func (g *Gate) HTTPS() *tls.Config {
	if g.pair == nil {
		return nil
	}
	return g.serverTLS("h2", "http/1.1")
}

func (g *Gate) serverTLS(protocols ...string) *tls.Config {
	return &tls.Config{MinVersion: tls.VersionTLS12, GetConfigForClient: func(*tls.ClientHelloInfo) (*tls.Config, error) {
		// A resumed session would outlive the authority that it was verified by.
		config := &tls.Config{MinVersion: tls.VersionTLS12, Certificates: []tls.Certificate{*g.pair.value.Load()}, SessionTicketsDisabled: true, NextProtos: protocols}
		if g.clientCA != nil {
			config.ClientCAs, config.ClientAuth = g.clientCA.value.Load(), tls.RequireAndVerifyClientCert
			if g.policy != nil {
				// A token will do as well.
				config.ClientAuth = tls.VerifyClientCertIfGiven
			}
		}
		return config, nil
	}}
}
