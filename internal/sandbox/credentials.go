package sandbox

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"
)

// credentials belong to one cluster alone, so that a server which has taken
// its port can never pass for it.
type credentials struct {
	cert  []byte // the serving certificate and its CA, in PEM
	token string // in system:masters, for the sandbox's own use

	certFile, keyFile, signingKeyFile, tokenFile string
}

func newCredentials(dir string) (credentials, error) {
	certPEM, keyPEM, err := cert.GenerateSelfSignedCertKey(loopback, nil, []string{"localhost"})
	if err != nil {
		return credentials{}, fmt.Errorf("make a serving certificate: %w", err)
	}
	signingKey, err := keyutil.MakeEllipticPrivateKeyPEM()
	if err != nil {
		return credentials{}, fmt.Errorf("make a key for ServiceAccount tokens: %w", err)
	}
	c := credentials{
		cert:           certPEM,
		token:          rand.Text(),
		certFile:       filepath.Join(dir, "serving.crt"),
		keyFile:        filepath.Join(dir, "serving.key"),
		signingKeyFile: filepath.Join(dir, "service-account.key"),
		tokenFile:      filepath.Join(dir, "tokens.csv"),
	}
	return c, errors.Join(
		writePrivate(c.certFile, certPEM),
		writePrivate(c.keyFile, keyPEM),
		writePrivate(c.signingKeyFile, signingKey),
		writePrivate(c.tokenFile, []byte(c.token+",admin,admin,system:masters\n")),
	)
}

// WriteKubeconfig writes config's address, CA and token as a kubeconfig whose
// one context is called name. The file appears whole, and only its owner can read it.
func WriteKubeconfig(path, name string, config *rest.Config) error {
	data, err := clientcmd.Write(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{name: {Server: config.Host, CertificateAuthorityData: config.CAData}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{name: {Token: config.BearerToken}},
		Contexts:       map[string]*clientcmdapi.Context{name: {Cluster: name, AuthInfo: name}},
		CurrentContext: name,
	})
	if err != nil {
		return fmt.Errorf("kubeconfig %s: %w", path, err)
	}
	return writePrivate(path, data)
}

// writePrivate replaces path atomically, with mode 0600: a server may be watching the folder.
func writePrivate(path string, data []byte) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	f, err := os.CreateTemp(dir, ".tmp-")
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	if err = errors.Join(err, f.Close()); err == nil {
		err = os.Rename(f.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(f.Name()))
	}
	return nil
}
