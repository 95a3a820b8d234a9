package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/mcsync/mcsync/internal/cluster/credentials"
	"github.com/mcsync/mcsync/internal/text/paste"
)

// maxKubeconfigFile is room for thousands of contexts, of which one is sent.
const maxKubeconfigFile = 32 << 20

// extractContext returns a kubeconfig that has one context of a file and names no
// other file, and that context's name.
func extractContext(stdin io.Reader, path, name string) (kubeconfig []byte, taken string, err error) {
	var data []byte
	dir := filepath.Dir(path)
	if path == "-" {
		path = "standard input"
		data, err = readText(stdin, path, maxKubeconfigFile)
	} else {
		data, err = readTextFile(path, maxKubeconfigFile)
	}
	if err != nil {
		return nil, "", err
	}
	raw, err := readContext(data, name)
	err = paste.Explain(data, err, func(text []byte) error {
		_, err := readContext(text, name)
		return err
	})
	if err == nil {
		err = inlineFiles(raw, dir)
	}
	if err == nil {
		kubeconfig, err = clientcmd.Write(*raw)
	}
	if err != nil {
		return nil, "", fmt.Errorf("%s: %w", path, err)
	}
	return kubeconfig, raw.CurrentContext, nil
}

// readContext returns a kubeconfig with one context of the text.
func readContext(text []byte, name string) (*clientcmdapi.Config, error) {
	raw, err := credentials.ParseKubeconfig(text)
	if err == nil {
		err = keepContext(raw, name)
	}
	if err != nil {
		return nil, err
	}
	if c := raw.Clusters[raw.Contexts[raw.CurrentContext].Cluster]; c == nil || c.Server == "" {
		return nil, fmt.Errorf("its context %q names no cluster with a server", raw.CurrentContext)
	}
	return raw, nil
}

func keepContext(raw *clientcmdapi.Config, name string) error {
	raw.CurrentContext = cmp.Or(name, credentials.CurrentContext(raw))
	names := slices.Sorted(maps.Keys(raw.Contexts))
	if most := 10; len(names) > most {
		names = append(names[:most], "…")
	}
	switch choose := "pass --context with one of " + strings.Join(names, ", "); {
	case len(names) == 0:
		return errors.New("it has no contexts")
	case raw.CurrentContext == "":
		return errors.New("it has no current context; " + choose)
	case raw.Contexts[raw.CurrentContext] == nil:
		return fmt.Errorf("it has no context %q; %s", raw.CurrentContext, choose)
	}
	return clientcmdapi.MinifyConfig(raw)
}

// inlineFiles reads the files that a kubeconfig in dir names.
func inlineFiles(raw *clientcmdapi.Config, dir string) error {
	var errs []error
	inline := func(field string, path *string, data *[]byte) {
		if *path != "" && len(*data) == 0 {
			var err error
			if *data, err = readTextFile(clientcmdapi.ResolvePath(*path, dir), credentials.MaxKubeconfigBytes); err != nil {
				errs = append(errs, fmt.Errorf("%s: %w", field, err))
			}
		}
		*path = ""
	}
	for _, c := range raw.Clusters {
		inline("certificate-authority", &c.CertificateAuthority, &c.CertificateAuthorityData)
	}
	for _, user := range raw.AuthInfos {
		inline("client-certificate", &user.ClientCertificate, &user.ClientCertificateData)
		inline("client-key", &user.ClientKey, &user.ClientKeyData)
		// As in kubectl, the file wins over a token.
		var token []byte
		inline("tokenFile", &user.TokenFile, &token)
		user.Token = cmp.Or(string(bytes.TrimSpace(token)), user.Token)
	}
	return errors.Join(errs...)
}

func readTextFile(path string, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return readText(file, path, limit)
}

// readText gives UTF-8 with no byte order mark.
func readText(r io.Reader, name string, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder())), int64(limit)+1))
	if len(data) > limit {
		return nil, fmt.Errorf("%s is larger than %d KiB", name, limit>>10)
	}
	return data, err
}
