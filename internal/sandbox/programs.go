package sandbox

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// FindProgram returns the path of a program that `make kube` installs.
//
// If dir or else $MCSYNC_KUBE_BIN is set, the program must be there, so that a
// misspelt folder does not silently select another version. Otherwise it is
// looked for in the Makefile's cache folder and then on the PATH.
func FindProgram(dir, name string) (string, error) {
	if dir = cmp.Or(dir, os.Getenv("MCSYNC_KUBE_BIN")); dir != "" {
		// A bare name, as "." would give, means the PATH to LookPath.
		abs, err := filepath.Abs(filepath.Join(dir, name))
		if err != nil {
			return "", err
		}
		if _, err := exec.LookPath(abs); err != nil {
			return "", fmt.Errorf("%s is not in %s; %s", name, dir, remedy(name))
		}
		return abs, nil
	}
	if cache, err := os.UserCacheDir(); err == nil {
		if path, err := exec.LookPath(filepath.Join(cache, "mcsync", "bin", name)); err == nil {
			return path, nil
		}
	}
	path, err := exec.LookPath(name)
	if err != nil {
		return "", fmt.Errorf("%s is not installed; %s", name, remedy(name))
	}
	return path, nil
}

// remedy also serves someone who has only the binary, which looks for no programs but Kubernetes' own.
func remedy(name string) string {
	const inCheckout = "run `make kube` in a checkout of mcsync, or set MCSYNC_KUBE_BIN to a folder that has it"
	if !strings.HasPrefix(name, "kube-") {
		return inCheckout
	}
	return inCheckout + `.
A sandbox needs kube-apiserver and kube-controller-manager. With no checkout, on Linux,
take them from the server archive of a Kubernetes release, or from conda-forge:
  micromamba create --yes --prefix ~/kube --channel conda-forge kubernetes-server=1.34
  export MCSYNC_KUBE_BIN=~/kube/bin`
}
