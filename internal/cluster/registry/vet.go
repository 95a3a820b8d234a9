package registry

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/mcsync/mcsync/internal/cluster/credentials"
)

// vet parses a kubeconfig that someone other than the operator wrote, and returns
// its current context alone. It refuses one that would have the server read
// a file or run a program for them. Its errors quote no credential.
func vet(data []byte, allowExec []string) (*clientcmdapi.Config, error) {
	return vetWith(data, func(exec *clientcmdapi.ExecConfig) error { return vetExec(exec, allowExec) })
}

// vetTenants allows no program at all, since one may well hand out the cluster's main credentials.
func vetTenants(data []byte) (*clientcmdapi.Config, error) {
	return vetWith(data, func(exec *clientcmdapi.ExecConfig) error {
		return fmt.Errorf("it runs %.80q, which would act with the server's own identity; give the tenant a token or a certificate", exec.Command)
	})
}

func vetWith(data []byte, allow func(*clientcmdapi.ExecConfig) error) (*clientcmdapi.Config, error) {
	if len(data) > credentials.MaxKubeconfigBytes {
		return nil, fmt.Errorf("it is larger than %d KiB", credentials.MaxKubeconfigBytes>>10)
	}
	raw, err := credentials.ParseKubeconfig(data)
	if err != nil {
		return nil, err
	}
	if raw.CurrentContext = credentials.CurrentContext(raw); raw.Contexts[raw.CurrentContext] == nil {
		return nil, errors.New("its current-context names none of its contexts")
	}
	if clientcmdapi.MinifyConfig(raw) != nil || len(raw.Clusters) == 0 {
		return nil, errors.New("its context names a cluster or a user that it does not have")
	}
	files := map[string]string{}
	for _, c := range raw.Clusters {
		if c.Server == "" {
			return nil, errors.New("its cluster has no server")
		}
		files["certificate-authority"] = c.CertificateAuthority
	}
	for _, user := range raw.AuthInfos {
		files["client-certificate"], files["client-key"], files["tokenFile"] = user.ClientCertificate, user.ClientKey, user.TokenFile
		if user.AuthProvider != nil {
			return nil, errors.New("it has an auth-provider, which may read files and run programs; use a token, a certificate or an exec plugin")
		}
		if user.Exec != nil {
			if err := allow(user.Exec); err != nil {
				return nil, err
			}
		}
	}
	for _, field := range slices.Sorted(maps.Keys(files)) {
		if files[field] != "" {
			return nil, fmt.Errorf("its %s names a file, which would be read on the server; inline it, as mcsync cluster add does", field)
		}
	}
	return raw, nil
}
