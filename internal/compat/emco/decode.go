package emco

import (
	"crypto/aes"
	"crypto/cipher"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"strings"

	"github.com/mcsync/mcsync/rsync"
)

// verdict is why a stored kubeconfig will never do, with the class that [rsync.Config] asks for.
type verdict struct {
	class error
	why   string
}

func (v verdict) Error() string { return v.why }
func (v verdict) Unwrap() error { return v.class }

func invalid(why string) error { return verdict{rsync.ErrInvalid, why} }

var errGitTarget = verdict{errors.ErrUnsupported, "it is empty, so the cluster is a Git target, which is not supported"}

// decode turns a document's field into a kubeconfig. Rows from before a key was set are plain.
func decode(field, dataKey string) ([]byte, error) {
	// The base64 of a kubeconfig is never all hex digits.
	if sealed, err := hex.DecodeString(field); err == nil && len(sealed) >= aes.BlockSize {
		if dataKey == "" {
			return nil, invalid("it is encrypted; set EMCO_DATA_KEY as the orchestrator has it")
		}
		plain, err := decrypt(sealed, dataKey)
		if err != nil {
			return nil, invalid("EMCO_DATA_KEY does not decrypt it; set it as the orchestrator has it")
		}
		field = string(plain)
	}
	kubeconfig, err := base64.StdEncoding.DecodeString(field)
	switch {
	case err != nil:
		return nil, invalid("it is not in base64; register the cluster with the orchestrator again")
	case len(kubeconfig) == 0:
		return nil, errGitTarget
	}
	return kubeconfig, nil
}

// decrypt follows EMCO, fixed nonce and all. Nothing here encrypts.
func decrypt(sealed []byte, dataKey string) ([]byte, error) {
	fit := func(text string, size int) []byte { return []byte(text + strings.Repeat("\n", size))[:size] }
	block, err := aes.NewCipher(fit(dataKey, 32))
	if err != nil {
		return nil, err
	}
	gcm, err := cipher.NewGCM(block)
	if err != nil {
		return nil, err
	}
	return gcm.Open(nil, fit("emco nonce", gcm.NonceSize()), sealed, nil)
}
