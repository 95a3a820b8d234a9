package manifest

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"regexp"
)

const (
	// CiphertextPrefix begins each value that SOPS has encrypted.
	CiphertextPrefix = "ENC[AES256_GCM,data:"
	// SopsSecretKind is the one kind that is meant to be applied encrypted. Its operator decrypts it.
	SopsSecretKind = "SopsSecret"
)

// ciphertext matches a JSON string that is one such value, as it is or in base64. A string that holds a whole
// encrypted file does not match, since the program that mounts it may have the key.
var ciphertext = regexp.MustCompile(`[:,\[]"(` + regexp.QuoteMeta(CiphertextPrefix) + `[^"]*\]"|` + encodedPrefix + `)`)

// encodedPrefix is of whole groups of three bytes, so that what follows does not change it.
var encodedPrefix = base64.StdEncoding.EncodeToString([]byte(CiphertextPrefix[:18]))

// CheckDecrypted refuses an object that has SOPS's ciphertext in the place of a value.
func (o *Object) CheckDecrypted() error {
	suspect := bytes.Contains(o.JSON, []byte(CiphertextPrefix)) || bytes.Contains(o.JSON, []byte(encodedPrefix))
	if !suspect || o.Kind == SopsSecretKind || !ciphertext.Match(o.JSON) {
		return nil
	}
	return fmt.Errorf("%s: %s: a value is still encrypted with SOPS; it can be decrypted only in the file that sops wrote, with that file's sops section", o.Source, o.Identity)
}
