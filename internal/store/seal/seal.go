// Package seal encrypts what is stored in etcd, with AES-256-GCM.
package seal

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/sha256"
	"errors"
	"fmt"
)

// KeySize is the length of a key, in bytes.
const KeySize = 32

// mark begins a sealed value, and no manifest or JSON. The key's id and a colon follow.
const mark = "!sealed:v1:"

// None is the id of having no key.
const None = "none"

// ErrKey reports a value that none of the keys opens.
var ErrKey = errors.New("it is encrypted")

// Keys seals with its first key, and opens with any. With none, as when it is nil, it seals nothing.
type Keys []key

type key struct {
	header []byte
	aead   cipher.AEAD
}

// New takes keys of [KeySize] bytes.
func New(secrets ...[]byte) (Keys, error) {
	var keys Keys
	for _, secret := range secrets {
		if len(secret) != KeySize {
			return nil, fmt.Errorf("a key has %d bytes, not %d", KeySize, len(secret))
		}
		block, err := aes.NewCipher(secret)
		if err != nil {
			return nil, err
		}
		aead, err := cipher.NewGCMWithRandomNonce(block)
		if err != nil {
			return nil, err
		}
		id := sha256.Sum256(secret)
		keys = append(keys, key{fmt.Appendf(nil, "%s%x:", mark, id[:4]), aead})
	}
	return keys, nil
}

// ID names the first key, and gives nothing of it away.
func (k Keys) ID() string {
	if len(k) == 0 {
		return None
	}
	return string(k[0].header[len(mark) : len(k[0].header)-1])
}

// Seal encrypts a value for one place in etcd. It opens at no other, so that
// whoever can only write to etcd cannot move a secret to where it would be sent.
func (k Keys) Seal(place string, plain []byte) []byte {
	if len(k) == 0 {
		return plain
	}
	return k[0].aead.Seal(bytes.Clone(k[0].header), nil, plain, []byte(place))
}

// Sealed reports whether a value is encrypted.
func Sealed(value []byte) bool { return bytes.HasPrefix(value, []byte(mark)) }

// Open undoes [Keys.Seal], and returns a value that is not sealed as it is.
func (k Keys) Open(place string, value []byte) ([]byte, error) {
	if !Sealed(value) {
		return value, nil
	}
	for _, key := range k {
		if sealed, ok := bytes.CutPrefix(value, key.header); ok {
			plain, err := key.aead.Open(nil, nil, sealed, []byte(place))
			if err != nil {
				return nil, fmt.Errorf("%s: %w, and has been changed or moved since", place, ErrKey)
			}
			return plain, nil
		}
	}
	return nil, fmt.Errorf("%s: %w with a key that this server does not have; start it with the --key-file that was in use", place, ErrKey)
}
