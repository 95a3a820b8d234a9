// Package authtest makes certificates for tests.
package authtest

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"net"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// Authority signs certificates.
type Authority struct {
	// File has its own certificate.
	File        string
	tb          testing.TB
	certificate *x509.Certificate
	key         *ecdsa.PrivateKey
}

// NewAuthority returns one that nobody trusts yet.
func NewAuthority(tb testing.TB) *Authority {
	a := &Authority{tb: tb}
	a.File, _ = a.sign(&x509.Certificate{
		Subject: pkix.Name{CommonName: rand.Text()}, IsCA: true, BasicConstraintsValid: true, KeyUsage: x509.KeyUsageCertSign,
	})
	return a
}

// Issue writes a certificate that serves a client of that name, or a server on 127.0.0.1.
func (a *Authority) Issue(name string) (certFile, keyFile string) {
	return a.sign(&x509.Certificate{Subject: pkix.Name{CommonName: name}, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}})
}

// sign makes the authority's own certificate first.
func (a *Authority) sign(template *x509.Certificate) (certFile, keyFile string) {
	template.NotBefore, template.NotAfter = time.Now().Add(-time.Hour), time.Now().Add(time.Hour)
	private, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader) // Browsers take no Ed25519.
	a.check(err)
	if a.certificate == nil {
		a.certificate, a.key = template, private
	}
	certificate, err := x509.CreateCertificate(rand.Reader, template, a.certificate, private.Public(), a.key)
	a.check(err)
	key, err := x509.MarshalPKCS8PrivateKey(private)
	a.check(err)
	return a.write("CERTIFICATE", certificate), a.write("PRIVATE KEY", key)
}

func (a *Authority) write(kind string, der []byte) string {
	path := filepath.Join(a.tb.TempDir(), "file.pem")
	a.check(os.WriteFile(path, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der}), 0o600))
	return path
}

func (a *Authority) check(err error) {
	if err != nil {
		a.tb.Fatal(err)
	}
}
