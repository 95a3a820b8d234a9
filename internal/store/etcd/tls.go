package etcd

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync/atomic"
)

// tlsConfig returns nil when no file is given, which leaves the choice to the
// endpoints' scheme. It sets askedForCert whenever a server asks for our certificate.
func (cfg Config) tlsConfig(askedForCert *atomic.Bool) (*tls.Config, error) {
	if cfg.CAFile == "" && cfg.CertFile == "" && cfg.KeyFile == "" {
		return nil, nil
	}
	for _, endpoint := range cfg.Endpoints {
		// The client would ignore the files and talk in the clear.
		if strings.HasPrefix(endpoint, "http://") {
			return nil, errors.New("TLS files are given for an http:// endpoint; use https://")
		}
	}
	if (cfg.CertFile == "") != (cfg.KeyFile == "") {
		return nil, errors.New("a client certificate needs both its certificate file and its key file")
	}

	config := &tls.Config{MinVersion: tls.VersionTLS12}
	if cfg.CAFile != "" {
		pem, err := os.ReadFile(cfg.CAFile)
		if err != nil {
			return nil, fmt.Errorf("CA file: %w", err)
		}
		config.RootCAs = x509.NewCertPool()
		if !config.RootCAs.AppendCertsFromPEM(pem) {
			return nil, fmt.Errorf("CA file %s holds no PEM certificate", cfg.CAFile)
		}
	}
	var own tls.Certificate // Left empty, it tells the server that we have none.
	if cfg.CertFile != "" {
		var err error
		if own, err = tls.LoadX509KeyPair(cfg.CertFile, cfg.KeyFile); err != nil {
			return nil, fmt.Errorf("client certificate %s: %w", cfg.CertFile, err)
		}
	}
	config.GetClientCertificate = func(*tls.CertificateRequestInfo) (*tls.Certificate, error) {
		askedForCert.Store(true)
		return &own, nil
	}
	return config, nil
}
