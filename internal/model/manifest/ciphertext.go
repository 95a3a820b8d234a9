package manifest

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
)

const (
	// CiphertextPrefix begins each value that SOPS has encrypted.
	CiphertextPrefix = "ENC[AES256_GCM,data:"
	// SopsSecretKind is the one kind that is meant to be applied encrypted. Its operator decrypts it.
	SopsSecretKind = "SopsSecret"
)

// ciphertext matches one such value, and section a part of the metadata that follows them in a file.
var (
	ciphertext = regexp.MustCompile(regexp.QuoteMeta(CiphertextPrefix) + `[\w+/=]*,iv:`)
	section    = regexp.MustCompile(`lastmodified"? *[:=]`)
)

// CheckDecrypted refuses an object that has SOPS's ciphertext in a value. A value that holds a
// whole encrypted file may stay, since the program that mounts it may have the key.
func (o *Object) CheckDecrypted() error {
	var content map[string]any
	if o.Kind == SopsSecretKind || !o.IsSecret() && !ciphertext.Match(o.JSON) {
		return nil
	}
	_ = json.Unmarshal(o.JSON, &content) // Parse wrote it.
	for key := range mapAt(content, "data") {
		if decoded, err := base64.StdEncoding.DecodeString(stringAt(content, "data", key)); err == nil && o.IsSecret() {
			mapAt(content, "data")[key] = string(decoded)
		}
	}
	if !hasCiphertext(content) {
		return nil
	}
	return fmt.Errorf("%s: %s: a value is still encrypted with SOPS; it can be decrypted only in the file that sops wrote, with that file's sops section", o.Source, o.Identity)
}

func hasCiphertext(value any) bool {
	switch v := value.(type) {
	case string:
		return ciphertext.MatchString(v) && !section.MatchString(v)
	case []any:
		return slices.ContainsFunc(v, hasCiphertext)
	case map[string]any:
		return slices.ContainsFunc(slices.Collect(maps.Values(v)), hasCiphertext)
	}
	return false
}
