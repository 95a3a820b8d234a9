package seal

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"strings"
)

const (
	// tagSize is how many bytes of an HMAC are kept.
	tagSize = aes.BlockSize
	// KeyedLength is the length of what [DigestKeys.Keyed] and [DigestKeys.Name] return, in hex digits.
	KeyedLength = 2 * tagSize
	// hiddenMark begins what [DigestKeys.Hide] returns, and no plain digest.
	hiddenMark = "hidden:"
)

// DigestKeys turn a plain digest, with which anyone can confirm a guess at a password,
// into one that tells nothing without the key. They are random, are kept in the store,
// and stay the same when the [Keys] that encrypt them are rotated.
//
// The first is the one in use. A store has more only after a key was forgotten and found
// again: the digest key that it encrypted was replaced meanwhile, and still reads what it wrote.
type DigestKeys []digestKey

type digestKey struct {
	mac   []byte
	block cipher.Block
}

func newDigestKey(secret []byte) (digestKey, error) {
	derived, err := hkdf.Key(sha256.New, secret, nil, "mcsync digests", 2*KeySize)
	if err != nil {
		return digestKey{}, err
	}
	block, err := aes.NewCipher(derived[KeySize:])
	return digestKey{derived[:KeySize], block}, err
}

// tag is an HMAC of a digest. Neither a purpose nor a scope holds a zero byte, so no two inputs run together.
func (k digestKey) tag(purpose, scope, digest string) []byte {
	mac := hmac.New(sha256.New, k.mac)
	mac.Write([]byte(purpose + "\x00" + scope + "\x00" + digest))
	return mac.Sum(nil)[:tagSize]
}

// Keyed returns the digest to show outside the store, such as in an annotation. It cannot be undone.
func (d DigestKeys) Keyed(digest string) string {
	return hex.EncodeToString(d[0].tag("keyed", "", digest))
}

// Name returns what to store a value under, in place of its digest. It cannot be undone.
// Names differ between scopes, so nobody learns that two scopes hold the same value.
func (d DigestKeys) Name(scope, digest string) string {
	return hex.EncodeToString(d[0].tag("name", scope, digest))
}

// Named returns the keys from the one that gave a digest this name, or all of them if none did.
func (d DigestKeys) Named(scope, digest, name string) DigestKeys {
	for i := range d {
		if d[i:].Name(scope, digest) == name {
			return d[i:]
		}
	}
	return d
}

// Hide encrypts a digest for one place in etcd. It leaves alone one that is empty or hidden
// already. With no keys, as for records that are never stored, it hides nothing.
//
// This is the SIV construction: the digest's HMAC both authenticates it and is the counter's
// first value for AES-CTR. It needs no nonce, so a key that is never rotated does not wear out.
func (d DigestKeys) Hide(place, digest string) string {
	if len(d) == 0 || digest == "" || strings.HasPrefix(digest, hiddenMark) {
		return digest
	}
	tag, text := d[0].tag("hide", place, digest), []byte(digest)
	cipher.NewCTR(d[0].block, tag).XORKeyStream(text, text)
	return hiddenMark + base64.RawURLEncoding.EncodeToString(append(tag, text...))
}

// Reveal undoes [DigestKeys.Hide]. What no key reveals is returned as it is. It then
// equals no digest, so whatever it stood for counts as changed.
func (d DigestKeys) Reveal(place, hidden string) string {
	encoded, marked := strings.CutPrefix(hidden, hiddenMark)
	raw, err := base64.RawURLEncoding.DecodeString(encoded)
	if !marked || err != nil || len(raw) < tagSize {
		return hidden
	}
	tag, text := raw[:tagSize], make([]byte, len(raw)-tagSize)
	for _, key := range d {
		cipher.NewCTR(key.block, tag).XORKeyStream(text, raw[tagSize:])
		if digest := string(text); hmac.Equal(tag, key.tag("hide", place, digest)) {
			return digest
		}
	}
	return hidden
}
